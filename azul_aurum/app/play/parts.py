"""The parts that each game gives to tables, replays and the bot editor, each as a module in its folder."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from azul_aurum.app.base.controls import Menu
from azul_aurum.app.base.screen import Screen, Sheet
from azul_aurum.app.play.table_state import ClickResult, Picked, TableState
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.protocol import Move
from azul_aurum.draw.layout import Panel
from azul_aurum.records import Record
from azul_aurum.teach.tutor.tips import Tutor

G = TypeVar("G", contravariant=True)
M = TypeVar("M", contravariant=True)


class Clicks(Protocol[G, M]):
    """Turns clicks into a move, at a table, in a challenge and in a review."""

    def offer(self, game: G, picked: Picked, player: str) -> Screen:
        """Return the prompt, the buttons and the spots, without a picture. Each action returns a ClickResult."""

    def path(self, game: G, move: M) -> Picked:
        """Return the names of the spots and buttons that make a move."""


class TableLook(Protocol[M]):
    """Makes one game's screens at a table, and says how they are paced."""

    DEAL_EXAMPLE: str

    def show(self, state: TableState, choose: Callable[[ClickResult], Any]) -> Screen:
        """Return the table. `choose` gives the next state after a click towards a move."""

    def move_list(self, state: TableState) -> list[str]:
        """Return a sentence for each move so far, with no secrets."""

    def sheet(self, result: Any, names: Sequence[str]) -> Sheet:
        """Return the score table for one finished round, which is a game's `last_round`."""

    def pauses(self, record: Record) -> int:
        """Return for how many screens the table stops after the record's last move."""

    def automatic_move(self, state: TableState) -> Move | None:
        """Return a move that is made for the person to move, without asking them."""

    def position_to_choose(self, state: TableState) -> Any:
        """Return the position in which someone at this screen has a move to choose, or None."""

    def why_round_ended(self, state: TableState) -> str:
        """Say what ended the round that the last move finished."""

    def beats(self, state: TableState, move: M) -> tuple[float, float]:
        """Return the beats for which a bot seems to think, and for which its move is then shown."""


class BetweenTricks(Protocol):
    """Decides what a table does between tricks. `aurum/between_tricks.py` explains each part."""

    def after_move(self, before: TableState, state: TableState) -> TableState: ...
    def pause_seconds(self, state: TableState, pace: float) -> float | None: ...
    def hold_pause(self, state: TableState) -> TableState: ...
    def end_pause(self, state: TableState) -> TableState: ...
    def hold_early_move(self, state: TableState, move: Any) -> TableState: ...


class ReplayLook(Protocol[G, M]):
    """Draws and describes one game's moves in a replay."""

    def counts(self, move: M) -> bool:
        """Return whether a move is worth a step of its own."""

    def describe(self, game: G, move: M, player: str) -> str:
        """Say what a player does with a move."""

    def rows(self, record: Record, marks: Overlays) -> tuple[list[list[Panel]], Overlays]:
        """Return the panels of the record's last position, with nothing hidden, and the marks to put on them."""

    def outcome(self, before: G, game: G, names: Sequence[str]) -> str:
        """Describe any trick or round that ended between two positions. Lines after the first are details."""


class Option(NamedTuple):
    """One of a game's optional rules, as a menu offers it."""

    title: str
    choices: Mapping[object, str]

    def menu(self, name: str, value: object, on_change: Callable[[str], Any]) -> Menu:
        options = {str(choice): label for choice, label in self.choices.items()}
        return Menu(name, self.title, value=str(value), options=options, on_change=on_change)

    def read(self, value: str) -> object:
        return next(choice for choice in self.choices if str(choice) == value)


class Primer(NamedTuple):
    """The example code and the list of phrases with which the bot editor starts a pupil."""

    code: str
    phrases: tuple[tuple[str, str], ...]
    """Expressions that a bot can use, each with a catalogue entry for what it gives."""


@dataclass(frozen=True)
class GameParts:
    clicks: Clicks[Any, Any]
    table: TableLook[Any]
    replay: ReplayLook[Any, Any]
    options: Callable[[], Mapping[str, Option]]
    primer: Primer
    tutor: Tutor
    between_tricks: BetweenTricks | None = None
