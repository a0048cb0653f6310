"""What a host supplies so that work is remembered: a shelf for each widget, and one for the learner."""

from typing import NamedTuple, Protocol

from azul_aurum.app import snapshots
from azul_aurum.app.controller import Outcome
from azul_aurum.core.errors import InvalidInput
from azul_aurum.teach.learning.learner import Learner, visited
from azul_aurum.teach.learning.progress import Visit

LEARNER = "", "learner", 0
"""The lesson, call and occurrence of the learner's shelf."""


class Shelf(Protocol):
    """Where a host keeps one thing."""

    def newer(self) -> str | None:
        """What is stored, if this shelf has not yet read or written that."""

    def put(self, text: str) -> bool:
        """Never over newer work. False if it cannot be stored, and the user has not been told so elsewhere."""

    def set_aside(self) -> None:
        """Keep what is stored, out of the way."""


class KeptLearner:
    """One for all of a visitor's widgets."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._learner = shelf, Learner()
        self.was_damaged = False
        """Until a widget has said so."""

    def now(self) -> Learner:
        if text := self._shelf.newer():
            try:
                with snapshots.checked():
                    self._learner = snapshots.read(text, Learner, None)
            except InvalidInput:
                self._shelf.set_aside()
                self.was_damaged = True
        return self._learner

    def record(self, lesson: str, widget: str, outcome: Outcome) -> bool:
        """False if it cannot be stored, as for a shelf."""
        before = self.now()
        learner = outcome.learner or before
        if outcome.level:
            learner = visited(learner, Visit(lesson, widget, outcome.level, outcome.spent), outcome.answer)
        if learner == before:
            return True
        self._learner = learner
        stored = self._shelf.put(snapshots.write(learner))
        # Another tab may have written in between.
        return stored if self.now() is learner else self.record(lesson, widget, outcome)


class Place(NamedTuple):
    lesson: str
    """For one of the course's, its path within a language's folder. It goes into the learner's file."""
    widget: str
    """Its identity."""
    learner: KeptLearner
