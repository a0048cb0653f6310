"""How much of a costly move's loss the coach's causes cover: `python -m benchmarks.explanations GAME [COUNT]`.

The moves are those that a review would list, from seeded games between gentle bots at every number of players.
With `--show`, it prints each position with its explanation.
"""

import argparse
from collections import Counter
from itertools import count, islice
from random import Random
from statistics import median

from azul_aurum import bots
from azul_aurum.records.games import GAMES
from azul_aurum.teach.coach.explaining import ENOUGH, explain
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view
from azul_aurum.teach.coach.search import examine, with_causes

NAMES = ("Ann", "Bo", "Cy", "Di")
COSTLY = 2
"""The fewest points that a move must lose."""


def costly_moves(kind):
    """Yield a position, its move, its findings, and the loss that the search first gave it."""
    bot = bots.make(kind.name, "gentle")
    for seed in count():
        sizes, rng = list(kind.sides), Random(seed)
        game = kind.new(sizes[seed % len(sizes)], seed)
        while not game.is_over:
            move = str(bot(mover_view(game), rng))
            # Only a few turns, so that the moves come from many games.
            if rng.random() < 0.15 and examine(game, lambda: None, depth=None).loss(move) >= COSTLY:
                searched = examine(game, lambda: None)
                findings = with_causes(game, searched, [move], lambda: None)
                if searched.loss(move) >= COSTLY and findings.loss(move) >= COSTLY:
                    yield game, move, findings, searched.loss(move)
            game = game.play(move)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("count", type=int, nargs="?", default=200)
    parser.add_argument("--show", action="store_true")
    args = parser.parse_args()
    covered, kinds, gaps = [], Counter(), []
    for game, move, findings, searched in islice(costly_moves(GAMES[args.game]), args.count):
        found = explain(game, findings, move, NAMES[: game.players])
        covered.append(found.covered >= ENOUGH)
        kinds[found.main.kind if found.main else "none"] += 1
        gaps.append(abs(findings.loss(move) - searched))
        if args.show:
            better, worse = game.read_move(findings.best), game.read_move(move)
            print(
                f"{game}\n{NAMES[game.to_move]} to move. A: {better}. B: {worse}, about {found.loss} worse."
            )
            print(coach_for(game).compare(mover_view(game), better, worse), found.reason)
            print(*found.parts("A", "B"), "", sep="\n", flush=True)
    print(f"{sum(covered)} of {len(covered)} have causes for at least {ENOUGH:.0%} of the loss.")
    print(f"Main causes: {dict(kinds)}")
    print(f"The figure on show differs from the search's by a median of {median(gaps):.1f} points.")


if __name__ == "__main__":
    main()
