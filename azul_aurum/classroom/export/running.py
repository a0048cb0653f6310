"""Running the lessons' code, one after another in one kernel, and turning what it shows into HTML."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from azul_aurum.classroom.kernels import OwnKernelSpecs
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _

_PATIENCE = 600
_BEGIN = """%reset -f
__import__("azul_aurum").set_language({language!r})
__import__("importlib").import_module("azul_aurum.classroom.export.showing").take_over()"""


def _html(output: Any) -> str:
    data = {"text/plain": output.text} if output.output_type == "stream" else output.data
    if "text/html" in data:
        return str(data["text/html"])
    if "image/png" in data:
        width = output.metadata.get("image/png", {}).get("width", "")
        source = f"data:image/png;base64,{''.join(data['image/png'].split())}"
        return f'<p><img src="{source}" width="{width}" alt="{escape(_("The picture that this step makes"))}"></p>'
    return f'<pre class="output">{escape(data.get("text/plain", ""))}</pre>'


class Runner:
    def __init__(self, client: NotebookClient) -> None:
        self._client = client

    def begin(self, language: str) -> None:
        """Forget the lesson before."""
        self.run(_BEGIN.format(language=language))

    def run(self, source: str) -> str:
        self._client.nb.cells = [cell := new_code_cell(source)]
        try:
            self._client.execute_cell(cell, 0, store_history=False)
        except CellExecutionError as error:
            raise InvalidInput(f"{error.ename}: {error.evalue}") from None
        except (CellTimeoutError, DeadKernelError):
            raise InvalidInput(_("A cell stopped Python, or never finished.")) from None
        # IPython reports a failure to show a value as an output, and calls the cell a success.
        if failures := [output for output in cell.outputs if output.output_type == "error"]:
            raise InvalidInput(f"{failures[0].ename}: {failures[0].evalue}")
        return "".join(_html(output) for output in cell.outputs if output.get("name") != "stderr")


@contextmanager
def runner() -> Iterator[Runner]:
    """The kernel works in an empty folder, as it does on the projector."""
    kernel = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=OwnKernelSpecs())
    client = NotebookClient(
        new_notebook(), km=kernel, timeout=_PATIENCE, coalesce_streams=True, store_widget_state=False
    )
    with (
        tempfile.TemporaryDirectory(prefix="azul-aurum-") as folder,
        client.setup_kernel(cwd=folder, cleanup_kc=True),
    ):
        yield Runner(client)
