"""The Azul bots that look one move ahead."""

from collections.abc import Sequence
from random import Random

from azul_aurum.azul import Board, Move, View, WallMove, score_bonus
from azul_aurum.azul.board import floor_points
from azul_aurum.azul.scoring import tile_line
from azul_aurum.azul.tilings import placings
from azul_aurum.core.chance import pick, shuffled

# In sixtieths of a point, so that a share of any line is a whole number and ties are exact.
_POINT = 60
_GLANCES = 5


def greedy(view: View, rng: Random) -> Move | WallMove:
    """Choose the move that would score most if the round ended now, with some credit for unfinished lines."""
    return _best(view, view.legal_moves(), rng)


def gentle(view: View, rng: Random) -> Move | WallMove:
    """Choose the best of only a few random moves, as a beginner does."""
    return _best(view, shuffled(view.legal_moves(), rng)[:_GLANCES], rng)


def _best(view: View, moves: Sequence[Move | WallMove], rng: Random) -> Move | WallMove:
    boards = [_after(view, move) for move in moves]
    # Many moves take the same tiles from different factories.
    known = {board: _worth(board) for board in set(boards)}
    worths = [known[board] for board in boards]
    best = max(worths)
    return pick([move for move, worth in zip(moves, worths, strict=True) if worth == best], rng)


def _after(view: View, move: Move | WallMove) -> Board:
    if isinstance(move, WallMove):
        return tile_line(view.board, move.line, move.column).after
    return view.preview(move).board


def _worth(board: Board) -> int:
    for line in board.full_lines:
        board = max(placings(board, line), key=lambda step: step.after.score).after
    points = board.score + floor_points(len(board.floor)) + score_bonus(board.wall).total
    return _POINT * points + sum(_POINT * len(tiles) // (line + 1) for line, tiles in enumerate(board.lines))
