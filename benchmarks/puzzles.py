"""The CPU that it takes to mine a puzzle: `python -m benchmarks.puzzles [PUZZLES]`."""

import sys
import time
from statistics import mean, median

from azul_aurum.records.games import GAMES
from azul_aurum.teach.coach.puzzles import LEVELS, find_puzzle

if __name__ == "__main__":
    for kind in GAMES.values():
        for level in LEVELS:
            seconds, positions = [], set()
            for seed in range(int(sys.argv[1]) if sys.argv[1:] else 10):
                start = time.process_time()
                positions.add(find_puzzle(kind, level, seed, lambda: None).position)
                seconds.append(time.process_time() - start)
            print(
                f"{kind.name}, {level}: {len(positions)} different; "
                f"CPU median {median(seconds):.2f} s, mean {mean(seconds):.2f} s, most {max(seconds):.2f} s",
                flush=True,
            )
