"""Run notebooks and save them as they are committed: `python -m azul_aurum.classroom.refresh [PATH ...]`.

The same notebook always gives the same bytes, so only real changes reach version control.
"""

import argparse
import hashlib
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from azul_aurum.app.course.notebook_steps import STEP_ID
from azul_aurum.classroom.notebooks import course_dir, keep_pictures, read_notebook, visible_files
from azul_aurum.classroom.runner import Runner
from azul_aurum.core.errors import InvalidInput
from azul_aurum.records.files import write_file

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_CELL_METADATA = "tags", "jupyter", STEP_ID


def _normalise(notebook: NotebookNode) -> None:
    """Drop all that differs from one run, machine or editor to the next."""
    keep_pictures(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata = {key: cell.metadata[key] for key in _CELL_METADATA if cell.metadata.get(key)}


def refresh(path: Path) -> bool:
    """Run and save a notebook, and return whether its file changed. If a cell fails, the file is left as it was."""
    notebook, before = read_notebook(path), path.read_bytes()
    with Runner(path.parent) as runner:
        runner.run_all(notebook.cells)
    _normalise(notebook)
    after = f"{nbformat.writes(nbformat.from_dict(notebook))}\n".encode()
    if after != before:
        write_file(path, after)
    return after != before


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m azul_aurum.classroom.refresh", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="notebooks or folders (default: the course)")
    failed = False
    for given in parser.parse_args(argv).paths or [course_dir()]:
        for path in [given / name for name in visible_files(given, "*.ipynb")] if given.is_dir() else [given]:
            try:
                outcome = "refreshed" if refresh(path) else "unchanged"
            except InvalidInput as error:
                print(f"failed     {path}\n{error}", file=sys.stderr)
                failed = True
            else:
                print(f"{outcome}  {path}  {path.stat().st_size // 1000} kB")
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
