"""A sample of steps on the smaller phone. benchmarks/phone_walk.py takes them all."""

from playwright.sync_api import expect

from tests.browser import phone
from tests.browser.test_access import violations
from tests.browser.twin import WIDGET, follow, go_to


def test_a_phone_in_the_dark_shows_the_result_of_each_tap_and_ends_a_lesson(site):
    page = phone.hold(site, phone.PHONES["360x640"], color_scheme="dark", service_workers="block")
    page.goto(site.url("en/azul/00_in_ten_minutes", 5))
    next_page = page.locator("#next")
    phone.faults(page)
    while_asking = next_page.evaluate("key => getComputedStyle(key).backgroundColor")
    assert phone.try_step(page) == []
    page.keyboard.press("PageDown")
    assert phone.try_step(page) == []
    page.evaluate("location.hash = 1")
    expect(next_page).not_to_have_css("background-color", while_asking)

    follow(page, "en/azul/06_play")
    table = go_to(page, "azul_table")
    assert phone.try_step(page) == []
    phone.tap(page, "[data-control=new]")
    expect(table.get_by_role("button", name="Start the new game")).to_be_in_viewport()
    assert violations(page) == []

    go_to(page, "puzzles")
    page.locator("#finish").tap()
    page.get_by_role("link", name="Next lesson Azul scoring lab").tap()
    expect(page.get_by_role("heading", name="Azul scoring lab")).to_be_visible()
    expect(page.locator(f"dialog[open], {WIDGET}")).to_have_count(0)


def test_next_page_stands_out_once_a_walk_through_is_over(site):
    page = phone.hold(site, phone.PHONES["360x640"], service_workers="block")
    page.goto(site.url("en/azul/00_in_ten_minutes", 2))
    site.wait(page)
    next_page = page.locator("#next")
    while_walking = next_page.evaluate("key => getComputedStyle(key).backgroundColor")
    for step in range(2, 6):
        expect(next_page).to_have_css("background-color", while_walking)
        phone.tap(page, "[data-control=next]")
        expect(page.locator(WIDGET)).to_contain_text(f"Step {step} of 5")
    expect(next_page).not_to_have_css("background-color", while_walking)
