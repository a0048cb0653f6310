"""Twelve right answers in a row always end a drill.

Weighing the answers usually ends it sooner, but cannot promise to: someone may bring more mistakes than twelve
answers can outweigh. So a streak is *complete* once it is twelve long and has tested every form of every mistake
that the topic can show. A drill chooses its questions so that twelve are enough for that. A complete streak masters
the topic, and the wrong answers that it has tested again stop counting.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby, takewhile

from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.learning.skills import predictor_for, skills
from azul_aurum.teach.learning.traps import traps

STREAK = 12
_POSITIONS_PER_TRAP = 3
"""How many of each trap's positions to look through for those that test most at once."""

Asked = tuple[str, str, str]
"""A question's kind, position and move."""
Forms = frozenset[tuple[str, int]]
"""Forms of mistakes, each as the mistake's id and the form's place in its skill's list of faults."""


@lru_cache(maxsize=2048)
def forms_tested(game: str, kind: str, position: str, move: str) -> Forms:
    """Return the forms of mistakes that would get this question wrong."""
    faults, places = skills(game)[kind].faults, predictor_for(game, kind, position, move).tested
    return frozenset((faults[place].mistake, place) for place in places if faults[place].listed)


def _tested_by(answers: Sequence[Answered]) -> Forms:
    return frozenset().union(
        *(forms_tested(each.game, each.kind, each.position, each.move) for each in answers)
    )


@cache
def _questions_covering(game: str, topic: str) -> dict[Asked, Forms]:
    """Return some questions that between them test the whole topic, with what each tests."""
    mistakes = {target.mistake for target in traps(game, topic)}
    return {
        (kind, *notation): frozenset(
            form for form in forms_tested(game, kind, *notation) if form[0] in mistakes
        )
        for (kind, _mistake), found in traps(game, topic).items()
        for notation in found[:_POSITIONS_PER_TRAP]
    }


def _still_to_ask(game: str, topic: str, tested: Forms) -> list[Asked]:
    """Return a short list of questions that test the rest of the topic, the most useful first."""
    tests, chosen = _questions_covering(game, topic), []
    untested = frozenset().union(*tests.values()) - tested
    while untested:
        chosen.append(max(tests, key=lambda asked: len(tests[asked] & untested)))
        untested -= tests[chosen[-1]]
    return chosen


def _is_in_topic(answer: Answered, game: str, topic: str) -> bool:
    return answer.game == game and answer.kind in SYLLABUSES[game].topics[topic].kinds


def _latest_streak(answers: Sequence[Answered], game: str, topic: str) -> list[Answered]:
    """Return the right answers that have been given in a topic since the last wrong one, the latest first."""
    latest_first = (each for each in reversed(answers) if _is_in_topic(each, game, topic))
    return list(takewhile(lambda each: each.is_right, latest_first))


def _is_complete(streak: Sequence[Answered], game: str, topic: str) -> bool:
    return len(streak) >= STREAK and not _still_to_ask(game, topic, _tested_by(streak))


def ends_in_complete_streak(answers: Sequence[Answered], game: str, topic: str) -> bool:
    return _is_complete(_latest_streak(answers, game, topic), game, topic)


def keeping_streak_short(answers: Sequence[Answered], game: str, topic: str, wanted: Asked) -> Asked:
    """Return the `wanted` question, or another if that one would leave too much to test in twelve answers."""
    streak = _latest_streak(answers, game, topic)
    if not streak:
        return wanted
    tested = _tested_by(streak)
    needed = _still_to_ask(game, topic, tested)
    needed_after = _still_to_ask(game, topic, tested | forms_tested(game, *wanted))
    answers_left = max(STREAK - len(streak), len(needed))
    return needed[0] if needed and 1 + len(needed_after) > answers_left else wanted


@lru_cache(maxsize=32)
def without_forgiven(answers: tuple[Answered, ...], game: str) -> tuple[Answered, ...]:
    """Leave out each wrong answer whose question a later complete streak has wholly tested again."""
    forgiven = set[int]()
    for topic, about in SYLLABUSES[game].topics.items():
        related = {kind for own in about.kinds for kind in skills(game)[own].kinds}
        places = [place for place, each in enumerate(answers) if _is_in_topic(each, game, topic)]
        for right, group in groupby(places, lambda place: answers[place].is_right):
            run = list(group)
            if right and _is_complete(streak := [answers[place] for place in run], game, topic):
                tested = _tested_by(streak)
                forgiven.update(
                    place
                    for place, each in enumerate(answers[: run[0]])
                    if each.kind in related and not each.is_right and _tested_by([each]) <= tested
                )
    return tuple(each for place, each in enumerate(answers) if place not in forgiven)
