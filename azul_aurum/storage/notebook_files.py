"""Take a fingerprint of a notebook's file, and decide whether two fingerprints are of the same notebook.

No one thing identifies a notebook. Its path may be reused, a copy has the same cells, and its file id (the inode)
survives a rename but not every save. So these are weighed together.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from azul_aurum.core.language import LANGUAGES

LEDGER = ".azul-aurum.json"
"""The file that marks a copy of the course."""
_MOST_FOLDERS = 500


class Fingerprint(NamedTuple):
    """A notebook's path, file id and cells, as they were at one moment."""

    path: str
    file_id: str = ""
    """The file's inode. It is empty if the file is missing, or if its disk has no such ids."""
    cell_ids: frozenset[str] = frozenset()
    cells: frozenset[str] = frozenset()
    """A digest of the id and the text of each saved cell that has any text."""

    def has_same_file(self, other: "Fingerprint") -> bool:
        return bool(self.file_id) and self.file_id == other.file_id

    def shares_a_random_id(self, other: "Fingerprint") -> bool:
        return any(map(is_random_id, self.cell_ids & other.cell_ids))

    def is_mostly_in(self, other: "Fingerprint") -> bool:
        """Return whether the other notebook has more than half of this one's cells, unchanged."""
        return 2 * len(self.cells & other.cells) > len(self.cells)

    def is_original_of(self, later: "Fingerprint") -> bool:
        """Return whether `later` is this notebook or a copy of it, and not some other notebook."""
        if self.shares_a_random_id(later) or self.is_mostly_in(later):
            return True
        # A deleted file's id is given to the next new file, so an equal id is not enough by itself.
        has_other_evidence = (
            bool(self.cell_ids & later.cell_ids) if self.cell_ids else self.path == later.path
        )
        return has_other_evidence and self.file_id == later.file_id


def is_random_id(cell_id: str) -> bool:
    """Return whether JupyterLab made a cell's id at random. The course's own ids repeat from lesson to lesson."""
    return bool(re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", cell_id))


def fingerprint_of(path: Path, running: Iterable[str] = ()) -> Fingerprint:
    """Return a notebook's fingerprint. `running` has the ids of cells that it has run, which may not be saved."""
    # VS Code sends a cell's address in place of its id.
    ids = frozenset(each for each in running if re.fullmatch(r"[\w-]+", each))
    try:
        status = path.stat()
    except OSError:
        return Fingerprint(str(path), cell_ids=ids)
    saved_ids, cells = _saved_cells(path, (status.st_ino, status.st_mtime_ns, status.st_size))
    return Fingerprint(str(path), str(status.st_ino or ""), ids | saved_ids, cells)


@lru_cache(maxsize=8)
def _saved_cells(path: Path, _version: object) -> tuple[frozenset[str], frozenset[str]]:
    """Return the ids and digests of a notebook's saved cells. `_version` only keeps the cache fresh."""
    try:
        saved = json.loads(path.read_bytes())["cells"]
        cells = [(each.get("id", ""), "".join(each.get("source", ""))) for each in saved]
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        cells = []
    digests = (hashlib.sha256(ascii(cell).encode()).hexdigest()[:12] for cell in cells if cell[1].strip())
    return frozenset(str(cell_id) for cell_id, _text in cells if cell_id), frozenset(digests)


def is_still_nearby(lost: Fingerprint, other: Path) -> bool:
    """Return whether the file of a notebook that has left its path is in a folder near there, or near `other`."""
    old = Path(lost.path)
    tops = dict.fromkeys([old.parent, other.parent, old.parent.parent, other.parent.parent])
    walks = (islice(_notebooks_by_folder(top), _MOST_FOLDERS) for top in tops)
    for file in chain.from_iterable(chain.from_iterable(walks)) if lost.file_id else ():
        if _file_id(file) == lost.file_id and lost.is_original_of(fingerprint_of(file)):
            return True
    return False


def _notebooks_by_folder(top: Path) -> Iterable[list[Path]]:
    for folder, inner, names in os.walk(top):
        inner[:] = [name for name in inner if not name.startswith(".")]  # Such as the bin, and checkpoints.
        yield [Path(folder, name) for name in names if name.endswith(".ipynb")]


def _file_id(file: Path) -> str:
    try:
        return str(file.stat().st_ino)
    except OSError:
        return ""


def course_folder(notebook: Path) -> Path | None:
    """Return the copy of the course that has this notebook in one of its languages' folders, if any."""
    for folder in notebook.parents:
        if os.path.isfile(folder / LEDGER):  # noqa: PTH113 (Path.is_file raises if a folder cannot be read)
            return folder if notebook.relative_to(folder).parts[0] in LANGUAGES else None
    return None


def lesson_name(notebook: Path) -> str:
    """Return a notebook's path within its language's folder, or its whole path if it is outside the course."""
    folder = course_folder(notebook)
    return "/".join(notebook.relative_to(folder).parts[1:]) if folder else str(notebook)


def public_name(lesson: str) -> str:
    """Return a lesson's name for a learner's file. That is handed to others, so it names no local folder."""
    return Path(lesson).name if Path(lesson).is_absolute() else lesson
