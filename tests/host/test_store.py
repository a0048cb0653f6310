"""Work on disk: it comes back, and neither damage, a full disk nor a second tab loses any."""

import errno
import sqlite3
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from azul_aurum import widgets
from azul_aurum.app.base.controller import SPOT, Event
from azul_aurum.app.session import AGAIN, SWAP, Session
from azul_aurum.storage import own_work as storing
from azul_aurum.storage.own_work import FileStore, WorkFile
from tests.user import User


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("AZUL_AURUM_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def opened(make=widgets.azul_lab, file=None, occurrence=0):
    """As a new kernel would make it."""
    store = FileStore(file or WorkFile(), "lesson", "call", occurrence)
    return Session(User(make()).controller, store)


def lab(**options):
    return User(opened(lambda: widgets.azul_lab(""), **options))


def wall(user):
    return user.controller.state.history.now.split()[0].removeprefix("wall=")[:5]


def notices(user):
    return [control.label for control in (*user.screen.rows.foot, *user.screen.rows.notice)]


def rows(data, query):
    with closing(sqlite3.connect(data / "work.sqlite3")) as db, db:
        return db.execute(query).fetchall()


def test_work_comes_back_with_its_undo_and_a_notice_that_goes_at_the_first_click():
    first = lab()
    assert notices(first) == []
    first.click("wall 1,1", "wall 1,2")
    assert notices(first) == []
    back = lab()
    assert (wall(back), notices(back)) == ("BY...", ["This is as you left it."])
    back.press("undo")
    assert notices(back) == []
    assert AGAIN in [control.name for control in back.screen.rows.more]
    assert wall(lab()) == "B...."


def test_start_again_can_be_undone_even_after_a_restart_and_after_more_work():
    lab().click("wall 1,1")
    lab().press(AGAIN)
    user = lab()
    assert wall(user) == "....."
    user.press(AGAIN)
    assert notices(user) == ["You have started again."]
    user.click("wall 1,3")
    user.press(SWAP)
    assert wall(user) == "B...."
    user.press(SWAP)
    assert wall(lab()) == "..R.."


def test_a_keepers_unfinished_round_comes_back():
    first = User(opened(lambda: widgets.score_keeper("aurum")))
    first.press("start", "online")
    first.click("1:bid 3", "1:tricks 3")
    back = User(opened(lambda: widgets.score_keeper("aurum")))
    back.press("next side", "finish")
    assert back.screen.sheet.rows[0][1] == "6 (nugget)"


def test_a_bot_that_was_about_to_move_makes_the_same_move():
    def table():
        return widgets.azul_table(["person", "random"], start="factories=RRBB/YYKW/WWWB")

    left = opened(table)
    for spot in ("1R", "1:line 2"):
        left.send(Event(SPOT, spot))
    back = opened(table)
    assert len(back.record.turns) == 1
    left.store = None
    left.settle()
    back.settle()
    assert len(back.record.turns) == 2
    assert back.record == left.record


def test_an_old_tab_catches_up_instead_of_overwriting():
    old, new = lab(), lab()
    new.click("wall 1,1")
    old.click("wall 1,5")
    assert wall(old) == "B...."
    assert "another tab" in notices(old)[0]
    old.click("wall 1,5")
    assert wall(lab()) == "B...W"


def test_of_two_writes_from_the_same_revision_the_second_is_not_made():
    one, other = (FileStore(WorkFile(), "lesson", "call", 0) for _tab in range(2))
    one.put("first")
    other.put("second")
    assert (one.newer(), other.newer()) == (None, "first")


@pytest.mark.parametrize(
    "damage", ["'{'", "x'ff00'", "replace(snapshot, 'B....', 'Y....')", "'{\"now\": 3}'"]
)
def test_an_unreadable_snapshot_is_kept_aside_and_the_lesson_goes_on(data, damage):
    lab().click("wall 1,1")
    rows(data, f"UPDATE widgets SET snapshot = {damage}")
    damaged = rows(data, "SELECT hex(snapshot) FROM widgets")
    user = lab()
    assert wall(user) == "....."
    assert "kept aside" in notices(user)[0]
    assert notices(lab()) == []
    user.click("wall 1,2")
    assert wall(lab()) == ".Y..."
    assert rows(data, "SELECT hex(snapshot) FROM set_aside") == damaged


def test_a_damaged_file_is_kept_aside_and_a_new_one_begun(data):
    data.mkdir()
    (data / "work.sqlite3").write_bytes(b"not a database" * 100)
    user = lab()
    assert "kept aside" in notices(user)[0]
    user.click("wall 1,1")
    assert wall(lab()) == "B...."
    assert [path.read_bytes()[:14] for path in data.glob("damaged-*.sqlite3")] == [b"not a database"]


def test_a_newer_versions_store_is_left_alone(data):
    lab().click("wall 1,1")
    rows(data, "PRAGMA user_version = 2")
    before, user = rows(data, "SELECT * FROM widgets"), lab()
    user.click("wall 1,2")
    assert "cannot be saved" in notices(user)[0]
    assert rows(data, "SELECT * FROM widgets") == before


def test_a_folder_that_cannot_be_written_is_told_once_and_used_once_it_can(data):
    data.write_text("a file, so that no folder can be made here even by root")
    file = WorkFile()
    one, other = lab(file=file), lab(file=file, occurrence=1)
    for user in (one, other):
        user.click("wall 1,1")
        assert wall(user) == "B...."
    assert "cannot be written to" in notices(one)[0]
    assert notices(other) == []
    data.unlink()
    one.click("wall 1,2")
    assert notices(one) == []
    assert wall(lab()) == "BY..."


def failure(code):
    error = sqlite3.OperationalError()
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (failure(sqlite3.SQLITE_FULL), "The disk is full."),
        (OSError(errno.ENOSPC, ""), "The disk is full."),
        (failure(sqlite3.SQLITE_BUSY), "Another program is using"),
        (failure(sqlite3.SQLITE_IOERR_WRITE), "network drive is not working"),
        (OSError(errno.EIO, ""), "network drive is not working"),
        (failure(sqlite3.SQLITE_READONLY_DBMOVED), "cannot be written to"),
    ],
)
def test_a_failure_to_save_names_its_real_cause(monkeypatch, error, said):
    def connect(*_given, **_options):
        raise error

    monkeypatch.setattr(storing, "connect", connect)
    user = lab()
    user.click("wall 1,1")
    assert said in notices(user)[0]
    assert ("full" in notices(user)[0]) == ("full" in said)


def test_a_store_with_a_write_ahead_log_is_changed_to_one_that_is_safe_on_a_network_drive(data):
    user = lab()
    user.click("wall 1,1")
    user.session.saved.store.file.close()
    assert rows(data, "PRAGMA journal_mode = WAL") == [("wal",)]
    assert wall(lab()) == "B...."
    assert rows(data, "PRAGMA journal_mode") != [("wal",)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_the_owner_can_read_the_store(data):
    lab().click("wall 1,1")
    paths = [data, *data.rglob("*")]
    assert len(paths) >= 2
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in paths} == {0}


def test_ten_at_once_corrupt_nothing(data):
    def work(number):
        store = FileStore(WorkFile(), "lesson", "call", number)
        return "".join(store.put(f"{number} {count}") for count in range(5))

    with ThreadPoolExecutor(10) as pool:
        assert not any(pool.map(work, range(10)))
    for number in range(10):
        assert FileStore(WorkFile(), "lesson", "call", number).newer() == f"{number} 4"
    assert rows(data, "PRAGMA integrity_check") == [("ok",)]
