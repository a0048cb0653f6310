"""Seeing an answer does not finish a step. The learner is told so, and is given a way to finish it."""

import pytest

from azul_aurum import widgets
from azul_aurum.app.course import contents
from azul_aurum.app.course.progress import CourseProgress
from tests.app.devices import Device

STEPS = [
    step
    for steps in contents.lessons().values()
    for step in steps
    if step.call in ("predict", "challenge", "ask")
]
RUN = contents.step("azul/03", "a-run")


def see_the_answer(pupil):
    pupil.press("answer")
    pupil.page_through()
    assert "To earn the tick" in pupil.screen.status
    (main,) = [each for each in pupil.screen.rows.actions if each.primary]
    pupil.press(main.name)


@pytest.mark.parametrize("lesson", dict.fromkeys(step.lesson for step in STEPS))
def test_the_main_button_after_any_answer_leads_to_the_tick(lesson):
    device = Device()
    for step in (step for step in STEPS if step.lesson == lesson):
        pupil = device.step(step)
        if pupil.challenge and pupil.challenge.goal.then:
            pupil.play(pupil.challenge.best)
        see_the_answer(pupil)
        assert CourseProgress(device.learner).of_step(step) == "tried", step
        pupil.attempt(rightly=True)
        assert CourseProgress(device.learner).of_step(step) == "mastered", step
    assert device.learner.answers == ()


def test_the_next_question_is_another_that_needs_no_more_rules_and_it_outlasts_a_reload():
    device = Device()
    pupil, asked = device.step(RUN), []
    for _ in range(3):
        asked.append(pupil.question)
        see_the_answer(pupil)
    first, second, third = asked
    assert first.position != second.position != third.position != first.position
    traps = [{wrong.mistake.id for wrong in question.wrong_answers} for question in asked]
    assert traps[0] >= traps[1] != set()
    assert device.step(RUN).question.position == pupil.question.position
    pupil.press("reset")
    assert pupil.question.position == first.position


def test_a_first_answer_stays_as_it_was():
    device = Device()
    pupil = device.step(RUN)
    pupil.attempt(rightly=False)
    first = device.learner.answers
    see_the_answer(pupil)
    pupil.attempt(rightly=True)
    (visit,) = device.learner.visits
    assert (visit.level, visit.is_right, device.learner.answers) == ("mastered", False, first)


def test_a_teachers_own_question_is_asked_again():
    device = Device()
    pupil = device.open("mine.ipynb", lambda: widgets.ask("Who starts?", right="Ann", wrong=["Bo"]))
    see_the_answer(pupil)
    pupil.attempt(rightly=True)
    (visit,) = device.learner.visits
    assert (visit.level, visit.is_right) == ("mastered", None)


def test_the_working_of_a_right_answer_asks_for_nothing_more():
    pupil = Device().step(contents.step("azul/03", "a-whole-round"))
    pupil.attempt(rightly=True)
    pupil.press("answer")
    assert ("tick" in pupil.screen.status, pupil.offers("earn")) == (False, False)


def test_a_drill_and_the_ready_check_say_what_earns_their_ticks():
    drill = Device().open("lesson", lambda: widgets.drill("azul", "floor", seed=1))
    drill.press("answer")
    assert drill.screen.status.endswith("Only your own answers earn the tick.")
    ready = Device().open("lesson", lambda: widgets.ready("azul"))
    for _ in range(8):
        ready.see_answer()
        ready.press("onward")
    assert (ready.message.startswith("To earn the tick"), ready.offers("reset")) == (True, True)
