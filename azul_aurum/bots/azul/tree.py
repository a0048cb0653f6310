"""Alpha-beta search to the end of an Azul round.

A round is too long to search in full, so a search has a *width* to spend on each line of play. The likeliest
move is free, and any other costs more the worse it looks. At width 0 the round is simply played out.
"""

from collections.abc import Callable

from azul_aurum.azul import Game, Move
from azul_aurum.azul.board import put_tiles
from azul_aurum.bots.azul.ordering import MoveRanker
from azul_aurum.bots.azul.value import Judge
from azul_aurum.bots.solver import INFINITY, SearchLimitReached


class Node:
    """A position, with the bounds on its value that a search of some width has found."""

    __slots__ = ("children", "exact", "game", "high", "low", "moves", "width")

    def __init__(self, game: Game, moves: list[tuple[int, Move]]) -> None:
        self.game, self.moves = game, moves
        self.children: dict[Move, Node | int] = {}
        self.width, self.exact, self.low, self.high = -1, False, -INFINITY, INFINITY


def _cost(game: Game, rank: int, shortfall: int) -> int:
    """Return the width that it takes to try a move. The last few heaps cost less, since they decide the floors."""
    cost = 100 + 25 * rank + shortfall // 2
    return cost if any(game.factories) or len(set(game.centre)) > 3 else cost // 3


class Tree:
    """The positions that one search has reached.

    Values are the lead of the seat that moves first, and every other seat plays to lower it.
    """

    def __init__(
        self, game: Game, judge: Judge, *, limit: int = INFINITY, pulse: Callable[[], object] = lambda: None
    ) -> None:
        assert game.to_move is not None
        self.seat, self.judge, self.guesser = game.to_move, judge, MoveRanker(game, judge)
        self.visits, self.limit, self.pulse = 0, limit, pulse
        self.skips = 0
        """How often a move has been left out. A search that does not raise this count was exact."""
        self.root = Node(game, self.guesser.ranked(game, self.seat))
        self._nodes: dict[object, Node] = {}

    def value(
        self, parent: Node, move: Move, width: int, alpha: int = -INFINITY, beta: int = INFINITY
    ) -> int:
        """Return a move's value, or only a bound on it if it does not lie between `alpha` and `beta`."""
        self.visits += 1
        if not self.visits % 512:
            self.pulse()
        if self.visits > self.limit:
            raise SearchLimitReached
        node = parent.children.get(move)
        if node is None:
            node = parent.children[move] = self._after(parent.game, move)
        if isinstance(node, int):
            return node
        if node.exact or width <= node.width:
            if node.low >= beta or node.high <= alpha or node.low == node.high:
                self.skips += not node.exact
                return node.high if node.high <= alpha else node.low
            width = max(width, node.width)
        skips = self.skips
        best = self._best(node, width, alpha, beta)
        node.width, node.exact = width, skips == self.skips
        node.low, node.high = best if best > alpha else -INFINITY, best if best < beta else INFINITY
        return best

    def _best(self, node: Node, width: int, alpha: int, beta: int) -> int:
        moves, mine = node.moves, node.game.to_move == self.seat
        best, best_at, top = -INFINITY if mine else INFINITY, 0, moves[0][0]
        for at, (gain, move) in enumerate(moves):
            cost = _cost(node.game, at, top - gain) if at else 0
            if cost > width:
                self.skips += 1
                break
            value = self.value(node, move, width - cost, alpha, beta)
            if mine and value > best:
                best = value
                if value > alpha:
                    alpha, best_at = value, at
            elif not mine and value < best:
                best = value
                if value < beta:
                    beta, best_at = value, at
            if alpha >= beta:
                break
        if best_at:
            # From now on it is the likeliest move here, and costs nothing.
            moves.insert(0, (top, moves.pop(best_at)[1]))
        return best

    def _after(self, game: Game, move: Move) -> Node | int:
        seat = game.to_move
        assert seat is not None
        (factory, colour, line), table = move, game.centre + "".join(game.factories)
        if not table.strip(colour) and table == (game.centre if factory is None else game.factories[factory]):
            # The round's last move. The judge remembers boards, so it scores them sooner than playing would.
            boards, marker = list(game.boards), factory is None and game.marker is None
            boards[seat] = put_tiles(boards[seat], table, line, marker)[0]
            starter = seat if marker else game.first_player if game.marker is None else game.marker
            return self.judge.lead(boards, starter, self.seat)
        game = game.play(move)
        key = game.to_move, game.factories, game.centre, game.marker, game.boards
        node = self._nodes.get(key)
        if node is None:
            assert game.to_move is not None
            node = self._nodes[key] = Node(game, self.guesser.ranked(game, game.to_move))
        return node
