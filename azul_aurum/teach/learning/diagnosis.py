"""What a learner's answers show, by Bayes' rule over a skill's hypotheses.

Before each answer, any fault that it tests may have been mended or picked up. So recent answers weigh most, and
a mistake is not forgotten merely because other things were asked.
"""

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from azul_aurum.records.games import GAMES
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.learning.skills import UNLISTED, Skill, skills, trial_of
from azul_aurum.teach.learning.streaks import without_forgiven

WINDOW = 20
"""How many answers count, of each kind of question."""
MENDING = 0.02
PICKING_UP = 0.0005

SURE = 0.95
"""A mistake is named at this chance."""
FEWEST_SIGNS = 2
"""However telling one answer is, it names nothing."""
SURE_AMID_UNLISTED = 0.999
"""Where an unlisted rule is likely at work, a few answers fit some listed mistake by accident."""
GONE = 0.05
"""One that the learner has begun to avoid stays named down to this chance."""


class Belief(NamedTuple):
    weights: Sequence[float]
    """The chance of each hypothesis."""
    faults: Sequence[float]
    chances: Mapping[str, float]
    """By mistake."""
    signs: Counter[str]
    """How many answers have at least doubled each mistake's odds."""
    named: frozenset[str]
    avoided: frozenset[str]
    """The mistakes that were not made at the latest chance to make them."""


class Evidence(NamedTuple):
    likelihoods: Sequence[float]
    tested: Sequence[int]
    fitting: frozenset[frozenset[str]]
    """Each set of listed mistakes that gives just this answer."""


@lru_cache(maxsize=512)
def _evidence(skill: Skill, answered: Answered) -> Evidence:
    trial, given = trial_of(skill.game, answered.kind, answered.position, answered.move), answered.answer
    expected = list(map(trial.expected, skill.hypotheses))
    chances = {each: trial.chance(given, each) for each in set(expected)}
    fitting = frozenset(
        hypothesis.mistakes
        for hypothesis, each in zip(skill.hypotheses, expected, strict=True)
        if each.answer == given and UNLISTED not in hypothesis.mistakes
    )
    return Evidence(array("d", map(chances.__getitem__, expected)), trial.tested, fitting)


def counted(answers: Sequence[Answered], game: str) -> tuple[Answered, ...]:
    """The answers about a game that still count."""
    recent, counts = [], Counter[str]()
    for each in reversed(answers):
        if each.game == game and counts[each.kind] < WINDOW:
            counts[each.kind] += 1
            recent.append(each)
    return tuple(reversed(recent))


def _weighed_answers(skill: Skill, answers: Sequence[Answered]) -> tuple[Answered, ...]:
    recent = without_forgiven(counted(answers, skill.game), skill.game)
    return tuple(each for each in recent if each.kind in skill.kinds)


def _tried_skills(answers: Sequence[Answered]) -> set[Skill]:
    asked = {(each.game, each.kind) for each in answers}
    return {skill for game in GAMES for kind, skill in skills(game).items() if (game, kind) in asked}


def belief(skill: Skill, answers: Sequence[Answered]) -> Belief:
    return _belief(skill, _weighed_answers(skill, answers))


def beliefs(answers: Sequence[Answered]) -> list[Belief]:
    """Return a belief about each skill that has been tried."""
    return [belief(skill, answers) for skill in _tried_skills(answers)]


def named_mistakes(answers: Sequence[Answered]) -> tuple[str, ...]:
    """Return the ids of the mistakes that we are sure of, likeliest first."""
    chances: dict[str, float] = {}
    for skill in _tried_skills(answers):
        chances |= _named_chances(skill, _weighed_answers(skill, answers))
    return tuple(sorted(chances, key=lambda mistake: (-chances[mistake], mistake)))


@lru_cache(maxsize=8192)
def _named_chances(skill: Skill, answers: tuple[Answered, ...]) -> Mapping[str, float]:
    """Return each named mistake's chance. Unlike beliefs, these are small enough to cache for a whole class."""
    believed = _belief(skill, answers)
    return {mistake: believed.chances[mistake] for mistake in believed.named}


def gone(answers: Sequence[Answered]) -> set[str]:
    """The mistakes that these answers rule out, as opposed to those that were never tested."""
    return {mistake for each in beliefs(answers) for mistake in each.avoided if each.chances[mistake] < GONE}


@lru_cache(maxsize=256)
def _belief(skill: Skill, answers: tuple[Answered, ...]) -> Belief:
    if not answers:
        return _summary(skill, skill.prior)
    before, evidence = _belief(skill, answers[:-1]), _evidence(skill, answers[-1])
    weights = list(before.weights)
    for fault in evidence.tested:
        for having, lacking in skill.mendings[fault]:
            moved = MENDING * weights[having] - PICKING_UP * weights[lacking]
            weights[having] -= moved
            weights[lacking] += moved
    weights = list(map(mul, weights, evidence.likelihoods))
    total = sum(weights)
    now = _summary(skill, array("d", [weight / total for weight in weights]))

    tested = {skill.faults[fault].mistake for fault in evidence.tested} - {UNLISTED}
    # An answer that another known mistake spoils can still show that this one was avoided.
    known = [mistakes for mistakes in evidence.fitting if mistakes <= before.named]
    avoided = (before.avoided - tested) | {each for each in tested if any(each not in one for one in known)}
    kept = {each for each in before.named & avoided if now.chances[each] >= GONE}
    signs = before.signs + Counter(
        each for each in skill.mistakes if _odds(now.chances[each]) >= 2 * _odds(before.chances[each])
    )
    sure = SURE if now.chances[UNLISTED] < 0.5 else SURE_AMID_UNLISTED
    named = {each for each in signs if signs[each] >= FEWEST_SIGNS and now.chances[each] >= sure}
    return now._replace(signs=signs, named=frozenset(named | kept), avoided=avoided)


def _summary(skill: Skill, weights: Sequence[float]) -> Belief:
    faults = [sum([weights[having] for having, _lacking in pairs]) for pairs in skill.mendings]
    chances = dict.fromkeys([*skill.mistakes, UNLISTED], 0.0)
    for fault, chance in zip(skill.faults, faults, strict=True):
        chances[fault.mistake] += chance
    return Belief(weights, faults, chances, Counter(), frozenset(), frozenset())


def _odds(chance: float) -> float:
    return chance / max(1 - chance, 1e-9)
