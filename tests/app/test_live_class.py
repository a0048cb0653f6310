"""A shared class without its server: pupils' questions, the projector, and the teacher's own view."""

import csv
from functools import partial

import pytest

from azul_aurum import set_language
from azul_aurum.app.base.controller import Event
from azul_aurum.app.course import contents
from azul_aurum.app.course.front import PAGES
from azul_aurum.app.course.progress import CourseProgress
from azul_aurum.app.teaching.in_class import for_pupil, for_teacher
from azul_aurum.app.teaching.live_class import MOST_MEMBERS, LiveClass
from azul_aurum.app.teaching.register import RegisterController
from azul_aurum.app.teaching.roll import RollController
from azul_aurum.draw.lettering import text_width
from azul_aurum.draw.sketch import SMALL, Text
from azul_aurum.teach.learning.learner import learner_from
from azul_aurum.widgets.hosting import hosted
from tests.app.devices import Device

CROSS = contents.step("azul/03", "two-runs-at-once")
NAMES = ["Ann", "Bo", "Cy", "Di"]


class Class(LiveClass):
    def __init__(self):
        super().__init__()
        self.devices = {name: Device(self.for_pupil) for name in NAMES}
        self.teacher = Device(partial(for_teacher, live=self))
        self.presence = dict.fromkeys(NAMES, "busy")
        for name in NAMES:
            self.enrol(name)
            self.join(name, name)

    def for_pupil(self, controller, store, place):
        place.learner.shown, place.learner.in_class = self.withholding, True
        return for_pupil(controller, store, place, self)

    def presence_of(self, member):
        return self.presence[member.id]

    def learner_of(self, member):
        return self.devices[member.id].learner

    def at(self, step, language="en"):
        pupils = [device.step(step, language) for device in self.devices.values()]
        return self.teacher.step(step), pupils

    def register(self, controller=RegisterController):
        set_language("en")
        return self.teacher.open(contents.START, lambda: hosted(controller(self), "register"))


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
    "step", [CROSS, contents.step("aurum/02", "you-must-not-follow")], ids=["number", "cards"]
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
        assert (pupil.screen.tone, pupil.screen.rows.actions, pupil.screen.picture) == (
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
        pages = [room.devices[name].front(page).screen.rows for page in PAGES]
        front = room.devices[name].progress()
        saved = front.download("save")
        front.press("hand in")
        front.set("hand in name", name)
        files = (learner_from(file.content) for file in (saved, front.download("hand in file")))
        return [(rows.top, rows.form) for rows in pages], [(each.answers, each.visits) for each in files]

    assert seen_by("Ann") == seen_by("Bo")
    room.presence["Bo"] = "quiet"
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


def test_a_held_answer_cannot_be_changed():
    room = Class()
    teacher, (ann, bo, *_others) = room.at(CROSS)
    bo.answer(98)
    room.devices["Bo"].step(CROSS).press("reset")
    teacher.set("hold", "yes")
    ann.answer(99)
    for name, given in ("Ann", 99), ("Bo", 98):
        pupil = room.devices[name].step(CROSS)
        assert not pupil.offers("start again")
        for control in ("start again", "undo start again", "reset", "again", "number"):
            pupil.send(Event(control, "1"))
            assert pupil.message.startswith(f"You answered: {given}.")


def test_a_question_that_was_asked_instead_earns_its_steps_tick_and_counts_once():
    room = Class()
    teacher, (ann, bo, *_others) = room.at(CROSS)
    err(ann, "whole-cluster")
    bo.attempt(rightly=True)
    teacher.press("reveal", "another")
    for pupil in (ann, bo):
        catch_up(pupil)
        pupil.attempt(rightly=True)
    levels = [CourseProgress(device.learner).of_step(CROSS) for device in room.devices.values()]
    assert levels == ["mastered", "mastered", "", ""]
    register = room.register()
    register.set("lesson", "")
    assert [row[3] for row in register.screen.sheet.rows] == ["1", "1", "0", "0"]


def test_a_long_answers_rule_is_not_cut_off_the_chart():
    teacher, (ann, *_others) = Class().at(contents.step("aurum/02", "every-metal-in-the-trick-is-barred"))
    err(ann, "checks-only-lead")
    teacher.press("reveal")
    (panel,) = teacher.screen.picture.panels
    drawn = [each.text for each in panel.sketch.strokes if isinstance(each, Text)]
    assert "zinc 9: Checks only one card of the trick" in " ".join(drawn)
    assert max(text_width(line, SMALL) for line in drawn) < panel.sketch.width


def test_other_exercises_are_counted_on_the_projector():
    teacher, (ann, bo, *_others) = Class().at(contents.step("azul/02", "from-the-centre"))
    ann.attempt(rightly=True)
    bo.press("hint")
    catch_up(teacher)
    assert teacher.screen.status == "2 of 4 have begun, and 1 have finished."
    teacher.press("hint")


def test_the_teacher_sees_steps_who_is_stuck_and_the_commonest_mistakes():
    room = Class()
    for step_id in ("a-run", "a-pair-and-a-gap", "from-the-top-down", "a-whole-round"):
        _teacher, (ann, bo, cy, _di) = room.at(contents.step("azul/03", step_id))
        ann.attempt(rightly=True)
        for pupil in (bo, cy):
            err(pupil, "empty-direction")
    register = room.register()
    assert register.message == "Nobody seems stuck."
    bo.press("again")
    bo.answer(99)
    room.presence |= {"Cy": "quiet", "Di": "away"}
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
    room.set_member(room.members["Ann"]._replace(is_removed=True))
    catch_up(register)
    assert register.screen.sheet.header == ("Pupil", "Answers", "Right", "Steps mastered", "Mistakes")


def test_a_pupil_can_be_renamed_removed_and_let_back_in():
    room = Class()
    teacher, pupils = room.at(CROSS)
    for pupil in pupils:
        pupil.attempt(rightly=True)
    roll = room.register(RollController)
    teacher.set("hold", "yes")
    roll.press("edit pupils")
    roll.set("pupil", 1)
    roll.set("name", "Zoë")
    roll.set("pupil", 2)
    roll.press("remove")
    rows = list(csv.reader(room.register().download("csv").content.decode("utf-8-sig").splitlines()))
    assert [row[:3] for row in rows[1:]] == [[name, "1", "1"] for name in ("Cy", "Di", "Zoë")]
    catch_up(teacher)
    assert (teacher.screen.status, teacher.control("hold").value) == ("3 of 3 have answered.", True)
    roll.press("remove")
    assert [member.name for member, _learner in room.pupils()] == ["Zoë", "Bo", "Cy", "Di"]


def test_the_teacher_can_match_a_newcomer_to_any_absent_pupil_after_being_asked():
    live = LiveClass()
    for pupil, name in ("old", "Ann"), ("new", "Annie"):
        live.enrol(pupil)
        live.join(pupil, name)
    roll = Device().open(contents.START, lambda: hosted(RollController(live), "roll"))
    roll.press("edit pupils")
    roll.set("pupil", 2)
    roll.set("same as", 1)
    assert roll.screen.dialog.heading == "Is Annie the same pupil as Ann?"
    assert len(live.members) == 2
    roll.press("same")
    assert [member.name for member in live.members.values()] == ["Ann"]


def test_a_pupil_who_is_here_is_never_offered_to_a_namesake():
    room = Class()
    room.presence["other"] = "busy"
    room.enrol("other")
    room.join("other", "Ann")
    room.presence["Ann"] = "away"
    assert list(room.register(RollController).screen.controls()) == ["edit pupils"]


def test_the_roll_has_a_limit():
    live = LiveClass()
    entries = [live.enrol(str(number)) for number in range(MOST_MEMBERS + 1)]
    assert (entries[-2].name, entries[-1], live.enrol("0")) == ("Fox 500", None, entries[0])
