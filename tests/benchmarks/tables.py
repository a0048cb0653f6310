"""Redrawing four-player tables, and what they keep in memory: `python -m tests.benchmarks.tables`."""

import gc
import statistics
import time
from random import Random

import psutil
from ipywidgets.widgets import widget as live

from azul_aurum import Record, widgets

MOVES = 2000


def play(table, moves, rng):
    """The CPU ms of each move with its redraw. A game that ends is reset."""
    control, times = table.controller, []
    while len(times) < moves:
        game = control.game
        if game.is_over:
            with table.guard():
                control.start(Record.start(type(game).new(4, rng.randrange(10**6))), control.seats)
            continue
        move, began = rng.choice(game.legal_moves()), time.process_time()
        with table.guard():
            control.play(move)
        times.append(1000 * (time.process_time() - began))
        while control.paused and not control.game.is_over:
            table.press(next(action.name for action in table.screen.actions if action.primary))
    return times


def held():
    gc.collect()
    return len(live._instances), psutil.Process().memory_info().rss / 1e6


def report(name, table):
    rng = Random(0)
    play(table, 20, rng)
    widgets_before, memory_before = held()
    times = play(table, MOVES, rng)
    widgets_after, memory_after = held()
    print(
        f"{name}: CPU a move with its redraw at 2x: median {statistics.median(times):.1f} ms, "
        f"mean {statistics.mean(times):.1f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.1f} ms. "
        f"Over {MOVES} moves: {widgets_after - widgets_before:+} widgets, {memory_after - memory_before:+.0f} MB"
    )
    table.close()


def main():
    report("Azul", widgets.azul_table(["person"] * 4, seed=0))
    report("Aurum", widgets.aurum_table(["person"] * 4, seed=0, open_hands=True))


if __name__ == "__main__":
    main()
