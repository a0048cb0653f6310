"""What an Azul player knows: everything but the order in which tiles will leave the bag."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from azul_aurum.azul.board import Board
from azul_aurum.azul.game import Game, Preview
from azul_aurum.azul.moves import Move, WallMove
from azul_aurum.azul.rules import Rules
from azul_aurum.azul.scoring import RoundResult
from azul_aurum.azul.tiles import Factory
from azul_aurum.core.chance import check_rng, next_seed


@dataclass(frozen=True)
class View:
    """What one `seat` knows: all of the game but its coming deals. Get one from `game.view`.

    >>> azul.Game.new().view(0).scores
    (0, 0)
    """

    seat: int
    _seedless: Game

    @property
    def board(self) -> Board:
        """This seat's own board."""
        return self.boards[self.seat]

    @property
    def boards(self) -> tuple[Board, ...]:
        """Each seat's board."""
        return self._seedless.boards

    @property
    def factories(self) -> tuple[Factory, ...]:
        """The tiles on each factory."""
        return self._seedless.factories

    @property
    def centre(self) -> str:
        """The tiles in the centre, without the marker."""
        return self._seedless.centre

    @property
    def marker(self) -> int | None:
        """The seat that took the first-player marker, or None while it is in the centre."""
        return self._seedless.marker

    @property
    def bag(self) -> str:
        """The tiles in the bag, in colour order."""
        return self._seedless.bag

    @property
    def lid(self) -> str:
        """The tiles in the lid, in colour order."""
        return self._seedless.lid

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score."""
        return self._seedless.scores

    @property
    def round(self) -> int:
        """The number of the round, from 1."""
        return self._seedless.round

    @property
    def last_round(self) -> RoundResult | None:
        """The scoring of the last round that has ended, or None in the first."""
        return self._seedless.last_round

    @property
    def phase(self) -> str:
        """What the game is waiting for: "take", "tile", "deal" or "over"."""
        return self._seedless.phase

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, or None if it is nobody's."""
        return self._seedless.to_move

    @property
    def players(self) -> int:
        """The number of players."""
        return self._seedless.players

    @property
    def rules(self) -> Rules:
        """The game's options."""
        return self._seedless.rules

    def legal_moves(self) -> Sequence[Move | WallMove]:
        """Return the moves that this seat can play. There are none unless it is to move.

        >>> azul.Game.new().view(1).legal_moves()
        []
        """
        return self._seedless.legal_moves() if self.to_move == self.seat else []

    def preview(self, move: Move | str) -> Preview:
        """Return what a `move`, or text such as "3R2", would do to the mover's board. See `Game.preview`.

        >>> azul.Game.parse("factories=RRRY").view(0).preview("1R2").on_floor
        1
        """
        return self._seedless.preview(move)

    def sample(self, rng: Random) -> Game:
        """Return a whole game that fits this view, with its coming deals drawn from `rng`, a `random.Random`.

        >>> from random import Random
        >>> azul.Game.new().view(0).sample(Random(1)).round
        1
        """
        check_rng(rng)
        return self._seedless._replace(seed=next_seed(rng))

    def __repr__(self) -> str:
        return f"{self._seedless!r}.view({self.seat})"
