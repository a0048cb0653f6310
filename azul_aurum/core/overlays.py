"""Marks to paint over a picture: plain values that teaching code makes and drawing code paints.

They point at *spots*, the short names of things in a picture, such as "line 2", "wall 3,4" or "C7".
Each game's `spots` module builds those names.
"""

from operator import add
from typing import Any, NamedTuple

Pairs = tuple[tuple[str, str], ...]


class Overlays(NamedTuple):
    highlight: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    """Spots to cross out."""
    runs: Pairs = ()
    """A frame round everything from one spot to another."""
    arrows: Pairs = ()
    labels: Pairs = ()
    """(spot, a few characters)"""
    ghosts: Pairs = ()
    """(spot, tiles): Azul tiles that are not there yet, drawn faintly."""

    def plus(self, other: "Overlays") -> "Overlays":
        return Overlays._make(map(add, self, other))

    def spots(self) -> set[str]:
        """Every spot that is pointed at."""
        ends = [spot for pair in self.runs + self.arrows for spot in pair]
        marked = [spot for spot, _ in self.labels + self.ghosts]
        return {*self.highlight, *self.wrong, *ends, *marked}


NO_OVERLAYS = Overlays()


class Scene(NamedTuple):
    """Anything that can be drawn, with its marks."""

    subject: Any
    overlays: Overlays = NO_OVERLAYS


def of_seat(seat: int | None, spot: str) -> str:
    """On a whole table, a player's spots start with their number: "2:line 3"."""
    return spot if seat is None else f"{seat + 1}:{spot}"


def split_seat(spot: str) -> tuple[int | None, str]:
    number, colon, rest = spot.partition(":")
    return (int(number) - 1, rest) if colon else (None, spot)
