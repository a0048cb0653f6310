"""The bot editor in Chromium, at a phone's size: `python -m benchmarks.editor [SITE]`.

It checks typing, errors, Stop and coming back, and times the matches. Without SITE it builds the one lesson.
"""

import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.test_clicks import PAUSE

LESSON, MATCH_STEP, EDITOR_STEP = "en/classroom/02_write_a_bot", 7, 9
ENDLESS = "def my_bot(view, rng):\n    while True:\n        pass"


@contextmanager
def timed(what):
    began = time.monotonic()
    yield
    print(f"{what}: {time.monotonic() - began:.1f} s", flush=True)


def check(site):
    page = site.open(LESSON, step=EDITOR_STEP, width=390, height=664, has_touch=True)
    site.wait(page)
    widget = page.locator(".step:not([hidden]) .aa-widget")
    box, message = widget.locator("textarea"), widget.locator(".aa-message")

    def press(name):
        page.wait_for_timeout(PAUSE)
        widget.get_by_role("button", name=name, exact=True).tap()

    def play(what):
        press("Play the match")
        with timed(what):
            expect(message).to_contain_text("luck")

    play("24 games of Azul against greedy")
    box.clear()
    page.keyboard.type("def my_bot(view, rng):\nfor move in view.legal_moves():\nprint(move)\nreturn mov")
    press("Indent less")
    expect(box).to_have_value(
        "def my_bot(view, rng):\n    for move in view.legal_moves():\n        print(move)\n    return mov"
    )
    press("Play the match")
    expect(message).to_contain_text("Line 4: NameError")
    expect(widget.locator(".aa-marked")).to_have_text("    return mov")

    box.fill(ENDLESS)
    press("Play the match")
    press("Stop")
    with timed("Stop, in an endless loop"):
        expect(message).to_contain_text("a loop that never ends")
    press("Play the match")
    expect(message).to_contain_text("The bots are playing")
    page.reload()
    expect(message).to_contain_text("a loop that never ends")
    expect(box).to_have_value(ENDLESS)

    press("More")
    widget.locator("[data-control=game] select").select_option("aurum")
    page.keyboard.press("Escape")
    play("24 matches of Aurum against greedy")
    page.goto(site.url(LESSON, MATCH_STEP))
    site.wait(page)
    play("The lesson's 60 games")


if __name__ == "__main__":
    expect.set_options(timeout=harness.PATIENCE * 1000)
    with TemporaryDirectory() as spare, harness.chromium() as browser:
        folder = Path(sys.argv[1]) if sys.argv[1:] else harness.build_site(Path(spare, "site"), LESSON)
        with harness.visiting(browser, folder) as site:
            check(site)
