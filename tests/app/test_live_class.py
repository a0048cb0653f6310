"""A shared class without its server: pupils' questions, the projector, and the teacher's own view."""

import csv
from dataclasses import replace
from functools import partial

import pytest

from azul_aurum import set_language
from azul_aurum.app import course
from azul_aurum.app.controller import Event
from azul_aurum.app.teaching.class_shelves import kept_orders, kept_roll
from azul_aurum.app.teaching.live_class import LiveClass, Member, Orders, Roll
from azul_aurum.app.teaching.register import RegisterController
from azul_aurum.draw.lettering import text_width
from azul_aurum.draw.sketch import SMALL, Text
from azul_aurum.teach.learning.learner import learner_from
from azul_aurum.widgets.hosting import hosted
from azul_aurum.widgets.shared_class import in_class
from tests.app.devices import Device, Shelf

CROSS = course.step("azul/03", "Two runs at once")
NAMES = ["Ann", "Bo", "Cy", "Di"]


class Class:
    def __init__(self):
        self.shelves = [], []
        self.devices = {name: self.device(teaching=False) for name in NAMES}
        self.teacher = self.device(teaching=True)
        self.live().roll.change(lambda _roll: Roll(tuple(Member(name, name, True, "busy") for name in NAMES)))

    def live(self):
        roll, orders = map(Shelf, self.shelves)
        return LiveClass(kept_roll(roll), kept_orders(orders), lambda member: self.devices[member.id].learner)

    def device(self, teaching):
        return Device(partial(in_class, live=self.live(), teaching=teaching))

    def at(self, step, language="en"):
        pupils = [device.step(step, language) for device in self.devices.values()]
        return self.teacher.step(step), pupils

    def register(self):
        set_language("en")
        return self.teacher.open(course.START, lambda: hosted(RegisterController(self.live()), "register"))


def catch_up(*users):
    for user in users:
        user.send(Event(""))


def err(pupil, mistake):
    pupil.answer(next(each.answer for each in pupil.question.wrong_answers if each.mistake.id == mistake))


def test_the_projector_counts_first_answers_and_labels_each_with_its_rule():
    teacher, (ann, bo, cy, di) = Class().at(CROSS, "ja")
    assert teacher.screen.status == "0 of 4 have answered."
    right = ann.question.answer
    ann.answer(right)
    for pupil in (bo, cy):
        err(pupil, "once-in-cross")
    cy.press("again")
    cy.answer(right)
    catch_up(teacher)
    assert teacher.screen.status == "3 of 4 have answered."
    di.press("answer")
    teacher.press("reveal")
    name = next(each.mistake.name for each in bo.question.wrong_answers if each.mistake.id == "once-in-cross")
    lines = teacher.screen.picture.alt.splitlines()
    assert lines[1:3] == ["1 of 4 right", f"{right}: The right answer (pupils: 1)"]
    assert lines[3].startswith(f"{right - 1}: {name}")
    assert lines[3].endswith("(pupils: 2)")
    assert lines[4:] == ["Looked at the answer (pupils: 1)"]
    assert not any(name in repr(teacher.screen) + teacher.screen.picture.alt for name in ("Ann", "Cy"))

    teacher.click(str(right - 1))
    assert [panel.name for panel in teacher.screen.picture.panels] == ["wrong", "right"]
    assert name in teacher.screen.picture.alt


@pytest.mark.parametrize(
    "step", [CROSS, course.step("aurum/02", "You must not follow")], ids=["number", "cards"]
)
def test_held_feedback_gives_nothing_away_until_reveal(step):
    teacher, (ann, bo, cy, _di) = Class().at(step)
    cy.attempt(rightly=True)
    teacher.set("hold", "yes")
    for name in ("hint", "answer"):
        ann.send(Event(name))
        assert not ann.offers(name)
    ann.attempt(rightly=True)
    bo.attempt(rightly=False)
    catch_up(cy)
    for pupil in (ann, bo, cy):
        assert (pupil.screen.tone, pupil.screen.actions, pupil.screen.picture) == (
            "plain",
            (),
            ann.screen.picture,
        )
        assert "Wait for your teacher" in pupil.message
    teacher.press("reveal")
    catch_up(ann, bo)
    assert (ann.screen.tone, bo.screen.tone) == ("good", "bad")


def test_nor_do_a_pupils_front_page_and_file():
    room = Class()
    teacher, (ann, bo, *_others) = room.at(CROSS)
    teacher.set("hold", "yes")
    ann.attempt(rightly=True)
    err(bo, "once-in-cross")

    def seen_by(name):
        front = room.devices[name].front()
        front.press("hand in")
        front.set("hand in name", name)
        files = (learner_from(front.download(file).content) for file in ("save", "hand in file"))
        return front.screen.answers, front.screen.form, [(each.answers, each.visits) for each in files]

    assert seen_by("Ann") == seen_by("Bo")
    room.live().roll.change(lambda roll: roll.with_member(roll.find("Bo")._replace(presence="quiet")))
    assert room.register().message == "Nobody seems stuck."
    sheet = room.register().screen.sheet
    assert [row[sheet.header.index(str(CROSS.number))] for row in sheet.rows] == ["✓", "✗", "", ""]
    teacher.press("reveal")
    for name, right in (("Ann", True), ("Bo", False)):
        for (answer,), (visit,) in seen_by(name)[-1]:
            assert answer.is_right == visit.is_right == right


def test_ask_another_sets_everyone_the_same_trap_and_shows_before_and_after():
    room = Class()
    teacher, pupils = room.at(CROSS)
    first = pupils[0].question
    for pupil in pupils:
        err(pupil, "whole-cluster")
    teacher.press("reveal", "another")
    catch_up(*pupils)
    (position,) = {pupil.question.position for pupil in pupils}
    assert position != first.position
    assert teacher.screen.status == "0 of 4 have answered."
    err(pupils[0], "whole-cluster")
    for pupil in pupils[1:]:
        pupil.attempt(rightly=True)
    teacher = room.teacher.step(CROSS)  # As after a restart.
    teacher.press("reveal")
    titles = [panel.sketch.alt.splitlines()[:2] for panel in teacher.screen.picture.panels]
    assert titles == [["Before", "0 of 4 right"], ["After", "3 of 4 right"]]
    assert room.devices["Ann"].step(CROSS).question.position == position
    pupils[0].press("again")
    pupils[0].answer(99)
    register = room.register()
    assert f"{CROSS.title}: Ann" in register.message
    header, ann, bo = register.screen.sheet.header, *register.screen.sheet.rows[:2]
    at = header.index(str(CROSS.number))
    assert [row[at : at + 2] for row in (header, ann, bo)] == [("5", "5.2"), ("✗", "✗"), ("✗", "✓")]


def test_a_long_answers_rule_is_not_cut_off_the_chart():
    teacher, (ann, *_others) = Class().at(course.step("aurum/02", "Every metal in the trick is barred"))
    err(ann, "checks-only-lead")
    teacher.press("reveal")
    (panel,) = teacher.screen.picture.panels
    drawn = [each.text for each in panel.sketch.strokes if isinstance(each, Text)]
    assert "zinc 9: Checks only one card of the trick" in " ".join(drawn)
    assert max(text_width(line, SMALL) for line in drawn) < panel.sketch.width


def test_other_exercises_are_counted_on_the_projector():
    teacher, (ann, bo, *_others) = Class().at(course.step("azul/02", "From the centre"))
    ann.attempt(rightly=True)
    bo.press("hint")
    catch_up(teacher)
    assert teacher.screen.status == "2 of 4 have begun, and 1 have finished."
    teacher.press("hint")


def test_the_teacher_sees_steps_who_is_stuck_and_the_commonest_mistakes():
    room = Class()
    for heading in ("A run", "A pair, and a gap", "From the top down", "A whole round"):
        _teacher, (ann, bo, cy, _di) = room.at(course.step("azul/03", heading))
        ann.attempt(rightly=True)
        for pupil in (bo, cy):
            err(pupil, "empty-direction")
    register = room.register()
    assert register.message == "Nobody seems stuck."
    bo.press("again")
    bo.answer(99)
    room.live().roll.change(lambda roll: roll.with_member(roll.find("Cy")._replace(presence="quiet")))
    room.live().roll.change(lambda roll: roll.with_member(roll.find("Di")._replace(presence="away")))
    catch_up(register)
    assert register.message.splitlines()[1:] == ["A whole round (Azul: the wall and scoring): Bo and Cy"]
    assert (register.screen.heading, register.screen.status) == ("In the lessons now: 3 of 4", "Away: Di")
    sheet, link = register.screen.sheet, register.control("common 0")
    assert [row[sheet.header.index("3")] for row in sheet.rows] == ["✓", "✗", "✗", ""]
    assert [bool(row[-1]) for row in sheet.rows] == [False, True, True, False]
    assert (link.heading, "(pupils: 2)" in link.label) == ("A run", True)


def test_mistakes_have_one_column_once_the_chosen_lessons_only_pupil_is_removed():
    room = Class()
    room.devices["Ann"].step(CROSS).attempt(rightly=True)
    register = room.register()
    register.set("lesson", CROSS.lesson)
    register.set("pupil", 0)
    register.press("remove")
    assert register.screen.sheet.header == ("Pupil", "Answers", "Right", "Steps mastered", "Mistakes")


def test_a_pupil_can_be_renamed_removed_and_let_back_in():
    room = Class()
    teacher, pupils = room.at(CROSS)
    for pupil in pupils:
        pupil.attempt(rightly=True)
    register = room.register()
    teacher.set("hold", "yes")
    register.set("pupil", 0)
    register.set("name", "Zoë")
    register.set("pupil", 1)
    register.press("remove")
    rows = list(csv.reader(register.download("csv").content.decode("utf-8-sig").splitlines()))
    assert [row[:3] for row in rows[1:]] == [[name, "1", "1"] for name in ("Cy", "Di", "Zoë")]
    catch_up(teacher)
    assert (teacher.screen.status, teacher.control("hold").value) == ("3 of 3 have answered.", True)
    register.press("remove")
    assert replace(room.live().orders.now(), polls=()) == Orders(names=(("Ann", "Zoë"),))
