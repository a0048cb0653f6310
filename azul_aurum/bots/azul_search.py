"""Choosing and valuing Azul moves, with ever wider searches until the effort is spent."""

from contextlib import suppress
from itertools import count
from random import Random

from azul_aurum.azul import Game, Move, View, WallMove
from azul_aurum.azul.scoring import tile_line
from azul_aurum.bots.azul_tree import INFINITY, Spent, Tree
from azul_aurum.bots.azul_value import POINT, Judge, Weights, fitted_weights, tilings

EFFORT = 8_000
WIN = 5 * POINT
"""What the bot would give to end the game while ahead, or to keep it going while behind."""

# The width that each pass adds.
_PASS = 60
KK = 40


def choose(view: View, rng: Random, effort: int, weights: Weights | None = None) -> Move | WallMove:
    game = view.sample(rng)
    return best_move(game, Judge(game, weights or fitted_weights(game.rules.wall), win=WIN), effort)


def best_move(game: Game, judge: Judge, effort: int) -> Move | WallMove:
    if game.phase == "tile":
        return max(_columns(game, judge), key=lambda pair: pair[1])[0]
    tree = Tree(game, judge, limit=effort)
    root, moves = tree.root, tree.root.moves
    top = moves[0][0]
    with suppress(Spent):
        for width in count(0, _PASS):
            alpha, skips = -INFINITY, tree.skips
            for at, (gain, move) in enumerate(list(moves)):
                # A less likely move gets a narrower search first, and the full one only if it looks better.
                narrower = width - 40 - 10 * at - 2 * (top - gain) // 5
                if at and narrower < 0:
                    tree.skips += 1
                elif not at or tree.value(root, move, narrower, alpha, alpha + 1) > alpha:
                    value = tree.value(root, move, width, alpha)
                    if value > alpha:
                        alpha = value
                        moves.insert(0, (top, moves.pop(at)[1]))
            if tree.skips == skips:
                break
    return moves[0][1]


def evaluate(view: View, rng: Random, effort: int) -> list[tuple[Move | WallMove, float]]:
    game = view.sample(rng)
    judge = Judge(game, fitted_weights(game.rules.wall))
    if game.phase == "tile":
        return [(move, value / POINT) for move, value in _columns(game, judge)]
    values = _values(Tree(game, judge), effort)
    moves = [move for move in game.legal_moves() if isinstance(move, Move)]
    return [(move, values[_first_alike(game, move)] / POINT) for move in moves]


def _values(tree: Tree, effort: int) -> dict[Move, int]:
    """Every move is played out once. The effort then goes on wider searches, widest for the best moves."""
    values: dict[Move, int] = {}
    widths: dict[Move, int] = {}

    def search(move: Move, width: int) -> None:
        skips = tree.skips
        value = tree.value(tree.root, move, width)
        if tree.skips == skips:
            values[move] = value
            widths.pop(move, None)
        else:
            # Narrow searches are noisy, so the earlier ones still have a say.
            values[move], widths[move] = (2 * value + values.get(move, value)) // 3, width

    for _gain, move in tree.root.moves:
        search(move, 0)
    tree.limit = tree.visits + effort
    gains = {move: gain for gain, move in tree.root.moves}
    with suppress(Spent):
        while widths:
            move = min(widths, key=lambda move: widths[move] - (values[move] + gains[move]) * KK // 200)
            search(move, widths[move] + _PASS)
    return values


def _first_alike(game: Game, move: Move) -> Move:
    if move.factory is None:
        return move
    return Move(game.factories.index(game.factories[move.factory]), move.colour, move.line)


def _columns(game: Game, judge: Judge) -> list[tuple[Move | WallMove, int]]:
    """On the grey wall: each column's value, if the lines below are then placed as well as they can be."""
    seat, values = game.to_move, list[tuple[Move | WallMove, int]]()
    assert seat is not None
    starter = game.first_player if game.marker is None else game.marker
    before, after = game.boards[:seat], game.boards[seat + 1 :]
    for move in game.legal_moves():
        assert isinstance(move, WallMove)
        boards = tilings(tile_line(game.boards[seat], move.line, move.column).after)
        values.append((move, max(judge.lead((*before, board, *after), starter, seat) for board in boards)))
    return values
