"""The frame round a lesson: its one main button, its menu, Back, and steps that fill the window."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness, phone
from tests.browser.harness import markdown
from tests.server.lessons import IMPORTS, QUESTION, TABLE

WALK = "widgets.walk('aurum', 'trick', 'C6 S9 B3')"
CHALLENGE = "widgets.challenge('azul', 'floor', 'factories=RRBK | wall=...../...x./...../...../..... lines=././Y/R/.')"
MAIN = "#next:visible, .step:not([hidden]) :is(.aa-actions, .aa-keypad) > .mod-primary:visible"
SIZES = [(360, 640), (1280, 720)]


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    harness.write_notebook(
        folder / "mine.ipynb",
        *(markdown("# Mine"), IMPORTS),
        *(markdown("## Watch\nOne trick."), WALK),
        *(markdown("## Play\nHow to play.", "whole-screen"), TABLE),
        *(markdown("## Answer\nThe floor costs points."), QUESTION),
        *(markdown("## Move\nKeep your floor clean."), CHALLENGE),
    )
    harness.write_notebook(
        folder / "other.ipynb", markdown("# Other"), *map(markdown, ("## Two", "## Three"))
    )
    with harness.Server("present", "--dir", folder) as server:
        yield server


def open_afresh(audience, size, *, unhurried=True):
    page = phone.hold(audience, size) if unhurried else audience.new_page(width=size[0], height=size[1])
    page.goto(f"{audience.server.origin}/lessons/mine.ipynb?token={audience.server.token}")
    audience.wait(page)
    page.evaluate("location.hash = 2")
    audience.wait(page)
    harness.from_menu(page, "Start this lesson again")
    expect(page.locator("#place")).to_have_text("1 / 4")
    return page


@pytest.mark.parametrize("size", SIZES)
def test_one_button_in_one_place_leads_through_the_lesson_and_no_tap_moves_the_board(audience, size):
    page = open_afresh(audience, size)
    main, step = page.locator(MAIN), page.locator(".step:visible")
    place = main.bounding_box()

    def press_main(label):
        expect(main).to_have_text([label])
        assert main.bounding_box() == place
        assert page.locator("#screen").evaluate("screen => screen.scrollHeight - screen.clientHeight") <= 1
        main.tap()

    press_main("Continue")
    for number in range(1, 5):
        expect(step).to_contain_text(f"Step {number} of 5")
        press_main("Next")
    press_main("Continue")
    expect(step.get_by_role("heading")).to_have_text("Answer")
    step.get_by_role("button", name="4", exact=True).tap()
    press_main("Check")
    press_main("Continue")

    board = step.locator(".aa-panel[data-key^=board]")
    expect(board).to_be_visible()
    phone.faults(page)  # It waits until the picture has its size.
    board_place = board.bounding_box()
    for target in (
        "[data-spot='1R']",
        "[data-spot='1:line 2']",
        "[data-control=hint]",
        "[data-spot='1:line 4']",
    ):
        expect(page.locator("#next")).to_be_disabled()
        step.locator(target).first.tap()
        phone.faults(page)
        assert board.bounding_box() == board_place
    press_main("Finish")
    expect(page.locator("#ending").get_by_role("link")).to_have_text(["Play", "Next lesson Other"])


def test_a_double_tap_passes_over_no_step_and_no_picture(audience):
    page = open_afresh(audience, SIZES[0], unhurried=False)
    box = page.locator(MAIN).bounding_box()

    def double_tap():
        page.wait_for_timeout(600)
        page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=60)
        page.wait_for_timeout(300)

    for picture in range(1, 6):
        double_tap()
        expect(page.locator(".step:visible .aa-status")).to_have_text(f"Step {picture} of 5")
    page.goto(f"{audience.server.origin}/lessons/other.ipynb")
    double_tap()
    expect(page.locator("#place")).to_have_text("2 / 3")


def test_enter_alone_leads_through_a_lesson_and_back_goes_back_one_step(audience):
    page = open_afresh(audience, SIZES[1])
    page.locator("#next").focus()
    for picture in range(1, 6):
        page.keyboard.press("Enter")
        expect(page.locator(".step:visible .aa-status")).to_have_text(f"Step {picture} of 5")
        expect(page.locator(MAIN)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your answer")).to_be_focused()
    page.keyboard.type("4\n")
    expect(page.locator("#next")).to_be_focused()
    harness.from_menu(page, "Start this step again")
    page.get_by_role("button", name="Skip").click()
    for place in ("4 / 4", "3 / 4", "2 / 4"):
        expect(page.locator("#place")).to_have_text(place)
        page.go_back()


def test_a_whole_screen_has_only_its_widget_and_its_text_is_behind_help(audience):
    page = open_afresh(audience, SIZES[0])
    harness.from_menu(page, "Play")
    audience.wait(page)
    expect(page.locator("#bar:visible, #place:visible, .prose:visible")).to_have_count(0)
    close, opener = (page.locator(each).bounding_box() for each in ("#close", ".aa-opener:visible"))
    assert opener["y"] == close["y"]
    assert page.locator(".aa-widget:visible").bounding_box()["height"] > 0.85 * SIZES[0][1]
    page.get_by_role("button", name="Help").tap()
    expect(page.locator("#menu").get_by_text("How to play.")).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Leave").tap()
    expect(page.locator("#menu").get_by_role("link")).to_have_text(["Mine", "Other"])


def test_leaving_a_lesson_leads_to_its_games_path_which_has_no_lesson_frame(presented):
    page = presented.open("en/aurum/02_tricks.ipynb")
    page.get_by_role("link", name="Leave").click()
    expect(page.locator(".step:visible")).to_have_attribute("data-step", "aurum")
    expect(page.locator("#bar:visible, #progress:visible")).to_have_count(0)
    page.get_by_role("link", name="Leave").click()
    expect(page.locator(".step:visible")).to_have_attribute("data-step", "start")
    expect(page.locator("#close")).to_be_hidden()
