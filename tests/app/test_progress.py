"""One learner across lessons and languages: their steps and skills, the front page, and the check."""

import json

import pytest

from azul_aurum import InvalidInput, load, set_language, teach, widgets
from azul_aurum.app.base.controller import Event
from azul_aurum.app.base.storage import LEARNER
from azul_aurum.app.course import contents
from azul_aurum.app.exercises.ideas import IDEAS
from tests.app.devices import Device
from tests.games import DATA


def target(link):
    return contents.step(link.lesson, link.step)


RUN = contents.step("azul/03", "a-run")
DRILL = contents.step("azul/05", "recap-and-practice")


def test_a_step_is_tried_and_then_mastered_in_either_language_and_continue_follows():
    device = Device()
    front = device.front()
    device.step(RUN).attempt(rightly=False)
    front.send(Event(""))
    assert (target(front.control("continue")), device.lesson_link(RUN.lesson).level) == (RUN, "tried")
    assert device.progress().control("practise").detail.startswith("Scoring")

    again = device.step(RUN, "ja")
    again.press("reset")
    again.attempt(rightly=True)
    front.send(Event(""))
    assert target(front.control("continue")).number == RUN.number + 1
    set_language("en")
    assert device.lesson_link(RUN.lesson).detail.startswith("1 of ")
    assert [each.is_right for each in device.learner.answers] == [False]
    again.press("reset")
    assert [each.level for each in device.learner.visits] == ["mastered"]


def test_an_answer_that_was_given_away_does_not_count():
    device = Device()
    pupil = device.step(RUN)
    pupil.press("answer", "reset")
    pupil.attempt(rightly=True)
    assert device.learner.answers == ()


@pytest.mark.parametrize(("game", "skill"), [("azul", "scoring"), ("aurum", "points")])
def test_finishing_the_first_lesson_ticks_it_and_its_skill_and_leads_to_the_check(game, skill):
    device = Device()
    for step in contents.notebooks_of(game)[0]:
        if step.exercises:
            device.master(step)
    progress = device.progress()
    assert (
        device.lesson_link(step.lesson).level == progress.control(f"skill {game} {skill}").level == "mastered"
    )
    assert target(device.front().control("continue")).call == "ready"
    assert not progress.offers("practise")


def test_a_drill_names_a_mistake_from_answers_in_other_lessons():
    device = Device()
    for step_id in ("a-run", "a-pair-and-a-gap", "from-the-top-down", "a-whole-round"):
        pupil = device.step(contents.step("azul/03", step_id))
        wrong = {each.mistake.id: each.answer for each in pupil.question.wrong_answers}
        pupil.answer(wrong["empty-direction"])
    assert device.learner.mistakes == ("empty-direction",)
    name = next(
        each.mistake.name
        for each in pupil.question.wrong_answers
        if each.mistake.id in device.learner.mistakes
    )
    assert device.progress().control("practise").detail == name
    drill = device.step(DRILL)
    wrong = {each.mistake.id: each.answer for each in drill.question.wrong_answers}
    drill.answer(wrong.get("empty-direction", drill.question.answer))
    if not drill.offers("onward"):
        drill.see_answer()
    drill.press("onward")
    assert drill.screen.heading == f"One thing to mend: {name}"
    assert len(device.learner.answers) == 5


def test_two_open_lessons_lose_nothing_of_each_other():
    device = Device()
    pupils = [device.step(RUN), device.step(contents.step("aurum/02", "the-highest-wins"))]
    for pupil in pupils:
        pupil.attempt(rightly=True)
    assert [each.game for each in device.learner.answers] == ["azul", "aurum"]


def test_progress_moves_to_another_device_and_back(tmp_path):
    laptop, phone = Device(), Device()
    laptop.master(RUN)
    content = laptop.progress().download("save").content
    (tmp_path / "mine.json").write_bytes(content)
    assert load(tmp_path / "mine.json") == laptop.learner

    phone.progress().set("open", content)
    assert phone.learner == laptop.learner
    phone.master(contents.step("azul/03", "clearing-up"))
    laptop.master(contents.step("azul/03", "never-below-zero"))
    for _twice in range(2):
        laptop.progress().set("open", phone.progress().download("save").content)
    assert (len(laptop.learner.answers), len(laptop.learner.visits)) == (3, 3)


@pytest.mark.parametrize(
    ("choice", "kinds"), [("add", ["tile", "lid"]), ("replace", ["lid"]), ("dialog cancel", ["tile"])]
)
def test_someone_elses_file_is_not_mixed_in_unasked(choice, kinds):
    here, there = Device(), Device()
    here.master(RUN)
    there.master(contents.step("azul/03", "clearing-up"))
    before, front = here.learner, here.progress()
    front.set("open", there.learner.to_bytes())
    assert here.learner == before
    front.press(choice)
    assert [each.kind for each in here.learner.answers] == kinds


def test_clearing_asks_first_and_starts_the_exercises_afresh_but_not_the_games():
    device, scoring = Device(), contents.first_step_with("azul", "azul_lab")
    fresh = device.step(RUN).screen
    (still_open := device.step(RUN)).attempt(rightly=True)
    lab = device.step(scoring)
    lab.click(min(lab.screen.spots.clickable))
    front = device.progress()
    front.press("clear")
    front.send(Event("clear all", context=""))  # The second half of a double click.
    assert device.learner.visits
    front.press("clear all")
    assert (device.learner.visits, device.learner.answers) == ((), ())
    assert not device.front().offers("continue")
    still_open.send(Event(""))
    assert device.step(RUN).screen == still_open.screen == fresh
    assert device.step(scoring).screen.picture == lab.screen.picture


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((DATA / "azul_game_format_1.json").read_bytes(), "not progress"),
        (b"{", "JSON"),
        (teach.Learner().to_bytes().replace(b'"steps": []', b'"steps": [{"lesson": "a"}]'), "widget"),
    ],
    ids=["a game", "cut short", "a faulty step"],
)
def test_a_file_that_is_not_progress_says_why_and_changes_nothing(content, cause):
    device = Device()
    device.master(RUN)
    before, front = device.learner, device.progress()
    front.set("open", content)
    assert (front.screen.tone, device.learner) == ("bad", before)
    assert cause in front.message


def test_damaged_progress_is_set_aside_and_the_page_says_so():
    device = Device()
    device.stores[LEARNER].append(json.dumps({"version": 1}))
    assert "could not be read" in device.progress().control("storage warning").label
    device.master(RUN)
    assert len(device.learner.visits) == 1


@pytest.mark.parametrize(
    ("game", "taught"),
    [
        ("azul", ["Check the wall", "Two runs at once"]),
        ("aurum", ["A team's bid", "The lowest takes gold, and leads"]),
    ],
)
def test_the_check_ends_with_links_to_what_was_missed(game, taught):
    device, ideas = Device(), IDEAS[game]
    pupil = device.step(contents.first_step_with(game, "ready"))
    first = pupil.screen
    for number, idea in enumerate(ideas):
        assert not pupil.offers("onward")
        assert idea.mistake in {each.mistake.id for each in pupil.question.wrong_answers}
        pupil.see_answer() if number == 0 else pupil.attempt(rightly=number != 3)
        pupil.press("onward")
    assert pupil.screen.heading == "You got 6 of 8 right."
    assert [link.label for link in pupil.screen.rows.answers] == [ideas[0].title, ideas[3].title]
    assert [target(link).heading for link in pupil.screen.rows.answers] == taught
    assert (len(device.learner.answers), device.learner.visits[0].level) == (7, "tried")

    pupil.press("reset")
    assert pupil.screen.picture != first.picture
    for _idea in ideas:
        pupil.attempt(rightly=True)
        pupil.press("onward")
    assert (pupil.screen.heading, device.learner.visits[0].level) == ("You are ready to play!", "mastered")
    assert all(contents.step_that_teaches(idea.mistake).call == "predict" for idea in ideas)


def test_the_check_names_a_game_that_it_does_not_know():
    with pytest.raises(InvalidInput, match="chess"):
        widgets.ready("chess")
