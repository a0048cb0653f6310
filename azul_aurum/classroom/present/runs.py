"""Run each notebook once, in a child process, and keep what its cells showed for every visitor."""

import asyncio
import hashlib
import pickle
import sys
from base64 import b64decode
from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from typing import Any, NamedTuple

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from azul_aurum.classroom.cell_html import output_html
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.notebooks import course_code
from azul_aurum.classroom.present.calls import FOREIGN_WIDGET, WIDGET, RecordedCall
from azul_aurum.classroom.runner import Runner, error_text
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, speaking

_MOST_AT_ONCE = 4
"""How many of the teacher's own notebooks may be running at once."""
_BEGIN = """%reset -f
__import__("importlib").import_module("azul_aurum.classroom.present.recording").begin_lesson({language!r})"""
PLACE = '<div class="aa-place"></div>'
"""Where the page puts a widget."""


class Recipe(NamedTuple):
    """How to make one of a lesson's widgets for a visitor."""

    make: Callable[[], Any]
    occurrence: int = 0
    value: object = None
    has_own_bot: bool = False


class CellResult(NamedTuple):
    html: str
    """All that the cell showed, with a PLACE for each widget."""
    widgets: tuple[Recipe, ...] = ()


Run = list[CellResult]
"""The result of each of a lesson's code cells."""


def code_version(lesson: Lesson) -> str:
    """Return a digest that changes when a lesson's code does, but not when only its text does."""
    return hashlib.sha256(ascii((lesson.language, lesson.code)).encode()).hexdigest()[:12]


def _is_ours(lesson: Lesson) -> bool:
    return course_code().issuperset(lesson.code)


class Runs:
    """The course's own notebooks take turns in one process. Any other has its own, since it might hang or crash."""

    def __init__(self, runner: Runner) -> None:
        """`runner` is for the course's own notebooks. Any other that is needed has the same folder and patience."""
        self._new_runner = partial(Runner, runner.folder, patience=runner.patience)
        self._runs: dict[str, tuple[str, asyncio.Task[Run]]] = {}
        self._shared: Runner | None = runner
        self._shared_turn = asyncio.Lock()
        self._own_turn = asyncio.Semaphore(_MOST_AT_ONCE)

    def of(self, lesson: Lesson) -> asyncio.Task[Run]:
        """Return the lesson's run. It begins now, unless this code has been run before."""
        version, (last_version, run) = code_version(lesson), self._runs.get(lesson.path, ("", None))
        if run is None or version != last_version:
            if run:
                run.cancel()
            run = asyncio.create_task(self._run(lesson))
            self._runs[lesson.path] = version, run
        return run

    async def run_ahead(self, lessons: Iterable[Lesson]) -> None:
        """Run the course's own lessons before anyone asks. One that is asked for goes next."""
        for lesson in filter(_is_ours, lessons):
            if lesson.path not in self._runs:
                await asyncio.wait([self.of(lesson)])
        await self._close_shared()

    async def close(self) -> None:
        runs = [run for _version, run in self._runs.values()]
        for run in runs:
            run.cancel()
        await asyncio.gather(*runs, return_exceptions=True)
        await self._close_shared()

    async def _close_shared(self) -> None:
        async with self._shared_turn:
            runner, self._shared = self._shared, None
            if runner:
                await asyncio.to_thread(runner.close)

    async def _run(self, lesson: Lesson) -> Run:
        if not lesson.code:
            return []
        if _is_ours(lesson):
            async with self._shared_turn:
                self._shared = self._shared or self._new_runner()
                return await _run_cells(lesson, self._shared)
        async with self._own_turn:
            runner = self._new_runner()
            try:
                return await _run_cells(lesson, runner)
            finally:
                await asyncio.to_thread(runner.close)


async def _run_cells(lesson: Lesson, runner: Runner) -> Run:
    """Run all the cells, past any that fails. Only one that takes Python with it stops the rest."""
    cells = [
        new_code_cell(cell.source, metadata={"step": step, "number": cell.metadata.number})
        for step, given in enumerate(lesson.steps, 1)
        for cell in given
        if cell.cell_type == "code"
    ]
    with speaking(lesson.language):
        for cell in (new_code_cell(_BEGIN.format(language=lesson.language)), *cells):
            running = runner.begin(cell)
            await asyncio.wait([waiting := asyncio.wrap_future(running)])
            waiting.exception()  # `finish` reports it.
            try:
                runner.finish(cell, running)
            except InvalidInput as lost:
                error = NotebookNode(output_type="error", ename=InvalidInput.__name__, evalue=str(lost))
                for unfinished in cells[cells.index(cell) if cell in cells else 0 :]:
                    unfinished.outputs = [error]
                break
        return [_result(lesson, cell) for cell in cells]


def _result(lesson: Lesson, cell: NotebookNode) -> CellResult:
    parts, recipes, needs_jupyter = [], [], False
    for output in cell.outputs:
        data = output.get("data", {})
        if output.output_type == "error":
            parts.append(_fault(lesson, cell, error_text(output)))
        elif WIDGET in data and (recipe := _recipe(data[WIDGET])):
            parts.append(PLACE)
            recipes.append(recipe)
            needs_jupyter |= data[WIDGET]["is_followed"]
        elif WIDGET in data or FOREIGN_WIDGET in data:
            needs_jupyter = True
        else:
            parts.append(output_html(output))
    if needs_jupyter:
        note = _("Part of this step works only in JupyterLab. To use it, open this notebook there.")
        parts.append(f'<p class="aa-host-note">{escape(note)}</p>')
    return CellResult("".join(parts), tuple(recipes))


def _recipe(recorded: dict[str, Any]) -> Recipe | None:
    try:
        call: RecordedCall = pickle.loads(b64decode(recorded["call"]))
    except (AttributeError, ImportError):
        return None  # One of its arguments is of a class that only the notebook has.
    return Recipe(call.make, call.occurrence, call.value, recorded["has_own_bot"])


def _fault(lesson: Lesson, cell: NotebookNode, cause: str) -> str:
    """Tell the teacher of a cell that failed, and return the same for the page."""
    place = _(
        "{lesson}, step {step}, cell {cell}",
        lesson=lesson.path,
        step=cell.metadata.step,
        cell=cell.metadata.number,
    )
    print(text := f"{place}: {cause}", file=sys.stderr)
    return f'<p class="aa-fault">{escape(text)}</p>'
