"""How far a learner has got with one widget of one lesson."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Level = Literal["", "tried", "mastered"]
LEVELS: tuple[Level, ...] = ("", "tried", "mastered")
"""From least to most. The first is "not tried"."""


class Visit(NamedTuple):
    lesson: str
    """The same for both languages."""
    widget: str
    level: Level = ""
    answered: bool = False
    """Whether its question has been answered or given away, after which no answer to it counts."""


def with_visits(visits: Iterable[Visit], later: Iterable[Visit]) -> tuple[Visit, ...]:
    """One for each widget, the latest last. Nothing that was reached is taken back."""
    found: dict[tuple[str, str], Visit] = {}
    for visit in (*visits, *later):
        key = visit.lesson, visit.widget
        earlier = found.pop(key, visit)
        found[key] = visit._replace(
            level=max(earlier.level, visit.level, key=LEVELS.index),
            answered=earlier.answered or visit.answered,
        )
    return tuple(found.values())


def overall(levels: Iterable[Level]) -> Level:
    """Of a lesson, from those of its exercises."""
    found = set(levels)
    return "mastered" if found == {"mastered"} else "tried" if any(found) else ""
