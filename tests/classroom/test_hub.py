import re
from pathlib import Path

import nbformat
import pytest
from jupyter_server.services.contents.filemanager import FileContentsManager
from traitlets.config import Config

from azul_aurum.classroom import hub
from azul_aurum.classroom.notebooks import WIDGET_VIEW

MANUAL = Path(__file__).parents[2] / "docs/school-server.md"


pytestmark = pytest.mark.filterwarnings("ignore:Overriding existing pre_save_hook")  # Jupyter says so of any.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path))


def saved(config, folder):
    output = nbformat.v4.new_output("display_data", {WIDGET_VIEW: {}, "text/plain": "a board"})
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=[output])])
    manager = FileContentsManager(config=config, root_dir=str(folder))
    manager.save({"type": "notebook", "content": notebook}, "saved.ipynb")
    return nbformat.read(folder / "saved.ipynb", 4)


def test_the_manuals_hub_settings_copy_the_lessons_and_keep_saved_pictures(tmp_path):
    section = MANUAL.read_text(encoding="utf-8").partition("JupyterHub\n")[2]
    exec(re.search(r"```python\n(.*?)```", section, re.DOTALL)[1], {"c": (config := Config())})
    assert (tmp_path / re.search(r"lab/tree/(\S+ipynb)", section)[1]).is_file()

    assert saved(config, tmp_path).cells[0].outputs[0].data == {"text/plain": "a board"}


def stamp(model, **_context):
    model["content"]["metadata"]["school"] = "stamped"


@pytest.mark.parametrize("section", ["ContentsManager", "FileContentsManager"])
def test_an_administrators_own_hook_still_runs(tmp_path, section):
    config = Config({section: {"pre_save_hook": stamp}})
    hub.set_up(config, tmp_path / "lessons")
    notebook = saved(config, tmp_path)
    assert notebook.metadata.school == "stamped"
    assert WIDGET_VIEW not in notebook.cells[0].outputs[0].data


@pytest.mark.parametrize(
    "theirs",
    [
        "",
        "c.ServerApp.tornado_settings = {'page_config_data': {'school': 1}}",
        "c.ServerApp.tornado_settings.update({'page_config_data': {'school': 1}})",
    ],
)
def test_the_hub_can_read_the_servers_settings_and_an_administrators_own_are_kept(tmp_path, theirs):
    exec(theirs, {"c": (config := Config())})
    hub.set_up(config, tmp_path / "lessons")
    page_config = config.ServerApp.get("tornado_settings")["page_config_data"]
    assert set(page_config) == ({"school", "azulAurum"} if theirs else {"azulAurum"})
