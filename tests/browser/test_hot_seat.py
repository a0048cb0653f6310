"""At a hot-seat table, no rhythm of taps in one place shows a hand."""

import pytest
from playwright.sync_api import expect

from azul_aurum import Record, aurum

START = """phase=change | hand=B4 C5 bid=C1 gold=G0 | hand=B9 S1 bid=C3 gold=G0
    | hand=S9 P2 bid=P1 gold=G0 | hand=Z8 Z2 bid=S2"""
TABLE = "from azul_aurum import widgets\nwidgets.aurum_table(['person'] * 3)"
SIZES = [{"width": 1280, "height": 720}, {"width": 390, "height": 664}]
# What each player does after the first has kept their bid. The last tap of each turn leads to a hand-over.
TURNS = [
    (2, ["button[data-spot='4:bid']", "button[data-spot=S1]"]),
    (3, ["button[data-spot='3:bid']", "button[data-spot=S9]"]),
    (1, ["button[data-spot=B4]"]),
    (2, ["button[data-spot=S2]"]),
    (3, ["button[data-spot=P2]"]),
    (4, ["button[data-spot=Z8]"]),
]
LONGER_THAN_A_DOUBLE_CLICK = 550
SLIDE_TO = """(control, [x, y]) => {
  control.style.translate = "";
  const box = control.getBoundingClientRect();
  control.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
  control.style.zIndex = 9;
  control.closest(".aa-popup")?.style.setProperty("overflow", "visible");
  control.addEventListener("click", () => (control.style.translate = ""), { once: true });
  if (!control.contains(document.elementFromPoint(x, y))) throw new Error("It is not under the finger.");
}"""


class Finger:
    """Taps at places on the screen, whatever is there by then."""

    def __init__(self, page):
        self.page, self.table = page, page.locator(".aa-table:visible")
        self.show = self.table.locator(".aa-named-show:visible")
        self.place = None

    def tap(self, selector):
        target = self.table.locator(f"{selector}:visible").last
        target.click(trial=True)
        self.page.wait_for_timeout(LONGER_THAN_A_DOUBLE_CLICK)
        box = target.bounding_box()
        self.place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.again()

    def again(self):
        self.page.mouse.click(*self.place)

    def tap_again_on(self, selector):
        """Slide a control under the finger, as a page that shifts may do, and tap without moving."""
        control = self.table.locator(f"{selector}:visible")
        control.wait_for()
        self.page.wait_for_timeout(LONGER_THAN_A_DOUBLE_CLICK)
        control.evaluate(SLIDE_TO, self.place)
        self.again()
        self.page.wait_for_timeout(300)

    def expect_hand_over(self, player):
        """The button is clear of the last tap, and no card of a hand can be seen."""
        self.show.wait_for()  # After a trick, the pause must run out first.
        expect(self.show).to_have_text(f"I am Player {player}: show my cards")
        if self.show.get_attribute("data-moved") is not None:
            expect(self.show).to_be_in_viewport()
        box, (x, y) = self.show.bounding_box(), self.place
        assert not (-20 < x - box["x"] < box["width"] + 20 and -20 < y - box["y"] < box["height"] + 20)
        expect(self.table.locator("button.aa-spot:not([data-spot$=':bid'])")).to_have_count(0)

    def drum(self, player):
        self.expect_hand_over(player)
        for pause in (0, LONGER_THAN_A_DOUBLE_CLICK):
            self.page.wait_for_timeout(pause)
            self.again()
        self.page.wait_for_timeout(200)
        self.expect_hand_over(player)


def play_a_trick(finger):
    # One place serves to show a hand and then to keep the bid, but not to show the next hand.
    finger.tap(".aa-named-show")
    finger.tap_again_on(".aa-named-keep")
    for player, taps in TURNS:
        finger.drum(player)
        for selector in [".aa-named-show", *taps]:
            finger.tap(selector)
    finger.drum(3)


@pytest.fixture(params=["lab", "site"])
def page(request, browser):
    host = request.getfixturevalue(request.param)
    if request.param == "lab":
        return host.run(TABLE, **SIZES[0])
    page = host.open("en/aurum/05_play", step=2, **SIZES[1])
    host.wait(page)
    page.get_by_label("Tutor: explain the rules as I play").uncheck()
    page.locator('[data-control="form start"]').press("Enter")
    page.locator(".aa-table").wait_for()
    return page


def test_taps_in_one_place_never_show_a_hand(page, tmp_path):
    finger = Finger(page)
    Record.start(aurum.Game.parse(START)).with_seats(["person"] * 4).save(tmp_path / "start.json")
    finger.table.locator("input[type=file]").set_input_files(tmp_path / "start.json")
    expect(finger.show).to_have_text("I am Player 1: show my cards")
    play_a_trick(finger)

    finger.tap(".aa-message")
    finger.tap_again_on(".aa-named-show")
    finger.expect_hand_over(3)
    finger.tap(".aa-named-more")
    finger.tap_again_on(".aa-named-open-hands")
    expect(finger.table.get_by_label("Show all hands")).not_to_be_checked()
    page.keyboard.press("Escape")

    # Nor does one key, pressed again and again.
    finger.show.press("Enter")
    finger.table.locator("button[data-spot=P1]").press("Enter")
    expect(finger.show).to_have_text("I am Player 4: show my cards")
    for _press in range(2):
        page.wait_for_timeout(LONGER_THAN_A_DOUBLE_CLICK)
        page.keyboard.press("Enter")
    for _bid_card_and_then_the_button in range(5):
        page.keyboard.press("Tab")
    expect(finger.show).to_be_focused()
