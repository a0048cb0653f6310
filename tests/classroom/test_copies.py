import errno
import json

import pytest

from azul_aurum import InvalidInput
from azul_aurum.classroom import copies
from azul_aurum.classroom.copies import LEDGER, Changes, copy_lessons

ONE, TWO = "en/azul/one.ipynb", "ja/two.ipynb"


def write(path, *sources, output=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": [{"source": source, "outputs": [output]} for source in sources]}))


@pytest.fixture
def course(tmp_path):
    for name in (ONE, TWO, "en/.ipynb_checkpoints/one.ipynb"):
        write(tmp_path / "course" / name, "first\nversion")
    return tmp_path / "course"


@pytest.fixture
def mine(tmp_path, course):
    assert copy_lessons(tmp_path / "mine", course=course) == Changes(added=[ONE, TWO])
    return tmp_path / "mine"


def test_a_second_start_keeps_the_users_work_and_has_nothing_to_say(course, mine):
    write(mine / ONE, "my own")
    write(mine / TWO, "first\nversion", output="my game")
    assert copy_lessons(mine, course=course).report(mine) == []
    assert "my own" in (mine / ONE).read_text()
    assert "my game" in (mine / TWO).read_text()


def test_an_upgrade_refreshes_what_was_only_run_and_keeps_what_was_changed(course, mine):
    write(mine / ONE, ["first\n", "version"], "", output="ran")
    write(mine / TWO, "my own")
    for version in ("second", "third"):
        write(course / ONE, version)
        write(course / TWO, version)
        assert copy_lessons(mine, course=course).report(mine) == [
            "Updated 1 lesson that you had not changed.",
            "Kept ja/two.ipynb, because you changed it. To get the new version, rename yours.",
        ]
        assert version in (mine / ONE).read_text()
        assert "my own" in (mine / TWO).read_text()

    (mine / TWO).rename(mine / "ja/mine.ipynb")
    assert copy_lessons(mine, course=course) == Changes(added=[TWO])


def test_new_pictures_reach_an_unchanged_lesson(course, mine):
    write(course / ONE, "first\nversion", output="prettier")
    assert copy_lessons(mine, course=course) == Changes(refreshed=[ONE])


@pytest.mark.parametrize("junk", [b"", b"[1]", b'{"cells": 3}', b"\xff\xfe\x00"])
def test_what_cannot_be_read_counts_as_the_users_work(course, mine, junk):
    (mine / ONE).write_bytes(junk)
    (mine / LEDGER).write_bytes(junk)
    assert copy_lessons(mine, course=course) == Changes(kept=[ONE])
    assert (mine / ONE).read_bytes() == junk


def test_a_read_only_folder_is_named(course, mine, monkeypatch):
    def refuse(**_):  # Permissions would not stop root, who runs the tests in a container.
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(copies.tempfile, "TemporaryFile", refuse)
    with pytest.raises(InvalidInput, match=r"mine: Read-only file system. Choose another folder"):
        copy_lessons(mine, course=course)


def test_a_full_disk_leaves_the_old_lesson_whole(course, mine, monkeypatch):
    def no_room(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = {path: path.read_bytes() for path in mine.rglob("*") if path.is_file()}
    write(course / ONE, "second")
    monkeypatch.setattr("os.fsync", no_room)
    with pytest.raises(InvalidInput, match=r"No space left on device\. Choose another"):
        copy_lessons(mine, course=course)
    assert {path: path.read_bytes() for path in mine.rglob("*") if path.is_file()} == before


def test_the_originals_are_not_a_place_for_copies(course):
    with pytest.raises(InvalidInput, match="holds the originals"):
        copy_lessons(course / "en", course=course)
