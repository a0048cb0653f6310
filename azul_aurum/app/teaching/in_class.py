"""The form that a widget takes in a shared class, for a pupil and for the teacher."""

from typing import Any

from azul_aurum.app.base.abilities import is_exercise
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.storage import Place
from azul_aurum.app.exercises.question import QuestionController
from azul_aurum.app.teaching.live_class import LiveClass, Poll
from azul_aurum.app.teaching.polled import PolledController
from azul_aurum.app.teaching.projector import CountedController, ProjectorController


def for_pupil(controller: Controller[Any], place: Place, live: LiveClass) -> Controller[Any]:
    """A question follows the teacher's orders. Anything else is as it always is."""
    if isinstance(controller, QuestionController):
        return PolledController(controller, place, live)
    return controller


def for_teacher(controller: Controller[Any], place: Place, live: LiveClass) -> Controller[Any]:
    """An exercise shows how the class is getting on with it. Anything else is as it always is."""
    if isinstance(controller, QuestionController):
        return ProjectorController(controller, Poll(place.lesson, place.widget), live)
    if is_exercise(controller):
        return CountedController(controller, place.lesson, place.widget, live)
    return controller
