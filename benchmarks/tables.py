"""Redrawing four-player tables, and what they keep in memory: `python -m benchmarks.tables`."""

import gc
import os
import statistics
import tempfile
import time
from random import Random

import psutil
from ipywidgets.widgets import widget as live

from azul_aurum import widgets
from azul_aurum.app.base.controller import SPOT, Event
from azul_aurum.app.play.games import parts_of
from azul_aurum.storage.own_work import FileStore, WorkFile

MOVES = 2000


def play(table, moves, rng):
    """The CPU ms of each click, with its redraw and its snapshot. When a game ends, another is begun."""
    times = []

    def click(key):
        began = time.process_time()
        table.deliver(Event(key) if key in table.screen.controls() else Event(SPOT, key))
        times.append(1000 * (time.process_time() - began))
        assert table.screen.tone != "bad", table.screen.message

    for _move in range(moves):
        while pause := next(
            (name for name in ("skip", "wait", "go on") if name in table.screen.controls()), None
        ):
            click(pause)
        if table.record.game.is_over:
            click("new")
            click("form start")
        game = table.record.game
        if game.name == "aurum":
            click(rng.choice(sorted(table.screen.spots.lit) or ["pass"]))
            continue
        for key in parts_of(game).clicks.path(game, rng.choice(game.legal_moves())):
            click(key)
    return times


def held():
    gc.collect()
    return len(live._instances), psutil.Process().memory_info().rss / 1e6


def report(name, table):
    rng = Random(0)
    table.session.saved.store = FileStore(WorkFile(), "benchmark", name, 0)
    # Long enough to fill Undo's history and the caches of pictures, and to show every control.
    play(table, 400, rng)
    widgets_before, memory_before = held()
    times = play(table, MOVES, rng)
    widgets_after, memory_after = held()
    print(
        f"{name}: CPU a click, drawn at 2x and stored: median {statistics.median(times):.1f} ms, "
        f"mean {statistics.mean(times):.1f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.1f} ms. "
        f"Over {MOVES} moves: {widgets_after - widgets_before:+} widgets, {memory_after - memory_before:+.0f} MB"
    )
    table.close()


def main():
    with tempfile.TemporaryDirectory() as os.environ["AZUL_AURUM_DATA"]:
        report("Azul", widgets.azul_table(["person"] * 4, seed=0))
        report("Aurum", widgets.aurum_table(["person"] * 4, seed=0, open_hands=True))


if __name__ == "__main__":
    main()
