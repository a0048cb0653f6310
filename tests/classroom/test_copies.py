import errno
import json
from pathlib import Path

import pytest

from azul_aurum import InvalidInput
from azul_aurum.classroom import user_copy
from azul_aurum.classroom.user_copy import LEDGER, Changes, copy_lessons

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


@pytest.fixture(params=["first ledger", "today's ledger"])
def lesson(request, tmp_path):
    """A lesson of the first release in the user's folder, and a newer one in the course."""
    name, old = (
        "en/00_start.ipynb",
        (Path(__file__).parents[1] / "data/first_release_lesson.json").read_bytes(),
    )
    (original := tmp_path / "course" / name).parent.mkdir(parents=True)
    original.write_bytes(old)
    copy_lessons(tmp_path / "mine", course=tmp_path / "course")
    if request.param == "first ledger":
        (tmp_path / "mine" / LEDGER).write_text(json.dumps({name: ["b539527c03aa4b1d", "d041d363e9b5bc2b"]}))
    write(original, "newer")
    return tmp_path / "mine" / name


def upgraded(lesson, change):
    change(notebook := json.loads(lesson.read_bytes()))
    lesson.write_text(json.dumps(notebook))
    return copy_lessons(lesson.parents[1], course=lesson.parents[2] / "course")


@pytest.mark.parametrize(
    "change",
    [
        lambda notebook: notebook["cells"][0]["metadata"].update(tags=["step"]),
        lambda notebook: notebook["cells"][1]["metadata"].update(tags=[]),
        lambda notebook: notebook["cells"][0].update(attachments={"a.png": {"image/png": "AAAA"}}),
        lambda notebook: notebook["cells"][0].update(cell_type="raw"),
        lambda notebook: notebook["cells"][2]["metadata"].update(jupyter={"source_hidden": True}),
        lambda notebook: notebook["cells"][0]["metadata"].update(editable=False),
        lambda notebook: notebook["metadata"].update(authors=[{"name": "A"}]),
    ],
)
def test_more_than_a_cells_text_is_the_users_work(lesson, change):
    assert upgraded(lesson, change) == Changes(kept=["en/00_start.ipynb"])
    assert upgraded(lesson, lambda _notebook: None) == Changes(kept=["en/00_start.ipynb"])


def test_what_jupyterlab_writes_by_itself_is_not(lesson):
    def run_and_save(notebook):
        notebook["metadata"]["language_info"]["version"] = "3.13.1"
        notebook["cells"][0]["metadata"].update(editable=True, slideshow={"slide_type": ""}, tags=[])
        notebook["cells"][4].update(id="other", outputs=[], execution_count=9, metadata={"scrolled": True})
        notebook["cells"].append({"cell_type": "code", "source": [], "metadata": {}, "outputs": []})

    assert upgraded(lesson, run_and_save) == Changes(refreshed=["en/00_start.ipynb"])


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

    monkeypatch.setattr(user_copy.tempfile, "TemporaryFile", refuse)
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
