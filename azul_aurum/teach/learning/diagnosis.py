"""Working out which mistakes a learner makes, by Bayes' rule over a skill's hypotheses.

Before each answer, the learner may have dropped or picked up any fault that the question tests. So recent answers weigh
most, and a mistake is not forgotten merely because other things were asked.

A mistake is *named* once we are sure enough of it to tell the learner.
"""

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from azul_aurum.records.games import GAMES
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.learning.skills import UNLISTED, Skill, predictor_for, skills
from azul_aurum.teach.learning.streaks import without_forgiven

WINDOW = 20
"""How many answers count, of each kind of question."""
DROP_CHANCE = 0.02
"""The chance that a learner drops a fault just before a question that tests it."""
PICK_UP_CHANCE = 0.0005
"""The chance that they pick it up just then."""

SURE = 0.95
"""The chance that a mistake must reach before it is named."""
FEWEST_SIGNS = 2
"""How many answers must point to a mistake before it is named. One is never enough, however telling it is."""
SURE_AMID_UNLISTED = 0.999
"""Replaces `SURE` where an unlisted rule is likely, since a few answers then fit some listed mistake by accident."""
GONE = 0.05
"""A named mistake that the learner has begun to avoid stays named until its chance falls below this."""


class Belief(NamedTuple):
    """What a learner's answers so far tell us about one skill."""

    weights: Sequence[float]
    """The chance of each hypothesis."""
    faults: Sequence[float]
    """The chance of each fault, in the order of the skill's list."""
    chances: Mapping[str, float]
    """The chance of each mistake, by its id."""
    signs: Counter[str]
    """How many answers have at least doubled each mistake's odds."""
    named: frozenset[str]
    """The mistakes that we are sure of."""
    avoided: frozenset[str]
    """The mistakes that were not made at the latest chance to make them."""


class Evidence(NamedTuple):
    """What one answer tells us about one skill."""

    likelihoods: Sequence[float]
    """The chance of this answer under each hypothesis."""
    tested: Sequence[int]
    """The indexes of the faults that the question tests."""
    fitting: frozenset[frozenset[str]]
    """Each set of listed mistakes that gives just this answer."""


@lru_cache(maxsize=512)
def _evidence(skill: Skill, answered: Answered) -> Evidence:
    predictor, given = (
        predictor_for(skill.game, answered.kind, answered.position, answered.move),
        answered.answer,
    )
    expected = list(map(predictor.expected, skill.hypotheses))
    chances = {each: predictor.chance(given, each) for each in set(expected)}
    fitting = frozenset(
        hypothesis.mistakes
        for hypothesis, each in zip(skill.hypotheses, expected, strict=True)
        if each.answer == given and UNLISTED not in hypothesis.mistakes
    )
    return Evidence(array("d", map(chances.__getitem__, expected)), predictor.tested, fitting)


def recent_answers(answers: Sequence[Answered], game: str) -> tuple[Answered, ...]:
    """Return the answers about a game that still count: the latest `WINDOW` of each kind of question."""
    recent, counts = [], Counter[str]()
    for each in reversed(answers):
        if each.game == game and counts[each.kind] < WINDOW:
            counts[each.kind] += 1
            recent.append(each)
    return tuple(reversed(recent))


def _answers_for_skill(skill: Skill, answers: Sequence[Answered]) -> tuple[Answered, ...]:
    """Return the answers on which a belief about this skill rests."""
    recent = without_forgiven(recent_answers(answers, skill.game), skill.game)
    return tuple(each for each in recent if each.kind in skill.kinds)


def _tried_skills(answers: Sequence[Answered]) -> set[Skill]:
    asked = {(each.game, each.kind) for each in answers}
    return {skill for game in GAMES for kind, skill in skills(game).items() if (game, kind) in asked}


def belief(skill: Skill, answers: Sequence[Answered]) -> Belief:
    """Return what the learner's answers tell us about one skill."""
    return _belief(skill, _answers_for_skill(skill, answers))


def beliefs(answers: Sequence[Answered]) -> list[Belief]:
    """Return a belief about each skill that has been tried."""
    return [belief(skill, answers) for skill in _tried_skills(answers)]


def named_mistakes(answers: Sequence[Answered]) -> tuple[str, ...]:
    """Return the ids of the mistakes that we are sure of, likeliest first."""
    chances: dict[str, float] = {}
    for skill in _tried_skills(answers):
        chances |= _named_chances(skill, _answers_for_skill(skill, answers))
    return tuple(sorted(chances, key=lambda mistake: (-chances[mistake], mistake)))


@lru_cache(maxsize=8192)
def _named_chances(skill: Skill, answers: tuple[Answered, ...]) -> Mapping[str, float]:
    """Return each named mistake's chance. Unlike beliefs, these are small enough to cache for a whole class."""
    believed = _belief(skill, answers)
    return {mistake: believed.chances[mistake] for mistake in believed.named}


def ruled_out_mistakes(answers: Sequence[Answered]) -> set[str]:
    """Return the ids of the mistakes that these answers rule out. One that was never tested is not among them."""
    return {mistake for each in beliefs(answers) for mistake in each.avoided if each.chances[mistake] < GONE}


@lru_cache(maxsize=256)
def _belief(skill: Skill, answers: tuple[Answered, ...]) -> Belief:
    """Update the belief from before the last answer with that answer. The cache makes a new answer cost one update."""
    if not answers:
        return _belief_from_weights(skill, skill.prior)
    before, evidence = _belief(skill, answers[:-1]), _evidence(skill, answers[-1])
    # First, the learner may have dropped or picked up each fault that this question tests.
    weights = list(before.weights)
    for fault in evidence.tested:
        for having, lacking in skill.pairs_with_and_without[fault]:
            moved = DROP_CHANCE * weights[having] - PICK_UP_CHANCE * weights[lacking]
            weights[having] -= moved
            weights[lacking] += moved
    # Then comes Bayes' rule.
    weights = list(map(mul, weights, evidence.likelihoods))
    total = sum(weights)
    now = _belief_from_weights(skill, array("d", [weight / total for weight in weights]))

    # Last, decide which mistakes to name.
    tested = {skill.faults[fault].mistake for fault in evidence.tested} - {UNLISTED}
    # An answer that another known mistake spoils can still show that this one was avoided.
    known = [mistakes for mistakes in evidence.fitting if mistakes <= before.named]
    avoided = (before.avoided - tested) | {each for each in tested if any(each not in one for one in known)}
    still_named = {each for each in before.named & avoided if now.chances[each] >= GONE}
    signs = before.signs + Counter(
        each for each in skill.mistakes if _odds(now.chances[each]) >= 2 * _odds(before.chances[each])
    )
    sure = SURE if now.chances[UNLISTED] < 0.5 else SURE_AMID_UNLISTED
    named = {each for each in signs if signs[each] >= FEWEST_SIGNS and now.chances[each] >= sure}
    return now._replace(signs=signs, named=frozenset(named | still_named), avoided=avoided)


def _belief_from_weights(skill: Skill, weights: Sequence[float]) -> Belief:
    """Add up the hypotheses' chances into a chance for each fault and each mistake. No mistake is named yet."""
    faults = [sum([weights[having] for having, _lacking in pairs]) for pairs in skill.pairs_with_and_without]
    chances = dict.fromkeys([*skill.mistakes, UNLISTED], 0.0)
    for fault, chance in zip(skill.faults, faults, strict=True):
        chances[fault.mistake] += chance
    return Belief(weights, faults, chances, Counter(), frozenset(), frozenset())


def _odds(chance: float) -> float:
    return chance / max(1 - chance, 1e-9)
