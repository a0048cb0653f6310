"""Undo and Redo, for tables, labs, the score keeper and challenges alike."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from azul_aurum.app.screen import Button, tool
from azul_aurum.core.language import _

T = TypeVar("T")

STEPS = 200


@dataclass(frozen=True)
class History(Generic[T]):
    now: T
    past: tuple[T, ...] = ()
    future: tuple[T, ...] = ()
    typing: str = ""
    """The field that made the latest step, whose further letters are part of that step."""

    def then(self, value: T, *, typing: str = "") -> "History[T]":
        """One more step to undo."""
        if typing and typing == self.typing:
            return self.amended(value)
        return History(value, (*self.past, self.now)[-STEPS:], (), typing)

    def amended(self, value: T) -> "History[T]":
        """A change that is undone together with the step before it."""
        return replace(self, now=value)

    def undone(self) -> "History[T]":
        return History(self.past[-1], self.past[:-1], (self.now, *self.future))

    def redone(self) -> "History[T]":
        return History(self.future[0], (*self.past, self.now), self.future[1:])

    def undo_button(self) -> Button:
        return tool("undo", _("Undo"), bool(self.past))

    def redo_button(self) -> Button:
        return tool("redo", _("Redo"), bool(self.future))
