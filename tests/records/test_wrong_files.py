"""A file of the wrong kind is named for what it is, wherever it is opened."""

import codecs
import io
import zipfile
from random import Random

import pytest

from azul_aurum import InvalidInput, cli, load, teach, widgets
from azul_aurum.classroom.notebooks import read_notebook
from azul_aurum.records.files import MAX_BYTES
from tests.user import User


def zipped(name):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(name, "{}")
    return content.getvalue()


PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
FILES = {
    "png": (PNG, "It is a picture."),
    "a large photo": (b"\xff\xd8\xff\xe1" + bytes(MAX_BYTES), "It is a picture."),
    "heic": (b"\0\0\0\x18ftypheic", "It is a picture."),
    "svg": (b'<?xml version="1.0"?>\n<svg><style>a {}</style></svg>', "It is a picture."),
    "mp4": (b"\0\0\0\x18ftypmp42", "It is a video or a sound."),
    "pdf": (b"%PDF-1.7\n%\xe2\xe3", "It is a PDF."),
    "docx": (zipped("[Content_Types].xml"), "It is a document"),
    "zip": (zipped("ann.json"), "Unzip it"),
    "html": (b"<!doctype html><style>a {}</style>", "It is a web page."),
    "csv": (codecs.BOM_UTF8 + b"Pupil,Answers", "It begins with “Pupil,Answers”."),
    "noise": (Random(1).randbytes(2000), "it is not text"),
    "notebook": (b'{"cells": [], "nbformat": 4}', "is a notebook"),
}


@pytest.mark.parametrize("sort", FILES)
def test_the_cause_is_named(tmp_path, sort):
    content, cause = FILES[sort]
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(InvalidInput, match=cause) as refusal:
        load(tmp_path / "file")
    assert "UTF-8" not in str(refusal.value)


@pytest.mark.parametrize("make", [widgets.azul_table, lambda: widgets.score_keeper("azul")])
def test_a_widget_says_that_a_picture_is_one(make):
    controller = User(make()).controller
    with pytest.raises(InvalidInput, match="It is a picture"):
        controller.opened(controller.state, PNG)


def test_open_progress_says_that_a_picture_is_one():
    user = User(widgets.front_page("progress"))
    user.set("open", PNG)
    assert "It is a picture" in user.message


def test_commands_say_that_a_picture_is_one(tmp_path, capsys):
    (path := tmp_path / "wall.ipynb").write_bytes(PNG)
    assert cli.main(["score", str(path), "--lang", "en"]) == 2
    assert "It is a picture." in capsys.readouterr().err
    with pytest.raises(InvalidInput, match="It is a picture"):
        read_notebook(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "shift_jis"])
def test_progress_that_was_saved_again_opens_or_says_how_to_save_it(tmp_path, encoding):
    learner, path = teach.Learner("山田"), tmp_path / "file"
    path.write_bytes(learner.to_bytes().decode().replace("\n", "\r\n").encode(encoding))
    if encoding == "shift_jis":
        with pytest.raises(InvalidInput, match="Save it again as UTF-8"):
            load(path)
    else:
        assert load(path) == learner
