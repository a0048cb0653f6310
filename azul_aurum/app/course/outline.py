"""A lesson's outline: its steps, with their ids, headings and widgets. It is read without running any cell."""

import ast
import json
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from azul_aurum.app.base.controls import Link
from azul_aurum.app.course import duration
from azul_aurum.app.course.notebook_steps import (
    AS_SAVED,
    Cell,
    heading_of,
    source_of,
    split_into_steps,
    step_ids,
    tags_of,
)
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _
from azul_aurum.teach.exercises import making
from azul_aurum.teach.learning.progress import StepSeen

_EXERCISES = ("walk", "predict", "ask", "challenge", "drill", "ready", "odds")
"""The widgets that can be mastered."""
_WIDGETS = "azul_aurum.widgets."


class WidgetCall(NamedTuple):
    """A call such as `widgets.drill("azul", "floor")`, as a cell's code has it."""

    name: str
    arguments: Sequence[Any]
    keywords: Mapping[str, Any]
    is_known: bool
    """Whether all its arguments are plain values. An argument that has to be computed is None."""
    is_exercise: bool
    """Whether a learner can master it, and so earn a tick."""


class LessonStep(NamedTuple):
    """One page of a lesson."""

    lesson: str
    """The lesson's path within a language's folder, such as "azul/01_setup.ipynb"."""
    id: str
    """What links and progress know it by. It stays the same when the step is moved or its heading is changed."""
    number: int
    """Its place in the lesson. The opening is step 1."""
    heading: str
    lesson_title: str
    seconds: int = 0
    """About how long it takes a beginner."""
    widgets: Sequence[WidgetCall] = ()
    """Its widgets, but for any that is a single picture, since there is nothing to do with one."""

    @property
    def call(self) -> str:
        """The name of its first widget, such as "drill", or "" if it has none."""
        return self.widgets[0].name if self.widgets else ""

    @property
    def exercises(self) -> int:
        """How many of its widgets can be mastered."""
        return sum(call.is_exercise for call in self.widgets)

    @property
    def topic(self) -> str:
        """The topic of its drill, or "" if it has none."""
        if self.call != "drill":
            return ""
        drill = self.widgets[0]
        return str(drill.arguments[1] if len(drill.arguments) > 1 else drill.keywords.get("topic", ""))

    @property
    def seen(self) -> StepSeen:
        """The step as it is written in a learner's progress."""
        return StepSeen(self.id, self.number, self.heading)

    @property
    def title(self) -> str:
        """Its heading, with its lesson's title unless it is the opening."""
        if self.number == 1:
            return self.heading
        return _("{step} ({lesson})", lesson=self.lesson_title, step=self.heading)

    def link(self, name: str, label: str = "", *, primary: bool = False) -> Link:
        """Return a link to the step. Without a `label`, it gives the titles of the step and its lesson."""
        heading = self.heading if self.number > 1 else ""
        return Link(
            name, label or self.title, lesson=self.lesson, step=self.id, heading=heading, primary=primary
        )


Steps = tuple[LessonStep, ...]
"""All of one lesson's steps, in order."""


def outline_of(lesson: str, steps: Sequence[Sequence[Cell]]) -> Steps:
    """Return a lesson's outline, from the cells of each of its steps."""
    title, finder = heading_of(steps[0]) or Path(lesson).stem, _CallFinder()
    outline = []
    for number, (step_id, cells) in enumerate(zip(step_ids(lesson, steps), steps, strict=True), 1):
        heading = title if number == 1 else heading_of(cells) or _first_words(cells) or str(number)
        code = [cell for cell in cells if cell["cell_type"] == "code" and AS_SAVED not in tags_of(cell)]
        calls = tuple(call for cell in code for call in finder.calls_in(source_of(cell)))
        widgets = tuple(call for call in calls if _pictures_in(call) != 1)
        outline.append(LessonStep(lesson, step_id, number, heading, title, _seconds(cells, calls), widgets))
    return tuple(outline)


def _seconds(cells: Sequence[Cell], calls: Sequence[WidgetCall]) -> int:
    """Estimate the time to read a step, work through its widgets and go on."""
    text = "\n".join(source_of(cell) for cell in cells if cell["cell_type"] == "markdown")
    return round(duration.reading_seconds(text) + sum(map(_widget_seconds, calls)) + duration.TAP_SECONDS)


def _widget_seconds(call: WidgetCall) -> int:
    if call.name == "walk":
        return max(1, _pictures_in(call)) * duration.PICTURE_SECONDS
    if call.name == "challenge" and "round" in call.arguments[1:2]:
        return duration.ROUND_SECONDS
    return duration.WIDGET_SECONDS.get(call.name, duration.OTHER_WIDGET_SECONDS)


def _pictures_in(call: WidgetCall) -> int:
    """Return how many pictures a walk-through has. It is 0 for any other call, or if only running it would tell."""
    if call.name != "walk" or not call.is_known:
        return 0
    return _count_pictures(json.dumps([call.arguments, call.keywords]))


def _first_words(cells: Sequence[Cell]) -> str:
    """Return a name for a step that has a tag but no heading."""
    text = next((source_of(cell) for cell in cells if cell["cell_type"] == "markdown"), "")
    line = text.strip().partition("\n")[0]
    return line if len(line) <= 40 else f"{line[:40]}…"


class SavedLesson(NamedTuple):
    """A notebook's outline and code, as read from its file."""

    outline: Steps = ()
    code: Sequence[tuple[LessonStep, str, str]] = ()
    """The step, Jupyter's id and the source of each code cell."""

    def step_of_cell(self, cell_id: str, source: str) -> LessonStep | None:
        """Return the step that a running cell is in. Some editors send no cell id, so its code will do."""
        by_id = [step for step, saved_id, _source in self.code if cell_id and saved_id == cell_id]
        by_code = [step for step, _id, saved in self.code if saved.strip() == source.strip()]
        return next(iter(by_id + by_code), None)


def read_lesson(file: Path, lesson: str) -> SavedLesson:
    """Read a notebook as it was last saved. One that cannot be read has no steps."""
    # A damaged notebook can have any shape at all, and must not stop the other lessons.
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        status = file.stat()
        return _read_version(file, lesson, (status.st_mtime_ns, status.st_size))
    return SavedLesson()


@lru_cache(maxsize=256)
def _read_version(file: Path, lesson: str, _version: object) -> SavedLesson:
    """Read a notebook. `_version` is only there so that the cache misses once the file has changed."""
    steps = split_into_steps(json.loads(file.read_bytes())["cells"])
    outline = outline_of(lesson, steps)
    code = [
        (step, cell.get("id", ""), source_of(cell))
        for step, cells in zip(outline, steps, strict=True)
        for cell in cells
        if cell["cell_type"] == "code"
    ]
    return SavedLesson(outline, code)


class _CallFinder:
    """Finds the widgets in one notebook's cells, which it must be given in order."""

    def __init__(self) -> None:
        self._imported = {"widgets": "azul_aurum.widgets"}
        self._values: dict[str, Any] = {}

    def calls_in(self, source: str) -> Iterator[WidgetCall]:
        python = "\n".join(line for line in source.splitlines() if not line.startswith(("%", "!")))
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(python)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return
        for statement in tree.body:
            # What is inside a function, a loop or an `if` may never run, so a lesson's tick cannot wait for it.
            if isinstance(statement, ast.Expr | ast.Assign):
                calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
                yield from filter(None, map(self._widget_call, calls))
            self._remember_names(statement)

    def _remember_names(self, statement: ast.stmt) -> None:
        """Remember what a statement imports, and any plain value that it gives to a name."""
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._values.pop(node.id, None)
        match statement:
            case ast.Import(names=names):
                self._imported |= {each.asname: each.name for each in names if each.asname}
            case ast.ImportFrom(module=module, names=names):
                self._imported |= {each.asname or each.name: f"{module}.{each.name}" for each in names}
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                self._values[name] = self._value(value)

    def _value(self, node: ast.expr) -> Any:
        """Return an expression's value if it is plain JSON data, or else None."""
        if isinstance(node, ast.Name):
            return self._values.get(node.id)
        with suppress(ValueError, TypeError):
            return json.loads(json.dumps(ast.literal_eval(node)))
        return None

    def _full_name(self, node: ast.expr) -> str:
        if isinstance(node, ast.Attribute):
            return f"{self._full_name(node.value)}.{node.attr}"
        return self._imported.get(node.id, node.id) if isinstance(node, ast.Name) else ""

    def _widget_call(self, node: ast.Call) -> WidgetCall | None:
        before, _widgets, name = self._full_name(node.func).partition(_WIDGETS)
        if before or not name.isidentifier():
            return None
        arguments = [self._value(each) for each in node.args]
        keywords = {each.arg or "": self._value(each.value) for each in node.keywords}
        is_known = None not in [*arguments, *keywords.values()]
        is_exercise = name in _EXERCISES
        if name == "walk" and is_known:
            # A single picture has nothing in it to master.
            is_exercise = _count_pictures(json.dumps([arguments, keywords])) > 1
        return WidgetCall(name, arguments, keywords, is_known, is_exercise)


@lru_cache(maxsize=256)
def _count_pictures(call: str) -> int:
    """Return how many pictures a walk-through has, given its arguments as JSON, or 0 if they are wrong."""
    arguments, keywords = json.loads(call)
    with suppress(InvalidInput, IllegalMove, TypeError):
        return len(making.walk(*arguments, **keywords).steps)
    return 0
