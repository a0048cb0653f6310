"""Find the key that a notebook's work is stored under, even after the notebook is renamed or moved.

A key never changes once it is given, so widgets that are already running go on storing in the right place.
"""

import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from azul_aurum.app.course import contents
from azul_aurum.core.language import LANGUAGES
from azul_aurum.storage.notebook_files import (
    Fingerprint,
    course_folder,
    fingerprint_of,
    is_random_id,
    is_still_nearby,
    lesson_name,
)

_TABLE = """CREATE TABLE IF NOT EXISTS notebooks (
    number INTEGER PRIMARY KEY, lesson TEXT, path TEXT, file_id TEXT, cell_ids TEXT, cells TEXT
)"""


class _KnownNotebook(NamedTuple):
    """A row of the table `notebooks`: a notebook that has made a widget before."""

    number: int | None
    key: str
    seen: Fingerprint


def work_key(db: sqlite3.Connection, notebook: Fingerprint) -> str:
    """Return the key of a notebook's work in the table `widgets`, and note where the notebook is now."""
    path = Path(notebook.path)
    db.execute(_TABLE)
    # Another kernel may be meeting a new notebook at the same moment. A read-only store can still be read.
    with suppress(sqlite3.OperationalError):
        db.execute("BEGIN IMMEDIATE")
    known = _read_known(db)
    found = _recognise(notebook, known)
    if _is_in_course(name := lesson_name(path)):
        key = name
        if found and not found.seen.has_same_file(notebook) and notebook.file_id:
            found = None  # The file that was here may have been renamed, so it must stay known.
    elif found:
        key = found.key
    else:
        key = _twins_key(path, known) or _unused_key(name, known)
    with suppress(sqlite3.OperationalError):
        if not found and not _is_in_course(name):
            _claim_older_work(db, notebook, key, {each.key for each in known})
        _write_row(db, found, key, notebook)
    return key


def _is_in_course(name: str) -> bool:
    """Return whether this is one of the course's own lessons, whose languages and copies all share their work."""
    return name == contents.START or name in contents.packaged_names()


def _recognise(notebook: Fingerprint, known: list[_KnownNotebook]) -> _KnownNotebook | None:
    """Return the row of this very notebook, or None. A copy of a known notebook has no row."""
    related = [each for each in known if each.seen.is_original_of(notebook)]
    here = [each for each in related if each.seen.path == notebook.path]
    gone = [each for each in related if each not in here and not _is_in_its_place(each, known)]
    # When a lesson is renamed, `azul-aurum` puts a fresh copy in its place. Both then share its work.
    lessons = [each for each in related if _is_in_course(each.key) and each.seen.is_mostly_in(notebook)]
    same_file = [each for each in here + gone + lessons if each.seen.has_same_file(notebook)]
    # Some programs save by replacing the file, and so does a move to another disk.
    replaced = (each for each in gone if _was_replaced_by(each.seen, notebook))
    return next(iter(same_file + here), None) or next(replaced, None)


def _is_in_its_place(notebook: _KnownNotebook, known: list[_KnownNotebook]) -> bool:
    """Return whether a known notebook is still at the path where it was last seen."""
    there = fingerprint_of(Path(notebook.seen.path))
    if notebook.seen.has_same_file(there):
        return True
    moved_in = any(each.seen.has_same_file(there) and each.seen.is_original_of(there) for each in known)
    return bool(there.cell_ids or there.cells) and notebook.seen.is_original_of(there) and not moved_in


def _was_replaced_by(lost: Fingerprint, notebook: Fingerprint) -> bool:
    """Return whether a notebook whose file has gone has become this one, in a new file."""
    same_name = Path(lost.path).name == Path(notebook.path).name
    return (same_name or lost.shares_a_random_id(notebook)) and not is_still_nearby(lost, Path(notebook.path))


def _is_untitled(path: Path) -> bool:
    return path.name.startswith("Untitled")


def _in_each_language(name: str, beside: Path) -> list[Path]:
    folder = course_folder(beside)
    return [folder / language / name for language in LANGUAGES] if folder else []


def _twins_key(path: Path, known: list[_KnownNotebook]) -> str:
    """Return the key of the same lesson in another language, if that has one."""
    twins = [] if _is_untitled(path) else _in_each_language(lesson_name(path), path)
    found = (_recognise(fingerprint_of(twin), known) for twin in twins if twin != path and twin.exists())
    return next((each.key for each in found if each), "")


def _unused_key(name: str, known: list[_KnownNotebook]) -> str:
    """Return the notebook's name if no other has had it, since that is where release 2.0 stored its work."""
    used = {each.key for each in known}
    return next(
        key for number in count(1) if (key := name if number == 1 else f"{name} {number}") not in used
    )


def _claim_older_work(db: sqlite3.Connection, notebook: Fingerprint, key: str, used: set[str]) -> None:
    """Find work that release 2.0 stored under a notebook's earlier name, by its cells' ids, and give it this key."""
    path = Path(notebook.path)
    for row, lesson, cell in db.execute(
        "SELECT rowid, lesson, cell FROM widgets WHERE cell != ''"
    ).fetchall():
        if lesson in used or _is_in_course(lesson):
            continue
        if lesson == key:
            belongs_to_another = _is_untitled(path) and is_random_id(cell) and cell not in notebook.cell_ids
            owner = f"{key} unclaimed" if belongs_to_another else key
        elif cell in notebook.cell_ids:
            files = [Path(lesson)] if Path(lesson).is_absolute() else _in_each_language(lesson, path)
            has_left = files and not any(cell in fingerprint_of(file).cell_ids for file in files)
            owner = key if has_left else lesson
        else:
            continue
        db.execute("UPDATE OR IGNORE widgets SET lesson = ? WHERE rowid = ?", (owner, row))


def _read_known(db: sqlite3.Connection) -> list[_KnownNotebook]:
    rows = db.execute("SELECT number, lesson, path, file_id, cell_ids, cells FROM notebooks ORDER BY number")
    return [
        _KnownNotebook(
            number, key, Fingerprint(path, file_id, frozenset(ids.split()), frozenset(cells.split()))
        )
        for number, key, path, file_id, ids, cells in rows
    ]


def _write_row(db: sqlite3.Connection, found: _KnownNotebook | None, key: str, now: Fingerprint) -> None:
    """Write a notebook's row, if anything in it has changed."""
    if found:
        # Cells that were run but never saved must still be known after a restart.
        cell_ids = now.cell_ids | found.seen.cell_ids
        now = (now if now.file_id or now.cells else found.seen)._replace(cell_ids=cell_ids)
    if not found or (key, now) != (found.key, found.seen):
        ids, cells = " ".join(now.cell_ids), " ".join(now.cells)
        row = found.number if found else None, key, now.path, now.file_id, ids, cells
        db.execute("INSERT OR REPLACE INTO notebooks VALUES (?, ?, ?, ?, ?, ?)", row)
