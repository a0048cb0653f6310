"""Pictures fill the room that they have. A site's first screen shows this without Python."""

from playwright.sync_api import expect

from tests.browser.twin import go_to

# For each board that is not folded, the top edge and the width as shown.
BOARDS = """[...document.querySelectorAll(".step:not([hidden]) .aa-panel[data-key^=board]:not(.aa-folded)")]
  .map((board) => board.getBoundingClientRect()).map(({ top, width }) => ({ top, width }))"""


def test_a_table_of_four_on_a_phone_turned_and_on_a_projector(site):
    page = site.new_page(width=360, height=640, has_touch=True, service_workers="block")
    page.context.route("**/worker.js", lambda route: None)
    page.goto(site.url("en/azul/06_play"))
    table = go_to(page, '"greedy", "greedy"')
    large = table.locator(".aa-panel[data-key^=board]:not(.aa-folded)")
    expect(large).to_have_count(1)
    expect(large).to_have_attribute("data-key", "board 0")
    first, last = (table.locator(part).bounding_box() for part in (".aa-message", ".aa-tools"))
    assert last["y"] + last["height"] - first["y"] <= page.locator("#screen").bounding_box()["height"]
    assert large.bounding_box()["width"] >= 340

    table.get_by_role("button", name="Bot 3").tap()
    expect(large).to_have_attribute("data-key", "board 2")
    page.set_viewport_size({"width": 750, "height": 340})
    expect(table.locator(".aa-abreast")).to_be_visible()
    expect(large).to_have_attribute("data-key", "board 2")

    page.set_viewport_size({"width": 1280, "height": 720})
    expect(large).to_have_count(4)
    expect(page.locator("#screen.fits")).to_be_visible()
    boards = page.evaluate(BOARDS)
    assert len({board["top"] for board in boards}) == 2

    # As when a score sheet comes and goes.
    table.evaluate("table => table.style.paddingBottom = '90px'")
    page.wait_for_function(f"JSON.stringify({BOARDS}) !== JSON.stringify({boards})")
    factory = table.locator(".aa-panel").first
    page.wait_for_function(f"new Set({BOARDS}.map((board) => board.top)).size === 1")
    assert factory.bounding_box()["width"] > 70, "the factories take the room that the boards cannot"
    table.evaluate("table => table.style.paddingBottom = ''")
    page.wait_for_function(f"JSON.stringify({BOARDS}) === JSON.stringify({boards})")
