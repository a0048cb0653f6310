"""A sample of steps on the smaller phone. benchmarks/phone_walk.py takes them all."""

from playwright.sync_api import expect

from tests.browser import phone
from tests.browser.test_access import violations
from tests.browser.twin import follow, go_to


def test_a_phone_in_the_dark_shows_the_result_of_each_tap_and_ends_a_lesson(site):
    page = phone.hold(site, phone.PHONES["360x640"], color_scheme="dark", service_workers="block")
    page.goto(site.url("en/azul/00_in_ten_minutes", 2))
    assert phone.try_step(page) == []
    go_to(page, '"tile"')
    assert phone.try_step(page) == []
    assert violations(page) == []

    follow(page, "en/azul/06_play")
    go_to(page, "azul_table")
    assert phone.try_step(page) == []
    assert violations(page) == []
    page.keyboard.press("Escape")

    follow(page, "en/azul/00_in_ten_minutes")
    go_to(page, "drill")
    page.get_by_role("button", name="Skip").tap()
    assert violations(page) == []
    page.get_by_role("link", name="Next lesson Play Azul").tap()
    expect(page).to_have_title("Play Azul")
    expect(page.locator("dialog[open]")).to_have_count(0)
