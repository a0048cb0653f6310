"""Make the stored session for a widget in a notebook, from its lesson, its call and which occurrence it is."""

from collections import defaultdict
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython

from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.storage import Place, StoredLearner
from azul_aurum.app.course import on_show
from azul_aurum.app.course.outline import read_lesson
from azul_aurum.app.session import Session
from azul_aurum.storage.notebook_files import course_folder, lesson_name, public_name
from azul_aurum.storage.own_work import FileStore, WorkFile
from azul_aurum.teach.learning.progress import StepSeen
from azul_aurum.widgets.notebook_path import notebook_path


class _Claim(NamedTuple):
    """A widget that is using one occurrence of a call, with the cell and the run of that cell that made it."""

    cell: str
    run: str
    session: Session


_claims = defaultdict[tuple[str, str], dict[int, _Claim]](dict)
"""The widgets that this kernel has made, by lesson and call, and then by occurrence."""
_cells_run: set[str] = set()
"""The ids of the cells that have made a widget in this kernel."""
_work_file = cache(WorkFile)


@cache
def _learner() -> StoredLearner:
    return _work_file().learner()


def stored_session(controller: Controller[Any], call: str) -> Session:
    """Return a session for a controller. It stores its work only if a notebook's running cell is making it."""
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    request = shell.get_parent() if hasattr(shell, "kernel") else {}
    if request.get("header", {}).get("msg_type") != "execute_request":
        return Session(controller)
    if not (notebook := notebook_path(shell)):
        return Session(controller)
    # A front end that sends no cell id is known by the cell's code.
    run, cell_id = request["header"]["msg_id"], str(request["metadata"].get("cellId") or "")
    cell, work_file = cell_id or request["content"]["code"], _work_file()
    _cells_run.add(cell_id)
    lesson = work_file.key_of(notebook, _cells_run)
    claims, deleted_cells = _claims[lesson, call], request["metadata"].get("deletedCells", ())
    for number, claim in list(claims.items()):
        if claim.cell in deleted_cells or (claim.cell == cell and claim.run != run):
            claims.pop(number).session.stop_work()
    number = _occurrence(work_file.cells(lesson, call), set(claims), cell_id, notebook)
    if folder := course_folder(notebook):
        on_show.show_folder(folder)
    name = public_name(lesson_name(notebook))
    step = read_lesson(notebook, name).step_of_cell(cell_id, request["content"]["code"])
    place = Place(name, call, _learner(), step.seen if step else StepSeen())
    session = Session(controller, FileStore(work_file, lesson, call, number, cell_id), place)
    claims[number] = _Claim(cell, run, session)
    return session


def _occurrence(stored: dict[int, str], taken: set[int], cell_id: str, notebook: Path) -> int:
    """Return the occurrence that this cell had before, or else the first that no other cell of the notebook has."""
    if cell_id:
        free = {number: cell for number, cell in stored.items() if number not in taken}
        if own := [number for number, cell in free.items() if cell == cell_id]:
            return min(own)
        with suppress(OSError):
            text = notebook.read_bytes() if free else b""
            taken = taken | {number for number, cell in free.items() if cell and f'"{cell}"'.encode() in text}
    return next(number for number in count() if number not in taken)
