"""Work follows a notebook that is renamed or moved, and a copy or a new notebook starts afresh."""

import json
import shutil
import sqlite3
import uuid
from contextlib import closing

import pytest

from azul_aurum.classroom.notebooks import course_dir
from azul_aurum.storage.notebook_files import LEDGER, fingerprint_of
from azul_aurum.storage.notebook_keys import work_key
from azul_aurum.storage.own_work import FileStore, WorkFile

LAB, LESSON = "widgets.azul_lab()", "azul/07_scoring_lab.ipynb"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("AZUL_AURUM_DATA", str(tmp_path / "data"))
    with closing(WorkFile()) as opened:
        yield opened


@pytest.fixture
def key(file):
    def run(path, *running):
        with file.opened() as db:
            return work_key(db, fingerprint_of(path, running))

    return run


@pytest.fixture(params=["on its own", "in the course's folder"])
def folder(request, tmp_path):
    top = tmp_path / "home" / "lessons"
    (top / "en" / "inner").mkdir(parents=True)
    if request.param != "on its own":
        (top / LEDGER).write_text("{}")
    return top / "en"


@pytest.fixture(params=["JupyterLab's ids", "a lesson's ids", "no ids"])
def notebook(request, folder):
    if request.param == "a lesson's ids":
        return shutil.copyfile(course_dir() / "en" / LESSON, folder / "mine.ipynb")
    return write(folder / "mine.ipynb", [new_id(), new_id()] if "Jupyter" in request.param else ["", ""])


def new_id():
    return str(uuid.uuid4())


def write(path, ids, code=LAB):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        json.dumps({"cells": [{"source": code} | ({"id": each} if each else {}) for each in ids]})
    )
    return path


def save_by_replacing(path):
    shutil.copyfile(path, path.with_suffix(".new")).replace(path)


def test_work_follows_a_rename_a_move_and_a_moved_folder(key, notebook, folder, tmp_path):
    first = key(notebook)
    for name in ("renamed.ipynb", "inner/moved.ipynb"):
        notebook = notebook.rename(folder / name)
        assert key(notebook) == first
    assert key(notebook.parent.rename(tmp_path / "elsewhere") / notebook.name) == first


def test_work_outlasts_a_save_that_replaces_the_file_and_a_move_to_another_disk(key, notebook, folder):
    first = key(notebook)
    save_by_replacing(notebook)
    assert key(notebook) == first
    moved = shutil.copyfile(notebook, folder / "inner" / notebook.name)
    notebook.unlink()
    assert key(moved) == first


def test_work_follows_a_notebook_that_was_replaced_and_then_renamed(key, folder):
    first = key(notebook := write(folder / "a.ipynb", [new_id()]))
    save_by_replacing(notebook)
    assert key(notebook.rename(folder / "b.ipynb")) == first


def test_work_outlasts_editing_every_cell(key, notebook):
    first, data = key(notebook), json.loads(notebook.read_bytes())
    notebook.write_text(json.dumps({"cells": [{**cell, "source": "# new"} for cell in data["cells"]]}))
    assert key(notebook) == first


@pytest.mark.parametrize("name", ["copy.ipynb", "inner/mine.ipynb"])
@pytest.mark.parametrize("original", ["stays", "is renamed", "is saved by replacing"])
def test_a_copy_starts_afresh_even_if_it_is_opened_first(key, notebook, folder, name, original):
    first = key(notebook)
    if original == "is saved by replacing":
        save_by_replacing(notebook)  # The copy may now be given the original's old file id.
    copy = shutil.copy2(notebook, folder / name)
    if original == "is renamed":
        notebook = notebook.rename(folder.parent / "renamed.ipynb")
    second = key(copy)
    assert second != first
    assert (key(notebook), key(copy)) == (first, second)


@pytest.mark.parametrize("order", [1, -1])
def test_a_notebook_and_its_copy_can_swap_names(key, notebook, folder, order):
    copy = shutil.copyfile(notebook, folder / "copy.ipynb")
    keys = [key(notebook), key(copy)]
    aside = notebook.rename(folder / "aside.ipynb")
    files = [None, copy.rename(notebook)]
    files[0] = aside.rename(copy)
    assert [key(file) for file in files[::order]] == keys[::order]


@pytest.mark.parametrize("is_saved", [True, False])
@pytest.mark.parametrize("the_first", ["is renamed", "is deleted"])
def test_a_new_untitled_notebook_starts_afresh(key, folder, is_saved, the_first):
    def new():
        cell = new_id()
        return write(folder / "Untitled.ipynb", [cell] if is_saved else []), cell

    notebook, cell = new()
    first = key(notebook, cell)
    renamed = notebook.rename(folder / "mine.ipynb") if the_first == "is renamed" else notebook.unlink()
    assert key(*new()) != first
    if renamed:
        assert key(renamed, cell) == first


def test_a_renamed_notebook_is_found_again_when_its_server_could_not_be_asked(key, folder):
    first = key(folder / "Untitled.ipynb", cell := new_id())  # No file has this name any more.
    assert key(write(folder / "mine.ipynb", [cell]), cell) == first


def test_a_lesson_shares_its_work_across_languages_and_courses_but_not_with_a_duplicate(key, tmp_path):
    files = []
    for course in (tmp_path / "one", tmp_path / "two"):
        for language in ("en", "ja"):
            (course / language / "azul").mkdir(parents=True)
            files.append(shutil.copyfile(course_dir() / language / LESSON, course / language / LESSON))
        (course / LEDGER).write_text("{}")
    assert {key(file) for file in files} == {LESSON}
    assert key(shutil.copyfile(files[0], files[0].with_name("copy.ipynb"))) != LESSON
    renamed = files[0].rename(tmp_path / "my lab.ipynb")
    shutil.copyfile(renamed, files[0])  # As the next launch would.
    assert (key(files[0]), key(renamed)) == (LESSON, LESSON)


def test_a_teachers_two_languages_share_their_work_but_two_untitled_notebooks_do_not(key, tmp_path):
    (tmp_path / LEDGER).write_text("{}")
    english, japanese = (write(tmp_path / each / "Untitled.ipynb", [new_id()]) for each in ("en", "ja"))
    first = key(english)
    assert key(japanese) != first
    english.rename(tmp_path / "en" / "quiz.ipynb")
    assert key(write(tmp_path / "ja" / "quiz.ipynb", [new_id()])) == first


def work_of(file, lesson):
    with file.opened() as db:
        return sorted(
            text for (text,) in db.execute("SELECT snapshot FROM widgets WHERE lesson = ?", (lesson,))
        )


def stored_by_release_2(file, notebook, cell, text):
    is_in_course = (notebook.parents[1] / LEDGER).exists()
    FileStore(file, notebook.name if is_in_course else str(notebook), text, 0, cell).put(text)


def test_work_from_release_2_stays_with_its_notebook_and_not_a_copy(file, key, notebook, folder):
    stored_by_release_2(file, notebook, min(fingerprint_of(notebook).cell_ids, default=""), "mine")
    assert work_of(file, key(shutil.copyfile(notebook, folder / "copy.ipynb"))) == []
    assert work_of(file, key(notebook)) == ["mine"]


@pytest.mark.parametrize("order", [1, -1])
def test_work_that_release_2_left_under_untitled_goes_back_to_its_notebook(file, key, folder, order):
    names = ["Untitled.ipynb", "renamed.ipynb", "also renamed.ipynb"][::order]
    for name in names:
        write(folder / name, [cell := new_id()])
        stored_by_release_2(file, folder / "Untitled.ipynb", cell, name)
    assert [work_of(file, key(folder / name)) for name in names] == [[name] for name in names]


def test_a_read_only_store_still_gives_the_key(file, key, notebook, folder):
    first = key(notebook)
    with closing(sqlite3.connect(f"{file.path.as_uri()}?mode=ro", uri=True)) as db:
        assert work_key(db, fingerprint_of(notebook.rename(folder / "renamed.ipynb"))) == first
