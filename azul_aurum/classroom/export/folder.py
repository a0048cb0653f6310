"""Write the folder of `export` or `site`, so that a failure leaves nothing half written."""

import hashlib
import shutil
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from azul_aurum.core.errors import InvalidInput, why
from azul_aurum.core.language import _


@contextmanager
def all_or_nothing(folder: Path) -> Iterator[Path]:
    """Yield a hidden folder to write in, inside a new or empty one.

    If all goes well, its contents move up into `folder`. Otherwise they are deleted.
    """
    try:
        new = not folder.exists()
        if not new and (
            not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())
        ):
            raise InvalidInput(
                _("{path} exists already, and is not an empty folder. Name a new folder.", path=folder)
            )
        folder.mkdir(parents=True, exist_ok=True)
        # Not mkdtemp: on Windows, whatever is made in its folder stays unreadable to other accounts after a move.
        draft = folder / f".unfinished-{uuid.uuid4().hex[:8]}"
        draft.mkdir()
        try:
            yield draft
            for path in list(draft.iterdir()):
                path.rename(folder / path.name)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
            if new and not any(folder.iterdir()):
                folder.rmdir()
    except OSError as error:
        raise InvalidInput(_("Cannot write {path}: {reason}.", path=folder, reason=why(error))) from None


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write files into a folder, by their paths within it."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def store_picture(folder: Path, content: bytes, ending: str) -> str:
    """Write a picture and return its path. It is named for its content, so one that many steps show is stored once."""
    name = f"pictures/{hashlib.sha256(content).hexdigest()[:16]}.{ending}"
    write(folder, {name: content})
    return name
