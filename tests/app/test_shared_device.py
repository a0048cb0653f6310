"""Several people on one device: “Not you?”, handing in under a new name, and opening a friend's progress."""

import pytest

from azul_aurum.app.base import people
from azul_aurum.app.base.controller import Event
from azul_aurum.app.base.storage import LEARNER
from azul_aurum.app.course import contents
from azul_aurum.app.session import Session
from azul_aurum.app.teaching.overview import Overview
from azul_aurum.app.teaching.pile import once_each
from azul_aurum.teach.learning.learner import learner_from, to_stored
from tests.app.devices import Device

RUN, LID = contents.step("azul/03", "a-run"), contents.step("azul/03", "clearing-up")


def hand_in(device, name):
    front = device.progress()
    front.press("hand in")
    front.set("hand in name", name)
    front.press("hand in file")
    return front


def begin_as(user, name):
    user.press("not you")
    user.set("not you name", name)
    user.press("not you new")


def come_back(user, label):
    user.press("not you")
    user.press(next(each.name for each in user.screen.controls().values() if each.label == label))


def report(*files):
    overview = Overview(once_each(learner_from(file.content) for file in files))
    return [(each.name, each.answers, each.right) for each in overview.pupils], overview.warnings()


@pytest.fixture
def device():
    """Ann has got one question wrong here."""
    device = Device()
    device.step(RUN).attempt(rightly=False)
    return device


def test_not_you_is_offered_once_there_is_work_that_could_be_someone_elses():
    device = Device()
    assert not device.progress().offers("not you")
    (pupil := device.step(RUN)).attempt(rightly=False)
    assert not pupil.offers("not you")
    assert device.progress().offers("not you")
    assert device.step(RUN).offers("not you")
    hand_in(device, "Ann")
    for user in (device.step(LID), device.front()):
        assert user.control("not you who").label == "You are Ann."
    assert not device.front().offers("hand in")
    assert device.front("azul").screen.rows.foot == ()


def test_two_pupils_hand_in_from_one_computer(device):
    (anns,) = hand_in(device, "Ann").downloads
    front = hand_in(device, "Bo")
    assert (front.downloads, device.learner.name) == ([], "Ann")
    assert front.screen.dialog.heading == "Is Bo someone else?"
    front.press("hand in someone else")
    assert (front.downloads, device.learner.name, device.learner.answers) == ([], "Bo", ())
    device.master(RUN)
    (bos,) = hand_in(device, "Bo").downloads
    assert report(anns, bos) == ([("Ann", 1, 0), ("Bo", 1, 1)], [])


def test_a_mistyped_name_can_be_mended_and_an_older_file_does_not_bring_it_back(device):
    (mistyped,) = hand_in(device, "Anm").downloads
    front = hand_in(device, "Ann")
    front.press("dialog cancel")
    assert (device.learner.name, front.downloads) == ("Anm", [])
    mended = hand_in(device, "Ann").download("hand in rename")
    assert report(mended) == ([("Ann", 1, 0)], [])
    assert hand_in(device, " ann").downloads
    front = device.progress()
    front.set("open", mistyped.content)
    front.press("add")
    assert (device.learner.name, len(device.learner.answers)) == ("ann", 1)


def test_each_person_comes_back_to_their_own_progress_and_exercises(device):
    fresh, anns_tab = Device().step(RUN).message, device.step(RUN)
    ann, anns_message = device.learner, anns_tab.message
    begin_as(device.progress(), "Bo")
    anns_tab.send(Event(""))
    assert anns_tab.message == device.step(RUN).message == fresh != anns_message
    anns_tab.attempt(rightly=True)
    bo, bos_message = device.learner, anns_tab.message
    assert [each.is_right for each in bo.answers] == [True]

    come_back(anns_tab, "No name (1 step)")
    assert (device.learner, anns_tab.message, device.step(RUN).message) == (ann, anns_message, anns_message)
    come_back(device.step(LID), "Bo")
    assert (device.learner, device.step(RUN).message) == (bo, bos_message)


def test_a_file_holds_nothing_of_the_others(device):
    hand_in(device, "Ann")
    begin_as(device.progress(), "Bo")
    (file,) = hand_in(device, "Bo").downloads
    assert not any(word in file.content for word in (b"Ann", b"others", b"predict"))


def test_a_form_that_was_left_open_does_nothing_for_the_next_person(device):
    hand_in(device, "Ann")
    clearing, renaming = device.progress(), hand_in(device, "Anne")
    clearing.press("clear")
    begin_as(device.progress(), "Bo")
    device.master(LID)
    bo = device.learner
    clearing.send(Event("clear all"))
    renaming.send(Event("hand in rename"))
    assert (device.learner, renaming.downloads) == (bo, [])


def test_someone_who_types_an_earlier_persons_name_is_asked_whether_they_are_back(device):
    hand_in(device, "Ann")
    ann = device.learner
    begin_as(device.progress(), "Bo")
    front = hand_in(device, "Ann")
    front.press("hand in someone else")
    assert front.offers("not you new")
    front.press(f"not you person {ann.id}")
    assert device.learner == ann


def test_a_friends_progress_is_not_handed_in_as_ones_own_unasked(device):
    (anns,) = hand_in(device, "Ann").downloads
    bos = Device()
    bos.progress().set("open", anns.content)
    front = hand_in(bos, "Bo")
    assert not front.downloads
    rows, (warning,) = report(anns, front.download("hand in rename"))
    assert rows == [("Ann", 1, 0), ("Bo", 1, 0)]
    assert warning.startswith("Ann and Bo handed in the same progress")


@pytest.mark.parametrize("is_a_copy", [False, True])
def test_opening_someone_elses_file_keeps_the_progress_that_was_here(device, is_a_copy):
    bos = Device()
    if is_a_copy:
        bos.progress().set("open", device.learner.to_bytes())
    bos.master(LID)
    hand_in(device, "Ann")
    ann, front = device.learner, device.progress()
    front.set("open", hand_in(bos, "Bo").downloads[0].content)
    assert "from Bo, but you are here as Ann" in front.screen.dialog.message
    front.press("replace")
    assert (device.learner.name, device.learner.answers) == ("Bo", bos.learner.answers)
    come_back(front, "Ann")
    assert device.learner == ann


def test_progress_that_is_made_while_a_question_is_open_is_not_lost(device):
    elsewhere, front = Device(), device.progress()
    elsewhere.master(contents.step("azul/03", "never-below-zero"))
    front.set("open", elsewhere.learner.to_bytes())
    device.master(LID)
    front.press("add")
    assert len(device.learner.answers) == 3


def test_ones_older_file_loses_nothing_of_what_was_waiting(device):
    (older,) = hand_in(device, "Ann").downloads
    device.master(LID)
    ann, front = device.learner, device.progress()
    begin_as(front, "")
    front.set("open", older.content)
    assert device.learner == ann
    assert front.control("news").label.startswith("Your progress is here")


def test_clearing_removes_one_persons_answers_and_leaves_the_others(device):
    hand_in(device, "Ann")
    ann, front = device.learner, device.progress()
    begin_as(front, "Bo")
    device.master(RUN)
    bo = device.learner
    front.send(Event(""))
    front.press("clear", "clear all")
    come_back(front, "Ann")
    assert device.learner == ann
    device.step(RUN).press("again")
    assert (
        bo.id
        not in device.stores[RUN.lesson, contents.identity_of(RUN.widgets[0])][-1]
        + device.stores[LEARNER][-1]
    )


def test_a_full_device_refuses_a_newcomer_and_loses_nobody(device, monkeypatch):
    monkeypatch.setattr(people, "MAX_WAITING_BYTES", 10)
    ann, front = device.learner, device.progress()
    begin_as(front, "Bo")
    assert "no room for another person" in front.screen.dialog.message
    assert device.learner == ann


def test_in_a_class_nobody_is_switched_here_and_mistakes_are_stored_ready_for_a_report():
    def in_class(controller, store, place):
        place.learner.in_class = True
        return Session(controller, store, place)

    device = Device(in_class)
    device.step(RUN).attempt(rightly=False)
    assert to_stored(device.learner)["weighed"]["check"]
    hand_in(device, "Ann")
    assert not device.progress().offers("not you")
    front = hand_in(device, "Bo")
    assert (front.offers("hand in someone else"), front.offers("hand in rename")) == (False, True)
