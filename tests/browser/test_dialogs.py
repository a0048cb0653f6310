"""The menu, dialogs and views that open over a widget, in `present` and in JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser import harness

TABLE = "from azul_aurum import widgets\nwidgets.azul_table(seed=1)"
REPORT = "from azul_aurum import widgets\nwidgets.report()"
PHONE = {"width": 390, "height": 664}


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    steps = "# Title", "## Table", "## Report"
    title, table, report = map(harness.markdown, steps)
    harness.write_notebook(folder / "lesson.ipynb", title, table, TABLE, report, REPORT)
    with harness.Server("present", "--dir", folder) as server:
        yield server


def at_step(audience, number, **options):
    page = audience.open("lesson.ipynb", **options)
    for _step in range(number - 1):
        page.keyboard.press("PageDown")
    audience.wait(page)
    return page


def popup(page):
    return page.locator(".aa-popup:visible")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def ask_to_empty_the_report(page):
    page.locator(".aa-report input[type=file]").set_input_files(
        {"name": "wrong.json", "mimeType": "application/json", "buffer": b"{"}
    )
    expect(page.get_by_role("button", name="Empty the report…")).to_be_enabled()
    press(page, "Empty the report…")
    expect(page.get_by_role("dialog", name="Empty the report?")).to_be_in_viewport(ratio=1)


def check_the_question(page):
    """Escape and a tap outside leave things as they were, Tab stays inside, and only Yes does the thing."""
    message = page.locator(".aa-report .aa-message")
    ask_to_empty_the_report(page)
    for _press in range(5):
        page.keyboard.press("Tab")
        expect(popup(page).locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(popup(page)).to_have_count(0)
    expect(page.get_by_role("button", name="Empty the report…")).to_be_focused()
    press(page, "Empty the report…")
    expect(popup(page)).to_be_visible()
    page.mouse.click(5, 5)
    expect(popup(page)).to_have_count(0)
    expect(message).to_contain_text("wrong.json")
    press(page, "Empty the report…")
    press(page, "Empty the report")
    expect(message).not_to_contain_text("wrong.json")
    expect(popup(page)).to_have_count(0)


def test_a_question_opens_in_view_on_a_page(audience):
    check_the_question(at_step(audience, 3, **PHONE))


def test_a_question_and_the_menu_open_in_view_in_jupyterlab(lab):
    page = lab.run(REPORT, TABLE)
    check_the_question(page)
    page.locator(".aa-table .aa-opener").click()
    expect(popup(page)).to_be_in_viewport(ratio=1)
    press(page, "Ask a rule")
    expect(page.locator(".aa-rules")).to_be_visible()
    expect(popup(page)).to_have_count(0)


def test_the_menu_is_a_sheet_that_moves_nothing_and_survives_a_double_tap(audience):
    page = at_step(audience, 2, **PHONE)
    opener, stage = page.locator(".aa-opener:visible"), page.locator(".aa-stage:visible")
    opener.scroll_into_view_if_needed()
    before = stage.bounding_box()
    opener.dblclick()
    sheet = popup(page).bounding_box()
    assert (sheet["x"], sheet["width"], round(sheet["y"] + sheet["height"])) == (0, 390, 664)
    assert stage.bounding_box() == before


def test_back_closes_the_menu_and_then_the_view_before_it_leaves_the_step(audience):
    page = at_step(audience, 2)
    opener, rules = page.locator(".aa-opener:visible"), page.locator(".aa-rules")
    opener.press("Enter")
    expect(popup(page)).to_be_visible()
    page.go_back()
    expect(popup(page)).to_have_count(0)
    opener.press("Enter")
    press(page, "Ask a rule")
    expect(rules).to_be_visible()
    page.go_back()
    expect(rules).to_have_count(0)
    assert page.url.endswith("#2")
    # What was closed by a key or a button costs no extra press of Back.
    opener.press("Enter")
    page.keyboard.press("Escape")
    page.go_back()
    page.wait_for_url("**#1")
