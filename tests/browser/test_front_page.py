"""The front page in a browser: what is in view, its addresses, and what works before Python has started."""

import pytest
from playwright.sync_api import expect

STEP = ".step:not([hidden])"


def link(page, name):
    return page.locator(STEP).get_by_role("link", name=name).first


@pytest.mark.parametrize("language", ["en", "ja"])
def test_all_of_it_is_in_view_on_a_small_phone_and_continue_moves_nothing(presented, language):
    page = presented.open(f"{language}/00_start.ipynb", width=360, height=640)
    controls, card = (
        page.locator(f"{STEP} .aa-front :is(a, button, input):visible"),
        "[data-control='card azul']",
    )
    before = page.locator(card).bounding_box()
    page.locator("[data-control='learn azul'] a").click()
    page.locator("[data-control='lesson azul/03_wall_and_scoring.ipynb'] a").click()
    page.wait_for_url("**/03_wall_and_scoring.ipynb*")
    page.evaluate("location.hash = 'a-run'")
    page.locator(f"{STEP} .aa-keypad input").fill("9")
    page.keyboard.press("Enter")
    expect(page.locator(f"{STEP} .aa-bad")).to_be_visible()
    page.goto(f"{presented.server.origin}/lessons/{language}/00_start.ipynb")
    expect(page.locator("[data-control=continue]")).to_be_visible()
    assert page.locator(card).bounding_box() == before
    assert controls.count() >= 14
    for control in controls.all():
        expect(control).to_be_in_viewport(ratio=1)


def test_a_site_leads_to_a_lesson_and_back_before_python_has_started(site):
    page = site.new_page(width=390, height=664)
    page.context.route("**/*.wasm", lambda route: None)  # It never arrives.
    page.goto(site.url("en/00_start"))
    link(page, "Learn").click()
    link(page, "Azul in ten minutes").click()
    expect(page).to_have_title("Azul in ten minutes")
    page.get_by_role("link", name="Leave").click()
    expect(link(page, "Azul scoring lab")).to_be_visible()
    page.go_back()
    expect(page).to_have_title("Azul in ten minutes")
    page.go_back()
    expect(link(page, "Azul scoring lab")).to_be_visible()
    page.go_back()
    expect(link(page, "Your progress")).to_be_visible()
    expect(page.locator("[data-live]")).to_have_count(0)
