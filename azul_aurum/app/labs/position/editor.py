"""What the position lab remembers, and what it needs of each game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from azul_aurum.app.base.controls import Button, tool
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.labs.lab import LabController, LabState
from azul_aurum.app.play.table_state import TableState
from azul_aurum.core.language import player_name
from azul_aurum.core.protocol import Game
from azul_aurum.teach.lab.drafts import Draft

D = TypeVar("D", bound=Draft)
G = TypeVar("G", bound=Game)


@dataclass(frozen=True)
class PositionState(LabState):
    """What the position lab remembers. Its history holds the draft in notation."""

    part: str = ""
    """The part of the table that is being copied: a seat's number, a word of the game's own, or "" for its first."""
    target: str = ""
    """The area that takes the next piece, or the piece to place. "" for the obvious one."""
    asked: tuple[str, ...] = ()
    """The question of chance, as its menus' values."""
    coach: TableState | None = None
    play: TableState | None = None
    scoring: int = 0
    """Which of the position's scoring labs is open."""
    lab: LabState | None = None

    def seat(self, players: int) -> int | None:
        """Return the seat that is being copied, or None for another part of the table."""
        return int(self.part) % players if self.part.isdecimal() else None


class Edit(NamedTuple):
    """What a control or a click does while a position is being set up."""

    draft: Draft | None = None
    """The changed draft, if it has changed."""
    target: str = ""
    part: str | None = None
    """Another part of the table to show, if any."""
    typing: str = ""
    """The field that made the change. Undo takes back all that was typed there at once."""


class PositionEditor(ABC, Generic[D, G]):
    """What the position lab needs of one game: how to show and change a draft of a whole table."""

    examples: Mapping[str, str]

    @abstractmethod
    def parse(self, text: str) -> D: ...

    @abstractmethod
    def cleared(self, draft: D) -> D:
        """Return an empty table with the same players and rules."""

    @abstractmethod
    def draft_of(self, game: G, seats: Collection[int]) -> D:
        """Return as much of a position as these seats may see."""

    @abstractmethod
    def draw(self, state: PositionState, draft: D) -> Screen:
        """Return the part that is being copied, with the tabs of all the parts. Each action returns an Edit."""

    @abstractmethod
    def odds(self, state: PositionState, draft: D) -> Screen:
        """Return the odds of the position. Each action returns the next value of `PositionState.asked`."""

    @abstractmethod
    def scoring_labs(self, draft: D) -> Mapping[str, tuple[LabController[Any, Any], str]]:
        """Return each lab that can score this position, with its scenario, by title."""


def seat_names(players: int) -> dict[str, str]:
    return {str(seat): player_name(seat) for seat in range(players)}


def part_tabs(titles: Mapping[str, str], shown: str) -> tuple[Button, ...]:
    return tuple(
        tool(
            f"part {part}", title, primary=part == shown, on_click=partial(Edit, part=part), style="part-tab"
        )
        for part, title in titles.items()
    )
