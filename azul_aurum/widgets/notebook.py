"""Which lesson a kernel is running, and which occurrence of a call a cell has just made."""

import os
import sqlite3
from collections import defaultdict
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython

from azul_aurum.app.controller import Controller
from azul_aurum.app.keeping import LEARNER, KeptLearner, Place
from azul_aurum.app.session import Session
from azul_aurum.storage.notebook_files import lesson_name, look_at
from azul_aurum.storage.notebook_keys import work_key
from azul_aurum.widgets.hosting import ROLE, TEACHER
from azul_aurum.widgets.notebook_path import notebook_path
from azul_aurum.widgets.store import Store, StoredWidget


class _Claim(NamedTuple):
    cell: str
    run: str
    session: Session


_claims = defaultdict[tuple[Store, str, str], dict[int, _Claim]](dict)
_cells_run: set[str] = set()
"""The ids of the cells that have made a widget in this kernel."""
_store = cache(Store)


@cache
def _learner(store: Store) -> KeptLearner:
    return KeptLearner(StoredWidget(store, *LEARNER))


def stored_session(controller: Controller[Any], call: str) -> Session:
    """Work is stored only for a widget that a notebook's cell makes as it runs."""
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    request = shell.get_parent() if hasattr(shell, "kernel") else {}
    if request.get("header", {}).get("msg_type") != "execute_request":
        return Session(controller)
    presented = os.environ.get("AZUL_AURUM_LESSON")
    notebook = None if presented else notebook_path(shell)
    name = presented or (notebook and lesson_name(notebook))
    if not name:
        return Session(controller)
    # `present` runs each cell once. A front end that sends no cell id is known by the cell's code.
    run = request["header"]["msg_id"]
    cell_id = "" if presented else str(request["metadata"].get("cellId") or "")
    cell = run if presented else cell_id or request["content"]["code"]
    store = _store(os.environ.get("AZUL_AURUM_VISITOR", ""))
    lesson = _key(store, notebook, cell_id) if notebook else name
    claims, gone = _claims[store, lesson, call], request["metadata"].get("deletedCells", ())
    for number, claim in list(claims.items()):
        if claim.cell in gone or (claim.cell == cell and claim.run != run):
            claims.pop(number).session.stop_work()
    number = _occurrence(store.cells(lesson, call), set(claims), cell_id, notebook)
    # The learner's file is handed to others, so it names no folder of this computer.
    place = Place(Path(name).name if Path(name).is_absolute() else name, call, _learner(store))
    if role := os.environ.get(ROLE):
        from azul_aurum.widgets.shared_class import in_class, this_class

        controller = in_class(controller, place, this_class(), teaching=role == TEACHER)
    session = Session(controller, StoredWidget(store, lesson, call, number, cell_id), place)
    claims[number] = _Claim(cell, run, session)
    return session


def forget_widgets() -> None:
    """The next lesson's calls count their occurrences from the first again."""
    _claims.clear()


def _key(store: Store, notebook: Path, cell_id: str) -> str:
    """Return the key of the notebook's work. While the store cannot be opened, that is the notebook's name."""
    _cells_run.add(cell_id)
    with suppress(OSError, sqlite3.Error), store.opened() as db:
        return work_key(db, look_at(notebook, _cells_run))
    return lesson_name(notebook)


def _occurrence(stored: dict[int, str], taken: set[int], cell_id: str, notebook: Path | None) -> int:
    """The one that this cell had before, or else the first that no other cell of the notebook has."""
    if cell_id and notebook:
        free = {number: cell for number, cell in stored.items() if number not in taken}
        if own := [number for number, cell in free.items() if cell == cell_id]:
            return min(own)
        with suppress(OSError):
            text = notebook.read_bytes() if free else b""
            taken = taken | {number for number, cell in free.items() if cell and f'"{cell}"'.encode() in text}
    return next(number for number in count() if number not in taken)
