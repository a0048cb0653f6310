"""The sessions of a shared class: how a widget differs there, for a pupil and for the teacher."""

from typing import Any

from azul_aurum.app.base.abilities import is_exercise
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.base.storage import Place, Store
from azul_aurum.app.exercises.odds import OddsController
from azul_aurum.app.exercises.question import QuestionController
from azul_aurum.app.session import Session
from azul_aurum.app.teaching.live_class import LiveClass, Poll
from azul_aurum.app.teaching.polled import PolledQuestion
from azul_aurum.app.teaching.pooled_odds import OddsProjector, PooledOdds
from azul_aurum.app.teaching.projector import ProjectorController, progress_count
from azul_aurum.core.language import paragraphs, speaking


def for_pupil(controller: Controller[Any], store: Store | None, place: Place, live: LiveClass) -> Session:
    """Return a pupil's session, in which a question follows the teacher's orders."""
    if isinstance(controller, QuestionController):
        controller = PolledQuestion(controller.question, place, live)
    elif isinstance(controller, OddsController):
        controller = PooledOdds(controller, place, live)
    return Session(controller, store, place)


def for_teacher(controller: Controller[Any], store: Store | None, place: Place, live: LiveClass) -> Session:
    """Return the teacher's session, in which an exercise shows how the class is getting on with it."""
    if isinstance(controller, QuestionController):
        return Session(ProjectorController(controller, Poll(place.lesson, place.widget), live), store, place)
    if isinstance(controller, OddsController):
        return Session(OddsProjector(controller.odds, place, live), store, place)
    if is_exercise(controller):
        return CountingSession(controller, place, live)
    return Session(controller, store, place)


class CountingSession(Session):
    """An exercise that the teacher projects, with a count of who has done it. The teacher's own try is not stored."""

    def __init__(self, controller: Controller[Any], place: Place, live: LiveClass) -> None:
        controller.stored = False
        super().__init__(controller)
        self._counted = live, place.lesson, place.widget
        self._last_count = ""

    def screen(self) -> Screen:
        screen = super().screen()
        return screen._replace(status=paragraphs(self._count(), screen.status))

    def refresh(self) -> bool:
        before, self._last_count = self._last_count, self._count()
        return self._last_count != before

    def _count(self) -> str:
        with speaking(self.controller.language):
            return progress_count(*self._counted)
