"""A walk through our pages by seeded random taps, which reports what a finger cannot reach.

phone.js holds the checks and chooses the taps. A *finger* passes them to a browser: `Finger` here for Chromium, and
benchmarks/webkit.py for WebKit.
"""

import json
import re
import zlib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from azul_aurum import Record, aurum, azul, bots
from tests.browser.harness import markdown, write_notebook

SIZES = {"390x664": (390, 664), "360x640": (360, 640), "1280x720": (1280, 720)}
SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

ENDINGS = {
    "azul-two": (azul, ["person", "greedy"]),
    "azul-four": (azul, ["person", "greedy", "greedy", "greedy"]),
    "azul-shared": (azul, ["person", "person", "person"]),
    "aurum-four": (aurum, ["person", "greedy", "greedy", "greedy"]),
    "aurum-shared": (aurum, ["person", "person", "greedy"]),
}
"""The tables of the lesson `endings`, by their steps' ids. Each is a move or two from the end of its game."""


def nearly_over(game, seats):
    """Return a game between greedy bots, up to the first seat's last turn."""
    name = game.__name__.rpartition(".")[2]
    record, bot, rng = Record.start(game.Game.new(len(seats), seed=1)), bots.make(name, "greedy"), Random(1)
    while not record.game.is_over:
        record = record.play(bot(record.game.view(record.game.to_move), rng))
    while record.game.to_move != 0:
        record = record.undo()
    return record.with_seats(seats)


def write_endings(folder):
    """Write the lesson `endings` in each language. Random taps would take too long to finish a whole game."""
    cells = []
    for step, (game, seats) in ENDINGS.items():
        path = folder / f"{step}.json"
        nearly_over(game, seats).save(path)
        heading = markdown(f"## {step}", "whole-screen")
        heading.metadata["step_id"] = step
        cells += [heading, f"widgets.{step.split('-')[0]}_table(start=load({str(path)!r}), pace='fast')"]
    for language in ("en", "ja"):
        imports = f"from azul_aurum import load, set_language, widgets\nset_language({language!r})"
        write_notebook(folder / language / "endings.ipynb", markdown("# Endings"), imports, *cells)
    return folder


def hold(visitors, size, **options):
    """Return a new page of that size, with a touch screen and the script."""
    page = visitors.new_page(
        width=size[0], height=size[1], has_touch=True, reduced_motion="reduce", **options
    )
    page.add_init_script(SCRIPT)
    return page


def faults(page):
    """Wait until a page from `hold` is at rest, and return what is wrong with it."""
    return page.evaluate("phone.look()")["faults"]


class Finger:
    """Works a page from `hold`."""

    def __init__(self, page):
        self.run, self.tap, self.screenshot = page.evaluate, page.touchscreen.tap, page.screenshot
        self.page = page

    def visit(self, address):
        self.page.goto(address)
        self.page.locator("#preparing").wait_for(state="detached")


@dataclass
class Walk:
    """What a finger has found so far."""

    seed: int = 0
    taps: int = 5
    """How many a step gets. One that fills the window, or has a lab or a table, gets five times as many."""
    steps_opened: int = 0
    taps_made: int = 0
    reached: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def step(self, finger, lesson, step, on_screen=None):
        """Open a step and tap about. `on_screen(place, taps, faults)` is told of each screen and its new faults."""
        place, taps, seen = f"{lesson}#{step}", [], set()
        finger.run(f"phone.open({json.dumps(step)}, {zlib.crc32(f'{self.seed} {place}'.encode())})")
        self.steps_opened += 1

        def look():
            screen = finger.run("phone.look()")
            self.reached.update(screen["reached"])
            # One fault often shows in many spots at once, and stays for many taps.
            kinds = {re.sub(r"\d+", "", fault): fault for fault in screen["faults"]}
            new = [fault for kind, fault in kinds.items() if kind not in seen]
            seen.update(kinds)
            self.faults += [f"{place} {fault} (after {', '.join(taps) or 'opening'})" for fault in new]
            if on_screen:
                on_screen(place, taps, new)

        look()
        for _ in range(self.taps * finger.run(_SHARE_OF_TAPS)):
            if not (tap := finger.run("phone.nextTap()")):
                break
            if tap.get("point"):
                finger.tap(*tap["point"])
            if tap.get("reaches"):
                self.reached[tap["reaches"]] += 1
            taps.append(tap["name"])
            self.taps_made += 1
            look()


_SHARE_OF_TAPS = """document.querySelector(
    ".step:not([hidden]):is([data-whole-screen], :has(.aa-table, .aa-lab, .aa-keeper))") ? 5 : 1"""
