"""A notebook's kernel goes by the lessons folder that the notebook is in."""

from tests import edited_course as edit
from tests.host.test_identity import kernel

FRONT = 'link = widgets.front_page().session.screen().controls()["continue"]; print(link.heading, link.step)'


def test_continue_leads_to_a_step_that_a_teacher_added_and_then_renamed(tmp_path, monkeypatch):
    monkeypatch.setenv("AZUL_AURUM_DATA", str(tmp_path / "data"))
    folder = edit.copy_course(tmp_path / "lessons")
    notebook = folder / "en/azul/01_setup.ipynb"
    text, code = edit.new_step("Mine")
    with edit.editing(notebook) as cells:
        cells[4:4] = text, code
    with kernel(folder, JPY_SESSION_NAME=str(notebook)) as run:
        run(f'{code.source}.deliver(Event("answer"))', code.id)
        with edit.editing(notebook) as cells:
            cells[4].source = "## Renamed"
        assert run(FRONT, "front") == f"Renamed cell-{text.id}"
