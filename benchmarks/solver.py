"""The solvers' speed, and their agreement with plain minimax: `python -m benchmarks.solver`."""

import time
from itertools import count, islice
from random import Random
from statistics import mean

from azul_aurum import aurum, azul, bots
from azul_aurum.bots.aurum import ending as aurum_ending
from azul_aurum.bots.azul.ending import AzulSolver, heaps, in_reach
from azul_aurum.bots.solver import SearchLimitReached
from tests.bots.minimax import every_move, self_play


def firsts(new, wanted, number):
    """Of each game between greedy bots, the first position that is wanted."""
    found = (next(filter(wanted, self_play(new(seed))), None) for seed in count())
    return list(islice(filter(None, found), number))


def timed(title, games, solve):
    seconds, exact = [], 0
    for game in games:
        start = time.process_time()
        exact += solve(game)
        seconds.append(time.process_time() - start)
    print(
        f"{title}: {exact} of {len(games)} exact; CPU mean {mean(seconds):.2f} s, most {max(seconds):.2f} s"
    )


def compared(title, games, leads):
    pairs = [(leads(game), every_move(game)) for game in games]
    right = [found[move] == best[0] for found, truth in pairs for move, best in truth.items() if best]
    print(f"{title}: {sum(right)} of {len(right)} move values as plain minimax gives", flush=True)


def solved(solver):
    try:
        return bool(solver.leads()) and solver.exact
    except SearchLimitReached:
        return False


def evaluated(game):
    return dict(bots.evaluate(game.view(game.to_move), Random(0)))


def measure_azul(wall):
    def new(seed):
        return azul.Game.new(seed=seed, rules=azul.Rules(wall=wall))

    eight = firsts(new, lambda game: heaps(game) == 8 and in_reach(game), 30)
    timed(f"Azul, {wall} wall, 8 heaps", eight, lambda game: solved(AzulSolver(game)))
    small = firsts(new, lambda game: heaps(game) <= 4 and in_reach(game), 30)
    compared(f"Azul, {wall} wall, up to 4 heaps", small, evaluated)


def measure_aurum(players):
    def up_to(cards, number):
        return firsts(
            lambda seed: aurum.Game.new(players, seed),
            lambda game: aurum_ending.cards_left(game) <= cards and aurum_ending.solver(game),
            number,
        )

    title, most = f"Aurum, {players} players", aurum_ending.MOST_CARDS
    timed(f"{title}, up to {most} cards", up_to(most, 6), lambda game: solved(aurum_ending.solver(game)))
    compared(f"{title}, up to 8 cards", up_to(8, 30), lambda game: aurum_ending.AurumSolver(game).leads())


if __name__ == "__main__":
    measure_azul("coloured")
    measure_azul("grey")
    measure_aurum(3)
    measure_aurum(4)
