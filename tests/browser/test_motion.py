"""Tiles in flight, in a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.test_tables import IMPORT

# Stops every flight at its start, so that a slow machine sees the same as a quick one.
HOLD = """() => {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    return animation;
  };
  window.letGo = () => Object.assign(Element.prototype, { animate });
}"""
SEEK = (
    "(layer, time) => layer.getAnimations({ subtree: true }).forEach((each) => { each.currentTime = time })"
)
FINISH = "(stage) => stage.getAnimations({ subtree: true }).forEach((each) => each.finish())"
PANEL_UNDER = """(tile) => {
  const { x, y, width, height } = tile.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2).closest(".aa-panel").dataset.key;
}"""


def test_tiles_fly_over_a_table_that_goes_on_taking_clicks(lab):
    page = lab.run(IMPORT + "widgets.azul_table(['person', 'person'], start='factories=RRYK/BBBW')")
    table = page.locator(".aa-table")
    layer, tile, told = (table.locator(part) for part in (".aa-motion", ".aa-flight >> nth=0", ".aa-moved"))

    def spot(name):
        return table.locator(f'button[data-spot="{name}"]').first

    page.evaluate(HOLD)
    try:
        spot("1R").click()
        spot("1:line 2").click()
        expect(told).to_contain_text("From factory 1 to line 2 of Player 1: 2 red tiles.")
        assert tile.evaluate(PANEL_UNDER) == "factory 1"
        layer.evaluate(SEEK, 450)
        assert tile.evaluate(PANEL_UNDER) == "board 0"

        layer.evaluate(SEEK, 0)
        spot("CY").click()  # It has not landed yet.
        expect(spot("CY")).to_have_attribute("data-state", "chosen")
        table.locator(".aa-stage").evaluate(FINISH)
        expect(layer).to_have_count(0)

        page.emulate_media(reduced_motion="reduce")
        spot("2:line 1").click()
        expect(told).to_contain_text("From the centre to line 1 of Player 2")
        assert not layer.count()
    finally:
        page.emulate_media(reduced_motion="null")
        page.evaluate("void letGo()")
