"""The strong bot against the first release's: who wins, and at how much CPU a move.

    python -m benchmarks.endings GAME PYTHON [--games N] [--opening EFFORT] [--keep FILE]

PYTHON has the first release installed; each bot has a process, and they take turns. They differ only late in a round,
so each opening is played once, at a light effort, and its ending twice at full effort, with the sides exchanged. Both
are timed on every late position of today's bot, and on a sample of the early ones, where they must agree.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

from azul_aurum import aurum, bots
from azul_aurum.bots.aurum.search import FEW_UNSEEN
from azul_aurum.bots.azul.ending import in_reach
from azul_aurum.bots.results import wilson_interval
from azul_aurum.core.chance import seed_from
from azul_aurum.records.games import GAMES

SAMPLED = 50
LATE = {"azul": in_reach, "aurum": lambda game: len(game.view(game.to_move).unseen) <= FEW_UNSEEN}
# The first release has no team_gold="swap".
RULES = {"azul": None, "aurum": aurum.Rules(team_gold="bid")}
SERVER = """
import json, random, sys, time
import azul_aurum
for line in sys.stdin:
    name, deal, moves, seed = json.loads(line)
    rules = azul_aurum.aurum.Rules(team_gold="bid") if name == "aurum" else None
    game, bot = getattr(azul_aurum, name).Game.new(seed=deal, rules=rules), azul_aurum.bots.make(name, "strong")
    for move in moves:
        game = game.play(move)
    view, start = game.view(game.to_move), time.process_time()
    print(json.dumps([str(bot(view, random.Random(seed))), time.process_time() - start]), flush=True)
"""


def serving(python):
    pipe = subprocess.PIPE
    return subprocess.Popen([python, "-I", "-c", SERVER], stdin=pipe, stdout=pipe, text=True)


def play_deal(name, deal, opening, servers):
    """Both games of one deal, counted for today's bot."""
    tally, known = Counter(), {}

    def ask(who):
        """A move and its seconds. Neither bot's move depends on how earlier rounds ended."""
        if (who, seed) not in known:
            if server := servers.get(who):
                print(json.dumps([name, deal, moves, seed]), file=server.stdin, flush=True)
                known[who, seed] = json.loads(server.stdout.readline())
            else:
                bot = bots.make(name, "strong", effort=opening)
                known[who, seed] = str(bot(game.view(game.to_move), Random(seed))), None
        return known[who, seed]

    for side in (0, 1):
        game, moves, this_round = GAMES[name].game.new(seed=deal, rules=RULES[name]), [], []
        while not game.is_over:
            seed, late = seed_from(deal, game.round, *this_round), LATE[name](game)
            move, part = ask("old" if late else "light")[0], "late" if late else "early"
            if game.to_move % 2 == side:
                tally[part] += 1
                if late or seed % SAMPLED == 0:
                    (new, now), (old, then) = ask("new"), ask("old")
                    assert late or new == old
                    tally.update({f"timed {part}": 1, f"new {part}": now, f"old {part}": then})
                    tally["changed"] += new != old
                    move = new if late else move
            before, game = game, game.play(move)
            moves, this_round = [*moves, move], [*this_round, move] if game.round == before.round else []
        winners = {seat % 2 for seat in game.winners}
        tally["wins"] += (side in winners) / len(winners)
        tally["lead"] += game.scores[side] - game.scores[1 - side]
    return tally


def report(name, tally, games):
    def mean(who):
        seconds = (tally[p] * tally[f"{who} {p}"] / max(1, tally[f"timed {p}"]) for p in ("early", "late"))
        return sum(seconds) / (tally["early"] + tally["late"])

    low, high = wilson_interval(tally["wins"], games)
    print(
        f"{name}: won {tally['wins']:g} of {games} ({low:.1%} to {high:.1%}), mean lead {tally['lead'] / games:+.2f}; "
        f"{tally['changed']} of {tally['late']} late moves differ; "
        f"CPU a move {mean('new'):.4f} s against {mean('old'):.4f} s"
    )
    print({key: round(value, 2) for key, value in sorted(tally.items())})


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("python")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--opening", type=int, default=200)
    parser.add_argument(
        "--keep", type=Path, help="a file for finished deals, from which a stopped run goes on"
    )
    args = parser.parse_args()
    kept = args.keep.read_text().splitlines() if args.keep and args.keep.exists() else []
    total = Counter()
    with serving(args.python) as old, serving(sys.executable) as new:
        for deal in range(args.games // 2):
            if deal == len(kept):
                kept.append(json.dumps(play_deal(args.game, deal, args.opening, {"old": old, "new": new})))
                if args.keep:
                    args.keep.write_text("\n".join(kept))
            total.update(json.loads(kept[deal]))
    report(args.game, total, args.games // 2 * 2)


if __name__ == "__main__":
    main()
