"""A class arrives at `azul-aurum present --share`, on loopback: `python -m tests.benchmarks.classroom`.

A few visitors are real pages in Chromium, whose work pupils' own devices would do. The rest are simulated.
"""

import argparse
import os
import random
import signal
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil

from tests.browser import harness
from tests.browser.simulated import Simulated

LESSON, TABLE = ("en/azul/00_in_ten_minutes.ipynb", 3), ("en/azul/06_play.ipynb", 2)
SHARE = ["--share", "--address", "127.0.0.1"]
NEWS, PULSE = 0.7, 3  # seconds between a page's requests

WATCH = """
addEventListener("lesson-ready", () => (window.liveAt ??= Date.now()));
const seen = ({ target }) => target.className === "saved" && (window.seenAt ??= Date.now());
document.addEventListener("load", seen, true);
"""
# Presses a tile or a line, and times it until the next painted frame.
CLICK = """() => new Promise((drawn) => {
  const board = document.querySelector(".step:not([hidden]) .aa-stage");
  const spots = [...board.querySelectorAll("button.aa-spot")].filter((spot) => spot.offsetWidth);
  const began = performance.now();
  const done = () => drawn((performance.now() - began) / 1000);
  new MutationObserver(() => requestAnimationFrame(done)).observe(board, { attributeFilter: ["data-version"] });
  setTimeout(done, 30000);
  (spots.find((spot) => spot.dataset.state === "lit") ?? spots[0]).click();
})"""


def processes(server):
    own = psutil.Process(server.process.pid)
    return [own, *own.children(recursive=True)]


def cpu_seconds(server):
    """Of the server itself, and of all its other processes. Unlike the clock, it is steady on a busy machine."""
    own, *others = (sum(each.cpu_times()[:2]) for each in processes(server))
    return own, sum(others)


def rest(server):
    """Until it has started up, as it has by the time that a teacher has finished speaking."""
    before = -1
    while (now := sum(cpu_seconds(server))) - before > 0.1:
        before = now
        time.sleep(2)


@contextmanager
def phase(server, title):
    print(title)
    before = cpu_seconds(server)
    yield time.time()
    own, others = (now - then for now, then in zip(cpu_seconds(server), before, strict=True))
    print(f"  CPU: server {own:.1f} s, kernels {others:.1f} s", flush=True)


def report(label, seconds):
    if seconds:
        middle, worst = statistics.median(seconds), max(seconds)
        print(f"  {label}: median {middle:.3f} s, worst {worst:.3f} s, of {len(seconds)}")


def linger(pupil, seconds):
    """As an open page does. Returns False as soon as its seat is lost."""
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        for _ in range(round(min(left, PULSE) / NEWS) or 1):
            time.sleep(NEWS)
            pupil.ask("/class/news")
        if pupil.pulse()["state"] != "ready":
            return False
    return True


def move(pupil):
    """A click at a table. Returns its seconds."""
    pupil.click("")  # The bot may have moved meanwhile.
    spots = [
        spot for row in pupil.scene["rows"] for panel in row for spot in panel["spots"] if spot["clickable"]
    ]
    lit = [spot for spot in spots if spot["state"] == "lit"]
    return pupil.click("spot", random.choice(lit or spots)["name"]) if spots else pupil.click("undo")


def visit(audience, page, lesson, step):
    server = audience.server
    page.goto(f"{server.origin}/lessons/{lesson}?token={server.token}#{step}", wait_until="commit")


def front_end(browser):
    """The files that a first visit fetches, and what Voilà's front end costs the visitor's device."""
    with harness.presenting(browser, *SHARE) as audience:
        page = audience.new_page(height=720)
        meter = page.context.new_cdp_session(page)
        meter.send("Performance.enable", {"timeDomain": "threadTicks"})
        rest(audience.server)
        visit(audience, page, *LESSON)
        audience.wait(page)
        files = page.evaluate(
            "performance.getEntriesByType('resource').map((e) => [e.name, e.encodedBodySize])"
        )
        files = {name.removeprefix(audience.server.origin): size for name, size in files}
        files = {path: size for path, size in files.items() if path.startswith(("/static/", "/voila/"))}
        busy = next(
            m["value"] for m in meter.send("Performance.getMetrics")["metrics"] if m["name"] == "TaskDuration"
        )
    print(
        f"A first visit: {len(files)} files, {sum(files.values()) / 1e6:.1f} MB, {busy:.1f} s of the page's CPU"
    )
    return list(files)


def arrive(audience, pool, pupils, pages, files):
    def come(pupil):
        assert pupil.load(*LESSON), "The step has no saved picture."
        for path in (path for path in files if path.startswith("/static/")):
            pupil.fetch(path)
        seen = time.time() - began
        pupil.go_live([path for path in files if path.startswith("/voila/")])
        return seen, time.time() - began

    with phase(audience.server, f"Arriving together at {LESSON[0]}") as began:
        coming = pool.map(come, pupils)
        for page in pages:
            visit(audience, page, *LESSON)
        seen, live = zip(*coming, strict=True)
        for page in pages:
            audience.wait(page)
        report("Text and picture, simulated", seen)
        report(
            "Text and picture, Chromium",
            [page.evaluate("window.seenAt ?? liveAt") / 1000 - began for page in pages],
        )
        report("Live, simulated", live)
        report("Live, Chromium", [page.evaluate("liveAt") / 1000 - began for page in pages])


def bring(audience, pool, pupils, pages):
    teacher = Simulated(audience.server)
    teacher.become_teacher()

    def follow(pupil):
        while "call" not in pupil.ask("/class/news"):
            time.sleep(NEWS)
        pupil.open(*TABLE)
        return time.time() - began

    kernels = audience.server.kernels()
    with phase(audience.server, f"Bring everyone here, to {TABLE[0]}") as began:
        following = pool.map(follow, pupils)
        teacher.ask("/class/bring", lesson=TABLE[0], step=TABLE[1])
        report("Live, simulated", list(following))
        for page in pages:
            page.wait_for_url(f"**/{TABLE[0]}#*")
            audience.wait(page)
        report("Live, Chromium", [page.evaluate("liveAt") / 1000 - began for page in pages])
        print(f"  Kernels kept: {len(set(kernels) & set(audience.server.kernels()))} of {len(kernels)}")


def play(audience, pool, pupils, pages, clicks=6):
    def click_away(pupil):
        return [linger(pupil, random.uniform(2, 6)) and move(pupil) for _ in range(clicks)]

    with phase(audience.server, "Each clicking about every 4 s"):
        clicking, real = pool.map(click_away, pupils), []
        for page in pages * clicks:
            page.wait_for_timeout(4000 / len(pages))
            real.append(page.evaluate(CLICK))
        times = [each for own in clicking for each in own]
        assert all(times), "A seat was lost."
        report("Click to answer, simulated", times)
        report("Click to painted picture, Chromium", real)


def report_memory(server):
    """PSS shares each page of memory among the processes that use it, so it adds up to what is really taken."""
    kernels = [kernel.memory_full_info().pss / 1e6 for kernel in server.kernels()]
    whole = sum(each.memory_full_info().pss for each in processes(server)) / 1e6
    print(
        f"Memory (PSS): a kernel's median {statistics.median(kernels):.0f} MB, most {max(kernels):.0f} MB;"
        f" with the server, {whole:.0f} MB in all, or {whole / len(kernels):.0f} MB a visitor",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=30)
    parser.add_argument("--pages", type=int, default=2, help="how many of them are in Chromium")
    args = parser.parse_args()
    print(f"{os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f} at the start")
    with harness.chromium() as browser, ThreadPoolExecutor(args.visitors) as pool:
        files = front_end(browser)
        with harness.presenting(browser, *SHARE, "--seats", args.visitors) as audience:
            server = audience.server
            pupils = [Simulated(server) for _ in range(args.visitors - args.pages)]
            pages = [audience.new_page(height=720) for _ in range(args.pages)]
            for page in pages:
                page.add_init_script(WATCH)
            rest(server)
            arrive(audience, pool, pupils, pages, files)
            report_memory(server)
            bring(audience, pool, pupils, pages)
            play(audience, pool, pupils, pages)
            report_memory(server)
            running = processes(server)
            server.stop(signal.SIGINT)
            print(f"After Ctrl+C: {sum(map(harness.is_alive, running))} of {len(running)} processes left")


if __name__ == "__main__":
    main()
