"""Setting homework with a link, doing it, and its marks in the report."""

import csv
import io

import pytest

from azul_aurum import cli, widgets
from azul_aurum.app.course import contents
from azul_aurum.app.teaching.overview import Overview
from azul_aurum.app.teaching.reports import mark_book
from azul_aurum.web import share_links
from tests.app.devices import Device

TACTICS, ENDING = "aurum/09_tactics.ipynb", "azul/04_game_end.ipynb"


def link_for(*lessons):
    teacher = Device().front("homework")
    teacher.controller.make_link = lambda content: share_links.write(content, 0)
    teacher.press("set homework")
    assert not teacher.offers("make link")
    for lesson in lessons:
        teacher.set("group", lesson.partition("/")[0])
        teacher.set(f"set {lesson}", "yes")
    teacher.press("make link")
    assert teacher.screen.picture.alt == teacher.control("link text").value
    return teacher.control("link text").value


def listed(page):
    return [each.lesson for each in page.screen.rows.form[0] if hasattr(each, "lesson")]


def finish(device, lesson):
    for step in contents.lessons()[lesson]:
        if step.exercises:
            device.master(step)


def test_a_pupil_sees_just_the_lessons_then_what_is_left_and_then_hands_in_under_their_name():
    device = Device()
    page = device.front("homework")
    assert not page.offers("hand in")
    page.session.open_link(share_links.read(link_for(TACTICS, ENDING)))
    assert listed(page) == [ENDING, TACTICS]
    page.set("your name", " Ann ")
    finish(device, ENDING)
    page = device.front("homework")
    assert page.control("greeting").label == "You have 1 lesson left to do."
    assert (page.control(f"lesson {TACTICS}").primary, page.control("hand in").primary) == (True, False)
    finish(device, TACTICS)
    page = device.front("homework")
    assert page.control("hand in").primary
    page.press("hand in")
    assert page.control("hand in name").value == "Ann"


@pytest.mark.parametrize(
    ("content", "said"), [(b'{"homework": 2}', "newer version"), (b"[]", "damaged"), (b"\xff", "damaged")]
)
def test_a_link_that_cannot_be_read_leaves_the_homework_as_it_was(content, said):
    page = Device().front("homework")
    page.session.open_link(share_links.read(link_for(ENDING)))
    page.session.open_link(content)
    assert (said in page.message, listed(page)) == (True, [ENDING])


def test_a_lesson_that_is_not_here_is_not_passed_over_in_silence():
    page = Device().front("homework")
    page.session.open_link(b'{"homework": 1, "lessons": ["gone.ipynb"]}')
    assert page.control("missing").label.startswith("1 more lesson was set")


def test_a_host_with_no_address_says_where_to_make_the_link():
    teacher = Device().front("homework")
    teacher.press("set homework")
    assert "present --share" in teacher.message


@pytest.fixture
def learner():
    """Someone who got one exercise of a lesson right and one wrong, watched a walk-through, and played a game."""
    device = Device()
    first, second, *_rest = (
        step for step in contents.lessons()["aurum/04_scoring.ipynb"] if step.call == "predict"
    )
    device.master(first)
    pupil = device.step(second)
    pupil.attempt(rightly=False)
    pupil.press("again")
    pupil.attempt(rightly=True)
    device.master(next(step for step in contents.lessons()[ENDING] if step.call == "walk"))
    device.open("azul/06_play.ipynb", lambda: widgets.play("azul")).press("form start")
    return device.learner


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_the_mark_book_has_one_mark_for_each_lesson_and_no_column_for_a_game(learner):
    header, row = rows_of(mark_book(Overview([learner])))
    exercises = sum(
        step.call in ("predict", "challenge", "drill")
        for step in contents.lessons()["aurum/04_scoring.ipynb"]
    )
    assert (header[6:], row[6:]) == (["Aurum: scoring (%)"], [str(round(100 / exercises))])
    header, row = rows_of(mark_book(Overview([learner]), steps=True))
    assert (len(header) - 6, row[6:8]) == (exercises, ["right", "wrong, then right"])


def test_the_command_chooses_lessons_whether_or_not_they_were_begun(learner, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    learner.save("ann.json")
    assert cli.main(["report", "ann.json", "--lessons", "aurum/09, en/aurum/04", "--csv", "marks.csv"]) == 0
    header, row = rows_of((tmp_path / "marks.csv").read_bytes())
    assert (header[6:], row[6]) == (["Aurum: tactics (%)", "Aurum: scoring (%)"], "")
    assert f"{row[7]}%" in capsys.readouterr().out
    assert cli.main(["report", "ann.json", "--lessons", "azul/06"]) != 0
    assert "--lessons: No lesson with exercises" in capsys.readouterr().err
