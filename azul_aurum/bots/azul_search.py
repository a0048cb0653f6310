"""Judging Azul moves."""

from random import Random

from azul_aurum.azul import Move, View, WallMove
from azul_aurum.bots.azul_greedy import _POINT, _after, _worth

EFFORT = 4_000


def evaluate(view: View, rng: Random, effort: int) -> list[tuple[Move | WallMove, float]]:
    rival = max(_worth(board) for seat, board in enumerate(view.boards) if seat != view.seat)
    return [(move, (_worth(_after(view, move)) - rival) / _POINT) for move in view.legal_moves()]


def choose(view: View, rng: Random, effort: int) -> Move | WallMove:
    return max(evaluate(view, rng, effort), key=lambda pair: pair[1])[0]
