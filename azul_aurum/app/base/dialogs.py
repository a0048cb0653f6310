"""Dialogs: a question or a small form that opens over the screen. Return one from an action.

A dialog is an ordinary view whose layout is "dialog". The host shows its heading, message, sheet, notes, moves and
controls, but no picture. It also adds a button that closes the dialog, as Escape and a tap outside do.
"""

from collections.abc import Callable
from typing import TypeVar

from azul_aurum.app.base.actions import Action, Close, Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.core.language import _

S = TypeVar("S")

CONFIRM, CANCEL = "dialog yes", "dialog cancel"


class Dialog(Controller[S]):
    """A view that needs nothing but a function from its state to its screen."""

    layout = "dialog"
    stored = False

    def __init__(self, show: Callable[[S], Screen], start: S) -> None:
        super().__init__(start)
        self._show = show

    def show(self, state: S) -> Screen:
        return self._show(state)


def open_form(show: Callable[[S], Screen], start: S) -> Open:
    """Open a dialog with a state of its own. Its actions return its next state, or `Close`."""
    return Open(Dialog(show, start))


def open_dialog(screen: Screen) -> Open:
    """Open a dialog that stays as it is, such as a list or a few buttons."""
    return open_form(lambda _state: screen, ())


def confirm(question: str, details: str, yes: str, on_yes: Action) -> Open:
    """Ask before doing something. `yes` labels the button, and `on_yes` is the action that was asked about."""
    agree = Button(CONFIRM, yes, primary=True, on_click=lambda: Close(on_yes()))
    return open_dialog(Screen(heading=question, message=details, rows=Rows(actions=(cancel_button(), agree))))


def cancel_button() -> Button:
    return Button(CANCEL, _("Cancel"), on_click=Close)
