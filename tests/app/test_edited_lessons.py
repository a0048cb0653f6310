"""Progress, the front page and the report, after a teacher has changed the course or written a lesson."""

import csv

import pytest

from azul_aurum import cli, widgets
from azul_aurum.app.course import contents, on_show
from azul_aurum.app.course.progress import CourseProgress
from azul_aurum.app.teaching.columns import is_marked
from azul_aurum.app.teaching.overview import Overview
from azul_aurum.records.steps_v1 import old_lessons
from azul_aurum.teach.learning.learner import Learner, read_learner
from azul_aurum.teach.learning.progress import Visit
from tests import edited_course as edit
from tests.app.devices import Device
from tests.browser.harness import markdown, write_notebook

LESSON = "azul/01_setup.ipynb"
FLOORS = "floor=M", "floor=MR", "floor=MRR"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return edit.copy_course(tmp_path / "lessons")


def master(device, step):
    [call] = step.widgets
    pupil = device.open(
        step.lesson, lambda: getattr(widgets, call.name)(*call.arguments, **call.keywords), step
    )
    pupil.page_through() if pupil.only_watches else pupil.attempt(rightly=True)


def mark_book(learner, *options):
    """Return the steps' columns of a mark book, made by a program that has not seen the pupils' lessons."""
    contents.show_lessons(contents.packaged)
    learner.save("pupil.json")
    assert (
        cli.main(["report", "pupil.json", "--csv", "marks.csv", "--force", "--steps", *map(str, options)])
        == 0
    )
    with open("marks.csv", encoding="utf-8-sig") as file:  # noqa: PTH123
        titles, results = csv.reader(file)
    return [
        (title.rpartition(", ")[2], result) for title, result in zip(titles[6:], results[6:], strict=True)
    ]


def test_new_headings_and_a_removed_step_break_no_link(folder):
    for file in folder.glob("en/a*/*.ipynb"):
        with edit.editing(file) as cells:
            for step_id in filter(None, [cell.metadata.get("step_id") for cell in cells]):
                edit.change_heading(cells, step_id, "Changed")
            if file.name == "07_scoring_lab.ipynb":
                edit.cut_step(cells, "set-up-a-whole-table")
    (folder / "en/aurum/02_tricks.ipynb").write_text("damaged", encoding="utf-8")
    on_show.show_folder(folder)
    link = Device().front("labs").control("labs aurum pencil")
    assert (link.step, link.label) == ("set-up-a-whole-table", "Changed")
    assert contents.step_that_teaches("flat-floor").heading == "Changed"


def test_an_inserted_step_is_continued_to_and_ticked_and_has_its_column(folder):
    device, steps = Device(), contents.lessons()[LESSON]
    master(device, steps[1])
    with edit.editing(folder / "en" / LESSON) as cells:
        edit.insert_before(cells, steps[2].id, edit.new_step("Mine"))
    on_show.show_folder(folder)
    mine = contents.lessons()[LESSON][2]
    assert device.front().control("continue").step == mine.id
    master(device, mine)
    assert device.front().control("continue").step == steps[2].id
    for options in ((), ("--dir", folder)):
        assert mark_book(device.learner, *options)[0] == ("3: Mine", "right")
    for step in steps[2:]:
        if step.exercises:
            assert device.lesson_link(LESSON).level == "tried"
            device.master(step)
    assert device.lesson_link(LESSON).level == "mastered"


def test_the_columns_of_a_teachers_own_lesson_follow_the_notebook(folder):
    questions = [f"widgets.predict('azul', 'floor', '{floor} score=9')" for floor in FLOORS]
    cells = [cell for step in map(edit.new_step, "ABC", questions) for cell in step]
    write_notebook(folder / "mine.ipynb", markdown("# Mine"), *cells)
    on_show.show_folder(folder)
    device, steps = Device(), contents.lessons()[contents.lesson_named("mine.ipynb")]
    for step in (steps[3], steps[1]):
        master(device, step._replace(lesson="mine.ipynb"))
    assert device.front().control("continue").step == steps[2].id
    assert mark_book(device.learner) == [("2: A", "right"), ("4: C", "right")]
    whole = [("2: A", "right"), ("3: B", ""), ("4: C", "right")]
    assert mark_book(device.learner, "--dir", folder) == whole
    as_in_release_2 = Learner(visits=tuple(Visit(*visit[:3]) for visit in device.learner.visits))
    assert mark_book(as_in_release_2, "--dir", folder) == whole

    with edit.editing(folder / "mine.ipynb") as cells:
        del cells[1:3]
    assert mark_book(device.learner, "--dir", folder) == [
        ("2: B", ""),
        ("3: C", "right"),
        ("Old 1: A", "right"),
    ]


def test_progress_from_release_2_names_its_steps_and_keeps_its_columns():
    steps = [
        {"lesson": lesson, "widget": step.widget, "level": "mastered"}
        for lesson, old_steps in old_lessons().items()
        for step in old_steps
        if step.widget
    ]
    learner = read_learner({"format": 1, "id": "0" * 32, "answers": [], "steps": steps})
    visits = learner.visits
    assert len(visits) == len(steps)
    assert CourseProgress(learner).has_begun_a_lesson
    # Only the lesson that is newer than release 2.0 is left.
    assert CourseProgress(learner).next_step().lesson == "aurum/09_tactics.ipynb"
    overview = Overview([learner])
    for visit in (each for each in visits if is_marked(each.widget)):
        [number] = (each.number for each in overview.columns(visit.lesson) if each.widget == visit.widget)
        now = contents.steps_of_visit(visit.lesson, visit.step.id, visit.widget)
        assert number == str(now[0].number) if now else number.startswith("Old ")


def test_a_site_reads_back_the_same_outline(folder):
    on_show.show_folder(folder)
    before = contents.current()
    on_show.show_json(on_show.to_json(lambda language: before))
    assert contents.current() == before
