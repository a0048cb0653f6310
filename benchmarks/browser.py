"""Time clicks at a table, and each lesson's start, in JupyterLab: `python -m benchmarks.browser [LESSON ...]`."""

import statistics
import sys
import time

from azul_aurum.classroom.notebooks import course_dir, visible_files
from tests.browser.harness import Lab, chromium, lab_server

TABLES = ("azul_table(['person'] * 4, seed=1)", "aurum_table(['person'] * 4, seed=1, open_hands=True)")
READING = 3  # seconds between a lesson's opening and Start

# From a click until the changed pictures are decoded and a frame is painted. Pauses are passed over untimed.
CLICK_AWAY = """async (table) => {
  const stage = table.querySelector(".aa-stage"), times = [];
  const find = (selector) => [...table.querySelectorAll(selector)].find((each) => each.offsetParent);
  for (let tries = 0; times.length < 40 && tries < 200; tries++) {
    await new Promise((resume) => setTimeout(resume, 400));
    const main = find(".aa-actions .mod-primary");
    const spot = find(".aa-spot[data-state=lit]:not([data-spot$=bid])")
      ?? (!main && find(".aa-panel:not([data-key^=board]) .aa-spot[tabindex='0']:not([data-spot=M],[data-spot$=bid])"));
    if (!spot) { main?.click(); continue; }
    const began = performance.now();
    await new Promise((changed) => {
      const watcher = new MutationObserver(() => { watcher.disconnect(); changed(); });
      watcher.observe(stage, { attributeFilter: ["data-version"] });
      spot.click();
    });
    await Promise.all([...stage.querySelectorAll("img")].map((image) => image.decode()));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - began);
  }
  return times;
}"""

# Notes when Start was last pressed or confirmed, and when the last board's pictures arrived.
STOPWATCH = """() => {
  addEventListener("click", () => (window.pressedAt = performance.now()), true);
  let count = 0;
  new MutationObserver(() => {
    const now = document.querySelectorAll(".aa-stage img, .aa-widget .jupyter-button, .jp-OutputArea-output").length;
    if (now !== count) [count, window.readyAt] = [now, performance.now()];
  }).observe(document.body, { childList: true, subtree: true });
}"""


def clicking(lab, table):
    page = lab.run(f"from azul_aurum import widgets\nwidgets.{table}", width=1920, height=1080)
    times = page.locator(".aa-table").evaluate(CLICK_AWAY)
    lab.close()
    return times


def starting(lab, lesson):
    page = lab.open(f"en/{lesson}", start=False)
    time.sleep(READING)
    page.evaluate(STOPWATCH)
    lab.start(page)
    time.sleep(0.5)
    seconds = page.evaluate("(readyAt - pressedAt) / 1000")
    lab.close()
    return seconds


def main():
    lessons = [path.as_posix() for path in visible_files(course_dir() / "en", "*.ipynb")]
    lessons = [lesson for lesson in lessons if lesson.startswith(tuple(sys.argv[1:]) or "")]
    with lab_server() as server, chromium() as browser:
        lab = Lab(browser, server)
        for table in TABLES:
            times = clicking(lab, table) + clicking(lab, table)
            print(f"{table}, click to picture: {statistics.median(times):.0f} ms", flush=True)
        waits = []
        for lesson in lessons:
            waits.append(starting(lab, lesson))
            print(f"{lesson}, Start to ready: {waits[-1]:.2f} s", flush=True)
        if waits:
            print(f"Start to ready, median: {statistics.median(waits):.2f} s")


if __name__ == "__main__":
    main()
