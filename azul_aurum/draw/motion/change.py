"""The pieces that differ between two pictures, and the flights that a game makes of them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from azul_aurum.core.overlays import split_seat
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import Piece


class Endpoint(NamedTuple):
    """Where a flight starts or stops: at a piece, or else at a pile such as the bag."""

    spot: str
    panel: Panel | None = None
    piece: Piece | None = None
    holder: int | None = None
    """The seat whose place it is, where its spot does not say."""

    @property
    def face(self) -> str:
        return self.piece.face if self.piece else ""

    @property
    def seat(self) -> int | None:
        return split_seat(self.spot)[0] if self.holder is None else self.holder

    @property
    def name(self) -> str:
        """The spot without its seat."""
        return split_seat(self.spot)[1]

    def is_same(self, other: "Endpoint") -> bool:
        """Return whether both are the very same piece on the page. Panels that look alike share their pieces."""
        return self.panel is other.panel and self.piece is other.piece


NOWHERE = Endpoint("")


class Flight(NamedTuple):
    """One piece's journey from one place to another."""

    source: Endpoint
    target: Endpoint
    stage: int
    """When it flies. Flights of one stage go together, after those of any lower one."""
    face: str
    """What is seen to fly."""


class Change:
    """The pieces that differ between two pictures, which a game's `explain` turns into `flights`.

    `left` and `arrived` are the pieces that no flight has accounted for yet.
    """

    def __init__(self, before: Picture, after: Picture) -> None:
        old, new = _laid(before), _laid(after)
        self.before, self.flights = before, list[Flight]()
        self.left, self.arrived = _missing(old, new), _missing(new, old)
        self.is_guess = False
        """Whether like pieces may have been mixed up, as when several moves are undone at once."""
        self.shifts = []
        """Pieces that only made room, or closed a gap."""
        for target in self.arrived[:]:
            for source in self.left:
                if source.spot == target.spot and source.face == target.face:
                    self.left.remove(source)
                    self.arrived.remove(target)
                    self.shifts.append(Flight(source, target, 0, target.face))
                    break

    def fly(self, source: Endpoint, target: Endpoint, stage: int) -> None:
        self.left = [end for end in self.left if not end.is_same(source)]
        self.arrived = [end for end in self.arrived if not end.is_same(target)]
        self.flights.append(Flight(source, target, stage, target.face or source.face))

    def pair(
        self, sources: Callable[[Endpoint], bool], targets: Callable[[Endpoint], bool], stage: int
    ) -> None:
        """Fly each arrived piece that `targets` picks from a like piece that `sources` picks.

        If a piece is drawn twice, its larger drawing flies.
        """
        for target in sorted(filter(targets, self.arrived), key=largest_first):
            if alike := [end for end in self.left if end.face == target.face and sources(end)]:
                self.fly(min(alike, key=largest_first), target, stage)


class GameMotion(NamedTuple):
    """How a game's pieces move."""

    owns: Callable[[str], bool]
    """Whether a face is one of its pieces'."""
    explain: Callable[[Change], None]
    """Adds the flights that lead from the earlier picture to the later."""
    is_secret: Callable[[Endpoint], bool]
    """Whether a piece that goes there must be shown face down."""
    name_pieces: Callable[[Sequence[str]], str]
    name_place: Callable[[Endpoint], str]
    """Names a place in words, without its owner. It gives "" for a place that is not worth a mention."""


_Laid = dict[object, tuple[Panel, Piece]]


def _laid(picture: Picture) -> _Laid:
    """Return a picture's pieces, keyed by all that decides where each is on the page."""
    return {
        (panel.name, len(row), panel.sketch.width, piece.face, piece.box): (panel, piece)
        for row in picture.rows
        for panel in row
        for piece in panel.sketch.pieces
    }


def _missing(laid: _Laid, others: _Laid) -> list[Endpoint]:
    """Return the pieces of `laid` that are not in the same place in `others`."""
    gone = (found for key, found in laid.items() if key not in others)
    return [Endpoint(_spot_of(panel, piece.box), panel, piece) for panel, piece in gone]


def _spot_of(panel: Panel, box: Box) -> str:
    return next((spot.name for spot in panel.sketch.spots if spot.box.holds(box.middle)), "")


def largest_first(end: Endpoint) -> float:
    """Return a key that sorts the largest drawing of a piece first."""
    return -end.piece.box.height if end.piece else 0
