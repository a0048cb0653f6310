"""A dialog about the present learner, such as Hand in or "Clear all progress?"."""

from collections.abc import Callable
from typing import NamedTuple

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.dialogs import Dialog
from azul_aurum.app.base.screen import Screen
from azul_aurum.core.language import _
from azul_aurum.teach.learning.learner import Learner


class DialogState(NamedTuple):
    learner: Learner
    """The learner as stored now. Another tab may change their progress while the dialog is open."""
    typed_name: str = ""


class LearnerDialog(Dialog[DialogState]):
    """A dialog that follows the learner, and withdraws its question if another person takes over the device."""

    def with_learner(self, state: DialogState, learner: Learner) -> DialogState:
        return state._replace(learner=learner)

    def show(self, state: DialogState) -> Screen:
        if state.learner.id != self.start.learner.id:
            return Screen(heading=_("Someone else is using this device now."))
        return super().show(state)


def ask_learner(show: Callable[[DialogState], Screen], learner: Learner, typed_name: str = "") -> Open:
    return Open(LearnerDialog(show, DialogState(learner, typed_name)))
