"""The stores that a host supplies so that work is remembered: one for each widget, and one for the learner."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, NamedTuple, Protocol, TypeVar

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.past_games import PastGames
from azul_aurum.app.base.people import People, Waiting
from azul_aurum.core.errors import InvalidInput
from azul_aurum.teach.learning.learner import Learner, record_visit, with_known_mistakes
from azul_aurum.teach.learning.progress import StepSeen, Visit

T = TypeVar("T")

LEARNER = "", "learner", 0
"""The lesson, call and occurrence of the learner's store."""
PAST_GAMES = "", "past games", 0


class Store(Protocol):
    """A place in which a host keeps one text."""

    def newer(self) -> str | None:
        """Return the stored text, unless this object has already read or written that very text."""

    def put(self, text: str) -> str:
        """Store a text, but never over newer work.

        Return why it could not be stored, as a catalogue entry.
        That is empty if it was stored, or if the user is told elsewhere.
        """

    def set_aside(self) -> None:
        """Keep what is stored, out of the way."""


class StoredValue(Generic[T]):
    """A value in a store that several widgets or processes share."""

    def __init__(self, store: Store, value: T, read: Callable[[str], T], write: Callable[[T], str]) -> None:
        """`value` stands until something is stored. `read` and `write` turn it from and into the store's text."""
        self._store, self.value, self._read, self._write = store, value, read, write
        self.was_damaged = False
        """Whether the stored text could not be read. It is reset once a widget has told the user."""

    def now(self) -> T:
        return self._stored()

    def _stored(self) -> T:
        if text := self._store.newer():
            try:
                with snapshots.checked():
                    self.value = self._read(text)
            except InvalidInput:
                self._store.set_aside()
                self.was_damaged = True
        return self.value

    def change(self, make: Callable[[T], T]) -> str:
        """Change the value. Return why it could not be stored, as a store does."""
        before = self._stored()
        if (changed := make(before)) == before:
            return ""
        self.value = changed
        problem = self._store.put(self._write(changed))
        # Another may have written in between.
        return problem if self._stored() is changed else self.change(make)


def _read_people(text: str) -> People:
    return People.from_data(snapshots.read(text))


def _write_people(people: People) -> str:
    return snapshots.write(people.to_data())


def _read_games(text: str) -> PastGames:
    return PastGames.from_data(snapshots.read(text))


def _write_games(games: PastGames) -> str:
    return snapshots.write(games.to_data())


class StoredLearner:
    """The stored learner that all of a visitor's widgets share, and the other people who use the same device."""

    def __init__(self, store: Store, games_store: Store) -> None:
        self._people = StoredValue(store, People(), _read_people, _write_people)
        self.past_games = StoredValue(games_store, PastGames(), _read_games, _write_games)
        """The device's finished games. They are large and seldom change, so they have a store of their own."""
        self.shown: Callable[[Learner], Learner] = lambda learner: learner
        """Returns as much of a learner as they may see of themselves, since a teacher can hold feedback back."""
        self.in_class = False
        """Whether they are in a shared class, where the class decides who they are and the teacher follows them."""
        self.name_in_class: Callable[[], str] = lambda: ""

    @property
    def value(self) -> Learner:
        """The learner as last read, without asking the store."""
        return self._people.value.learner

    def now(self) -> Learner:
        return self.shown(self._people.now().learner)

    def others(self) -> tuple[Waiting, ...]:
        return self._people.now().others

    def take_damage_report(self) -> bool:
        """Return whether the stored progress could not be read. Only the first widget to ask is told."""
        was_damaged, self._people.was_damaged = self._people.was_damaged, False
        return was_damaged

    def change(self, make: Callable[[Learner], Learner]) -> str:
        """Change the present learner. Return why that could not be stored, as a store does."""
        return self.change_person(lambda people: replace(people, learner=make(people.learner)))

    def change_person(self, make: Callable[[People], People]) -> str:
        return self._people.change(make)

    def record(self, place: "Place", outcome: Outcome) -> str:
        """Store what an event showed of the learner. Return why that could not be done, as a store does."""
        if outcome.deleted_game:
            return self.past_games.change(lambda games: games.without(outcome.deleted_game))
        if newcomer := outcome.newcomer:
            return self.change_person(lambda people: people.joined_by(newcomer))
        if not outcome.level:
            return self.change(lambda learner: outcome.learner or learner)
        first = outcome.answer if outcome.spent else None
        visit = Visit(
            place.lesson,
            place.widget + outcome.part,
            outcome.level,
            outcome.spent,
            first,
            outcome.recorded,
            step=place.step,
        )

        def with_visit(learner: Learner) -> Learner:
            learner = record_visit(learner, visit, outcome.answer, right=outcome.right)
            # Weighing a whole class's answers at once would keep the teacher waiting for a minute.
            return with_known_mistakes(learner) if self.in_class else learner

        return self.change(with_visit)


class Place(NamedTuple):
    """Where in the course a widget is, and whose progress it adds to."""

    lesson: str
    """The lesson's name in the learner's file. For one of the course's, that is its path in a language's folder."""
    widget: str
    """The widget's identity, which is made from its call and arguments."""
    learner: StoredLearner
    step: StepSeen = StepSeen()
