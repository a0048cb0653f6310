import pytest
from nbformat.v4 import new_code_cell

from azul_aurum import InvalidInput
from azul_aurum.classroom import running


def test_nothing_tells_a_widget_to_store_and_a_cell_cannot_hang(tmp_path, monkeypatch):
    names = ["AZUL_AURUM_LESSON", "AZUL_AURUM_VISITOR", "JPY_SESSION_NAME"]
    for name in names:
        monkeypatch.setenv(name, "inherited")
    with running.own_kernel(tmp_path, patience=2) as runner:
        with pytest.raises(InvalidInput, match="stopped after 2 seconds"):
            runner.run_all([new_code_cell("while True: pass")])
        runner.run_all(
            [cell := new_code_cell(f"import os\n[name for name in {names} if name in os.environ]")]
        )
        assert cell.outputs[0].data["text/plain"] == "[]"

        monkeypatch.setattr(running, "_TO_OBEY", 0.1)
        deaf = "import signal, time\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\ntime.sleep(3)"
        with pytest.raises(InvalidInput, match="never finished"):
            runner.run_all([new_code_cell(deaf)])
