"""What every game offers. Records, bots and tables are written against this."""

from collections.abc import Callable, Collection, Hashable, Sequence
from random import Random
from typing import Any, Protocol, Self

from azul_aurum.core.errors import IllegalMove, Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import whole_number

Move = Hashable
"""Either game's move. `str` gives its notation."""


class Game(Protocol):
    """An immutable, hashable position of either game. `azul.Game` and `aurum.Game` both fit this protocol."""

    @property
    def name(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def rules(self) -> Any: ...
    @property
    def round(self) -> int: ...
    @property
    def first_player(self) -> int: ...
    @property
    def manual(self) -> bool: ...
    @property
    def seed(self) -> int: ...
    @property
    def to_move(self) -> int | None: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def needs_deal(self) -> bool: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    @property
    def last_round(self) -> object: ...

    def __hash__(self) -> int: ...
    def legal_moves(self) -> Sequence[Move]: ...
    def read_move(self, move: object) -> Move: ...
    def play(self, move: Any) -> Self: ...
    def deal(self, deal: Sequence[str], /) -> Self: ...
    def view(self, seat: int) -> "View": ...

    def as_dealt(self) -> list[str]:
        """Return the argument to `deal` that gives this position, which must be at the start of a round."""

    def overcounts(self) -> list[str]:
        """Return a sentence for each thing of which the position has more than the box and the deal allow.

        `parse` refuses such a position, but a saved file that has one still opens.
        """

    def with_dealer(self, *, manual: bool, seed: int | None = None) -> Self:
        """Return the same position, with later deals either entered by hand (`manual`) or drawn from the seed.

        If a deal is due and is not to be entered by hand, it is made now.
        """


class View(Protocol):
    """All that one seat may know, and no more."""

    @property
    def seat(self) -> int: ...

    def legal_moves(self) -> Sequence[Move]: ...
    def sample(self, rng: Random) -> Game: ...


Bot = Callable[[Any, Random], object]
"""A function that takes a view and a random generator, and returns a move or its notation."""


def no_turn_error(game: Game) -> IllegalMove:
    """Return the error for a move that is made when nobody is to move."""
    if game.is_over:
        return IllegalMove("game-over", _("The game is over, so there are no more moves. Start a new game."))
    return IllegalMove("needs-deal", _("This round has not been dealt yet. Enter the deal first."))


def no_deal_error() -> IllegalMove:
    """Return the error for a deal that is entered when none is due."""
    return IllegalMove("no-deal-due", _("No deal is due: a hand-entered game takes one only between rounds."))


def check_seats(players: object, first_player: object, allowed: Collection[int]) -> tuple[int, int]:
    """Return the number of players and the first player's seat as ints, and refuse any that are out of range."""
    problems, seats = Problems(), max(allowed)
    with problems.at("players"):
        seats = whole_number(players, min(allowed), max(allowed))
    with problems.at("first_player"):
        first = whole_number(first_player, 0, seats - 1)
    problems.check()
    return seats, first
