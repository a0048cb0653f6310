"""Positions for drills, taken from seeded rounds between hasty but sensible players."""

from collections.abc import Iterator
from random import Random

from azul_aurum.aurum.cards import GOLD, write_cards
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.moves import KEEP
from azul_aurum.core.chance import next_seed, pick
from azul_aurum.records.record import Turn

Found = Iterator[tuple[str, str]]
"""Pairs of a position and a move, from one round. Aurum's questions need no move, so it is always empty."""


def simulate_round(rng: Random, players: int) -> Iterator[Turn]:
    """Play one round, and yield each move with the positions before and after it."""
    game = Game.new(players, next_seed(rng))
    while game.last_round is None:
        moves = game.legal_moves()
        move = KEEP if KEEP in moves else pick(moves, rng)
        if game.phase == "bid":
            move = pick([bid for bid in moves if bid.card and 1 < bid.card.rank <= players + 1] or moves, rng)
        elif move.card and move.card.is_gold:
            move = pick(moves, rng)
        after = game.play(move)
        yield Turn(game, move, after)
        game = after


def turns(rng: Random) -> Found:
    for game, _move, _after in simulate_round(rng, 4):
        seat = game.to_move or 0
        if game.phase == "play" and 1 < len(game.hands[seat]) <= 6 and len(game.gold[seat]) <= 2:
            trick, hand, gold = map(write_cards, (game.trick, game.hands[seat], game.gold[seat]))
            yield f"trick={trick} hand={hand} gold={gold}", ""


def tricks(rng: Random) -> Found:
    for game, _move, after in simulate_round(rng, pick([3, 4], rng)):
        if len(after.tricks) > len(game.tricks):
            yield f"{after.tricks[-1]} supply={write_cards(game.supply)}", ""


def _sides(rng: Random, players: int) -> list[str]:
    *_earlier, (game, _move, _after) = simulate_round(rng, players)
    return [
        f"bid={' '.join(str(game.bids[seat]) for seat in side)} tricks={score.tricks} gold={write_cards(score.gold)}"
        for side, score in zip(game.sides, game.standing().sides, strict=True)
    ]


def teams(rng: Random) -> Found:
    return ((side, "") for side in _sides(rng, 4))


def sides(rng: Random) -> Found:
    return ((side, "") for side in _sides(rng, pick([3, 4], rng)))


def results(rng: Random) -> Found:
    yield " | ".join(_sides(rng, pick([3, 3, 4], rng))), ""


def without_gold(position: str) -> bool:
    """Return whether a position has no gold in the trick or in front of the player."""
    return GOLD not in position.partition("supply=")[0]
