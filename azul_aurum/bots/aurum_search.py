"""Judging Aurum moves by playing the round out on deals that fit the view."""

from random import Random

from azul_aurum.aurum import Game, Move, View
from azul_aurum.aurum.scoring import RoundResult
from azul_aurum.bots.aurum_greedy import rule_of_thumb

EFFORT = 10_000


def play_out(game: Game, move: Move) -> tuple[RoundResult, int]:
    """The round's result after this move, and how many moves it took to get there."""
    nodes = 1
    while move.kind != "pass":
        game = game.play(move)
        seat = game.to_move
        assert seat is not None
        move = rule_of_thumb(game, seat, game.hands[seat])
        nodes += 1
    return game.standing(), nodes


def _lead(result: RoundResult, side: int) -> int:
    points = list(result.points)
    return points.pop(side) - max(points)


def evaluate(view: View, rng: Random, effort: int) -> list[tuple[Move, float]]:
    moves = view.legal_moves()
    totals, deals, spent = [0] * len(moves), 0, 0
    while spent < effort:
        game = view.sample(rng)
        deals += 1
        for index, move in enumerate(moves):
            result, nodes = play_out(game, move)
            totals[index] += _lead(result, view.side)
            spent += nodes
    return [(move, total / deals) for move, total in zip(moves, totals, strict=True)]


def choose(view: View, rng: Random, effort: int) -> Move:
    return max(evaluate(view, rng, effort), key=lambda pair: pair[1])[0]
