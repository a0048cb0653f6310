"""What version 1 of each format stored must open, whole, for good. tests/data/README.md describes the files."""

import json
import shutil
from pathlib import Path

import pytest

from azul_aurum import load, widgets
from azul_aurum.app.base.storage import Place
from azul_aurum.app.session import Session
from azul_aurum.classroom.lessons import choose_lessons
from azul_aurum.classroom.site.old_links import OldLinks
from azul_aurum.records.loading import from_bytes
from azul_aurum.storage.own_work import FileStore, WorkFile
from azul_aurum.widgets import hosting
from tests.games import DATA
from tests.host.page import Tab
from tests.notebooks.learner import Pupil

STORED = DATA / "stored_1"
BROWSER = json.loads((STORED / "browser.json").read_bytes())
SITE = "azul-aurum 1 /games/ "
IMPORTS = "from azul_aurum import aurum, azul, classroom, teach, widgets"
FLOOR = "azul", "floor", "floor=MRR score=9"


@pytest.fixture(autouse=True)
def no_browser_afterwards():
    yield
    hosting.host_in_browser(None)


def holds(now, then):
    """A later version may add fields, but may not lose or change any."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def tab(cell):
    stored = {key.removeprefix(SITE): text for key, text in BROWSER["storage"].items()}
    return Tab(IMPORTS, cell, stored=stored).ask("show")


def controller_of(tab):
    return tab.browser._lesson.widget(*tab.place).session.controller


@pytest.mark.parametrize("cell", BROWSER["cells"])
def test_each_kind_of_widget_comes_back_from_a_browsers_storage(cell):
    opened = tab(cell)
    assert opened.notice == "This is as you left it."


def test_a_browsers_learner_comes_back():
    learner = controller_of(tab("widgets.front_page()")).state.learner
    assert [each.move for each in learner.missed] == ["1R3"]
    assert (learner.visits, learner.answers) == ((file := load(STORED / "learner.json")).visits, file.answers)


def test_a_handed_in_file_opens():
    learner = load(STORED / "learner.json")
    assert (learner.name, learner.mistakes) == ("山田 花子", ("flat-floor",))
    then, now = (json.loads(each) for each in ((STORED / "learner.json").read_bytes(), learner.to_bytes()))
    assert holds(now, {key: then[key] for key in ("id", "answers", "steps")})


@pytest.mark.parametrize(
    "link", json.loads((STORED / "links.json").read_bytes()), ids=lambda each: each["address"][:40]
)
def test_a_link_opens_at_its_step(link):
    path, _mark, rest = link["address"].partition(".html#")
    step, _and, shared = rest.partition("&")
    lessons = choose_lessons(None, [], "en")
    links, lesson = OldLinks(lessons), lessons[f"{path}.ipynb"]
    page, _mark, step_id = links.addresses(lesson)[step].partition("#")
    if page:
        [lesson] = (each for each in links.extra_pages() if each.path == f"{path[:3]}{Path(page).stem}.ipynb")
    number = [each.id for each in lesson.outline].index(step_id) + 1
    cells = [each for step in lesson.steps[:number] for each in step]
    opened = Tab(*(each.source for each in cells if each.cell_type == "code")).ask("open", shared=shared)
    assert opened.notice == "This came from a shared link."
    now, then = controller_of(opened).screen().share.link(), link["holds"]
    if then.startswith("{"):
        assert from_bytes(now) == from_bytes(then.encode())
    else:
        assert now.decode().replace(" team_gold=bid", "") == then
        assert (b"team_gold=bid" in now) == ("hand=" in then)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    copy = shutil.copytree(STORED / "data", tmp_path / "data", copy_function=shutil.copyfile)
    monkeypatch.setenv("AZUL_AURUM_DATA", str(copy))
    return copy


def from_store(file, make, wrap=lambda controller, place: controller):
    def session(controller, call):
        place = Place("mine.ipynb", call, file.learner())
        return Session(wrap(controller, place), FileStore(file, "mine.ipynb", call, 0), place)

    hosting.host_in_browser(session)
    return Pupil(make())


def test_the_store_opens(folder):
    file = WorkFile()
    table = from_store(file, lambda: widgets.azul_table(["person"] * 2, seed=1))
    assert table.control("notice").label == "This is as you left it."
    assert [str(turn.move) for turn in table.controller.record.turns] == ["1R4", "2K4"]
    file.close()
