"""Choosing and valuing Azul moves, with ever wider searches until the effort is spent."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from random import Random

from azul_aurum.azul import Game, Move, View, WallMove
from azul_aurum.azul.scoring import tile_line
from azul_aurum.azul.tilings import tilings
from azul_aurum.bots.azul.ending import AzulSolver, in_reach
from azul_aurum.bots.azul.tree import Tree
from azul_aurum.bots.azul.value import Judge, Weights, fitted_weights
from azul_aurum.bots.solver import INFINITY, POINT, SearchLimitReached

EFFORT = 8_000
WIN = 5 * POINT
"""What the bot would give to end the game while ahead, or to keep it going while behind."""

# The width that each pass adds.
_PASS = 60


def choose(view: View, rng: Random, effort: int, weights: Weights | None = None) -> Move | WallMove:
    """Choose the strong bot's move: by solving the game's end if it can, and otherwise by searching the round."""
    game = view.sample(rng)
    if in_reach(game):
        ending = AzulSolver(game, effort)
        with suppress(SearchLimitReached):
            move = ending.best(ending.start)
            if ending.exact:
                return game.read_move(move)
        # The solver's positions take about half as long.
        effort -= ending.visits // 2
    return best_move(game, Judge(game, weights or fitted_weights(game.rules.wall), win=WIN), effort)


def best_move(game: Game, judge: Judge, effort: int) -> Move | WallMove:
    if game.phase == "tile":
        return max(_columns(game, judge), key=lambda pair: pair[1])[0]
    return _search(Tree(game, judge, limit=effort))[0]


def _search(tree: Tree) -> tuple[Move, int | None]:
    """Return the best move and its value. The value is None if the effort ran out before there was one."""
    root, moves = tree.root, list(tree.root.moves)
    top, best = moves[0][0], None
    with suppress(SearchLimitReached):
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
                        alpha = best = value
                        moves.insert(0, (top, moves.pop(at)[1]))
            if tree.skips == skips:
                break
    return moves[0][1], best


def evaluate(
    view: View, rng: Random, effort: int, pulse: Callable[[], object]
) -> list[tuple[Move | WallMove, float]]:
    """Return each legal move with the mover's lead after it, which is solved if it can be and otherwise estimated."""
    game = view.sample(rng)
    if in_reach(game):
        return [(game.read_move(move), lead) for move, lead in AzulSolver(game).leads().items()]
    judge = Judge(game, fitted_weights(game.rules.wall))
    if game.phase == "tile":
        return [(move, value / POINT) for move, value in _columns(game, judge)]
    values = _values(Tree(game, judge, pulse=pulse), effort)
    moves = [move for move in game.legal_moves() if isinstance(move, Move)]
    return [(move, values[_first_alike(game, move)] / POINT) for move in moves]


def _values(tree: Tree, effort: int) -> dict[Move, int]:
    """Estimate every move's value.

    It finds the best move as the bot would, plays every other out, and then searches the better ones more widely.
    """
    root = tree.root
    tree.limit = max(effort * 2 // 3, 200)
    best, top = _search(tree)
    assert top is not None
    values, widths = {best: top}, dict[Move, int]()
    gains = {move: gain for gain, move in root.moves}

    def search(move: Move, width: int) -> None:
        skips = tree.skips
        value = tree.value(root, move, width)
        if tree.skips == skips:
            values[move] = value
            widths.pop(move, None)
        else:
            # A narrow search is noisy, so it only shifts the estimate, which starts from the quick guess.
            guess = top - 2 * POINT - (root.moves[0][0] - gains[move]) * 4 // 5
            before, trust = values.get(move, guess), width + 50
            values[move], widths[move] = (
                min(top - 1, before + (value - before) * trust // (trust + 200)),
                width,
            )

    tree.limit = INFINITY
    for move in gains:
        if move != best:
            search(move, 0)
    tree.limit = tree.visits + effort // 3
    with suppress(SearchLimitReached):
        while widths:
            move = min(widths, key=lambda move: widths[move] - values[move] // 5)
            search(move, widths[move] + _PASS)
    # The best of many noisy values is flattered, by about a point and a half against much longer searches.
    for move in widths:
        values[move] += min((top - values[move]) // 2, 3 * POINT // 2)
    return values


def _first_alike(game: Game, move: Move) -> Move:
    """Return the same move from the first factory that has the same tiles."""
    if move.factory is None:
        return move
    return Move(game.factories.index(game.factories[move.factory]), move.colour, move.line)


def _columns(game: Game, judge: Judge) -> list[tuple[Move | WallMove, int]]:
    """Return the value of each column on the grey wall, if the lines below are then placed as well as they can be."""
    seat, values = game.to_move, list[tuple[Move | WallMove, int]]()
    assert seat is not None
    starter = game.first_player if game.marker is None else game.marker
    before, after = game.boards[:seat], game.boards[seat + 1 :]
    for move in game.legal_moves():
        assert isinstance(move, WallMove)
        boards = [way.tiled for way in tilings(tile_line(game.boards[seat], move.line, move.column).after)]
        values.append((move, max(judge.lead((*before, board, *after), starter, seat) for board in boards)))
    return values
