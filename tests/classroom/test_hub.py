import re
from pathlib import Path

import nbformat
import pytest
from jupyter_server.services.contents.filemanager import FileContentsManager
from traitlets.config import Config

from azul_aurum.classroom.notebooks import WIDGET_VIEW

MANUAL = Path(__file__).parents[2] / "docs/teaching.md"


@pytest.mark.filterwarnings("ignore:Overriding existing pre_save_hook")  # Jupyter says so of any hook.
def test_the_manuals_hub_settings_copy_the_lessons_and_keep_saved_pictures(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    section = MANUAL.read_text(encoding="utf-8").partition("JupyterHub\n")[2]
    exec(re.search(r"```python\n(.*?)```", section, re.DOTALL)[1], {"c": (config := Config())})
    assert (tmp_path / re.search(r"lab/tree/(\S+ipynb)", section)[1]).is_file()

    output = nbformat.v4.new_output("display_data", {WIDGET_VIEW: {}, "text/plain": "a board"})
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=[output])])
    FileContentsManager(config=config, root_dir=str(tmp_path)).save(
        {"type": "notebook", "content": notebook}, "saved.ipynb"
    )
    assert nbformat.read(tmp_path / "saved.ipynb", 4).cells[0].outputs[0].data == {"text/plain": "a board"}
