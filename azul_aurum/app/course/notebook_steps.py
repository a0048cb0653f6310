"""How a notebook's cells fall into steps, and how each step gets its id.

A cell here is a cell of a notebook's JSON, as a plain dictionary or as nbformat reads it.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from azul_aurum.records.steps_v1 import step_id_of_cell

Cell = Any

STEP = "step"
"""The tag that makes a cell begin a step, even if it has no ## heading."""
JUPYTER_ONLY = "jupyter-only"
"""The tag on cells that make no sense outside JupyterLab."""
AS_SAVED = "as-saved"
"""The tag on code that only Jupyter runs. Elsewhere its saved outputs are shown."""
STEP_ID = "step_id"
"""The key, in the metadata of a step's first cell, under which its id is written."""
OPENING = "start"
"""The id of every lesson's first step."""

# Code and comments are matched too, so that a line with ## inside them is passed over.
_HEADING = re.compile(
    r"^ {0,3}(?P<fence>```+|~~~+).*?(?:^ {0,3}(?P=fence)|\Z)|^ {0,3}<!--.*?(?:-->|\Z)"
    r"|^ {0,3}(?P<level>#{1,6})[ \t]+(?P<words>[^\n]+)",
    re.MULTILINE | re.DOTALL,
)


def source_of(cell: Cell) -> str:
    """Return a cell's text, which a notebook's file may hold as a list of lines."""
    return "".join(cell["source"])


def tags_of(cell: Cell) -> Sequence[str]:
    tags: Sequence[str] = cell["metadata"].get("tags", ())
    return tags


def split_into_steps(cells: Iterable[Cell]) -> list[list[Cell]]:
    """Return the cells of each step, without those that are only for JupyterLab. The opening is a step too."""
    steps: list[list[Cell]] = [[]]
    for cell in (part for whole in cells for part in _split_at_headings(whole)):
        begins_step = STEP in tags_of(cell) or bool(_step_headings(cell))
        if begins_step and any(earlier["cell_type"] == "markdown" for earlier in steps[-1]):
            steps.append([])
        if JUPYTER_ONLY not in tags_of(cell):
            steps[-1].append(cell)
    return steps


def _step_headings(cell: Cell) -> list[int]:
    """Return where in a cell's text each ## heading begins."""
    if cell["cell_type"] != "markdown" or JUPYTER_ONLY in tags_of(cell):
        return []
    return [found.start() for found in _HEADING.finditer(source_of(cell)) if found["level"] == "##"]


def _split_at_headings(cell: Cell) -> Iterator[Cell]:
    """Yield a cell, or its parts if ## headings begin new steps in the middle of it."""
    text, starts = source_of(cell), _step_headings(cell)
    if starts and (STEP in tags_of(cell) or not text[: starts[0]].strip()):
        starts = starts[1:]
    if not starts:
        yield cell
        return
    yield type(cell)({**cell, "source": text[: starts[0]]})
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), 2):
        cell_id = f"{cell['id']}-{number}" if cell.get("id") else ""
        yield type(cell)({**cell, "source": text[start:end], "id": cell_id, "metadata": type(cell)()})


def heading_of(cells: Iterable[Cell]) -> str:
    """Return the first heading in some cells as plain text, or "" if there is none."""
    texts = (source_of(cell) for cell in cells if cell["cell_type"] == "markdown")
    words = next((each["words"] for text in texts for each in _HEADING.finditer(text) if each["level"]), "")
    if re.search(r"[\\`*_~#<\[&]", words):
        from markdown_it import MarkdownIt  # It is slow to import, and few headings have any markup.

        _opening, line, _closing = MarkdownIt().enable("strikethrough").parse(f"# {words.strip()}")
        words = "".join(
            each.content for each in line.children or () if each.type not in ("html_inline", "image")
        )
    return words.strip()


def step_ids(lesson: str, steps: Sequence[Sequence[Cell]]) -> list[str]:
    """Return a different id for each step. A step with none written in it uses Jupyter's id for its cell."""
    ids = {0: OPENING}
    # A pasted cell has the metadata of the one that was copied, and a long new cell id. The original goes first.
    originals_first = sorted(range(1, len(steps)), key=lambda index: len(_cell_id(steps[index])) > 8)
    for index in originals_first:
        choices = _possible_ids(lesson, steps[index])
        ids[index] = next(filter(lambda choice: choice not in ids.values(), choices), f"step-{index + 1}")
    return [ids[index] for index in range(len(steps))]


def _cell_id(cells: Sequence[Cell]) -> str:
    return str(cells[0].get("id", "")) if cells else ""


def _possible_ids(lesson: str, cells: Sequence[Cell]) -> Iterator[str]:
    """Yield the ids that a step could have, the best first. Each begins with a letter, unlike a step's number."""
    written = cells[0]["metadata"].get(STEP_ID) if cells else None
    if isinstance(written, str) and re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,79}", written):
        yield written
    if re.fullmatch(r"[A-Za-z0-9_-]{1,70}", cell_id := _cell_id(cells)):
        yield step_id_of_cell(lesson, cell_id) or f"cell-{cell_id}"
    # The oldest notebooks have no cell ids. A step's code at least stays the same when its heading changes.
    code = [source_of(cell) for cell in cells if cell["cell_type"] == "code"]
    yield "code-" + hashlib.sha256(ascii(code).encode()).hexdigest()[:8]
