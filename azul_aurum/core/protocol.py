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
    """An immutable, hashable position."""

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
        """At the start of a round: the argument to `deal` that gives this position."""

    def overcounts(self) -> list[str]:
        """What it has more of than the box and the deal allow. `parse` refuses that, but a saved file opens."""

    def with_dealer(self, *, manual: bool, seed: int | None = None) -> Self:
        """The same position with later deals entered by hand, or drawn from the seed (now, if one is due)."""


class View(Protocol):
    """All that one seat may know, and no more."""

    @property
    def seat(self) -> int: ...

    def legal_moves(self) -> Sequence[Move]: ...
    def sample(self, rng: Random) -> Game: ...


Bot = Callable[[Any, Random], object]
"""Given a view and a source of chance, returns a move or its notation."""


def no_turn(game: Game) -> IllegalMove:
    """The refusal of any move when nobody is to move."""
    if game.is_over:
        return IllegalMove("game-over", _("The game is over, so there are no more moves. Start a new game."))
    return IllegalMove("needs-deal", _("This round has not been dealt yet. Enter the deal first."))


def no_deal() -> IllegalMove:
    return IllegalMove("no-deal-due", _("No deal is due: a hand-entered game takes one only between rounds."))


def check_seats(players: object, first_player: object, allowed: Collection[int]) -> tuple[int, int]:
    problems, seats = Problems(), max(allowed)
    with problems.at("players"):
        seats = whole_number(players, min(allowed), max(allowed))
    with problems.at("first_player"):
        first = whole_number(first_player, 0, seats - 1)
    problems.check()
    return seats, first
