"""A drill comes to an end: with mastery, or with a mistake that is named, practised and mended."""

from azul_aurum import widgets
from tests.notebooks.learner import Pupil


def answer(pupil, mistake=""):
    """Rightly, unless this mistake shows. Then on to whatever follows."""
    question = pupil.question
    made = [wrong.answer for wrong in question.wrong_answers if wrong.mistake.id == mistake]
    if made:
        pupil.answer(made[0])
        assert "would get if" in pupil.message
        assert "You are" not in pupil.message
        pupil.press("answer")
    else:
        pupil.answer(question.answer)
    pupil.press("onward")


def until_news(pupil, mistake=""):
    for count in range(1, 10):
        answer(pupil, mistake)
        if pupil.controller.state.page != "question":
            return count
    raise AssertionError("the drill does not end")


def test_right_answers_end_a_drill_which_offers_to_go_on():
    pupil = Pupil(widgets.drill("azul", "floor", seed=1))
    assert until_news(pupil) == 4
    assert (pupil.screen.heading, pupil.screen.tone) == ("You have this: The floor", "good")
    pupil.press("onward")
    for _ in range(3):
        answer(pupil)
    assert pupil.screen.status == "Question 8. Right in a row: 7. Best: 7."


def test_a_mistake_is_named_put_right_practised_and_mended():
    pupil = Pupil(widgets.drill("azul", "tiles", seed=1))
    assert until_news(pupil, "across-gap") > 1
    assert pupil.screen.heading == "One thing to mend: Counts across a gap"
    assert pupil.message.startswith("You are counting across gaps.")
    assert pupil.screen.picture.overlays.wrong
    pupil.press("next")
    assert pupil.message.startswith("A run stops at the first empty square.")
    assert not pupil.screen.picture.overlays.wrong

    twin = widgets.drill("azul", "tiles", seed=1).controller
    twin.restore(pupil.controller.snapshot())
    assert twin.screen().message == pupil.message

    pupil.press("onward")
    for _ in range(3):
        assert pupil.screen.status.endswith("Mending a mistake: Counts across a gap.")
        assert "across-gap" in {wrong.mistake.id for wrong in pupil.question.wrong_answers}
        answer(pupil, "across-gap")
    assert until_news(pupil) > 1
    assert pupil.screen.heading == "Mended: Counts across a gap"
    pupil.press("onward")
    if pupil.controller.state.page == "question":
        until_news(pupil)
    assert pupil.screen.heading == "You have this: Scoring one tile"


def test_looking_at_every_answer_masters_nothing():
    pupil = Pupil(widgets.drill("aurum", "bids", seed=1))
    asked = set()
    for _ in range(8):
        asked.add(pupil.question.position)
        pupil.press("answer", "onward")
    assert (pupil.controller.state.page, pupil.controller.state.answers) == ("question", ())
    assert len(asked) > 4
