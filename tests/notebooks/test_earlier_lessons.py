"""Progress and links from release 2.0 still serve, though the lessons' steps have been split, moved and changed."""

import pytest

from azul_aurum.app.course import contents
from azul_aurum.app.course.progress import CourseProgress
from azul_aurum.records.steps_v1 import old_lessons, step_id_of_widget
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.learning.progress import StepSeen, Visit
from tests.notebooks.learner import sources
from tests.notebooks.test_pages import LESSONS

NAMES = [name.removeprefix("en/") for name in LESSONS if name.startswith("en/") and name[3:] in old_lessons()]


def progress_after(lesson, old_steps):
    """The progress of someone who mastered these steps, as it is once their file has been opened."""
    visits = tuple(
        Visit(lesson, step.widget, "mastered", step=StepSeen(step_id_of_widget(lesson, step.widget)))
        for step in old_steps
        if step.widget
    )
    return CourseProgress(Learner(visits=visits))


@pytest.mark.parametrize("lesson", NAMES)
def test_a_finished_lesson_keeps_its_tick(lesson):
    assert progress_after(lesson, old_lessons()[lesson]).of_lesson(contents.lessons()[lesson]) == "mastered"


@pytest.mark.parametrize(
    ("lesson", "old_id", "new_id"),
    [
        ("aurum/00_in_ten_minutes.ipynb", "your-bid", "score-your-bid"),
        ("azul/01_setup.ipynb", "what-wins", "fill-a-line"),
        ("aurum/00_in_ten_minutes.ipynb", "one-trick", "one-trick"),
    ],
)
def test_a_tick_follows_a_question_to_a_new_step_and_stays_with_a_step_whose_question_is_new(
    lesson, old_id, new_id
):
    progress = progress_after(lesson, [step for step in old_lessons()[lesson] if step.id == old_id])
    assert [step.id for step in contents.lessons()[lesson] if progress.of_step(step)] == [new_id]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("lesson", NAMES)
def test_a_step_that_has_left_its_lesson_has_an_anchor_there_for_its_links(lesson, language):
    gone = {step.id for step in old_lessons()[lesson]} - {step.id for step in contents.lessons()[lesson]}
    text = "".join(sources(f"{language}/{lesson}", "markdown"))
    assert [step_id for step_id in gone if f'<a id="{step_id}">' not in text] == []
