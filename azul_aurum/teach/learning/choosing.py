"""Choosing the next question of a drill: the one whose answer should tell us most about the learner.

"Doubt" here is entropy: how unsure we are, in bits, whether the learner makes a mistake.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import islice
from math import log2
from random import Random

from azul_aurum.core.chance import pick, seed_from, shuffled
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.exercises.syllabus import DrillTarget
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.learning.diagnosis import belief, recent_answers
from azul_aurum.teach.learning.positions import MILDER, stored_positions
from azul_aurum.teach.learning.skills import (
    UNLISTED,
    AnswerPredictor,
    Expected,
    Hypothesis,
    predictor_for,
    skills,
)
from azul_aurum.teach.learning.streaks import Asked, forms_tested, keeping_streak_short
from azul_aurum.teach.learning.topics import mistakes_to_test
from azul_aurum.teach.learning.traps import positions_showing, traps

CANDIDATES = 12
"""How many questions are compared in order to choose one."""
FIRST_CANDIDATES = 4
"""Fewer are compared for the first question: almost any tells us much, and the skill's tables must be built too."""
LIKELIEST = 48
"""How many of the likeliest hypotheses each candidate question is tried on."""
_RECENT = 40
"""How many questions back we look, so as not to ask one again."""
_SIMILAR_TRIES = 100
_DECIMALS = 11
"""The decimal places that are compared. Python versions add floats differently, so the rest must not break a tie."""

WeightedHypotheses = Sequence[tuple[float, Hypothesis]]


def next_question(answers: Sequence[Answered], game: str, topic: str, seed: int) -> Question:
    """Choose the topic's question whose answer should remove the most doubt about the learner's mistakes."""
    rng, chances = _rng(answers, topic, seed), mistakes_to_test(answers, game, topic)
    targets = [target for target in traps(game, topic) if target.mistake in chances]
    likeliest: dict[str, WeightedHypotheses] = {}
    # Find how much doubt there is about each mistake. Draw candidates for the most doubtful, and ask the best.
    doubts = {}
    for kind, mistake in shuffled(targets, rng):
        skill = skills(game)[kind]
        believed = belief(skill, answers)
        if kind not in likeliest:
            weighed = zip(believed.weights, skill.hypotheses, strict=True)
            likeliest[kind] = nlargest(LIKELIEST, weighed, key=lambda pair: round(pair[0], _DECIMALS))
        # A mistake's positions also show any unlisted rule in its step.
        steps = [fault.step for fault in skill.faults if fault.mistake == mistake]
        faults = zip(skill.faults, believed.faults, strict=True)
        unlisted = sum(chance for fault, chance in faults if not fault.listed and fault.step in steps)
        doubts[DrillTarget(kind, mistake)] = _doubt(chances[mistake]) + _doubt(unlisted) / 2

    def gain(candidate: tuple[str, str, str]) -> float:
        kind, position, move = candidate
        predictor = predictor_for(game, kind, position, move)
        return round(_information_gain(predictor, likeliest[kind], {*chances, UNLISTED}), _DECIMALS)

    def candidate(target: DrillTarget) -> tuple[str, str, str]:
        """Pick a position for the target, if possible one where the learner's other likely faults do not hide it."""
        _weight, best = likeliest[target.kind][0]
        rivals = sorted(MILDER if other == target.mistake else other for other in best.mistakes)
        despite = [each for rival in rivals for each in positions_showing(game, topic, *target, rival)]
        return target.kind, *_pick_unasked(answers, despite or traps(game, topic)[target], rng)

    begun = any(each.game == game and each.kind in likeliest for each in answers)
    chosen = islice(_targets_by_doubt(doubts), CANDIDATES if begun else FIRST_CANDIDATES)
    return _question(answers, game, topic, max(dict.fromkeys(map(candidate, chosen)), key=gain))


def practice_question(
    answers: Sequence[Answered], game: str, topic: str, mistake: str, seed: int
) -> Question:
    """Choose a question that shows a mistake, of the topic's simplest kind that shows all its forms.

    Near the end of a streak, one that the streak still needs takes its place.
    """

    def forms_shown(target: DrillTarget) -> int:
        forms = forms_tested(game, target.kind, *traps(game, topic)[target][0])
        return sum(shown == mistake for shown, _place in forms)

    target = max((target for target in traps(game, topic) if target.mistake == mistake), key=forms_shown)
    position, move = _pick_unasked(answers, traps(game, topic)[target], _rng(answers, topic, seed))
    return _question(answers, game, topic, (target.kind, position, move))


def _question(answers: Sequence[Answered], game: str, topic: str, wanted: Asked) -> Question:
    """Make the `wanted` question, unless the learner's streak needs another one first."""
    kind, position, move = keeping_streak_short(recent_answers(answers, game), game, topic, wanted)
    return making.question(game, kind, position, move=move)


def same_trap(question: Question, mistake: str, asked: Collection[str], seed: int) -> tuple[str, str] | None:
    """Return another position and move for this kind of question, on which the mistake gives a wrong answer.

    Positions in `asked` are left out. Returns None if there is no other.
    """
    if question.game not in SYLLABUSES:
        return None
    # The strictest topic that allows the question's own position needs no later lesson than it does.
    topics = SYLLABUSES[question.game].topics.items()
    pools = [
        positions_showing(question.game, name, question.kind, mistake)
        for name, topic in topics
        if topic.allows(question.position)
    ]
    fresh = [each for each in min(filter(None, pools), key=len, default=[]) if each[0] not in asked]
    return pick(fresh, Random(seed)) if fresh else None


def similar_question(question: Question, seen: str) -> Asked | None:
    """Choose another position for a question, which tests as much of the same as any, and nothing more.

    Testing nothing more keeps out rules that the lesson has not yet reached. `seen` is the position whose answer
    was last shown. Returns None if no position will do.
    """
    if not (question.game in SYLLABUSES and question.wrong_answers):
        return None
    game, kind = question.game, question.kind

    def tests(position: str, move: str) -> set[str]:
        return {mistake for mistake, _form in forms_tested(game, kind, position, move)}

    wanted = tests(question.position, question.move)
    topics = [topic for topic in SYLLABUSES[game].topics.values() if kind in topic.kinds]
    limits = [topic.allows for topic in topics if topic.allows(question.position)]
    pool = dict.fromkeys(
        tuple(each) for mistake in sorted(wanted) for each in stored_positions(game, kind, mistake)
    )
    fitting = [
        (position, move)
        for position, move in shuffled(pool, Random(seed_from(seen)))[:_SIMILAR_TRIES]
        if position not in (question.position, seen)
        and all(allows(position) for allows in limits)
        and tests(position, move) <= wanted
    ]
    return (kind, *max(fitting, key=lambda each: len(tests(*each)))) if fitting else None


def _rng(answers: Sequence[Answered], topic: str, seed: int) -> Random:
    return Random(seed_from(topic, seed, len(answers), *answers[-1:]))


def _pick_unasked(
    answers: Sequence[Answered], found: Sequence[tuple[str, str]], rng: Random
) -> tuple[str, str]:
    """Pick a position and move from `found`, avoiding those that were asked lately if there are others."""
    asked = {each.position for each in answers[-_RECENT:]}
    return pick([each for each in found if " ".join(each[0].split()) not in asked] or found, rng)


def _targets_by_doubt(doubts: Mapping[DrillTarget, float]) -> Iterator[DrillTarget]:
    """Yield targets without end, each about as often as its share of the doubt."""
    shares = dict.fromkeys(doubts, 1)
    while True:
        # Dividing by 1, 3, 5 and so on is the Sainte-Laguë method of sharing out seats by votes.
        target = max(doubts, key=lambda each: round(doubts[each] / shares[each], _DECIMALS))
        shares[target] += 2
        yield target


def _doubt(chance: float) -> float:
    """Return the entropy, in bits, of a yes or no that has this chance."""
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance) if 0 < chance < 1 else 0


def _information_gain(
    predictor: AnswerPredictor, likeliest: WeightedHypotheses, mistakes: Collection[str]
) -> float:
    """Return how much of the doubt about these mistakes the question's answer is expected to remove."""
    totals: dict[Expected, float] = defaultdict(float)
    having: dict[tuple[Expected, str], float] = defaultdict(float)
    for weight, hypothesis in likeliest:
        totals[expected := predictor.expected(hypothesis)] += weight
        for mistake in sorted(hypothesis.mistakes.intersection(mistakes)):
            having[expected, mistake] += weight

    def doubt(likelihoods: Mapping[Expected, float]) -> float:
        """Return the doubt that is left after one possible answer, multiplied by the chance of that answer."""
        total = sum(weight * likelihoods[expected] for expected, weight in totals.items())
        shares: dict[str, float] = defaultdict(float)
        for (expected, mistake), weight in having.items():
            shares[mistake] += weight * likelihoods[expected]
        return total * sum(_doubt(share / total) for share in shares.values()) if total else 0

    def outcomes() -> Iterable[Mapping[Expected, float]]:
        """Return the likelihoods of each answer that some hypothesis expects, and then of all the others as one."""
        answers = dict.fromkeys(expected.answer for expected in totals)
        each = [{expected: predictor.chance(answer, expected) for expected in totals} for answer in answers]
        return *each, {expected: max(0, 1 - sum(one[expected] for one in each)) for expected in totals}

    return doubt(dict.fromkeys(totals, 1)) - sum(map(doubt, outcomes()))
