"""Run a notebook's cells in a child process, for `present`, `export`, `site` and `refresh` alike."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pebble import ProcessExpired

from azul_aurum.bots.processes import close_pool, make_pool
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _

if TYPE_CHECKING:
    from nbformat import NotebookNode

Outputs = list[dict[str, Any]]

_SECONDS_TO_OBEY = 10
"""The time that an interrupted cell has to stop, before its process is ended."""


def error_text(output: NotebookNode) -> str:
    """Put a cell's error in words. Our own errors are whole sentences already."""
    ours = output.ename in (InvalidInput.__name__, IllegalMove.__name__)
    return str(output.evalue) if ours else f"{output.ename}: {output.evalue}"


# Both processes import this module. Only the child needs IPython and only the parent nbformat, and both are slow.


def _start_shell(folder: str) -> None:
    from azul_aurum.classroom import runner_process

    runner_process.start(folder)


def _run_cell(code: str, seconds: float) -> Outputs:
    from azul_aurum.classroom import runner_process

    return runner_process.run_cell(code, seconds)


class Runner:
    """Runs code cells as JupyterLab does, and leaves their outputs in them. No widget stores or restores anything.

    The cells work in `folder`, and each may take `patience` seconds.
    """

    def __init__(self, folder: str | Path, *, patience: float = 600) -> None:
        self._pool = make_pool(1, _start_shell, str(folder))
        self.folder, self.patience = folder, patience
        self._count = 0
        self._displays: defaultdict[str, list[NotebookNode]] = defaultdict(list)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        close_pool(self._pool)

    def import_ahead(self, module: str) -> None:
        """Start the process now, and have it import a module while the caller gets on with something else."""
        self._pool.schedule(_run_cell, (f"import {module}", self.patience))

    def begin(self, cell: NotebookNode) -> Future[Outputs]:
        """Start running a cell. Give the result to `finish` before beginning another."""
        limit = self.patience + _SECONDS_TO_OBEY
        return self._pool.schedule(_run_cell, (cell.source, self.patience), timeout=limit)

    def finish(self, cell: NotebookNode, running: Future[Outputs]) -> None:
        """Wait for a cell, and put its outputs in it. Raises InvalidInput if its process was lost."""
        from nbformat import from_dict

        try:
            outputs = running.result()
        except (ProcessExpired, TimeoutError):
            raise InvalidInput(_("A cell stopped Python, or never finished.")) from None
        self._count += 1
        cell.execution_count, cell.outputs = self._count, []
        for output in map(from_dict, outputs):
            display_id = output.pop("display_id", None)
            if output.output_type == "update_display_data":
                for earlier in self._displays[display_id]:
                    earlier.update(data=output.data, metadata=output.metadata)
                continue
            if display_id:
                self._displays[display_id].append(output)
            cell.outputs.append(self._complete_output(output))

    def run_all(self, cells: Iterable[NotebookNode]) -> None:
        """Run the code among these cells. Raises InvalidInput at the first error, where Run All would stop."""
        for cell in cells:
            if cell.cell_type == "code" and cell.source.strip():
                self.finish(cell, self.begin(cell))
                errors = [output for output in cell.outputs if output.output_type == "error"]
                if errors and "raises-exception" not in cell.metadata.get("tags", ()):
                    raise InvalidInput(error_text(errors[0]))

    def _complete_output(self, output: NotebookNode) -> NotebookNode:
        """Add the fields that a notebook's file needs to an output, and say why a stopped cell was stopped."""
        if output.output_type == "execute_result":
            output.execution_count = self._count
        elif output.output_type == "error":
            reasons = {
                "KeyboardInterrupt": _("This cell was stopped after {n} seconds.", n=self.patience),
                "TooMuchOutput": _("This cell was stopped, because it showed too much."),
            }
            if output.ename in reasons:
                output.update(ename=InvalidInput.__name__, evalue=reasons[output.ename])
            output.traceback = [error_text(output)]
        return output
