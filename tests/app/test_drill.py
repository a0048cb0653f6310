"""A drill comes to an end: with mastery, or with a mistake that is named, practised and mended."""

from dataclasses import replace
from random import Random

import pytest

from azul_aurum import teach, widgets
from azul_aurum.app.course import contents
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.learning.answers import answer_to
from azul_aurum.teach.learning.topics import topic_mastery
from azul_aurum.teach.learning.traps import traps
from tests.app.devices import Device
from tests.notebooks.learner import Pupil


def answer(pupil, mistake=""):
    """Rightly, unless this mistake shows. Then on to whatever follows."""
    question = pupil.question
    made = [wrong.answer for wrong in question.wrong_answers if wrong.mistake.id == mistake]
    if made:
        pupil.answer(made[0])
        assert "would get if" in pupil.message
        assert "You are" not in pupil.message
        pupil.see_answer()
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
    assert (pupil.screen.heading, pupil.screen.tone) == ("You have learned this: The floor", "good")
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
        assert pupil.screen.status.endswith("Watch out for this mistake: Counts across a gap.")
        assert "across-gap" in {wrong.mistake.id for wrong in pupil.question.wrong_answers}
        answer(pupil, "across-gap")
    assert until_news(pupil) > 1
    assert pupil.screen.heading == "Mended: Counts across a gap"
    pupil.press("onward")
    if pupil.controller.state.page == "question":
        until_news(pupil)
    assert pupil.screen.heading == "You have learned this: Scoring one tile"


def test_looking_at_every_answer_masters_nothing():
    pupil = Pupil(widgets.drill("aurum", "bids", seed=1))
    asked = set()
    for _ in range(8):
        asked.add(pupil.question.position)
        pupil.see_answer()
        pupil.press("onward")
    assert (pupil.controller.state.page, pupil.controller.state.answers) == ("question", ())
    assert len(asked) > 4


def some_history(game, topic, rng):
    """Return answers from anywhere in the course: right ones, stray guesses, and mistakes made again and again."""
    asked = [(kind, pair) for (kind, _id), found in traps(game, topic).items() for pair in found]
    elsewhere = traps(game, rng.choice(list(SYLLABUSES[game].topics)))
    asked += [(kind, pair) for (kind, _id), found in elsewhere.items() for pair in found[:4]]
    habits = [mistake for _kind, mistake in traps(game, topic) if rng.random() < 0.4]
    guessing, answers = rng.choice([0.05, 0.3, 0.9]), []
    for kind, (position, move) in rng.choices(asked, k=rng.choice([1, 3, 10, 40])):
        question = teach.question(game, kind, position, move=move)
        given = [wrong.answer for wrong in question.wrong_answers if wrong.mistake.id in habits]
        if rng.random() < guessing:
            given = [{rng.choice(question.choices).key} if question.choices else rng.randrange(15)]
        answers.append(answer_to(question, (*given, question.answer)[0]))
    return tuple(answers)


def finish(pupil):
    """Answer rightly until the drill ends, and return how many answers that took."""
    count = 0
    while pupil.controller.state.page != "mastered":
        if pupil.controller.state.page == "question":
            pupil.answer(pupil.question.answer)
            count += 1
            assert count <= 12, "the drill does not end"
        pupil.page_through()
        pupil.press("onward")
    return count


def check_that_it_ends(game, topic, seed):
    rng, device = Random(f"{game} {topic} {seed}"), Device()
    history = some_history(game, topic, rng)
    device.kept().change(lambda learner: replace(learner, answers=history))
    pupil = device.open("lesson", lambda: widgets.drill(game, topic, seed=seed))
    for _ in range(rng.choice([0, 0, 2, 6])):
        if pupil.controller.state.page == "question":
            pupil.attempt(rightly=False)
            if not pupil.offers("onward"):
                pupil.see_answer()
        pupil.page_through()
        pupil.press("onward")
    count = finish(pupil)
    assert [visit.level for visit in device.learner.visits] == ["mastered"]
    assert topic_mastery(device.learner.answers, game, topic)[1:] == ((), True)
    return count


@pytest.mark.parametrize(
    ("game", "topic"), [(g, topic) for g in SYLLABUSES for topic in SYLLABUSES[g].topics]
)
@pytest.mark.parametrize("seed", range(3))
def test_twelve_right_answers_end_any_drill_and_earn_its_tick_whatever_came_before(game, topic, seed):
    check_that_it_ends(game, topic, seed)


def test_the_front_page_ticks_a_lesson_whose_yes_or_no_question_was_first_answered_wrongly():
    device, steps = Device(), contents.lessons()["azul/04_game_end.ipynb"]
    pupil = device.step(steps[2])
    pupil.answer({"yes"})
    pupil.press("again")
    for step in steps[1:-1]:
        if step.exercises:
            device.master(step)
    finish(device.step(steps[-1]))
    links = {each.label: getattr(each, "level", "") for each in device.progress().screen.controls().values()}
    assert device.lesson_link(steps[0].lesson).level == links["The end of the game"] == "mastered"
    assert not device.progress().offers("practise")
