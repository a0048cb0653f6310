"""Find and read the course's notebooks."""

import json
import warnings
from collections.abc import MutableMapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from azul_aurum.app.course.contents import START as START
from azul_aurum.app.course.contents import course_dir as course_dir
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.records.files import read_file
from azul_aurum.records.other_files import describe_other_file

SHOW_CODE = "show-code"  # the tag on code that is itself the lesson, and so is never hidden
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def visible_files(folder: Path, pattern: str = "*") -> list[Path]:
    """Return the files under a folder, relative to it and sorted, without hidden ones such as checkpoints."""
    found = (path.relative_to(folder) for path in folder.rglob(pattern) if path.is_file())
    return sorted(path for path in found if not any(map(_is_hidden, path.parts)))


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__pycache__", "__MACOSX")


@cache
def course_code() -> frozenset[str]:
    """Return the source of every code cell in the course."""
    return frozenset(
        "".join(cell["source"])
        for path in visible_files(course_dir(), "*.ipynb")
        for cell in json.loads((course_dir() / path).read_bytes())["cells"]
        if cell["cell_type"] == "code"
    )


def read_notebook(file: Path) -> Any:
    """Return a notebook, or raise InvalidInput with the reason why it cannot be read."""
    import nbformat  # It is slow to import, and a command's --help does not need it.

    try:
        with warnings.catch_warnings(action="ignore"):
            notebook = nbformat.read(file, as_version=4)
            nbformat.validate(notebook, relax_add_props=True)
    except Exception as error:  # nbformat raises almost anything at a damaged file, even an AssertionError.
        cause = str(error).partition("\n")[0][:200] or _("its format number is not a whole number")
        with suppress(InvalidInput):
            cause = describe_other_file(read_file(file)) or cause
        raise InvalidInput(_("Cannot read {file} as a notebook: {cause}", file=file, cause=cause)) from None
    return notebook


def start_notebook(folder: Path, language: str) -> str:
    """Return the path of the notebook to open first, within a copy of the course."""
    return f"{language if (folder / language / START).is_file() else 'en'}/{START}"


def keep_pictures(notebook: MutableMapping[str, Any]) -> None:
    """Remove a notebook's live widgets and leave their pictures. A saved widget would reopen as "model not found"."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)
