"""The part of the score keeper that differs between the games: how one round is entered."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, TypeVar

from azul_aurum.app.labs.aurum import pad as aurum_pad
from azul_aurum.app.labs.azul import pad as azul_pad
from azul_aurum.draw.sketch import Sketch
from azul_aurum.records import ScoreSheet

E = TypeVar("E")


class Pad(Protocol[E]):
    """How one game's rounds are entered. A round has an entry for each side, and `index` counts rounds from 0."""

    def blank(self, sheet: ScoreSheet) -> tuple[E, ...]:
        """Return the entries of a round in which nothing has been chosen yet."""

    def draw(self, sheet: ScoreSheet, index: int, side: int, *, is_finished: bool) -> Sketch:
        """Draw a tab for each side, over the buttons for this side's entry."""

    def describe(self, sheet: ScoreSheet, index: int, side: int) -> str:
        """Say what this side's entry scores or, while it is blank, what to choose."""

    def doubt(self, entries: Sequence[E]) -> str:
        """Say why the round is probably not all entered yet, or return ""."""

    def changes(self, sheet: ScoreSheet, index: int, spot: str) -> Iterator[tuple[E, ...]]:
        """Yield what a click could make of the round. The first that the sheet allows is taken."""


PADS: dict[str, Pad[Any]] = {"azul": azul_pad, "aurum": aurum_pad}
