"""The base class of every exercise, table, lab and dialog, with the events and slow work that it deals in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.actions import Close, wrapped
from azul_aurum.app.base.controls import Control
from azul_aurum.app.base.screen import Layout, Screen
from azul_aurum.app.base.snapshots import Data
from azul_aurum.core.language import N_, get_language, speaking

S = TypeVar("S")
T = TypeVar("T")

SPOT = "spot"
"""The `control` of an event that is a click in the picture. Its value is the spot's name."""


class Event(NamedTuple):
    """One use of a control, as a host reports it."""

    control: str
    value: str | bytes = ""
    context: str | None = None
    """The context of the screen on which it was made, if the host knows."""

    def source(self, controls: Iterable[Control]) -> Control | None:
        """Return the one of these controls that could have sent this event, if any."""
        return next(
            (each for each in controls if each.name == self.control and each.accepts(self.value)), None
        )


class Cancelled(Exception):
    """Raised inside work that is no longer wanted."""


class Progress:
    """Lets work report how far it has got, by calling `progress(done, total)`, which raises if it is cancelled."""

    def __init__(
        self,
        show: Callable[[float], object] = lambda share: None,
        interrupted: Callable[[], bool] = lambda: False,
        turn_seconds: float | None = None,
        others_waiting: int = 0,
    ) -> None:
        """A host that cannot call `stop` while work runs gives `interrupted`, which the work then asks.

        A host whose workers serve a whole class gives `turn_seconds`. Work that can be done in parts then keeps
        to one process, and hands back a part after about that long, so that other people get their turn.
        It also says how many `others_waiting` there were when this work began.
        """
        self.show, self._interrupted, self._stopped = show, interrupted, False
        self.turn_seconds, self.others_waiting = turn_seconds, others_waiting

    @property
    def stopped(self) -> bool:
        if self._interrupted():
            self.stop()
        return self._stopped

    def stop(self) -> None:
        self._stopped = True

    def __call__(self, done: int, total: int) -> None:
        if self.stopped:
            raise Cancelled
        self.show(done / max(1, total))


@dataclass(frozen=True)
class Work(Generic[S]):
    """Something too slow to do while handling an event. The host calls `run`, on any thread or in another process."""

    key: Hashable
    """Identifies the work. The host goes on with it for as long as this stays equal."""
    run: Callable[[Progress], Any] | None
    """A `partial` of a module's function and plain data, so that it can be pickled. None for a mere pause."""
    done: Callable[[Any], S | Close]
    """Returns the next state, given the result. A result that is a File is downloaded too."""
    stopped: S | Close
    """The next state if the work is cancelled or fails. The work must not be due in it."""
    visible: bool = True
    """Whether there is a progress bar, with Cancel."""
    partial: bool = False
    """Whether Cancel only asks it to return what it has."""
    seconds: Callable[[Any], float] = lambda result: 0
    """Returns the least time that the work should seem to take, given its result."""
    can_wait: bool = False
    """Whether it only improves on what is already shown, and so should give way to all other work."""
    cancel: str = N_("Cancel")
    """The label of the Cancel button, as a catalogue entry."""

    def within(self, wrap: Callable[[S], T]) -> "Work[T]":
        """Return the work with its states passed through `wrap`, for a state that holds this one."""
        outer: Work[Any] = self
        return replace(
            outer, done=lambda result: wrapped(self.done(result), wrap), stopped=wrapped(self.stopped, wrap)
        )


class Done(NamedTuple):
    """The event that brings the result of some work."""

    key: Hashable
    result: object = None
    stopped: bool = False


class Controller(ABC, Generic[S]):
    """The behaviour of one widget or view, written as pure functions of an immutable state.

    A subclass writes `show`. It adds `due` if it has slow work, and `to_data` and `from_data` if it is stored.

    A state is made of frozen dataclasses, tuples, plain values and records, and holds no translated text.
    What only some controllers do, such as having a value or being an exercise, is in `abilities.py`.
    """

    layout: Layout
    offers: ClassVar[tuple[str, ...]] = ()
    """The names of the attributes that are public on its widget."""
    stored = True
    """Whether its state is kept for next time."""

    def __init__(self, start: S) -> None:
        self.start = self.state = start
        self.variant = ""
        """A text that tells this call from another that shares its identity, and so its store."""
        self.language = get_language()
        self._screen: Screen | None = None
        self._work: Work[S] | None = None

    @abstractmethod
    def show(self, state: S) -> Screen:
        """Return the screen for a state. Each control's action returns the next state, or opens or closes a view."""

    def to_data(self, state: S) -> Data:
        """Return what is stored of a state, as JSON data with a "kind". Every controller that is `stored` has this."""
        raise NotImplementedError

    def from_data(self, data: Data) -> S:
        """Return the state to go on from, given what `to_data` returned. Any exception refuses the data."""
        raise NotImplementedError

    def due(self, state: S) -> Work[S] | None:
        """Return any slow work that the state is waiting for."""
        return None

    def afresh(self, state: S) -> S:
        """Return the state after Start again."""
        return self.start

    def screen(self) -> Screen:
        """Return the screen of the present state."""
        return self._screen or self.become(self.state)

    def work(self) -> Work[S] | None:
        """Return any work that is due in the present state."""
        self.screen()
        return self._work

    def snapshot(self) -> Data:
        return self.to_data(self.state)

    def restore(self, snapshot: Data) -> None:
        """Go on from a snapshot. Refuse one that is damaged, or is of another kind of widget."""
        with speaking(self.language), snapshots.checked():
            if snapshot["kind"] != self.to_data(self.start)["kind"]:
                raise ValueError("another kind of widget")
            self.become(self.from_data(snapshot))

    def become(self, state: S) -> Screen:
        """Enter a state, and return its screen. A state that cannot be shown is never entered."""
        with speaking(self.language):
            screen, work = self.show(state), self.due(state)
        self.state, self._screen, self._work = state, screen, work
        return screen
