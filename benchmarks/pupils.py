"""Simulated pupils for the class's benchmarks, and what is measured of them and of the server. Linux only."""

import asyncio
import socket
import statistics
import struct
import time
from contextlib import suppress

import aiohttp
import psutil

from tests.server.lessons import SHARE, write_lesson
from tests.server.pages import Refused

PAUSE = 4
"""The mean number of seconds between one pupil's clicks."""
FOUR, STRONG, MATCH, DRILL = range(2, 6)
"""The steps of `bench.ipynb`."""
SHARED = (*SHARE, "--seats", 250)


def write_bench(folder):
    write_lesson(
        folder / "bench.ipynb",
        "widgets.azul_table(['person'] * 4)",
        "widgets.azul_table(['person', 'strong'], pace='instant')",
        "widgets.match('azul')",
        "widgets.drill('azul', 'scoring')",
    )
    return folder


def megabytes(server):
    """Return the proportional set size of the server and all its processes, and then their resident size."""
    top, sizes = psutil.Process(server.process.pid), []
    for process in (top, *top.children(recursive=True)):
        with suppress(psutil.Error):
            sizes.append(process.memory_full_info())
    return round(sum(each.pss for each in sizes) / 1e6), round(sum(each.rss for each in sizes) / 1e6)


def bytes_received(page):
    info = page.socket.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 136)
    return struct.unpack_from("Q", info, 128)[0]


def spread(values, scale=1000):
    """Give the median, the 95th percentile and the count."""
    high = statistics.quantiles(values, n=20)[-1]
    return (
        f"median {scale * statistics.median(values):.1f}, 95th percentile {scale * high:.1f} ({len(values)})"
    )


def next_click(page, rng):
    """Return a request that a player might make at a table or in a drill."""
    if page.scene()["keypad"]:
        return page.answering(rng.randrange(12))
    spots = [spot for spot in page.spots() if spot["clickable"]]
    buttons = {
        row: [each for each in page.view()["rows"][row] if each["enabled"]] for row in ("actions", "answers")
    }
    if lit := [spot for spot in spots if spot["state"] == "lit"]:
        return page.event("spot", rng.choice(lit[:-1] or lit)["name"])
    if main := [each for each in buttons["actions"] if each.get("primary")] or buttons["answers"]:
        return page.event(rng.choice(main)["name"])
    tiles = [spot for spot in spots if len(spot["name"]) == 2]
    return page.event("spot", rng.choice(tiles or spots)["name"]) if spots else page.event("")


async def keep_clicking(page, rng, seconds, on_click):
    """Click every few seconds. `on_click` hears how long each reply took, and how many bytes it was."""
    end = time.monotonic() + seconds
    await asyncio.sleep(rng.uniform(0, PAUSE))
    while time.monotonic() < end:
        request, began, had = next_click(page, rng), time.monotonic(), bytes_received(page)
        await page.send(request)
        await on_click(page, time.monotonic() - began, bytes_received(page) - had)
        await asyncio.sleep(began + rng.uniform(0.5, 1.5) * PAUSE - time.monotonic())


async def send_until_answered(page, request):
    """Do as a real page does: connect again for as long as it takes, and send the same request."""
    while True:
        with suppress(Refused, OSError):
            return await page.send(request)
        await page.disconnect()
        await asyncio.sleep(0.5)
        with suppress(Refused, OSError, aiohttp.ClientError):
            await page.connect()
