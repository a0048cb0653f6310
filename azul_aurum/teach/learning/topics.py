"""What a drill's topic can show, and where a learner stands in it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.syllabus import DrillTarget
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.learning.diagnosis import belief
from azul_aurum.teach.learning.positions import stored
from azul_aurum.teach.learning.skills import skills

CLEARED = 0.02
"""Below this chance, a mistake is no longer in doubt."""
SUSPECTED = 0.1
"""From this chance on, a topic follows up even a fault that is not its own."""
NEARLY_SURE = 0.85
"""From this chance until a mistake is named, every rival is followed up, since any of them may hold it back."""
FEWEST_ANSWERS = 4


def showing(game: str, topic: str, kind: str, mistake: str, *despite: str) -> list[tuple[str, str]]:
    """The stored (position, move) pairs that the topic allows."""
    allows = SYLLABUSES[game].topics[topic].allows
    return [(position, move) for position, move in stored(game, kind, mistake, *despite) if allows(position)]


@cache
def traps(game: str, topic: str) -> dict[DrillTarget, list[tuple[str, str]]]:
    """Each mistake that the topic's questions can show, with the (position, move) pairs that show it."""
    syllabus, found = SYLLABUSES[game], {}
    for kind in syllabus.topics[topic].kinds:
        for mistake in skills(game)[kind].mistakes:
            if allowed := showing(game, topic, kind, mistake):
                found[DrillTarget(kind, mistake)] = allowed
    return found


@cache
def drilled(game: str, topic: str) -> frozenset[str]:
    """The topic's own mistakes, which it looks for unprompted."""
    return frozenset(
        mistake
        for kind, mistake in traps(game, topic)
        if not (drills := skills(game)[kind].mistakes[mistake].drills) or topic in drills.get(kind, ())
    )


def watched(answers: Sequence[Answered], game: str, topic: str) -> dict[str, float]:
    """The chance of each of the topic's own mistakes, and of any other that it can show and has cause to."""
    beliefs = {kind: belief(skills(game)[kind], answers) for kind in SYLLABUSES[game].topics[topic].kinds}
    unsettled = any(
        beliefs[kind].chances[mistake] >= NEARLY_SURE and mistake not in beliefs[kind].named
        for kind, mistake in traps(game, topic)
    )
    return {
        mistake: chance
        for kind, mistake in traps(game, topic)
        if (chance := beliefs[kind].chances[mistake]) >= (CLEARED if unsettled else SUSPECTED)
        or mistake in drilled(game, topic) | beliefs[kind].named
    }


class Mastery(NamedTuple):
    """With no mistakes and no mastery, the topic is still in doubt."""

    answered: int
    mistakes: tuple[str, ...]
    """Those that we are sure of, likeliest first."""
    mastered: bool


def standing(answers: Sequence[Answered], game: str, topic: str) -> Mastery:
    kinds, chances = SYLLABUSES[game].topics[topic].kinds, watched(answers, game, topic)
    own = [each for each in answers if each.game == game and each.kind in kinds]
    named, unlisted = set[str](), 0.0
    for skill in dict.fromkeys(skills(game)[kind] for kind in kinds):
        believed = belief(skill, answers)
        named |= believed.named
        steps = {None, *(fault.step for fault in skill.faults if fault.mistake in chances)}
        faults = zip(skill.faults, believed.faults, strict=True)
        unlisted = max(unlisted, sum(p for fault, p in faults if not fault.listed and fault.step in steps))
    sure = tuple(sorted(filter(named.__contains__, chances), key=lambda mistake: -chances[mistake]))
    clear = not sure and max(chances.values()) < CLEARED and unlisted < SUSPECTED
    return Mastery(len(own), sure, clear and len(own) >= FEWEST_ANSWERS and own[-1].is_right)
