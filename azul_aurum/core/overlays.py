"""Marks to paint over a picture: plain values that teaching code makes and drawing code paints.

They point at *spots*, the short names of things in a picture, such as "line 2", "wall 3,4" or "C7".
Each game's `spots` module builds those names.
"""

from operator import add
from typing import Any, NamedTuple

Pairs = tuple[tuple[str, str], ...]


class Overlays(NamedTuple):
    """All the marks on one picture, by kind. Each mark names the spots that it goes on."""

    highlight: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    """Spots to cross out."""
    runs: Pairs = ()
    """Pairs of spots. A frame is drawn round everything from the first to the second."""
    arrows: Pairs = ()
    labels: Pairs = ()
    """Pairs of a spot and a few characters to write on it."""
    ghosts: Pairs = ()
    """Pairs of a spot and some Azul tiles that are not there yet, which are drawn faintly."""

    def plus(self, other: "Overlays") -> "Overlays":
        return Overlays._make(map(add, self, other))

    def spots(self) -> set[str]:
        """Return every spot that these marks point at."""
        ends = [spot for pair in self.runs + self.arrows for spot in pair]
        marked = [spot for spot, _ in self.labels + self.ghosts]
        return {*self.highlight, *self.wrong, *ends, *marked}


NO_OVERLAYS = Overlays()


class Scene(NamedTuple):
    """Anything that can be drawn, with its marks."""

    subject: Any
    overlays: Overlays = NO_OVERLAYS


def of_seat(seat: int | None, spot: str) -> str:
    """Return the name of one player's spot on a whole table, such as "2:line 3". With no seat, it is unchanged."""
    return spot if seat is None else f"{seat + 1}:{spot}"


def split_seat(spot: str) -> tuple[int | None, str]:
    """Split a name such as "2:line 3" into its seat, from 0, and the rest. The seat is None if it names none."""
    number, colon, rest = spot.partition(":")
    return (int(number) - 1, rest) if colon else (None, spot)
