"""Plain minimax through the engine alone, and endings to try it on."""

from random import Random

from azul_aurum import bots
from azul_aurum.records.games import kind_of


def self_play(game):
    bot, rng = bots.make(game.name, "greedy"), Random(game.seed)
    while not game.is_over:
        yield game.with_dealer(manual=True)
        game = game.play(bot(game.view(game.to_move), rng))


def minimax(game, seat):
    """The seat's lead, and then 1, 0 or -1 for a win, a shared one or a loss. None if an Azul game can go on."""
    sides = kind_of(game).sides[game.players]
    (side,) = [number for number, seats in enumerate(sides) if seat in seats]
    if game.to_move is not None:
        values = [minimax(game.play(move), seat) for move in game.legal_moves()]
        return None if None in values else (max if game.to_move in sides[side] else min)(values)
    if game.name == "aurum":
        points, winners = list(game.last_round.points), game.last_round.winners
    elif game.is_over:
        points, winners = list(game.scores), game.winners
    else:
        return None
    return points.pop(side) - max(points), int(len(winners) == 1) if side in winners else -1


def every_move(game):
    return {move: minimax(game.play(move), game.to_move) for move in game.legal_moves()}
