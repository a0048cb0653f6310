"""Double clicks, quick clicks and stray keys, as hands really make them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.harness import presenting, wait_until, write_notebook

IMPORT = "from azul_aurum import azul, teach, widgets\n"
TWO_GOLDS = re.compile("gold 2.*gold 2")
PAUSE = 600  # milliseconds; no click after this long is half of a double click
GOLD = "leader=1 trick=B4 C2 | hand=C5 bid=C1 gold=G0 | hand=P2 bid=C3 | hand=S1 P7 bid=P1 gold=G0"
STUCK = "| hand=B4 C5 bid=C1 | hand=B9 bid=C3 | hand=S9 bid=P1"
# The second click waits for the first one's answer. It is stamped as 150 ms later, however slow the machine is.
SECOND_CLICK = """(under, [x, y]) => {
  // Moved at the last moment, since a late picture may still shift the page.
  if (under.matches("button")) {
    const box = under.getBoundingClientRect();
    const translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
    Object.assign(under.style, { translate, zIndex: 9 });
    under.closest(".aa-panel")?.style.setProperty("z-index", 9);
  }
  const target = document.elementFromPoint(x, y);
  for (const type of ["pointerdown", "mousedown", "click"]) {
    const event = new MouseEvent(type, { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 2 });
    Object.defineProperty(event, "timeStamp", { value: window.clickedAt + 150 });
    target.dispatchEvent(event);
  }
  return target.closest("button")?.getAttribute("aria-label") ?? target.closest("button")?.textContent ?? "";
}"""


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def says(widget, text):
    expect(widget.locator(".aa-message")).to_contain_text(text)


def click(target):
    target.page.wait_for_timeout(PAUSE)
    target.click()


def double_click(widget, target, *, then, under=None):
    """The screen says `then` between the two clicks. `under` is brought under the finger, as a reflow may do."""
    page = widget.page
    page.evaluate(
        "addEventListener('click', (e) => (window.clickedAt = e.timeStamp), { capture: true, once: true })"
    )
    click(target)
    point = page.evaluate("window.point")
    says(widget, then)
    if under:
        expect(under).to_be_visible()
    page.wait_for_timeout(300)
    hit = (under or widget).evaluate(SECOND_CLICK, point)
    page.wait_for_timeout(PAUSE)
    if under:
        under.evaluate("control => (control.style.translate = '')")
    return hit


def test_a_double_click_never_presses_what_the_first_click_brought(browser, tmp_path):
    cells = [
        IMPORT + f"widgets.aurum_table(['person'] * 3, start={STUCK!r})",
        f"widgets.aurum_table(['greedy', 'greedy', 'person'], start={GOLD!r}, pace='instant')",
        "widgets.odds(teach.tile_odds(azul.Game.new(seed=1), 'R'))",
        "widgets.predict('azul', 'floor', 'floor=MBB')",
        "widgets.walk('aurum', 'trick', 'C6 S9 B3')",
        "from azul_aurum import ScoreSheet\nwidgets.score_keeper(ScoreSheet.new('aurum'))",
    ]
    write_notebook(tmp_path / "clicks.ipynb", *cells)
    with presenting(browser, "--dir", tmp_path) as audience:
        page = audience.open("clicks.ipynb", width=800, height=900)
        page.evaluate(
            "addEventListener('pointerdown', (e) => e.isTrusted && (window.point = [e.clientX, e.clientY]), true)"
        )
        hot_seat, table, odds, question, walk, keeper = page.locator(".aa-widget").all()

        click(button(hot_seat, "I am Player 1: show my cards"))
        hand_over = button(hot_seat, "I am Player 2: show my cards")
        card = hot_seat.locator("[data-spot=B4]")
        assert "I am Player 2" in double_click(
            hot_seat, card, then="Pass the device to Player 2", under=hand_over
        )
        says(hot_seat, "Pass the device to Player 2")
        passing = button(hot_seat, "Pass and end the round")
        assert "Pass and end" in double_click(hot_seat, hand_over, then="you must pass", under=passing)
        says(hot_seat, "you must pass")

        click(table.locator("[data-spot=S1]"))
        says(table, "You lead. Choose")
        card = table.locator("button[data-spot=P7][data-state=lit]")
        assert "phosphorus 7" in double_click(
            table, table.locator("[data-spot='3:bid']"), then="It costs", under=card
        )
        says(table, "It costs your gold 0")

        exact = button(odds, "Work it out")
        assert double_click(odds, button(odds, "30% to 50%"), then="Now try it", under=exact) == "Work it out"
        says(odds, "Now try it")

        for digit in "11":
            button(question, digit).click()
        expect(question.get_by_label("Your answer")).to_have_value("11")
        assert double_click(question, button(question, "Check"), then="Not 11.") == "Check"
        says(question, "Not 11.")
        click(button(question, "3"))
        again = button(question, "Try again")
        assert double_click(question, button(question, "Check"), then="Not quite", under=again) == "Try again"
        says(question, "Not quite")

        following = button(walk, "Next")
        assert double_click(walk, following, then="silver 9", under=following) == "Next"
        expect(walk.locator(".aa-status")).to_have_text("Step 2 of 5")

        # The same control, twice on purpose.
        keeper.locator("[data-spot='1:tricks 1']").click()
        keeper.locator("[data-spot='1:gold 2']").dblclick()
        expect(keeper.get_by_role("img").first).to_have_attribute("aria-label", TWO_GOLDS)
        button(keeper, "Undo").dblclick()
        expect(keeper.get_by_role("img").first).not_to_have_attribute("aria-label", re.compile("gold 2"))


def test_editing_keys_do_nothing_in_a_widget_and_save_still_works(lab):
    page = lab.run(IMPORT + "widgets.azul_table(['person'] * 2, start='factories=RRBB/YYYY')", "'below'")
    notebook = "jupyterapp.shell.currentWidget.content.widgets.map(cell => cell.model.type)"
    before, table = page.evaluate(notebook), page.locator(".aa-table")
    # After the last two, the thing that was clicked is gone or cannot be pressed.
    for target, then in (
        (table.locator("[data-spot='1R']").first, "Choose a line"),
        (button(table, "Put back"), "Your turn"),
        (table.locator("[data-spot='1R']").first, "Choose a line"),
        (table.locator("[data-spot='1:line 2']"), "takes 2 red"),
        (button(table, "Undo"), "Your turn, Player 1"),
        (table.locator(".aa-message"), "Your turn, Player 1"),
    ):
        click(target)
        says(table, then)
        page.wait_for_timeout(300)
        page.keyboard.type("mxabdd1")
        assert page.evaluate(notebook) == before
    table.locator("[data-spot='1R']").first.click()
    page.keyboard.press("ControlOrMeta+s")
    path = lab.folder / page.evaluate("jupyterapp.shell.currentWidget.context.path")
    wait_until(lambda: "image/png" in path.read_text(), "the notebook to be saved")
    assert [cell["cell_type"] for cell in json.loads(path.read_text())["cells"]] == before


def test_enter_deals(lab):
    page = lab.run(IMPORT + "widgets.azul_table(start=azul.Game.new(manual=True))")
    box = page.get_by_label("The deal")
    box.press_sequentially("bbyw yyrw\n")
    expect(page.locator(".aa-message")).to_contain_text("5 factories, not 2")
    box.press("End")
    box.press_sequentially(" byww byrw bkkw\n")
    says(page, "Round 1 begins")
