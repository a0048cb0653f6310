"""The outline of the course, which `scripts/outline.py` takes from the notebooks, and links to its steps."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from azul_aurum.app.screen import Link
from azul_aurum.core.language import _, get_language
from azul_aurum.records.games import GAMES
from azul_aurum.teach.learning.traps import traps

START = "00_start.ipynb"
OUTLINE = Path(__file__).with_name("course.json")


class LessonStep(NamedTuple):
    lesson: str
    number: int
    """As in its address. The opening is step 1, and its heading is the lesson's title."""
    headings: dict[str, str]
    """By language."""
    widget: str = ""
    """The identity of its widget, if it has one."""
    exercise: bool = False
    """Whether that can be mastered."""
    topic: str = ""
    """Of a drill."""
    mistakes: Sequence[str] = ()
    """Those that its question would show."""

    @property
    def call(self) -> str:
        return self.widget.partition(" ")[0]

    @property
    def heading(self) -> str:
        return self.headings[get_language()]

    @property
    def title(self) -> str:
        if self.number == 1:
            return self.heading
        return _("{step} ({lesson})", lesson=lessons()[self.lesson][0].heading, step=self.heading)

    def link(self, name: str, label: str = "", *, primary: bool = False) -> Link:
        heading = self.heading if self.number > 1 else ""
        return Link(
            name, label or self.title, lesson=self.lesson, step=self.number, heading=heading, primary=primary
        )


@cache
def lessons() -> dict[str, tuple[LessonStep, ...]]:
    """By their paths within a language's folder, such as "azul/01_setup.ipynb"."""
    return {
        lesson: tuple(LessonStep(lesson, number, **step) for number, step in enumerate(steps, 1))
        for lesson, steps in json.loads(OUTLINE.read_bytes()).items()
    }


def of_game(game: str) -> list[tuple[LessonStep, ...]]:
    """A game's lessons, with its check straight after the first, which is enough to pass it."""
    first, *rest = (steps for lesson, steps in lessons().items() if lesson.startswith(f"{game}/"))
    return [first, *sorted(rest, key=lambda steps: not any(each.call == "ready" for each in steps))]


def in_order() -> list[str]:
    return list(dict.fromkeys([*(steps[0].lesson for game in GAMES for steps in of_game(game)), *lessons()]))


def teaching(mistake: str) -> LessonStep | None:
    """The first step that would catch it, in the lessons that take one rule at a time, or else a drill that would."""
    full = [
        each for game in GAMES for steps in of_game(game)[1:] for each in steps if mistake in each.mistakes
    ]
    drilled = (
        each
        for game in GAMES
        for each in drills(game)
        if any(trap.mistake == mistake for trap in traps(game, each.topic))
    )
    return full[0] if full else next(drilled, None)


def with_widget(game: str, call: str) -> LessonStep:
    return next(each for steps in of_game(game) for each in steps if each.call == call)


def drills(game: str) -> list[LessonStep]:
    """One for each topic: the last, which is in the lesson that teaches it in full."""
    return list({each.topic: each for steps in of_game(game) for each in steps if each.topic}.values())


def step(lesson: str, heading: str = "") -> LessonStep:
    """By the start of the lesson's path, such as "azul/03", and the step's English heading."""
    for path, steps in lessons().items():
        for each in steps if path.startswith(lesson) else ():
            if heading in ("", each.headings["en"]):
                return each
    raise LookupError(f"The course has no step {heading!r} in {lesson}")


def link(name: str, lesson: str, heading: str = "", label: str = "") -> Link:
    """Without a label, it gives the titles of the lesson and the step."""
    return step(lesson, heading).link(name, label)
