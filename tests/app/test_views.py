"""The stack of views, and dialogs, shown on a counter."""

from azul_aurum import InvalidInput, widgets
from azul_aurum.app.base.actions import Close, File, Open
from azul_aurum.app.base.controller import SPOT, Controller, Event
from azul_aurum.app.base.controls import Button, Field
from azul_aurum.app.base.dialogs import CANCEL, CONFIRM, confirm, open_form
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.views import CLOSE_VIEW
from azul_aurum.app.course.rules import LEAVE, OPEN_RULES
from azul_aurum.app.session import Session
from tests.user import User


def number_form(typed):
    field = Field("typed", "Number", value=typed, on_change=str)
    ok = Button("ok", "OK", on_click=lambda: Close(int(typed)))
    file = Button("file", "Save", on_click=lambda: Close(File("number", typed.encode())))
    return Screen(heading="Which?", rows=Rows(form=((field,),), actions=(ok, file)))


class Counter(Controller):
    layout = "lab"
    stored = False

    def show(self, count):
        if count < 0:
            raise InvalidInput("Not below 0.")
        buttons = (
            Button("add", "Add", on_click=lambda: count + 1),
            Button("clear", "Clear", on_click=lambda: confirm("Clear?", "", "Yes", lambda: 0)),
            Button("type", "Type", on_click=lambda: open_form(number_form, "")),
            Button("inner", "Open", on_click=lambda: Open(Counter(10), then=lambda inner: count + inner)),
            Button("done", "Done", on_click=lambda: Close(count)),
        )
        return Screen(message=str(count), rows=Rows(actions=buttons))


class Holder(Counter):
    """Shows a counter as a part of its own state."""

    def show(self, state):
        return super().show(state["count"]).within(lambda count: {"count": count})


def test_a_question_lies_over_the_screen_and_only_yes_does_the_thing():
    user = User(Session(Counter(3)))
    for way_out in CANCEL, CLOSE_VIEW:
        user.press("clear")
        user.send(Event("add"))
        assert (user.message, user.screen.dialog.heading) == ("3", "Clear?")
        user.send(Event(way_out))
        assert (user.message, user.screen.dialog) == ("3", None)
    user.press("clear", CONFIRM)
    assert (user.message, user.screen.dialog) == ("0", None)


def test_a_view_takes_the_screens_place_and_hands_back_its_result():
    user = User(Session(Counter(3)))
    user.press("inner", "add")
    assert (user.message, user.controller.state) == ("11", 3)
    user.press("done")
    assert (user.message, user.screen.views_open) == ("14", 0)


def test_a_result_that_is_refused_leaves_the_form_open_with_what_was_typed():
    user = User(Session(Counter(3)))
    user.press("type")
    user.set("typed", "-1")
    user.press("ok")
    assert (user.message, user.screen.dialog.message, user.control("typed").value) == (
        "3",
        "Not below 0.",
        "-1",
    )
    assert user.download("file").content == b"-1"
    assert (user.message, user.screen.dialog) == ("3", None)


def test_a_part_of_a_screen_can_open_a_dialog_too():
    user = User(Session(Holder({"count": 3})))
    user.press("clear", CONFIRM)
    assert user.controller.state == {"count": 0}


def test_a_second_escape_from_one_screen_closes_only_one_view():
    user = User(Session(Counter(3)))
    user.press("inner", "clear")
    escape = Event(CLOSE_VIEW, "", user.screen.context)
    user.send(escape)
    user.send(escape)
    assert (user.message, user.screen.dialog) == ("10", None)


def test_a_bot_waits_while_a_view_is_open():
    user = User(widgets.azul_table(["person", "greedy"], seed=1))
    for spot in "1R", "1:line 2":
        user.session.send(Event(SPOT, spot))
    late = user.session.begin_work()()
    user.press(OPEN_RULES)
    user.session.end_work(late)
    assert (len(user.widget.record.turns), user.session.views.work()) == (1, None)
    user.press(LEAVE)
    assert len(user.widget.record.turns) == 2
