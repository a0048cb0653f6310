import pytest
from nbformat.v4 import new_code_cell

from azul_aurum import InvalidInput
from azul_aurum.classroom.runner import Runner


def test_a_cell_cannot_hang(tmp_path, monkeypatch):
    with Runner(tmp_path, patience=1) as runner:
        for endless in ("while True: pass", "import time\ntime.sleep(999)"):
            with pytest.raises(InvalidInput, match="stopped after 1 seconds"):
                runner.run_all([new_code_cell(endless)])

        monkeypatch.setattr("azul_aurum.classroom.runner._SECONDS_TO_OBEY", 0.1)
        deaf = "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nwhile True: pass"
        with pytest.raises(InvalidInput, match="never finished"):
            runner.run_all([new_code_cell(deaf)])


def test_outputs_are_as_jupyter_leaves_them_and_no_widget_stores(tmp_path, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "inherited.ipynb"))
    sources = {
        "from IPython.display import clear_output\nprint('gone')\nclear_output(wait=True)\nprint('a')": [
            "a\n"
        ],
        "import sys\nprint('1\\r2', end='')\nprint('!')\nprint('warning', file=sys.stderr)\n3": ["2!\n", "3"],
        "handle = display('outdated', display_id=True)": ["'updated'"],
        "handle.update('updated')\n'hidden';": [],
        "import asyncio\nawait asyncio.sleep(0, 5)": ["5"],
        "from azul_aurum import widgets\nprint(widgets.azul_lab().session.saved.store)": ["None\n"],
    }
    with Runner(tmp_path) as runner:
        runner.run_all(cells := list(map(new_code_cell, sources)))
    shown = [[each.get("text") or each.data["text/plain"] for each in cell.outputs] for cell in cells]
    assert shown == list(sources.values())
