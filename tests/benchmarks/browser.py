"""Waiting in JupyterLab, after Start and after a click: `python -m tests.benchmarks.browser`."""

import statistics
import time

from azul_aurum.classroom.notebooks import course_dir, visible_files
from tests.browser.harness import jupyterlab

# From a click until the changed pictures are decoded and a frame is painted. Pauses are passed over untimed.
CLICK_AWAY = """async (table) => {
  const stage = table.querySelector(".aa-stage"), times = [];
  const find = (selector) => [...table.querySelectorAll(selector)].find((each) => each.offsetParent);
  for (let tries = 0; times.length < 40 && tries < 200; tries++) {
    await new Promise((resume) => setTimeout(resume, 400));
    const main = find(".aa-actions .mod-primary");
    const spot = find(".aa-spot[data-state=lit]")
      ?? (!main && find(".aa-panel:not([data-key^=board]) .aa-spot[tabindex='0']:not([data-spot=M])"));
    if (!spot) { main.click(); continue; }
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

# Notes when Start is confirmed, and when the first live board is there.
STOPWATCH = """() => {
  addEventListener("click", () => (window.pressedAt = Date.now()), true);
  new MutationObserver(() => {
    if (document.querySelector(".aa-stage img")) window.boardAt ??= Date.now();
  }).observe(document.body, { childList: true, subtree: true });
}"""


def main():
    with jupyterlab() as lab:
        for table in (
            "azul_table(['person'] * 4, seed=1)",
            "aurum_table(['person'] * 4, seed=1, open_hands=True)",
        ):
            page = lab.run(f"from azul_aurum import widgets\nwidgets.{table}", width=1920, height=1080)
            times = page.locator(".aa-table").evaluate(CLICK_AWAY)
            print(f"{table}: click to picture, median {statistics.median(times):.0f} ms of {len(times)}")
            lab.close()
        for path in visible_files(course_dir() / "en", "*.ipynb"):
            page = lab.open(f"en/{path.as_posix()}", start=False)
            time.sleep(2)  # JupyterLab is still loading parts of itself
            page.evaluate(STOPWATCH)
            lab.start(page)
            ready, (pressed, board) = time.time(), page.evaluate("[pressedAt, window.boardAt]")
            first = f"first board {(board - pressed) / 1000:.1f} s, " if board else ""
            print(f"{path}: {first}ready {ready - pressed / 1000:.1f} s after Start", flush=True)
            lab.close()


if __name__ == "__main__":
    main()
