"""Undo and Redo, for tables, labs, the score keeper and challenges alike."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from azul_aurum.app.base.controls import Button, tool
from azul_aurum.app.base.snapshots import Data
from azul_aurum.core.language import _

T = TypeVar("T")

STEPS = 200
"""How many steps can be undone."""


@dataclass(frozen=True)
class History(Generic[T]):
    """A value, with the earlier values that Undo goes back to and the later ones that Redo brings back."""

    now: T
    past: tuple[T, ...] = ()
    future: tuple[T, ...] = ()
    typing: str = ""
    """The field that made the latest step, whose further letters are part of that step."""

    def then(self, value: T, *, typing: str = "") -> "History[T]":
        """Return the history with a new value, as one more step to undo."""
        if typing and typing == self.typing:
            return self.amended(value)
        return History(value, (*self.past, self.now)[-STEPS:], (), typing)

    def amended(self, value: T) -> "History[T]":
        """Return the history with a change that is undone together with the step before it."""
        return replace(self, now=value)

    def undone(self) -> "History[T]":
        return History(self.past[-1], self.past[:-1], (self.now, *self.future))

    def redone(self) -> "History[T]":
        return History(self.future[0], (*self.past, self.now), self.future[1:])

    def to_data(self, write: Callable[[T], object]) -> Data:
        """Return every step as `write` gives it."""
        return {"now": write(self.now), "undo": [*map(write, self.past)], "redo": [*map(write, self.future)]}

    @staticmethod
    def from_data(data: Data, read: Callable[[Any], T]) -> "History[T]":
        return History(read(data["now"]), tuple(map(read, data["undo"])), tuple(map(read, data["redo"])))

    def undo_button(self, go_to: Callable[["History[T]"], object]) -> Button:
        """Return the Undo button. `go_to` makes the next state from the history as it is after that."""
        return tool("undo", _("Undo"), bool(self.past), on_click=lambda: go_to(self.undone()))

    def redo_button(self, go_to: Callable[["History[T]"], object]) -> Button:
        return tool("redo", _("Redo"), bool(self.future), on_click=lambda: go_to(self.redone()))
