"""A teacher's own lessons: `new`, questions with their own choices, and the labs' Make this a question."""

import os
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image

from azul_aurum import InvalidInput, aurum, azul, cli, set_language, widgets
from azul_aurum.app.base.controller import SPOT, Event
from azul_aurum.classroom.cell_html import prose
from azul_aurum.classroom.lessons import as_last_saved, choose_lessons
from tests.app.test_live_class import Class, catch_up
from tests.browser.harness import markdown, write_notebook
from tests.labs import close_dialog
from tests.notebooks.learner import Pupil, run_cell
from tests.tools import make_link
from tests.user import User


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_new_lesson_has_one_of_each_exercise_and_each_can_be_done(language, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["new", "3年B組 _1_.ipynb", "--lang", language]) == 0
    assert "present --dir azul-aurum-lessons '3年B組 _1_.ipynb'" in capsys.readouterr().out.replace('"', "'")
    (lesson,) = choose_lessons("azul-aurum-lessons", ["3年B組 _1_.ipynb"], language).values()
    names, (first, *cells) = {}, lesson.code
    run_cell(first, names)
    assert [cell.partition("(")[0] for cell in cells] == [
        f"widgets.{call}" for call in ("walk", "predict", "challenge", "ask", "drill")
    ]
    for cell in cells[1:]:
        (pupil := Pupil(run_cell(cell, names))).attempt(rightly=True)
        assert (pupil.screen.tone, pupil.screen.heading.isascii()) == ("good", language == "en")


@pytest.mark.parametrize(("system", "name"), [("linux", "'Class 3B.ipynb'"), ("win32", '"Class 3B.ipynb"')])
def test_new_gives_a_command_that_can_be_pasted(tmp_path, monkeypatch, capsys, system, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("azul_aurum.cli.new.sys", SimpleNamespace(platform=system))
    assert cli.main(["new", "Class 3B", "--lang", "ja"]) == 0
    assert capsys.readouterr().out.endswith(f"azul-aurum present --dir azul-aurum-lessons {name} --lang ja\n")


def test_new_never_overwrites_and_refuses_what_cannot_name_a_file(tmp_path, capsys):
    (tmp_path / "mine.ipynb").write_text("my work")
    for name, cause in (
        ("mine", "exists"),
        ("../up", "cannot name"),
        (" ", "cannot name"),
        (".x", "cannot name"),
    ):
        assert cli.main(["new", name, "--dir", str(tmp_path), "--lang", "en"]) == 2
        assert cause in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["my work"]


def ask():
    return widgets.ask("Who {goes} first?", "Yes", {"No": "Hint", "<b>{x}</b>": ""}, why="Because.")


def choose(pupil, label):
    pupil.press(next(each.name for each in pupil.screen.rows.answers if each.label == label))


def test_a_teachers_words_stay_as_they_wrote_them():
    set_language("ja")
    pupil = User(ask())
    assert (pupil.screen.heading, pupil.offers("hint")) == ("Who {goes} first?", False)
    choose(pupil, "No")
    assert (pupil.screen.tone, pupil.message.splitlines()[1:]) == ("bad", ["Hint"])
    pupil.press("again")
    choose(pupil, "Yes")
    assert (pupil.screen.tone, pupil.message.splitlines()[1:]) == ("good", ["Because."])


def test_the_right_answer_is_not_always_in_one_place():
    screens = (widgets.ask(f"Question {number}", 1, [2, 3]).screen for number in range(12))
    assert {[each.label for each in screen.rows.answers].index("1") for screen in screens} == {0, 1, 2}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"wrong": []}, "from 1 to 5"),
        ({"wrong": ["ａ"]}, "twice"),
        ({"right": " "}, "right: Write something"),
        ({"right": ["a", "c"]}, "right: Expected text"),
        ({"wrong": "x" * 81}, "too long"),
        ({"picture": "floor=M"}, "parse"),
    ],
)
def test_a_faulty_question_says_why(arguments, cause):
    with pytest.raises(InvalidInput, match=cause):
        widgets.ask("Which?", **{"right": "A", "wrong": "B"} | arguments)


def test_it_appears_on_the_projector_and_in_the_report_until_its_answer_is_changed():
    room = Class()
    teacher, ann, bo = (
        device.open("mine.ipynb", ask) for device in (room.teacher, *list(room.devices.values())[:2])
    )
    choose(ann, "Yes")
    choose(bo, "No")
    catch_up(teacher)
    teacher.press("reveal")
    assert teacher.screen.picture.alt.splitlines()[1:] == [
        "1 of 2 right",
        "Yes: The right answer (pupils: 1)",
        "No: Hint (pupils: 1)",
    ]
    assert not teacher.offers("another")
    teacher.click("No")
    assert teacher.message.splitlines() == ["No: Hint", "The answer: Yes.", "Because."]
    register = room.register()
    assert [row[1] for row in register.screen.sheet.rows] == ["✓", "✗", "", ""]
    assert "1: Who {goes} first?" in register.control("key").label
    changed = room.teacher.open(
        "mine.ipynb", lambda: widgets.ask("Who {goes} first?", "No", ["Yes", "<b>{x}</b>"])
    )
    assert changed.screen.status == "0 of 4 have answered."


LABS = {
    "board": widgets.azul_lab,
    "trick": widgets.trick_lab,
    "round": widgets.round_lab,
    "azul table": lambda: widgets.position_lab(
        "azul", str(azul.Game.parse("factories=RRBK | lines=Y/./././."))
    ),
    "aurum table": lambda: widgets.position_lab(
        "aurum", str(aurum.Game.parse("| hand=B4 bid=B2 | bid=C1 | bid=P5"))
    ),
}


@pytest.mark.parametrize("name", LABS)
def test_every_cell_that_a_lab_gives_runs(name):
    user, rng, cells = User(LABS[name]().session), Random(0), set()
    for _change in range(8):
        user.press("make question")
        if not user.offers("which question"):
            assert user.screen.dialog.message.startswith("There is no question here yet.")
        for option in user.control("which question").options if user.offers("which question") else ():
            user.set("which question", option)
            assert user.control("copy cell").text == user.control("cell").value
            cells.add((user.control("cell").value, user.control("which question").options[option]))
        close_dialog(user)
        user.send(Event(SPOT, rng.choice(sorted(user.screen.spots.clickable))))
    assert len(cells) > 1
    for cell, text in cells:
        assert text.endswith(run_cell(cell, {"widgets": widgets}).screen.heading)


def shown(folder, text):
    write_notebook(folder / "unit/mine.ipynb", markdown(text))
    lessons = choose_lessons(folder, [], "en")
    (lesson,) = lessons.values()
    return prose(lesson.steps[0][0], lesson, lessons, str)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "lessons" / "unit").mkdir(parents=True)
    for place in (folder / "壁 1.png", folder.parent / "logo.gif", tmp_path / "outside.png"):
        Image.new("RGB", (2, 2)).save(place)
    (folder / "marks.png").write_text("Ann: 3")
    return folder.parent


@pytest.mark.parametrize(
    ("text", "mime"),
    [("![a](<壁 1.png>)", "png"), ("![a](../logo.gif?1)", "gif"), ("<img src='壁 1.png' width=9>", "png")],
)
def test_a_picture_inside_the_folder_is_shown(folder, text, mime):
    assert f'src="data:image/{mime};base64,' in shown(folder, text)


@pytest.mark.parametrize(
    "name", ["marks.png", "mine.ipynb", "link.png", "../../outside.png", "gone.png", "%00", "."]
)
def test_nothing_else_is(folder, name):
    if name == "link.png":
        make_link(folder / "unit" / name, folder.parent / "outside.png")
    html = shown(folder, f"![a]({name})")
    assert "Cannot show" in html
    assert "base64" not in html


def test_an_edit_shows_and_a_damaged_lesson_says_why_while_the_others_open(tmp_path, capsys):
    write_notebook(tmp_path / "good.ipynb", markdown("# Good"))
    (tmp_path / "mine.ipynb").write_text("{")
    good, mine = choose_lessons(tmp_path, [], "en", live=True).values()
    assert "Cannot read mine.ipynb as a notebook" in mine.steps[0][0].source
    assert "mine.ipynb" in capsys.readouterr().err
    write_notebook(tmp_path / "mine.ipynb", markdown("# Mended"))
    os.utime(tmp_path / "mine.ipynb", (1, 1))
    assert as_last_saved(good) is good
    assert as_last_saved(mine).title == "Mended"
