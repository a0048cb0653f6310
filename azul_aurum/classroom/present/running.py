"""Running a lesson's code in a kernel that stays alive afterwards, for its widgets."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from nbformat.v4 import new_code_cell, new_notebook
from voila.execute import VoilaExecutor

from azul_aurum.classroom.notebooks import WIDGET_VIEW

Output = dict[str, Any]

# Most of the wait for a lesson is for these imports, so a spare kernel does them ahead of time.
WARM_UP = "import azul_aurum.widgets, azul_aurum.draw, anywidget, matplotlib.figure"


def _for_the_page(output: Any) -> Output:
    if output.output_type == "error":
        return {"fault": f"{output.ename}: {output.evalue}"}
    data = {"text/plain": output.text} if output.output_type == "stream" else output.data
    if WIDGET_VIEW in data:
        data = {WIDGET_VIEW: data[WIDGET_VIEW]}  # Its stand-in picture would only slow the page down.
    return {"data": data, "metadata": output.get("metadata", {}), "trusted": True}


async def run_cells(kernel: Any, sources: Sequence[str]) -> AsyncIterator[list[Output]]:
    """Each cell's outputs, as it finishes. A failing cell does not stop the others."""
    cells = [new_code_cell(source) for source in sources]
    executor = VoilaExecutor(
        new_notebook(cells=cells), km=kernel, allow_errors=True, coalesce_streams=True, record_timing=False
    )
    executor.kc = client = kernel.client()
    client.allow_stdin = False
    client.start_channels(hb=False)
    try:
        await client.wait_for_ready(timeout=300)
        for index, cell in enumerate(cells):
            await executor.async_execute_cell(cell, index, store_history=False)
            yield [_for_the_page(output) for output in cell.outputs if output.get("name") != "stderr"]
    finally:
        client.stop_channels()
