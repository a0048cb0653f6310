"""Random play through the public interface: `python -m benchmarks.rules`."""

import statistics
import time
from random import Random

from azul_aurum import aurum, azul


def rate(new_game, count, units):
    rng, done, began = Random(0), 0, time.process_time()
    for seed in range(count):
        game = new_game(seed)
        while not game.is_over:
            game = game.play(rng.choice(game.legal_moves()))
        done += units(game)
    return done / (time.process_time() - began)


def report(label, *arguments):
    rates = [rate(*arguments) for _ in range(5)]
    print(
        f"{label}: median {statistics.median(rates):,.0f} of 5 runs ({min(rates):,.0f} to {max(rates):,.0f})"
    )


def main():
    report("Two-player Azul games a CPU second", lambda seed: azul.Game.new(2, seed), 2000, lambda game: 1)
    report(
        "Four-player Aurum rounds a CPU second",
        lambda seed: aurum.Game.new(4, seed),
        1500,
        lambda game: game.round,
    )


if __name__ == "__main__":
    main()
