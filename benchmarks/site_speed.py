"""Waiting on a site, at a desk's size and a phone's: `python -m benchmarks.site_speed [FOLDER]`.

FOLDER is a site that is built already. Without it, the English course is built first.
"""

import gzip
import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.browser.harness import WebServer, build_site, chromium, visiting
from tests.browser.twin import WIDGET, go_to

SIZES = {
    "desk": {"width": 1280, "height": 720},
    "phone": {"width": 390, "height": 664, "has_touch": True, "device_scale_factor": 3},
}
TABLES = ("en/azul/06_play", "en/aurum/05_play")
LINE_BYTES = 10_000_000 / 8
FIRST_VISITS = 5

# Presses Start as soon as the first picture is there.
# Notes the worker's time for each request, and the page's long tasks.
STOPWATCH = """
window.painted = async () => {
  await new Promise(requestAnimationFrame);
  return new Promise((resume) => setTimeout(() => resume(performance.now())));
};
window.until = async (find) => {
  const deadline = performance.now() + 60000;
  while (!find()) {
    if (performance.now() > deadline) throw new Error(`Waited a minute for ${find}`);
    await new Promise((resume) => setTimeout(resume, 5));
  }
  return painted();
};
window.onShow = (selector) => document.querySelector(`.step:not([hidden]) ${selector}`);
window.requests = [];
window.frozen = [0];
new PerformanceObserver((tasks) => frozen.push(...tasks.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const request = { action: message.request?.action, began: performance.now() };
  requests.push(request);
  this.addEventListener("message", ({ data }) => {
    if ("reply" in data) request.took ??= performance.now() - request.began;
  });
  post.call(this, message);
};
window.firstVisit = until(() => onShow(".aa-painting svg")).then(async (picture) => {
  onShow(".aa-named-form-start").click();
  return [picture, await until(() => onShow(".aa-widget[data-live][aria-busy=false]"))];
});"""

# Plays the person's seat. Gives the time from each click in the picture until its answer is painted.
PLAY = """async (table, seconds) => {
  const times = [], find = (selector) => table.querySelector(selector), end = performance.now() + seconds * 1000;
  requests.length = frozen.length = 0;
  while (performance.now() < end && !find(".aa-named-play-again")) {
    await new Promise((resume) => setTimeout(resume, 80));
    if (requests.some(({ took }) => took === undefined)) continue;
    const main = find(".aa-actions .mod-primary");
    const spot = find(".aa-spot[data-state=lit]")
      ?? (!main && find(".aa-panel:not([data-key^=board]) button.aa-spot[tabindex='0']:not([data-spot=M])"));
    const target = spot || main;
    if (!target) continue;
    const began = performance.now();
    await new Promise((changed) => {
      new MutationObserver(changed).observe(find(".aa-stage"), { attributeFilter: ["data-version"] });
      target.click();
    });
    if (spot) times.push((await painted()) - began);
  }
  const moves = requests.filter(({ action, took }) => action === "work" && took).map(({ took }) => took);
  return { times, moves, frozen: Math.max(0, ...frozen) };
}"""

# From a click on a lesson's link until its first widget is live.
FOLLOW = """async (address) => {
  const before = document.querySelector(".step"), began = performance.now();
  [...document.querySelectorAll("#menu a")].find((link) => link.href.endsWith(address)).click();
  await until(() => !before.isConnected);
  location.hash = [...document.querySelectorAll(".step")].findIndex((step) => step.querySelector(".aa-place")) + 1;
  return (await until(() => onShow(".aa-widget[data-live]") || !document.querySelector(".aa-place"))) - began;
}"""


@cache
def zipped(file):
    return gzip.compress(file.read_bytes(), 6)


def slowed(server: WebServer):
    """All its visitors share 10 Mbit/s, and it gzips as a static host does."""
    line = threading.Lock()

    class Slow(server.RequestHandlerClass):
        def do_GET(self):
            file = Path(self.translate_path(self.path))
            if not file.is_file():
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for start in range(0, len(content := zipped(file)), 32_768):
                part = content[start : start + 32_768]
                with line:
                    time.sleep(len(part) / LINE_BYTES)
                self.wfile.write(part)
            return None

    server.RequestHandlerClass = Slow


def visit(site, page):
    """Seconds to the first picture, and to the first live click."""
    page.add_init_script(STOPWATCH)
    page.goto(site.url(TABLES[0], 2))
    return [milliseconds / 1000 for milliseconds in page.evaluate("firstVisit")]


def follow(page, lesson):
    return page.evaluate(FOLLOW, f"{lesson}.html") / 1000


def play(page, level, seconds, pace):
    """Start a game against bots of a level, and time its clicks."""
    table = go_to(page, "widgets.play")
    page.locator(f"{WIDGET}[data-live][aria-busy=false]").wait_for()
    if not table.locator(".aa-named-form-start").count():
        table.locator(".aa-opener").click()
        table.locator(".aa-named-new").press("Enter")
    table.locator(f".aa-named-form-level [data-key={level}]").press("Enter")
    table.get_by_label("Tutor: explain the rules as I play").uncheck()
    table.locator(".aa-named-form-start").press("Enter")
    table.locator(".aa-named-hint").wait_for()
    table.locator(".aa-opener").click()
    table.get_by_label("Speed").select_option(pace)
    page.keyboard.press("Escape")
    page.locator(f"{WIDGET}[data-live][aria-busy=false]").wait_for()
    return table.evaluate(PLAY, seconds)


def first_visit(site, size):
    """Open the site with an empty cache. Return the page, and the two times of `visit`."""
    page = site.new_page(**size)
    # Held back, so that the files that are asked for are those that the first click waits for.
    page.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
    site.server.asked.clear()
    return page, visit(site, page)


def measure(site, size, folder):
    page, waits = None, []
    for _ in range(FIRST_VISITS):
        if page:
            page.context.close()
        page, wait = first_visit(site, size)
        waits.append(wait)
    picture, click = map(statistics.median, zip(*waits, strict=True))
    files = {folder / path for path, status in site.server.asked if status == 200}
    yield f"Text and first picture: {picture:.2f} s (1)"
    yield f"First live click, empty cache: {click:.2f} s (8)"
    yield f"Download to then, gzipped: {sum(len(zipped(file)) for file in files) / 1e6:.2f} MB (8)"

    links = page.evaluate("[...document.querySelectorAll('.lessons a')].map((link) => link.href)")
    lessons = [link.partition("/lessons/")[2].removesuffix(".html") for link in links]
    waits = {lesson: follow(page, lesson) for lesson in lessons if "write_a_bot" not in lesson}
    slowest = max(waits, key=waits.get)
    yield f"Another lesson: median {statistics.median(waits.values()):.2f} s; {slowest}, {waits[slowest]:.2f} s (1)"

    for lesson in set(TABLES) & set(lessons):
        follow(page, lesson)
        # Nothing moves at the instant pace, so clicks are timed at the next.
        times, strong = play(page, "greedy", 12, "fast")["times"], play(page, "strong", 16, "instant")
        yield f"{lesson}, click to picture: median {statistics.median(times):.0f} ms of {len(times)} (50)"
        yield (
            f"{lesson}, the strong bot: mean {statistics.mean(strong['moves']) / 1000:.2f} s of "
            f"{len(strong['moves'])} (1); the page's longest task over 50 ms: {strong['frozen']:.0f} ms"
        )

    first = page.context.new_page()
    page.close()
    first.goto(site.url(TABLES[0], 2))
    site.wait_until_kept(first)
    first.evaluate("indexedDB.databases().then(([{ name }]) => void indexedDB.deleteDatabase(name))")
    first.close()
    yield f"First live click, return visit: {visit(site, page.context.new_page())[1]:.1f} s (5)"


@contextmanager
def built(*args):
    """The folder that the command line names, or a new site."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(sys.argv[1]) if sys.argv[1:] else build_site(Path(folder, "site"), *args)


def main():
    with built("--lang", "en") as folder, chromium() as browser:
        for name, size in SIZES.items():
            with visiting(browser, folder) as site:
                for line in measure(site, size, folder):
                    print(f"{name}: {line}", flush=True)
        with visiting(browser, folder) as site:
            slowed(site.server)
            picture, click = visit(site, site.new_page(**SIZES["phone"]))
            print(f"phone, 10 Mbit/s: first picture {picture:.2f} s, first live click {click:.1f} s")


if __name__ == "__main__":
    main()
