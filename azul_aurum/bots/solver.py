"""Searching the end of a round in full, for either game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from itertools import chain
from typing import Generic, TypeVar

from azul_aurum.core.protocol import Game, Move
from azul_aurum.records.games import kind_of

POINT = 100
"""Values are whole hundredths of a point, so that comparisons are the same on all machines."""
INFINITY = 10**9

G = TypeVar("G", bound=Game)
S = TypeVar("S")


class SearchLimitReached(Exception):
    """Raised when a search has looked at all the positions that it may."""


class Solver(ABC, Generic[G, S]):
    """An alpha-beta search to the end of a round, which remembers the bounds that it finds.

    A game's subclass says what its states are, and which follow which.

    A value is the lead that the side to move at `start` can force, if all others play to lower it. A few hundredths
    stand for the rules' tie-break, so a value is above 0 just if the side wins alone.
    """

    def __init__(self, start: G, limit: int = INFINITY) -> None:
        assert start.to_move is not None
        self.start, self.seat = start.with_dealer(manual=True), start.to_move
        self.side = next(side for side in kind_of(start).sides[start.players] if self.seat in side)
        self.visits, self.limit = 0, limit
        self.exact = True
        """True until some line of play that was tried has an end whose worth can only be estimated."""
        self.pulse: Callable[[], object] = lambda: None
        """Called every so often, so that a long search can be stopped."""
        self._known: dict[Hashable, tuple[int, int, tuple[S | int, ...]]] = {}

    @abstractmethod
    def state(self, game: G) -> S | int:
        """Return the state for a position that follows `start` or, if nothing is left to search, its value."""

    @abstractmethod
    def about(self, state: S) -> tuple[Hashable, int | None]:
        """Return a key that is equal for states with the same future, and the seat to move."""

    @abstractmethod
    def following(self, state: S) -> Iterator[S | int]:
        """Yield what each move leads to, the likeliest first."""

    def value(self, game: G, guess: int = 0) -> int:
        """Return a position's value. It closes in from `guess` with yes-or-no searches, which prune the most."""
        state, low, high = self.state(game), -INFINITY, INFINITY
        while low < high:
            target = max(guess, low + 1)
            guess = self._search(state, target)
            low, high = (guess, high) if guess >= target else (low, guess)
        return low

    def leads(self) -> dict[Move, float]:
        """Return the lead in points after each legal move at `start`. The best is first, counting the tie-break."""
        values = self.values(self.start)
        return {move: float(points(value)) if self.exact else value / POINT for move, value in values.items()}

    def values(self, game: G) -> dict[Move, int]:
        """Return the value of every legal move, best first."""
        values, guess = {}, 0
        for move in game.legal_moves():
            guess = values[move] = self.value(game.play(move), guess)
        return dict(sorted(values.items(), key=lambda pair: -pair[1]))

    def reaches(self, game: G, target: int) -> bool:
        """Return whether a position's value is at least `target`."""
        return self._search(self.state(game), target) >= target

    def best(self, game: G) -> Move:
        """Return the mover's best move. Of equally good ones, it is the first that the rules list."""
        value, ours = self.value(game), game.to_move in self.side
        return next(
            move
            for move in game.legal_moves()
            if self.reaches(game.play(move), value if ours else value + 1) == ours
        )

    def line(self, game: G) -> Iterator[Move]:
        """Yield the best play of all seats, to the round's end."""
        while game.to_move is not None:
            yield (move := self.best(game))
            game = game.play(move)

    def _search(self, state: S | int, target: int) -> int:
        """Return a bound on the value: a lower bound if it is `target` or more, and otherwise an upper bound."""
        self.visits += 1
        if not self.visits % 4096:
            self.pulse()
        if isinstance(state, int):
            return state
        key, seat = self.about(state)
        low, high, likeliest = self._known.get(key, (-INFINITY, INFINITY, ()))
        if low >= target or high < target:
            return low if low >= target else high
        if self.visits > self.limit:
            raise SearchLimitReached
        ours = seat in self.side
        best = -INFINITY if ours else INFINITY
        for after in chain(likeliest, self.following(state)):
            value = self._search(after, target)
            if (value >= target) == ours:
                best, likeliest = value, (after,)
                break
            if (value > best) == ours:
                best = value
        self._known[key] = (best, high, likeliest) if best >= target else (low, best, likeliest)
        return best


def points(value: int) -> int:
    """Return a value in whole points, without the tie-break."""
    return round(value / POINT)
