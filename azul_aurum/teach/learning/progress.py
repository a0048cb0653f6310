"""How far a learner has got with one widget of one lesson."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from azul_aurum.teach.learning.answers import Answered

Level = Literal["", "tried", "mastered"]
LEVELS: tuple[Level, ...] = ("", "tried", "mastered")
"""The levels, from least to most. The first, which is empty, means not tried."""
MOST_MISSES = 99
MOST_STEPS = 9999
MAX_NAME = 120
"""The longest name of a lesson or a widget, in bytes."""
MAX_RECORDED = 300
"""The longest text of a teacher's question or of an answer to it, in bytes."""


class Recorded(NamedTuple):
    """An answer to a question whose answer a teacher wrote, so that the rules cannot mark it."""

    question: str
    given: str
    right: bool


class StepSeen(NamedTuple):
    """The step that a widget was in. Its number and heading are only for a report that lacks the notebook."""

    id: str = ""
    number: int = 0
    heading: str = ""


class Visit(NamedTuple):
    """How far a learner has got with one widget, and their first answer to its question."""

    lesson: str
    """The lesson's name, which is the same in both languages."""
    widget: str
    """The widget's identity: the name of its call, and a digest of its arguments."""
    level: Level = ""
    answered: bool = False
    """Whether its question has been answered or given away, after which no answer to it counts."""
    first: Answered | None = None
    recorded: Recorded | None = None
    misses: int = 0
    """How many tries in a row have failed."""
    time: int = 0
    """When its question was answered or given away, in microseconds since 1970. It is 0 if that is not known."""
    step: StepSeen = StepSeen()
    """The step that the widget was in. Its id is empty if that is not known, as in a cell that is not saved yet."""

    @property
    def is_right(self) -> bool | None:
        """Whether the first answer was right, or None if there was none."""
        return self.first.is_right if self.first else self.recorded.right if self.recorded else None

    @property
    def asked(self) -> str:
        return self.first.question.text if self.first else self.recorded.question if self.recorded else ""

    @property
    def given(self) -> str:
        """The first answer as people read it."""
        if self.first:
            return self.first.question.show(self.first.answer)
        return self.recorded.given if self.recorded else ""


class MissedWin(NamedTuple):
    """A move of the learner's own that let a forced win go. It comes back as a puzzle."""

    game: str
    position: str
    move: str


def with_visits(visits: Iterable[Visit], later: Iterable[Visit]) -> tuple[Visit, ...]:
    """Join two lists of visits into one visit for each widget, the latest last.

    A level never goes down, and the first answer to a question is the one that is kept.
    """
    found: dict[tuple[str, str], Visit] = {}
    for visit in (*visits, *later):
        key = visit.lesson, visit.widget
        earlier = found.pop(key, visit)
        answered_first = earlier.answered and (not visit.answered or earlier.time <= visit.time)
        found[key] = (earlier if answered_first else visit)._replace(
            level=max(earlier.level, visit.level, key=LEVELS.index),
            misses=visit.misses,
            step=visit.step if visit.step.id else earlier.step,
        )
    return tuple(found.values())


def with_short_texts(visit: Visit) -> Visit:
    """Return the visit with any very long text cut short, so that a learner's file stays small."""

    def cut(text: str, most: int) -> str:
        return " ".join(text.split()).encode(errors="replace")[:most].decode(errors="ignore").strip()

    if recorded := visit.recorded:
        recorded = Recorded(
            cut(recorded.question, MAX_RECORDED), cut(recorded.given, MAX_RECORDED), recorded.right
        )
    return visit._replace(
        lesson=cut(visit.lesson, MAX_NAME),
        widget=cut(visit.widget, MAX_NAME),
        recorded=recorded,
        step=StepSeen(
            cut(visit.step.id, MAX_NAME),
            min(visit.step.number, MOST_STEPS),
            cut(visit.step.heading, MAX_NAME),
        ),
    )


def part_name(number: int) -> str:
    """Return what follows a widget's identity in a visit, once a teacher has asked so many others in its place."""
    return f" {number + 1}" if number else ""


def first_and_round(visited: str) -> tuple[str, int]:
    """Return the widget of a visit, and how many other questions had been asked in its place."""
    found = re.fullmatch(r"(\S+ \S+) ([1-9][0-9]{0,3})", visited)
    return (found[1], int(found[2]) - 1) if found else (visited, 0)


def step_levels(visits: Iterable[Visit]) -> dict[tuple[str, str], Level]:
    """Return the level of each lesson's widgets. A question that was asked in a widget's place counts for it."""
    levels: dict[tuple[str, str], Level] = {}
    for visit in visits:
        key = visit.lesson, first_and_round(visit.widget)[0]
        levels[key] = max(levels.get(key, ""), visit.level, key=LEVELS.index)
    return levels


def overall(levels: Iterable[Level]) -> Level:
    """Return a lesson's level, from those of its exercises."""
    found = set(levels)
    return "mastered" if found == {"mastered"} else "tried" if any(found) else ""
