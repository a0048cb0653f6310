"""The score keeper and the labs on a small phone, where nothing may move under a finger."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.harness import presenting
from tests.browser.twin import WIDGET

PHONE = {"width": 360, "height": 640, "has_touch": True}
LESSONS = {"azul": "en/azul/07_scoring_lab.ipynb", "aurum": "en/aurum/06_scoring_lab.ipynb"}

# The places of the picture and the bottom line, and whatever a finger could not reach.
_LAYOUT = """(widget, reachable) => {
  const place = (part) => ["x", "y", "height"].map((key) => Math.round(part.getBoundingClientRect()[key]));
  const isCovered = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return [top + 3, bottom - 3].some((y) => !part.contains(document.elementFromPoint((left + right) / 2, y)));
  };
  return {
    places: [...widget.querySelectorAll(".aa-panel, [data-control=undo]")].map(place),
    covered: [...widget.querySelectorAll(reachable)]
      .filter((part) => part.offsetWidth && isCovered(part))
      .map((part) => part.dataset.spot ?? part.textContent),
  };
}"""


def open_step(presented, game, step):
    page = presented.open(LESSONS[game], **PHONE)
    page.evaluate(f"location.hash = '{step}'")
    expect(page.locator(f".step:not([hidden])[data-step='{step}']")).to_be_visible()
    presented.wait(page)
    return page.locator(WIDGET)


def use(widget, control):
    widget.locator(f'[data-control="{control}"]').press("Enter")
    expect(widget).to_have_attribute("aria-busy", "false")


def layout(widget):
    widget.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }")
    return widget.evaluate(_LAYOUT, "button.aa-spot, .aa-tools > button:enabled, .aa-actions > .mod-primary")


def check_that_no_tap_moves_anything(widget, taps):
    rng, spots, first = Random(1), widget.locator("button.aa-spot"), layout(widget)
    assert first["covered"] == []
    for _ in range(taps):
        box = spots.nth(rng.randrange(spots.count())).bounding_box()
        widget.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(widget).to_have_attribute("aria-busy", "false")
        assert layout(widget) == first
    expect(widget.locator("[data-control=undo]")).to_be_enabled()


@pytest.mark.parametrize(("game", "counts"), [("azul", (2, 3, 4)), ("aurum", (3, 4))])
def test_the_keeper_is_all_in_view_and_stays_put(browser, game, counts):
    # A server of its own, since the keeper comes back as any earlier visitor left it.
    with presenting(browser) as audience:
        keeper = open_step(audience, game, "keep-score-at-a-real-table")
        for players in counts:
            if players != counts[0]:
                keeper.locator(".aa-opener").press("Enter")
                use(keeper, "players and rules")
            keeper.get_by_role("button", name=str(players), exact=True).press("Enter")
            expect(keeper.locator(".aa-name")).to_have_count(players)
            use(keeper, "start")
            if (game, players) == ("aurum", counts[0]):
                use(keeper, "boxed")
            check_that_no_tap_moves_anything(keeper, 8)


@pytest.mark.parametrize(
    ("game", "step"),
    [("azul", "score-any-board"), ("aurum", "settle-any-trick"), ("aurum", "score-any-round")],
)
def test_a_lab_opens_with_its_board_and_score_in_view_and_stays_put(presented, game, step):
    check_that_no_tap_moves_anything(open_step(presented, game, step), 8)
