"""50 shared tables of four, all playing at once: `python -m benchmarks.shared_tables [azul|aurum]`.

Each simulated guest thinks for about as long as a pupil of `benchmarks.classroom` does between clicks, and then
makes the two taps of a move. The time is from sending the second tap until the last of the other three has the move.
"""

import asyncio
import gc
import sys
import time
from random import Random

from benchmarks.pupils import PAUSE, megabytes, spread
from tests.browser import harness
from tests.server.pages import Browser

TABLES, SECONDS = 50, 45
BETWEEN_TAPS = 0.8


def to_tap(page, rng):
    """Return the spot that the screen invites, if any."""
    spots = [each for each in page.spots() if each["clickable"]]
    if lit := [each["name"] for each in spots if each["state"] == "lit" and "bid" not in each["name"]]:
        return rng.choice(lit[:-1] or lit)
    if "Your turn." in page.scene()["message"]:
        return rng.choice([each["name"] for each in spots if len(each["name"]) == 2])
    return None


async def until_changed(page, context):
    await page.until(lambda: page.scene()["context"] != context)


async def play(pages, rng, end, waits):
    await asyncio.sleep(rng.uniform(0, PAUSE))
    await pages[0].use("start")
    while time.monotonic() < end:
        await asyncio.sleep(rng.uniform(0.5, 1.5) * PAUSE - BETWEEN_TAPS)
        for page in pages:
            if name := next(filter(page.controls().__contains__, ("skip", "go on", "pass")), None):
                await page.use(name)
        if mover := next((page for page in pages if to_tap(page, rng)), None):
            await mover.use("spot", to_tap(mover, rng))
            await asyncio.sleep(BETWEEN_TAPS)
            others = [until_changed(page, page.scene()["context"]) for page in pages if page is not mover]
            began, reply = time.monotonic(), asyncio.create_task(mover.use("spot", to_tap(mover, rng)))
            await asyncio.gather(*others)
            waits.append(time.monotonic() - began)
            await reply


async def main(game):
    gc.disable()  # One process stands for 200 phones, and its pauses would be counted as the server's.
    with harness.Server("play", game, "--address", "127.0.0.1") as server:
        pages = []
        for number in range(4 * TABLES):
            pages.append(page := await Browser(server).open("en/together"))
            await page.sit_down(f"Guest {number}")
            await page.use("tutor", "")
        waits, end = [], time.monotonic() + SECONDS
        tables = (pages[first : first + 4] for first in range(0, len(pages), 4))
        await asyncio.gather(*(play(table, Random(seed), end, waits) for seed, table in enumerate(tables)))
        print(f"{game}: a move reaches the other three, in ms: {spread(waits)}; {megabytes(server)[0]} MB")
        await asyncio.gather(*(browser.close() for browser in Browser.made))
        Browser.made.clear()


if __name__ == "__main__":
    for name in sys.argv[1:] or ("azul", "aurum"):
        asyncio.run(main(name))
