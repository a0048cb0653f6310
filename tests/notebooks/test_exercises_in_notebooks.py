"""Every exercise of every notebook, in every language, is played. nbval runs the notebooks themselves."""

import pytest

from azul_aurum import azul
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises.challenges import Challenge
from azul_aurum.teach.exercises.model import Question, Walk
from azul_aurum.widgets.controls import close_all
from tests.notebooks.learner import NOTEBOOKS, Learner, is_exercise, run_exercises, sources
from tests.notebooks.prose import wrong_numbers

WITH_EXERCISES = [name for name in NOTEBOOKS if any(map(is_exercise, sources(name, "code")))]


def saved_text(cell):
    return [output["data"]["text/plain"] for output in cell.outputs if "data" in output]


def check_first_screen(widget):
    """This is what is saved, and shown before the notebook is run."""
    exercise, screen = widget.exercise, widget.screen
    assert screen.picture.panels
    assert screen.tone == "plain"
    if isinstance(exercise, Question):
        assert screen.heading == exercise.text
        assert not screen.picture.overlays.labels
        assert not screen.lit
        assert not screen.chosen
        assert not any(step.caption in screen.message for step in exercise.working)
        assert screen.picture.digest != scene_picture(exercise.working[-1].scene).digest
        if exercise.choices:
            assert not exercise.answer & screen.picture.overlays.spots()
    elif isinstance(exercise, Challenge):
        assert screen.heading == exercise.text
        assert not screen.lit


def play(widget):
    learner, start = Learner(widget), repr(widget)

    def reset():
        learner.press("reset")
        assert repr(widget) == start

    if isinstance(widget.exercise, Walk):
        learner.page_through()
        assert repr(widget) != start
        return reset()
    for rightly in (True, False, True):
        learner.attempt(rightly=rightly)
        assert widget.controller.solved == rightly
        assert widget.screen.tone == ("good" if rightly else "bad")
        reset()
    for help_wanted in ("hint", "answer"):
        learner.press(help_wanted)
        assert repr(widget) != start
    learner.page_through()
    return reset()


@pytest.mark.parametrize("name", WITH_EXERCISES)
def test_each_exercise_accepts_its_solution_and_no_wrong_answer_even_after_reset(name):
    # All the cells are run twice, and only then does the learner go back to the first widget.
    for (cell, widget), (_cell, twin) in zip(run_exercises(name), run_exercises(name), strict=True):
        assert saved_text(cell) == [repr(widget)], "refresh this notebook"
        check_first_screen(widget)
        if not isinstance(twin.exercise, Walk):
            Learner(twin).attempt(rightly=False)
        left = repr(twin)
        play(widget)
        twin.refresh()
        assert repr(twin) == left
        close_all(widget)
        close_all(twin)


def test_a_changed_rule_is_noticed_in_both_the_prose_and_the_saved_outputs(monkeypatch):
    name = "en/azul/00_in_ten_minutes.ipynb"
    monkeypatch.setattr(azul.rules, "COLUMN_BONUS", 6)
    assert wrong_numbers(name) == ["7 is written, but COLUMN_BONUS is 6"]
    (stale,) = [cell.source for cell, widget in run_exercises(name) if saved_text(cell) != [repr(widget)]]
    assert '"bonus"' in stale
