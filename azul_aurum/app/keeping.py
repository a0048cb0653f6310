"""What a host supplies so that work is remembered: a shelf for each widget, and one for the learner."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar

from azul_aurum.app import snapshots
from azul_aurum.app.controller import Outcome
from azul_aurum.core.errors import InvalidInput
from azul_aurum.teach.learning.learner import Learner, from_stored, to_stored, visited
from azul_aurum.teach.learning.progress import Visit

T = TypeVar("T")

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


class Kept(Generic[T]):
    """A value on a shelf that several widgets or processes share."""

    def __init__(self, shelf: Shelf, value: T, read: Callable[[str], T], write: Callable[[T], str]) -> None:
        """`value` stands until something is stored. `read` and `write` turn it from and into the shelf's text."""
        self._shelf, self.value, self._read, self._write = shelf, value, read, write
        self.was_damaged = False
        """Until a widget has said so."""

    def now(self) -> T:
        return self._stored()

    def _stored(self) -> T:
        if text := self._shelf.newer():
            try:
                with snapshots.checked():
                    self.value = self._read(text)
            except InvalidInput:
                self._shelf.set_aside()
                self.was_damaged = True
        return self.value

    def change(self, make: Callable[[T], T]) -> bool:
        """False if it cannot be stored, as for a shelf."""
        before = self._stored()
        if (changed := make(before)) == before:
            return True
        self.value = changed
        stored = self._shelf.put(self._write(changed))
        # Another may have written in between.
        return stored if self._stored() is changed else self.change(make)


def _read_learner(text: str) -> Learner:
    return from_stored(snapshots.read(text))


def _write_learner(learner: Learner) -> str:
    return snapshots.write(to_stored(learner))


class KeptLearner(Kept[Learner]):
    """One for all of a visitor's widgets."""

    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf, Learner(), _read_learner, _write_learner)
        self.shown: Callable[[Learner], Learner] = lambda learner: learner
        """What they may see of themselves, since a teacher can hold feedback back."""

    def now(self) -> Learner:
        return self.shown(self._stored())

    def record(self, lesson: str, widget: str, outcome: Outcome) -> bool:
        if not outcome.level:
            return self.change(lambda learner: outcome.learner or learner)
        first = outcome.answer if outcome.spent else None
        visit = Visit(lesson, widget + outcome.part, outcome.level, outcome.spent, first, outcome.recorded)
        return self.change(lambda learner: visited(learner, visit, outcome.answer, right=outcome.right))


class Place(NamedTuple):
    lesson: str
    """For one of the course's, its path within a language's folder. It goes into the learner's file."""
    widget: str
    """Its identity."""
    learner: KeptLearner
