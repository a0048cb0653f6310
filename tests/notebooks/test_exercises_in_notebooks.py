"""Every exercise of every notebook, in every language, is played. nbval runs the notebooks themselves."""

import pytest

from azul_aurum import azul
from azul_aurum.draw.pictures import scene_picture
from tests.notebooks.learner import NOTEBOOKS, Pupil, is_exercise, run_exercises, sources
from tests.notebooks.prose import wrong_numbers
from tests.phone import too_small_for_a_phone

WITH_EXERCISES = [name for name in NOTEBOOKS if any(map(is_exercise, sources(name, "code")))]


def saved_text(cell):
    return [output["data"]["text/plain"] for output in cell.outputs if "data" in output]


def check_first_screen(pupil):
    """This is what is saved, and shown before the notebook is run."""
    screen = pupil.screen
    assert screen.picture.panels
    assert not too_small_for_a_phone(screen)
    assert screen.tone == "plain"
    assert not screen.spots.lit
    if question := pupil.question:
        assert screen.heading == question.text
        assert not screen.picture.overlays.labels
        assert not screen.spots.chosen
        assert not any(step.caption in screen.message for step in question.working)
        assert screen.picture.digest != scene_picture(question.working[-1].scene).digest
        if question.choices:
            assert not question.answer & screen.picture.overlays.spots()
    elif pupil.challenge:
        assert screen.heading == pupil.challenge.text


def play(pupil):
    start = repr(pupil.widget)
    if pupil.only_watches and len(pupil.controller.steps) == 1:
        return  # A single picture has nothing to press.

    def reset():
        assert repr(pupil.widget) != start
        pupil.start_again()
        assert repr(pupil.widget) == start

    if not pupil.only_watches:
        for rightly in (True, False, True):
            pupil.attempt(rightly=rightly)
            assert pupil.screen.tone == ("good" if rightly else "bad")
            assert not too_small_for_a_phone(pupil.screen)
            reset()
        for help_wanted in ("hint", "answer"):
            pupil.press(help_wanted)
            assert repr(pupil.widget) != start
    pupil.page_through()
    reset()


@pytest.mark.parametrize("name", WITH_EXERCISES)
def test_each_exercise_accepts_its_solution_and_no_wrong_answer_even_after_reset(name):
    # All the cells are run twice, and only then does the pupil go back to the first widget.
    stale = []
    for (cell, widget), (_cell, twin) in zip(run_exercises(name), run_exercises(name), strict=True):
        if saved_text(cell) != [repr(widget)]:
            stale.append(cell.source)
        pupil, other = Pupil(widget), Pupil(twin)
        check_first_screen(pupil)
        if not other.only_watches:
            other.attempt(rightly=False)
        left = repr(twin)
        play(pupil)
        other.controller.become(other.controller.state)
        assert repr(twin) == left
        widget.close()
        twin.close()
    assert not stale, "refresh this notebook"


def test_a_changed_rule_is_noticed_in_both_the_prose_and_the_saved_outputs(monkeypatch):
    name = "en/azul/00_in_ten_minutes.ipynb"
    monkeypatch.setattr(azul.rules, "COLUMN_BONUS", 6)
    assert wrong_numbers(name) == ["7 is written, but COLUMN_BONUS is 6"]
    (stale,) = [cell.source for cell, widget in run_exercises(name) if saved_text(cell) != [repr(widget)]]
    assert '"bonus"' in stale
