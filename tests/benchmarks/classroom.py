"""A class on `azul-aurum present --share`, on loopback: `python -m tests.benchmarks.classroom`.

Every visitor is a real page in Chromium, on the same machine as the server, so the times include
work that pupils' own devices would do.
"""

import argparse
import os
import signal
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.browser import harness

# Presses a tile every few seconds, at moments of its own, and times each press until the next painted frame.
CLICK_AWAY = """([clicks, pause]) => { window.timing = (async () => {
  const stage = () => [...document.querySelectorAll(".aa-stage")].find((each) => spots(each).length);
  const spots = (within) => [...within.querySelectorAll("button.aa-spot")].filter((spot) => spot.offsetWidth);
  while (!stage() && !document.getElementById("next").disabled) document.getElementById("next").click();
  const times = [];
  for (let click = 0; click < clicks; click++) {
    await new Promise((resume) => setTimeout(resume, pause * (0.5 + Math.random())));
    const board = stage();
    const lit = spots(board).filter((spot) => spot.dataset.state === "lit");
    const began = performance.now();
    await new Promise((drawn) => {
      const watcher = new MutationObserver(() => { watcher.disconnect(); requestAnimationFrame(drawn) });
      watcher.observe(board, { attributeFilter: ["data-version"] });
      setTimeout(drawn, 30000);
      (lit[0] ?? spots(board)[0]).click();
    });
    times.push(performance.now() - began);
  }
  return times;
})() }"""


def rest(server):
    """Until the spare kernels are warm, as they are by the time that a teacher has finished speaking."""

    def cpu():
        return sum(sum(kernel.cpu_times()[:2]) for kernel in server.kernels())

    before = -1
    while (now := cpu()) - before > 0.1:
        before = now
        time.sleep(3)


def arrive(audience, lesson, visitors):
    """Everyone opens the address together. Returns their pages, and the seconds that each waited."""
    pages = [audience.new_page(height=720) for _ in range(visitors)]
    for page in pages:
        page.context.set_default_timeout(600_000)
        page.add_init_script("addEventListener('lesson-ready', () => (window.readyAt = Date.now()))")
    began = time.time()
    for page in pages:
        page.goto(
            f"{audience.server.origin}/lessons/{lesson}?token={audience.server.token}", wait_until="commit"
        )
    for page in pages:
        audience.wait(page)
    return pages, [page.evaluate("readyAt") / 1000 - began for page in pages]


def report_server_alone(lesson, visitors, options):
    """The wait that the teacher's computer causes, without the work of twenty browsers beside it."""
    with harness.Server("present", *options) as server, ThreadPoolExecutor(visitors) as pool:
        rest(server)
        began = time.monotonic()
        waits = list(
            pool.map(lambda _: server.take_seat(lesson) and time.monotonic() - began, range(visitors))
        )
    report_waits(f"{visitors} at once without browsers, {lesson}", waits)


def cpu_so_far():
    """Of the servers, their kernels and the browser. Unlike the clock, it is steady on a busy machine."""
    return sum(sum(each.cpu_times()[:4]) for each in psutil.Process().children(recursive=True))


def open_in_present(browser, command, lesson):
    with harness.presenting(browser, command=command) as audience:
        rest(audience.server)
        before = cpu_so_far()
        _pages, (wait,) = arrive(audience, lesson, 1)
        return wait, cpu_so_far() - before


def start_in_jupyterlab(browser, command, lesson):
    with harness.lab_server(command=command) as server:
        lab = harness.Lab(browser, server)
        page = lab.open(lesson, start=False)
        rest(server)
        # From the last click, which is on Run Once if JupyterLab asks.
        page.evaluate("addEventListener('click', () => (window.pressedAt = Date.now()), true)")
        before = cpu_so_far()
        lab.start(page)
        result = time.time() - page.evaluate("pressedAt") / 1000, cpu_so_far() - before
        lab.close()
        return result


def compare(other, lesson, runs):
    """The two versions take turns, so that they meet the same load."""
    pythons = {"this version": sys.executable, "the other": other}
    with harness.chromium() as browser:
        for measure in (open_in_present, start_in_jupyterlab):
            results = {name: [] for name in pythons}
            for _ in range(runs):
                for name, python in pythons.items():
                    results[name].append(measure(browser, (python, "-m", "azul_aurum"), lesson))
            for name, pairs in results.items():
                waits, cpus = (
                    ", ".join(f"{each:.1f}" for each in column) for column in zip(*pairs, strict=True)
                )
                print(f"{measure.__name__}, {name}: {waits} s; CPU {cpus} s", flush=True)


def report_waits(label, waits):
    print(
        f"{label}: first ready in {min(waits):.0f} s, median {statistics.median(waits):.0f} s, last {max(waits):.0f} s"
    )


def report_clicks(label, pages, clicks):
    for page in pages:
        page.evaluate(CLICK_AWAY, [clicks, 4000])
    times = [each for page in pages for each in page.evaluate("timing")]
    median, worst = statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{label}: median {median:.0f} ms, 95th percentile {worst:.0f} ms, of {len(times)} clicks")
    print(f"Unanswered after 30 s: {sum(each >= 30_000 for each in times)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=20)
    parser.add_argument("--lesson", default="en/azul/00_in_ten_minutes.ipynb", help="to time its opening")
    parser.add_argument("--table", default="en/azul/06_play.ipynb", help="for the class to click in")
    parser.add_argument(
        "--beside", metavar="PYTHON", help="only time the opening, here and in that Python's version"
    )
    parser.add_argument("--runs", type=int, default=3, help="of each, with --beside")
    args = parser.parse_args()
    print(f"{os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f} at the start")
    if args.beside:
        compare(args.beside, args.lesson, args.runs)
        return

    with harness.chromium() as browser:
        with harness.presenting(browser) as audience:
            waits = []
            for _ in range(3):
                rest(audience.server)
                waits += arrive(audience, args.lesson, 1)[1]
            print(f"One visitor, {args.lesson}: ready in {', '.join(f'{wait:.1f}' for wait in waits)} s")
            rest(audience.server)
            report_clicks("Click to picture, alone", arrive(audience, args.table, 1)[0], 6)
            running = audience.server.kernels()
            audience.server.stop(signal.SIGINT)
            print(
                f"After Ctrl+C: {sum(kernel.is_running() for kernel in running)} of {len(running)} kernels left"
            )

        options = ["--share", "--address", "127.0.0.1", "--seats", args.visitors]
        report_server_alone(args.lesson, args.visitors, options)
        with harness.presenting(browser, *options) as audience:
            server = audience.server
            rest(server)
            pages, waits = arrive(audience, args.table, args.visitors)
            report_waits(f"{args.visitors} visitors at once, {args.table}", waits)
            report_clicks("Click to picture, each clicking every 4 s", pages, 6)
            # USS is what a process alone holds, and so what one more visitor costs.
            own = [kernel.memory_full_info().uss / 1e6 for kernel in server.kernels()]
            rest_of_it = psutil.Process(server.process.pid).memory_info().rss / 1e6
            print(
                f"Memory: {len(own)} kernels, median {statistics.median(own):.0f} MB; server {rest_of_it:.0f} MB"
            )
            for page in pages:
                page.goto("about:blank")
            began = time.monotonic()
            harness.wait_until(lambda: not server.kernels(), "the kernels to go")
            print(f"No kernel left {time.monotonic() - began:.0f} s after the last visitor went")


if __name__ == "__main__":
    main()
