"""Whole games by clicking, in a real JupyterLab."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_labs import more

IMPORT = "from azul_aurum import widgets\n"
LIT = ".aa-spot[data-state=lit]"
TILES = ".aa-panel:not([data-key^=board]) .aa-spot[tabindex='0']:not([data-spot=M])"

# Does what the screen invites until the game is over. These clicks have no place, so none is a double click.
PLAY_TO_THE_END = """async (table, [lit, tiles]) => {
  const stage = table.querySelector('.aa-stage');
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  for (let clicks = 0, waits = 0; clicks < 1500 && waits < 3000; waits++) {
    await pause(20);
    const message = table.querySelector('.aa-message').textContent;
    if (table.querySelector('.aa-named-play-again')) return true;
    const main = [...table.querySelectorAll('.aa-actions .mod-primary')].find((button) => button.offsetParent);
    const next = table.querySelector(lit) ?? (/Choose a colour/.test(message) ? table.querySelector(tiles) : main);
    if (!next || /thinking/.test(message)) continue;
    const version = stage.dataset.version;
    next.click();
    // The buttons follow the message by a moment, so this one may have gone, and then nothing happens.
    const waiting = () => stage.dataset.version === version && next.offsetParent;
    for (let tries = 0; waiting() && tries < 3000; tries++) await pause(10);
    clicks++;
    waits = 0;
  }
  return false;
}"""


def play_to_the_end(table):
    assert table.evaluate(PLAY_TO_THE_END, [LIT, TILES]), "the game did not end"


def test_a_game_of_azul_to_its_end(lab):
    page = lab.run(IMPORT + "widgets.azul_table(['person', 'greedy'], seed=7)")
    table = page.locator(".aa-table")
    more(table).get_by_label("Speed").select_option(label="instant")
    page.keyboard.press("Escape")
    play_to_the_end(table)
    expect(table.locator(".aa-sheet").first).to_contain_text("Before bonuses")
    with page.expect_download() as download:
        more(table).get_by_role("button", name="Save this game").press("Enter")
    assert len(json.loads(download.value.path().read_text())["rounds"]) >= 5
    more(table).get_by_role("button", name="New game").press("Enter")
    page.locator(".aa-setup").get_by_role("button", name="Start", exact=True).press("Enter")
    expect(table.locator(".aa-message").first).to_contain_text("Round 1 begins")
    table.locator("input[type=file]").set_input_files(download.value.path())
    expect(table.locator(".aa-message").first).to_contain_text("the game ends")


def test_a_four_player_match_of_aurum_from_its_last_deal_to_its_end(lab):
    start = "round=3 | nuggets=1 | nuggets=1 | nuggets=1 | nuggets=1"
    code = f"widgets.aurum_table(['person'] + ['greedy'] * 3, start={start!r}, seed=7, pace='instant')"
    table = lab.run(IMPORT + code).locator(".aa-table")
    play_to_the_end(table)
    expect(table.locator(".aa-sheet").first).to_contain_text("Gold points")


def test_the_keyboard_alone_makes_moves(lab):
    page = lab.run(IMPORT + "widgets.azul_table(['person', 'person'], start='factories=RRBB/YYYY/KKKK')")
    page.locator('[data-spot="1B"]').first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator('[data-spot="1:line 1"]')).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.locator(".aa-message")).to_contain_text("takes 2 red tiles from factory 1 to line 2")
    expect(page.locator('[data-spot="2Y"]').first).to_be_focused()


def test_a_phone_plays_and_answers_by_touch_without_scrolling_sideways(lab):
    start = "players=4 factories=RRBB | lines=B/./././."
    code = f"widgets.azul_table(['person'] * 4, names=['$x$ <b>', '', '', ''], start={start!r})"
    asking = 'widgets.predict("azul", "round", "lines=R/./././. floor=RRR score=1")'
    page = lab.run(IMPORT + code, asking, width=390, height=700, has_touch=True)
    table, question = page.locator(".aa-table"), page.locator(".aa-exercise")
    table.locator('[data-spot="1R"]').first.tap()
    table.locator('[data-spot="1:line 2"][data-state=lit]').tap()
    expect(table.locator(".aa-message")).to_contain_text("$x$ <b> takes 2 red tiles")
    assert table.evaluate("table => table.scrollWidth <= table.clientWidth + 1")
    table.get_by_role("button", name="Player 4").tap()
    page.wait_for_timeout(600)
    table.locator('[data-spot="4:line 1"]').tap()
    expect(table.locator(".aa-message")).to_contain_text("not your board")

    for keys, reply in ((["2", "Minus"], "go below 0"), (["7", "Erase", "0"], "Right: 0")):
        page.wait_for_timeout(600)
        for key in (*keys, "Check"):
            question.locator(".aa-keypad").get_by_role("button", name=key, exact=True).tap()
        expect(question.locator(".aa-message")).to_contain_text(reply)
        page.wait_for_timeout(600)
        question.get_by_role("button", name="Start again", exact=True).tap()
    assert question.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_an_exception_in_a_click_handler_fails_the_test_even_once_it_is_off_the_page(lab):
    page = lab.run(
        IMPORT
        + "table = widgets.azul_table(seed=1)\ntable.session.controller.show = lambda state: 1 / 0\ntable"
    )
    page.locator(TILES).first.click()
    page.locator(".aa-fault").wait_for()
    page.locator(".jp-OutputArea-output", has_text="ZeroDivisionError").first.wait_for()
    lab.clear()
    with pytest.raises(AssertionError, match=r"(?s)aa-fault: .*ZeroDivisionError"):
        lab.check()


def test_the_main_button_covers_no_other_in_a_narrow_notebook(lab):
    page = lab.run(IMPORT + "widgets.play('azul')", "widgets.replay('azul')", width=390, height=664)
    expect(page.locator(".aa-widget")).to_have_count(2)
    for widget in page.locator(".aa-widget").all():
        main = widget.locator(".aa-actions .mod-primary").bounding_box()
        opener = widget.locator(".aa-opener").bounding_box()
        assert opener["x"] + opener["width"] <= main["x"]
