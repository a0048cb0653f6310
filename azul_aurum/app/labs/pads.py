"""The part of the score keeper that differs between the games: how one round is entered."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, TypeVar

from azul_aurum.app.labs.aurum import pad as aurum_pad
from azul_aurum.app.labs.azul import pad as azul_pad
from azul_aurum.draw.layout import Panel
from azul_aurum.records import ScoreSheet

E = TypeVar("E")


class Pad(Protocol[E]):
    """One round of the score keeper, which has an entry for each side."""

    def blank(self, sheet: ScoreSheet) -> tuple[E, ...]: ...
    def panels(self, sheet: ScoreSheet, index: int, *, begun: bool) -> list[Panel]: ...
    def advice(self, sheet: ScoreSheet, index: int, *, begun: bool) -> str: ...

    def doubt(self, entries: Sequence[E]) -> str:
        """Why the round is probably not all entered yet."""

    def changes(self, sheet: ScoreSheet, index: int, spot: str) -> Iterator[tuple[E, ...]]:
        """What a click could make of the round. The first that the sheet allows is taken."""


PADS: dict[str, Pad[Any]] = {"azul": azul_pad, "aurum": aurum_pad}
