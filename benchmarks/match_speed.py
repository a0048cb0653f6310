"""How much sooner a match ends on two workers than on one. Run it on an idle machine.

python -m benchmarks.match_speed [--games N]
"""

import argparse
import time

import psutil

from azul_aurum import bots


def timed_match(games, workers):
    start = time.perf_counter()
    result = bots.match("azul", ["greedy", "greedy"], games=games, workers=workers, progress=False)
    return result, time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=600)
    games = parser.parse_args().games
    print(f"Other work is using {psutil.cpu_percent(1):.0f}% of {psutil.cpu_count()} cores.")
    alone, one = timed_match(games, 1)
    shared, two = timed_match(games, 2)
    assert alone == shared, "the number of workers changed the result"
    print(f"{games} games: {one:.1f} s on one worker, {two:.1f} s on two, their start-up included.")
    print(f"{one / two:.2f} times as fast.")


if __name__ == "__main__":
    main()
