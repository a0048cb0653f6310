"""What an Azul player knows: everything but the order in which tiles will leave the bag."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from azul_aurum.azul.board import Board
from azul_aurum.azul.game import Game, Preview
from azul_aurum.azul.moves import Move, WallMove
from azul_aurum.azul.rules import Rules
from azul_aurum.azul.tiles import Factory
from azul_aurum.core.chance import check_rng, next_seed


@dataclass(frozen=True)
class View:
    seat: int
    _seedless: Game

    @property
    def board(self) -> Board:
        """This seat's own board."""
        return self.boards[self.seat]

    @property
    def boards(self) -> tuple[Board, ...]:
        return self._seedless.boards

    @property
    def factories(self) -> tuple[Factory, ...]:
        return self._seedless.factories

    @property
    def centre(self) -> str:
        return self._seedless.centre

    @property
    def marker(self) -> int | None:
        return self._seedless.marker

    @property
    def bag(self) -> str:
        return self._seedless.bag

    @property
    def lid(self) -> str:
        return self._seedless.lid

    @property
    def scores(self) -> tuple[int, ...]:
        return self._seedless.scores

    @property
    def round(self) -> int:
        return self._seedless.round

    @property
    def phase(self) -> str:
        return self._seedless.phase

    @property
    def to_move(self) -> int | None:
        return self._seedless.to_move

    @property
    def players(self) -> int:
        return self._seedless.players

    @property
    def rules(self) -> Rules:
        return self._seedless.rules

    def legal_moves(self) -> Sequence[Move | WallMove]:
        return self._seedless.legal_moves() if self.to_move == self.seat else []

    def preview(self, move: Move | str) -> Preview:
        return self._seedless.preview(move)

    def sample(self, rng: Random) -> Game:
        """A whole game that fits this view, with its coming deals drawn from `rng`."""
        check_rng(rng)
        return self._seedless._replace(seed=next_seed(rng))

    def __repr__(self) -> str:
        return f"{self._seedless!r}.view({self.seat})"
