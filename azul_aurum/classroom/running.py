"""Running a notebook's cells in a kernel, for `present`, `export`, `site` and `refresh` alike."""

import asyncio
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from azul_aurum.classroom.kernels import OwnKernelSpecs
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _

# Widgets store their work only in a kernel that these tell which lesson it runs, and for whom.
LESSON, VISITOR, SESSION = "AZUL_AURUM_LESSON", "AZUL_AURUM_VISITOR", "JPY_SESSION_NAME"
_TO_OBEY = 10  # seconds that an interrupted cell has to stop in


def bare_environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in (LESSON, VISITOR, SESSION)}


def shown(cell: NotebookNode) -> list[Any]:
    """A cell's outputs, without its warnings and progress bars."""
    return [output for output in cell.outputs if output.get("name") != "stderr"]


def error_text(output: NotebookNode) -> str:
    """Our own errors are whole sentences, in the lesson's language."""
    ours = output.ename in (InvalidInput.__name__, IllegalMove.__name__)
    return str(output.evalue) if ours else f"{output.ename}: {output.evalue}"


class Runner:
    """Runs cells as JupyterLab does, and leaves their outputs in them. `patience` is in seconds a cell."""

    def __init__(self, kernel: Any, *, patience: float) -> None:
        self._kernel, self._patience = kernel, patience
        self._client = NotebookClient(
            new_notebook(),
            km=kernel,
            allow_errors=True,
            iopub_timeout=60,  # On a busy computer, the usual 4 s would lose outputs.
            coalesce_streams=True,
            record_timing=False,
            store_widget_state=False,
        )
        self._client.kc = self._channels = kernel.client()
        self._channels.allow_stdin = False
        self._connected = False

    async def connect(self) -> None:
        self._channels.start_channels(hb=False)
        self._connected = True
        await self._channels.wait_for_ready(timeout=300)

    def close(self) -> None:
        if self._connected:  # Otherwise jupyter_client would open its sockets in order to close them.
            self._connected = False
            self._channels.stop_channels()

    async def run(self, cell: NotebookNode, *, counted: bool = True) -> None:
        """A cell that hangs is interrupted, and so ends in an error. Raises if the kernel is lost."""
        cells = self._client.nb.cells
        cells.append(cell)  # A later cell may update what this one displayed.
        # IPython looks in its history for the `;` that hides a cell's value.
        running = asyncio.ensure_future(
            self._client.async_execute_cell(cell, len(cells) - 1, store_history=counted)
        )
        try:
            await asyncio.wait([running], timeout=self._patience)
            if hung := not running.done():
                await self._kernel.interrupt_kernel()
            await asyncio.wait_for(running, _TO_OBEY)
        except (DeadKernelError, TimeoutError):
            raise InvalidInput(_("A cell stopped Python, or never finished.")) from None
        finally:
            running.cancel()
        for output in cell.get("outputs", ()):
            if hung and output.output_type == "error":
                output.evalue = _("This cell was stopped after {n} seconds.", n=self._patience)

    def run_all(self, cells: Iterable[Any]) -> None:
        """Raises at the first error, as Run All stops there."""
        for cell in cells:
            run_sync(self.run)(cell)
            for output in cell.get("outputs", ()):
                if output.output_type == "error" and "raises-exception" not in cell.metadata.get("tags", ()):
                    raise InvalidInput(error_text(output))


@contextmanager
def own_kernel(folder: str | Path, *, patience: float = 600) -> Iterator[Runner]:
    """A kernel that works in the folder, and in which no widget stores or restores anything."""
    kernel = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=OwnKernelSpecs())
    run_sync(kernel.start_kernel)(cwd=str(folder), env=bare_environment())
    runner = Runner(kernel, patience=patience)
    try:
        run_sync(runner.connect)()
        yield runner
    finally:
        runner.close()
        run_sync(kernel.shutdown_kernel)()
