import json
import subprocess
import sys

from azul_aurum.classroom import refresh
from tests.browser.harness import markdown, write_notebook
from tests.classroom.toys import COUNTER


def test_the_same_cells_give_the_same_file_which_strict_nbval_accepts(tmp_path):
    first, second = tmp_path / "first.ipynb", tmp_path / "second.ipynb"
    for path in (first, second):
        write_notebook(path, markdown("# Hello", "step"), COUNTER, "Counter()", "Counter()", "print('青')")
        assert refresh.refresh(path)
    assert first.read_bytes() == second.read_bytes()
    written = first.stat().st_mtime_ns
    assert not refresh.refresh(first)
    assert first.stat().st_mtime_ns == written

    cells = json.loads(first.read_bytes())["cells"]
    assert cells[0]["metadata"] == {"tags": ["step"]}
    assert len({cell["id"] for cell in cells}) == len(cells)
    assert set(cells[2]["outputs"][0]["data"]) == {"image/png", "text/plain"}
    nbval = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", first.name]
    assert "4 passed" in subprocess.run(nbval, cwd=tmp_path, capture_output=True, text=True).stdout


def test_a_failing_notebook_is_named_and_left_alone(tmp_path, capsys):
    write_notebook(path := tmp_path / "bad.ipynb", "1 / 0")
    before = path.read_bytes()
    assert refresh.main([str(tmp_path), str(tmp_path / "absent.ipynb")]) == 1
    said = capsys.readouterr().err
    assert all(word in said for word in ("bad.ipynb", "ZeroDivisionError", "absent.ipynb"))
    assert path.read_bytes() == before
