"""The labs, the score keeper and the replay in a real JupyterLab, with files going through the browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.games import DATA

IMPORT = "from azul_aurum import widgets\n"
SIGNATURES = {"PNG": b"\x89PNG", "SVG": b"<?xml", "PDF": b"%PDF"}
LONG = 60_000


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def more(widget):
    """Return the widget, with its menu open."""
    if not widget.locator("[data-showing=menu]").count():
        widget.locator(".aa-opener").click()
    return widget


def choose(widget, name):
    """Use a line of the menu. The keyboard does that, since so quick a pointer would seem a double click."""
    more(widget).get_by_role("button", name=name, exact=True).press("Enter")


def close_dialog(widget):
    widget.page.keyboard.press("Escape")
    expect(widget.locator("[data-showing=dialog]")).to_have_count(0)


def text_field(lab):
    """Open a lab's "As text", and return the field."""
    choose(lab, "As text")
    return lab.locator(".aa-popup .aa-line input")


def click(widget, *spots):
    for spot in spots:
        widget.locator(f'button[data-spot="{spot}"]').click()


def says(widget, text):
    expect(widget.locator(".aa-message").first).to_contain_text(text, timeout=LONG)


def download(widget, name):
    with widget.page.expect_download() as started:
        press(more(widget), name)
    return started.value.path()


def save_picture(widget, kind):
    choose(widget, "Share")
    with widget.page.expect_download() as started:
        widget.get_by_role("button", name=f"({kind})").press("Enter")
    close_dialog(widget)
    return started.value.path()


def test_a_board_is_built_copied_pasted_and_saved_as_a_picture(lab):
    page = lab.run(IMPORT + "widgets.azul_lab()", "widgets.azul_lab()")
    board, other = page.locator(".aa-widget").all()
    choose(board, "Examples")
    board.get_by_role("button", name="An empty board").press("Enter")
    expect(board.get_by_label("Score after the round: 0.").first).to_be_attached(timeout=LONG)
    click(board, "wall 1,1", "wall 1,2", "brush R", "line 1 space 1", "floor space 1")
    line = "wall=BY.../...../...../...../..... lines=R/./././. floor=R score=0"
    click(board, "item line 1")
    says(board, "run of 3 across")
    for kind, signature in SIGNATURES.items():
        assert save_picture(board, kind).read_bytes().startswith(signature)
    expect(text_field(board)).to_have_value(line)
    board.get_by_role("button", name="Copy").press("Enter")
    close_dialog(board)
    field = text_field(other)
    for key in ("ControlOrMeta+a", "ControlOrMeta+v", "Enter"):
        field.press(key)
    expect(other.get_by_label("Score after the round: 2.", exact=True)).to_be_visible(timeout=LONG)
    text_field(other).fill("score=<b>")
    field.press("Enter")
    expect(other.locator(".aa-popup")).to_contain_text("“<B>”")
    close_dialog(other)
    expect(other.get_by_label("Score after the round: 2.", exact=True)).to_be_visible()


def test_a_sheet_and_a_game_go_out_and_come_back_on_a_phone(lab):
    page = lab.run(IMPORT + "widgets.score_keeper('aurum')", "widgets.replay('azul')", width=390, height=2400)
    keeper, replay = page.locator(".aa-widget").all()
    keeper.get_by_placeholder("Player 1").press_sequentially("$x$ <b>")
    press(keeper, "Start")
    keeper.get_by_role("button", name="The rulebook in the box").press("Enter")
    click(keeper, "1:bid 3", "1:tricks 3", "2:tab", "2:gold 7")
    press(keeper, "Finish round")
    expect(keeper.locator(".aa-board > .aa-sheet")).to_contain_text(
        "$x$ <b> & Player 36 (nugget)", timeout=LONG
    )
    sheet = download(keeper, "Save as a file")
    assert json.loads(sheet.read_bytes())["rounds"][0]["sides"][1] == {"bid": 1, "tricks": 0, "gold": "G7"}
    keeper.locator("input[type=file]").set_input_files(DATA / "azul_sheet_format_1.json")
    expect(keeper).to_contain_text("Zoë wins with 64 points.", timeout=LONG)

    game = download(replay, "Save this game")
    choose(replay, "Go to the end")
    says(replay, "wins with")
    replay.locator("input[type=file]").set_input_files(sheet)
    says(replay, "Open it in the score keeper.")
    replay.locator("input[type=file]").set_input_files(game)
    expect(replay.locator(".aa-status")).to_contain_text("Move 1 of")
    for widget in (keeper, replay):
        assert widget.evaluate("widget => widget.scrollWidth <= widget.clientWidth + 1")


def test_a_users_own_output_follows_a_bots_move(lab):
    pytest.importorskip("ipykernel", minversion="7")
    page = lab.run(
        IMPORT + "from ipywidgets import interact\n"
        "table = widgets.azul_table(start='factories=RRRY/BBKW', pace='instant')\n"
        "interact(lambda game: print('Tiles:', [bool(each.tiles) for each in game.boards]), game=table);"
    )
    click(page.locator(".aa-widget"), "1Y", "1:line 3")
    expect(page.locator(".widget-output")).to_have_text("Tiles: [True, True]", timeout=LONG)
