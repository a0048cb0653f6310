"""Which lesson a kernel is running, and which occurrence of a call a cell has just made."""

import os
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
from azul_aurum.core.language import LANGUAGES
from azul_aurum.widgets.hosting import ROLE, TEACHER
from azul_aurum.widgets.store import Store, StoredWidget

LEDGER = ".azul-aurum.json"
"""The file that marks a copy of the course."""


class _Claim(NamedTuple):
    cell: str
    run: str
    session: Session


_claims = defaultdict[tuple[Store, str, str], dict[int, _Claim]](dict)
_store = cache(Store)


@cache
def _learner(store: Store) -> KeptLearner:
    return KeptLearner(StoredWidget(store, *LEARNER))


def lesson_name(notebook: Path) -> str:
    """The same for a lesson's two languages, and for every copy of the course."""
    for folder in notebook.parents:
        if os.path.isfile(folder / LEDGER):  # noqa: PTH113 (Path.is_file raises if a folder cannot be read)
            first, *rest = notebook.relative_to(folder).parts
            return "/".join(rest) if first in LANGUAGES else str(notebook)
    return str(notebook)


def stored_session(controller: Controller[Any], call: str) -> Session:
    """Work is stored only for a widget that a notebook's cell makes as it runs."""
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    request = shell.get_parent() if hasattr(shell, "kernel") else {}
    if request.get("header", {}).get("msg_type") != "execute_request":
        return Session(controller)
    presented, notebook = os.environ.get("AZUL_AURUM_LESSON"), _notebook(shell)
    lesson = presented or (notebook and lesson_name(notebook))
    if not lesson:
        return Session(controller)
    # `present` runs each cell once. A front end that sends no cell id is known by the cell's code.
    run = request["header"]["msg_id"]
    cell_id = "" if presented else str(request["metadata"].get("cellId") or "")
    cell = run if presented else cell_id or request["content"]["code"]
    store = _store(os.environ.get("AZUL_AURUM_VISITOR", ""))
    claims, gone = _claims[store, lesson, call], request["metadata"].get("deletedCells", ())
    for number, claim in list(claims.items()):
        if claim.cell in gone or (claim.cell == cell and claim.run != run):
            claims.pop(number).session.stop_work()
    number = _occurrence(store.cells(lesson, call), set(claims), cell_id, notebook)
    # The learner's file is handed to others, so it names no folder of this computer.
    place = Place(Path(lesson).name if Path(lesson).is_absolute() else lesson, call, _learner(store))
    if role := os.environ.get(ROLE):
        from azul_aurum.widgets.shared_class import in_class, this_class

        controller = in_class(controller, place, this_class(), teaching=role == TEACHER)
    session = Session(controller, StoredWidget(store, lesson, call, number, cell_id), place)
    claims[number] = _Claim(cell, run, session)
    return session


def forget_widgets() -> None:
    """The next lesson's calls count their occurrences from the first again."""
    _claims.clear()


def _notebook(shell: Any) -> Path | None:
    """Jupyter names it in the environment, and VS Code in a variable. The kernel starts in its folder."""
    name = os.environ.get("JPY_SESSION_NAME") or shell.user_ns.get("__vsc_ipynb_file__")
    if not name or not name.endswith(".ipynb"):
        return None
    return Path(name) if Path(name).is_absolute() else Path(shell.starting_dir, Path(name).name)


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
