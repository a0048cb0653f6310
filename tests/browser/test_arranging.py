"""Play fills the window: everything is in reach, the board is large, and nothing moves under a finger."""

import pytest
from playwright.sync_api import expect

from azul_aurum import Record, azul
from tests.browser import phone
from tests.browser.twin import WIDGET

PHONE, DESK = (360, 640), (1280, 720)
LARGE = ".aa-panel[data-key^=board]:not(.aa-aside)"
# The first player can win with the black tile, and loses with the blue ones.
ENDING = "centre=BBBBBK | wall=xxxx./...../...../...../..... lines=W/./././. floor=M score=3 | lines=./Y/Y/Y/Y score=12"

_BOXES = """(parts) => parts.map((part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
})"""
# The controls that a finger cannot reach at their middle and near all four corners.
_OUT_OF_REACH = """(root) => [...root.querySelectorAll("button:enabled:not(.aa-spot), select, input:not([type=file])")]
  .filter((part) => part.checkVisibility())
  .filter((part) => [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]].some(([across, down]) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return !part.contains(document.elementFromPoint(x + across * width, y + down * height));
  }))
  .map((part) => part.outerHTML.slice(0, 200))"""


class Table:
    """Azul's Play on a touch screen, with a new game set up."""

    def __init__(self, presented, size, language="en"):
        self.page = phone.hold(presented, size)
        server = presented.server
        self.page.goto(f"{server.origin}/lessons/{language}/azul/06_play.ipynb?token={server.token}#play")
        presented.wait(self.page)
        self.widget = self.page.locator(WIDGET)
        # All the tests share one store, so an earlier one may have left a game.
        if not self.control("form start").count():
            self.widget.locator(".aa-opener").tap()
            self.tap("new")

    def control(self, name):
        return self.widget.locator(f'[data-control="{name}"]:visible')

    def tap(self, name, option=None):
        control = self.control(name)
        (control.locator(f'[data-key="{option}"]') if option else control).tap()
        expect(self.widget).to_have_attribute("aria-busy", "false")

    def panels(self):
        return self.widget.locator(".aa-panel").evaluate_all(_BOXES)

    def check_reach(self):
        self.page.evaluate(
            "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
        )
        assert self.widget.evaluate(_OUT_OF_REACH) == []
        assert self.page.locator("#screen").evaluate(
            "screen => screen.scrollHeight <= screen.clientHeight + 1"
        )


@pytest.mark.parametrize(
    ("size", "players", "language"), [(PHONE, 4, "ja"), (PHONE, 2, "en"), (DESK, 3, "en")]
)
def test_a_hint_and_a_tap_move_nothing_and_your_board_is_the_large_one(presented, size, players, language):
    table = Table(presented, size, language)
    for who in ("friends", "bots"):
        table.tap("form who", who)
        table.tap("form players", str(players))
        table.check_reach()
    table.tap("form start")
    large = table.widget.locator(LARGE)
    expect(large).to_have_attribute("data-key", "board 0")
    table.check_reach()
    before = table.panels()
    assert large.bounding_box()["width"] >= 339.5
    if size == DESK:
        assert table.widget.locator(".aa-rows").bounding_box()["height"] >= 2 / 3 * size[1]

    table.tap("hint")
    expect(table.widget.locator(".aa-note")).to_have_count(3, timeout=60_000)
    assert table.widget.locator(".aa-note").first.is_visible() == (size == DESK)
    table.check_reach()
    assert table.panels() == before
    table.widget.locator("[data-key='factory 1'] button.aa-spot").first.tap()
    expect(table.control("put back")).to_be_visible()
    table.check_reach()
    assert table.panels() == before

    if size == PHONE:
        rival = table.widget.locator(".aa-panel[data-key='board 1']")
        board, caption = rival.bounding_box(), rival.locator(".aa-caption").bounding_box()
        assert caption["x"] >= board["x"] + board["width"] - 0.5, "the caption hides no part of the board"
        rival.locator(".aa-unfold").tap()
        expect(large).to_have_attribute("data-key", "board 1")
        table.page.set_viewport_size({"width": 750, "height": 340})
        expect(large).to_have_attribute("data-key", "board 1")
        table.check_reach()


def test_the_end_its_review_and_its_replay_fit_a_small_phone(presented):
    table = Table(presented, PHONE)
    table.widget.get_by_label("Tutor: explain the rules as I play").uncheck()
    table.tap("form start")
    lost = Record.start(azul.Game.parse(ENDING)).with_seats(["person", "greedy"]).play("CB5").play("CK1")
    file = {"name": "lost.json", "mimeType": "application/json", "buffer": lost.to_bytes()}
    table.widget.locator("input[type=file]").set_input_files(file)
    expect(table.widget.locator(".aa-heading")).to_have_text("Bot wins")
    for name in ("review", "why 0", "retry", "overview", "leave review", "replay", "next", "leave replay"):
        table.control(name).wait_for()
        table.check_reach()
        table.tap(name)
    expect(table.control("play again")).to_be_visible()
