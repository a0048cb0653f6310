"""The classes on disk: bringing over version 2.0's, and what happens when things are not as they should be."""

import json
import shutil
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from azul_aurum import cli
from azul_aurum.classroom.present import server, visitors
from azul_aurum.classroom.present.shared_class import SharedClass, StoredClass
from azul_aurum.storage.class_file import LEARNER_KEY, ClassFile
from azul_aurum.storage.classes import Classes
from azul_aurum.storage.migrations import class_v1
from tests.browser.harness import Server
from tests.games import DATA
from tests.server.lessons import SHARE
from tests.server.pages import Browser, Page, in_a_loop

OLD = DATA / "class_1"


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("AZUL_AURUM_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def share(data, monkeypatch, capsys):
    """Runs the command up to the point of serving. Gives the class's settings, and what was printed."""

    def share(*more):
        plans = []
        monkeypatch.setattr(
            server, "serve", lambda plan, _sockets, on_ready: plans.append(plan) or on_ready()
        )
        words = ["present", "00_start", "--share", "--address", "127.0.0.1", "--no-browser", "--lang", "en"]
        status, said = cli.main([*words, *more]), "".join(capsys.readouterr())
        return None if status else plans[0].settings, said

    return share


def names(data):
    return [each.settings.name for each in Classes(data).list_readable()]


def test_the_teachers_secret_is_printed_only_when_asked_for(share):
    settings, said = share("--port=0")
    assert (settings.token in said, settings.teacher_secret in said) == (True, False)
    assert settings.teacher_secret in share("--port=0", "--teacher-link")[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_owner_can_read_a_class(share, data):
    share("--port=0")
    paths = [data, data / "classes", *data.glob("classes/*.sqlite3*")]
    assert len(paths) >= 3
    assert {path.stat().st_mode & 0o077 for path in paths} == {0}


def test_a_class_whose_port_is_taken_moves_and_says_so(share):
    first, _said = share("--port=0")
    with socket.create_server(("127.0.0.1", first.port)):
        second, said = share()
    assert (second.token, second.port != first.port) == (first.token, True)
    assert "must scan the code again" in said


def test_a_command_that_fails_makes_and_renames_no_class(share, data):
    first, _said = share("--port=0", "--class", "3B")
    with socket.create_server(("127.0.0.1", first.port)):
        assert "in use" in share(f"--port={first.port}", "--class", "3B", "--new-class")[1]
    for name in (" ", "x" * 101, "a\0"):
        assert "A class needs a name" in share("--port=0", "--class", name)[1]
    assert names(data) == ["3B"]


def test_any_name_will_do_and_the_last_class_carries_on(share, data):
    given = ["../3B", "３年Ｂ組", "CON", "a/b: c?"]
    made = [share("--port=0", "--class", name)[0] for name in given]
    assert share("--port=0")[0].token == made[-1].token
    assert share("--port=0", "--class", " 3年b組")[0].token == made[1].token
    share("--port=0", "--new-class")
    assert sorted(names(data)[1:]) == sorted(given)


def test_a_damaged_class_is_named_and_kept(share, data):
    first, _said = share("--port=0")
    (path,) = data.glob("classes/*.sqlite3")
    path.write_bytes(b"\xff" * 5000)
    second, said = share("--port=0")
    assert (second.token != first.token, f"{path} is damaged" in said) == (True, True)
    assert path.read_bytes() == b"\xff" * 5000


def test_a_class_from_a_newer_version_is_not_taken_for_none(share, data):
    share("--port=0", "--class", "3B")
    (path,) = data.glob("classes/*.sqlite3")
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    assert "from a newer version" in share("--port=0", "--class", "3B")[1]
    assert list(data.glob("classes/*.sqlite3")) == [path]


def test_a_class_starts_although_nothing_can_be_saved(share, data):
    data.touch()  # Permissions would not stop root, who runs the tests in a container.
    assert "This is a new class" in share("--port=0")[1]


@in_a_loop
async def test_a_pupils_room_is_capped_but_their_answers_are_always_saved(tmp_path):
    live = SharedClass("", ClassFile(tmp_path / "classes/class.sqlite3", is_new=True))
    pupil = visitors.Pupil(live.enrol("ann").id, live)
    for key, size in ("small", 10), ("full", visitors.PUPIL_BYTES - 10), ("over", 1):
        assert not pupil.warning()
        with pupil.being_served():
            pupil._storage.write(key, "x" * size)
    assert "all of your room" in pupil.warning()
    with pupil.being_served():
        pupil.learner.change(lambda learner: type(learner)("Ann"))
    assert live.saver.texts_of("ann").keys() == {"small", "full", LEARNER_KEY, "receipts"}


def copy_of(source, data):
    return shutil.copytree(source / "data", data, copy_function=shutil.copyfile)


def brought_over(data, name="My class"):
    with closing(ClassFile(Classes(data).find(name).path)) as file:
        return StoredClass(name, file)


def test_the_teachers_orders_are_brought_over(data):
    live = brought_over(copy_of(DATA / "stored_1", data))
    assert [(each.name, each.is_removed) for each in live.members.values()] == [
        ("Zoë", False),
        ("Otter 2", True),
    ]
    assert [each.given for each in live.learners["ann"].visits] == ["3", "99"]
    ((held, asked_instead),) = [(poll.is_held, len(poll.others)) for poll in live.polls.values()]
    assert (held, asked_instead) == (True, 1)
    assert sorted(path.name for path in data.iterdir()) == ["classes", "work.sqlite3"]


def test_the_old_files_stay_until_the_new_one_is_written_and_a_second_try_makes_no_copy(
    data, monkeypatch, share
):
    before = {path for path in copy_of(OLD, data).rglob("*") if path.is_file()}

    def fail(*_given, **_options):
        raise OSError(28, "")

    for owner, step in (ClassFile, "write"), (class_v1, "_remove"):
        with monkeypatch.context() as patch:
            patch.setattr(owner, step, fail)
            assert "Nothing of it has been lost. The disk is full." in share("--port=0")[1]
        assert all(path.exists() for path in before)
    share("--port=0")
    assert names(data) == ["My class", "Pupils of earlier classes"]


def test_pupils_of_a_class_that_version_2_replaced_are_kept(data):
    live = brought_over(copy_of(OLD, data), "Pupils of earlier classes")
    assert [[visit.given for visit in learner.visits] for _member, learner in live.pupils()] == [["7"]]


@in_a_loop
async def test_version_2s_address_and_cookies_lead_to_each_pupils_work(data):
    then, secrets = (json.loads((OLD / name).read_bytes()) for name in ("browsers.json", "data/class.json"))
    with Server("present", "azul/03", *SHARE, env={"AZUL_AURUM_DATA": str(copy_of(OLD, data))}) as running:
        assert (running.token, running.teachers_url[-32:]) == (secrets["token"], secrets["teacher_secret"])
        assert (await Browser(running, then["teacher"]).get("lessons/en/class"))[0] == 200
        for name, pupil in then["pupils"].items():
            page = Page(browser := Browser(running, pupil["cookies"]))
            await page.load("en/azul/03_wall_and_scoring.ipynb")
            await page.connect()
            await page.go_to(5)
            assert (page.about["name"], page.scene()["tone"]) == (name, pupil["tone"])
            assert (await browser.get("lessons/en/class"))[0] == 404
        assert (await Browser(running, then["teacher"].replace("|", "|1", 3)).get("join"))[0] == 403
