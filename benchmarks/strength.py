"""How often each bot wins, and how much CPU it takes for a move.

    python -m benchmarks.strength [CONTEST ...] [--games N] [--keep FOLDER]

One process plays, so that moves can be timed. With --keep, a stopped run goes on from where it was.
"""

import argparse
import json
import time
from functools import partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from azul_aurum import aurum, azul, bots
from azul_aurum.bots.azul import search as azul_search
from azul_aurum.bots.results import GameOutcome, MatchResult
from scripts.fit_azul import hand_set

# Whole rotations of 2, 3 or 4 bots.
CHUNK = 12


class Contest(NamedTuple):
    game: str
    bots: list
    games: int
    rules: object = None


def hand_set_bot(effort):
    """The strong bot's search, with bonuses that a player might choose in place of the fitted weights."""
    return partial(azul_search.choose, effort=effort, weights=hand_set())


LIGHT = 1000
AZUL, AURUM = (bots.make(game, "strong", effort=LIGHT) for game in ("azul", "aurum"))
GREY = azul.Rules(wall="grey")
OPTIONS = aurum.Rules(overbid="bid", team_gold="trade", starting_gold=False)

CONTESTS = {
    "azul": Contest("azul", ["strong", "greedy"], 200),
    "aurum": Contest("aurum", ["strong", "greedy"], 200),
    "azul-greedy": Contest("azul", ["greedy", "random"], 200),
    "aurum-greedy": Contest("aurum", ["greedy", "random"], 200),
    "azul-gentle": Contest("azul", ["gentle", "random"], 200),
    "azul-gentle-greedy": Contest("azul", ["gentle", "greedy"], 200),
    "aurum-gentle": Contest("aurum", ["gentle", "random"], 200),
    "aurum-gentle-greedy": Contest("aurum", ["gentle", "greedy"], 200),
    "azul-hand-set": Contest("azul", [AZUL, hand_set_bot(LIGHT)], 100),
    "azul-grey": Contest("azul", [AZUL, "greedy"], 24, GREY),
    "azul-3": Contest("azul", [AZUL, "greedy", "greedy"], 24),
    "azul-4": Contest("azul", [AZUL, "greedy", "greedy", "greedy"], 24),
    "aurum-3": Contest("aurum", [AURUM, "greedy", "greedy"], 60),
    "aurum-options": Contest("aurum", [AURUM, "greedy"], 60, OPTIONS),
}


def play_chunk(contest, seed, games):
    first, *others = contest.bots
    bot, seconds = bots.make(contest.game, first) if isinstance(first, str) else first, []

    def timed(view, rng):
        start = time.process_time()
        move = bot(view, rng)
        seconds.append(time.process_time() - start)
        return move

    result = bots.match(
        contest.game, [timed, *others], games=games, seed=seed, rules=contest.rules, workers=1, progress=False
    )
    return {"outcomes": result.outcomes, "seconds": seconds}


def run(name, games, keep):
    contest, outcomes, seconds = CONTESTS[name], [], []
    for start in range(0, games, CHUNK):
        count = min(CHUNK, games - start)
        path = keep and keep / f"{name}-{start}-{count}.json"
        if path and path.exists():
            chunk = json.loads(path.read_text())
        else:
            chunk = play_chunk(contest, start, count)
            if path:
                path.write_text(json.dumps(chunk))
        outcomes += [GameOutcome(*outcome) for outcome in chunk["outcomes"]]
        seconds += chunk["seconds"]
    first, *others = MatchResult(contest.game, ("",) * len(contest.bots), tuple(outcomes)).standings
    print(
        f"{name}: won {first.wins:g} of {games}, {first.win_rate:.1%} ({first.low:.1%} to {first.high:.1%}); "
        f"mean score {first.mean_score:.1f} against {mean(other.mean_score for other in others):.1f}; "
        f"CPU a move: mean {mean(seconds):.3f} s, most {max(seconds):.2f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("contests", nargs="*", metavar="CONTEST", help=", ".join(CONTESTS))
    parser.add_argument("--games", type=int)
    parser.add_argument("--keep", type=Path, help="a folder for finished games; empty it when a bot changes")
    args = parser.parse_args()
    if unknown := [name for name in args.contests if name not in CONTESTS]:
        parser.error(f"no such contest: {', '.join(unknown)}")
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    for name in args.contests or CONTESTS:
        run(name, args.games or CONTESTS[name].games, args.keep)


if __name__ == "__main__":
    main()
