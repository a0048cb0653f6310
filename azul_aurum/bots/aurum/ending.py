"""Solving a round's last tricks, with every hand known."""

from collections.abc import Hashable, Iterator

from azul_aurum.aurum import Game
from azul_aurum.aurum.moves import PASS
from azul_aurum.aurum.rules import side_of
from azul_aurum.aurum.scoring import RoundResult
from azul_aurum.bots.aurum.greedy import rule_of_thumb
from azul_aurum.bots.solver import POINT, Solver

MOST_CARDS = 16
"""The most cards, gold included, in a position that is solved. Each gold adds tricks, and ways to change a bid."""
_MUCH_GOLD, _MOST_WITH_MUCH_GOLD = 8, 14
MOST_POSITIONS = 250_000


def cards_left(game: Game) -> int:
    return sum(map(len, (*game.hands, *game.gold)))


def solver(game: Game) -> "AurumSolver | None":
    """Return a solver for the position if few enough cards are left, and otherwise None."""
    most = MOST_CARDS if sum(map(len, game.gold)) < _MUCH_GOLD else _MOST_WITH_MUCH_GOLD
    return AurumSolver(game, MOST_POSITIONS) if cards_left(game) <= most else None


def lead(result: RoundResult, side: int) -> int:
    """Return how many points a side is ahead of its best rival."""
    points = list(result.points)
    return points.pop(side) - max(points)


class AurumSolver(Solver[Game, Game]):
    """The solver for the end of an Aurum round. Its states are whole positions."""

    def state(self, game: Game) -> Game | int:
        if game.to_move is not None:
            return game
        assert game.last_round
        return self._end(game.last_round)

    def about(self, state: Game) -> tuple[Hashable, int | None]:
        # All but the memory of earlier tricks.
        return (state[:9], state.offer), state.to_move

    def following(self, state: Game) -> Iterator[Game | int]:
        seat = state.to_move
        assert seat is not None
        moves = state.legal_moves()
        if len(moves) > 1:
            moves = list(dict.fromkeys((rule_of_thumb(state, seat, state.hands[seat]), *moves)))
        for move in moves:
            yield self._end(state.standing()) if move is PASS else state.play(move)

    def _end(self, result: RoundResult) -> int:
        """Return the value of a finished round, which is the side's lead.

        A hundredth is added for a nugget won alone, and taken off for no nugget.
        """
        side = side_of(self.seat, self.start.players)
        nugget = -1 if side not in result.winners else len(result.winners) == 1
        return POINT * lead(result, side) + nugget
