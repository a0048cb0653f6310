"""What a click costs in each lab, and how long `azul-aurum score` takes. Run it on an idle machine.

python -m benchmarks.labs [--clicks N] [--runs N]
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import psutil

from azul_aurum import azul, widgets
from azul_aurum.app.base.controller import SPOT, Event
from azul_aurum.teach.lab.azul import orders
from tests.games import played_out

BOARD = "wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12"


def any_click(widget, rng):
    widget.deliver(
        Event(SPOT, rng.choice(sorted(widget.screen.spots.clickable & widget.screen.picture.spots)))
    )


def keeper_click(widget, rng):
    controls = widget.screen.controls()
    onward = [name for name in ("boxed", "next round", "new") if name in controls]
    if onward:
        widget.deliver(Event(onward[0]))
    elif "finish" in controls and rng.random() < 0.2:
        widget.deliver(Event("finish"))
    else:
        any_click(widget, rng)


def next_move(widget, _rng):
    widget.deliver(Event("next" if widget.screen.controls()["next"].enabled else "first"))


WIDGETS = {
    "Azul lab, score": (widgets.azul_lab, any_click),
    "Azul lab, heat map": (lambda: widgets.azul_lab(show="heat"), any_click),
    "trick lab": (widgets.trick_lab, any_click),
    "round lab, score": (widgets.round_lab, any_click),
    "round lab, gold chart": (lambda: widgets.round_lab(show="gold"), any_click),
    "score keeper, Azul for 4": (lambda: widgets.score_keeper("azul", players=4), keeper_click),
    "score keeper, Aurum": (lambda: widgets.score_keeper("aurum", players=4), keeper_click),
    "replay, Azul": (lambda: widgets.replay("azul"), next_move),
    "replay, Aurum": (lambda: widgets.replay("aurum"), next_move),
}


def picture_of(widget):
    """Return the digest of the picture on show, or None if there is none."""
    return widget.screen.picture and widget.screen.picture.digest


def click_costs(widget, act, count):
    """CPU seconds from a click to its finished PNGs. Clicks that change no picture are left out."""
    rng, costs = Random(1), []
    while len(costs) < count:
        before, start = picture_of(widget), time.process_time()
        act(widget, rng)
        cost = time.process_time() - start
        if picture_of(widget) != before:
            costs.append(cost)
    return costs


def wall_time(*words):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "azul_aurum", "score", *words], check=True, capture_output=True)
    return time.perf_counter() - start


def report(name, seconds):
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    print(f"  {name:<26}{1000 * median:6.0f}{1000 * slow:6.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clicks", type=int, default=100)
    parser.add_argument("--runs", type=int, default=15)
    args = parser.parse_args()
    print(f"Other work is using {psutil.cpu_percent(1):.0f}% of {psutil.cpu_count()} cores.")
    print("A click, in ms of CPU (median, 95th percentile):")
    for name, (make, act) in WIDGETS.items():
        report(name, click_costs(make(), act, args.clicks))
    print("azul-aurum score, in ms of wall time (median, 95th percentile):")
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder) / "game.json"
        played_out(azul.Game.new(players=4, seed=1)).save(saved)
        texts = {"board": BOARD, "trick": "B10 C3 S10 Z3", "round": "bid=3 tricks=5 | bid=4 tricks=4"}
        for name, text in {**texts, "saved game for 4": str(saved)}.items():
            report(name, [wall_time(text) for _ in range(args.runs)])
    wall = azul.Wall.parse("/".join(["xxxxx"] * 5))
    allowed = orders.possible_rounds(wall)
    for rounds in (allowed[0], allowed[-1]):
        start = time.perf_counter()
        orders.extremes(wall, rounds)
        print(f"The placing orders of a full wall in {rounds} rounds: {time.perf_counter() - start:.2f} s.")


if __name__ == "__main__":
    main()
