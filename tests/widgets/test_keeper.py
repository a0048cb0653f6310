"""The score keeper without a browser."""

from random import Random

import pytest

from azul_aurum import load, widgets
from azul_aurum.records.loading import from_bytes
from tests.games import DATA


def click(keeper, *spots):
    for spot in spots:
        assert spot in keeper.screen.clickable
        keeper.click(spot)
        assert keeper.screen.tone != "bad", keeper.screen.message


def rows(keeper):
    return [row[1:] for row in keeper.screen.sheet.rows]


def test_a_whole_game_of_azul_by_clicks_makes_the_saved_sheet():
    saved = load(DATA / "azul_sheet_format_1.json")
    keeper = widgets.score_keeper("azul", names=saved.names)
    for entries in saved.entries:
        for seat, entry in enumerate(entries, 1):
            click(keeper, *(f"{seat}:wall {tile.row + 1},{tile.column + 1}" for tile in entry.tiles))
            click(keeper, f"{seat}:floor {entry.floor}")
        keeper.press("finish")
    assert keeper.controller.sheet == saved
    assert keeper.screen.message.endswith("Zoë wins with 64 points.")
    assert "Zoë: 64 44 before, wall +20, floor −6, bonuses +6" in keeper.screen.picture.alt
    assert rows(keeper)[0] == ("6", "12", "28", "44", "58", "+6", "64")


def test_an_earlier_round_is_corrected_while_the_next_is_half_entered():
    keeper = widgets.score_keeper("azul")
    click(keeper, "1:wall 1,1")
    keeper.press("finish")
    click(keeper, "1:wall 1,3")
    keeper.click("1:wall 1,1")
    assert "came in round 1" in keeper.screen.message
    keeper.press("round 0")
    keeper.click("1:wall 1,3")
    assert "round 2: Player 1: Wall row 1 already has red" in keeper.screen.message
    click(keeper, "1:wall 1,2")
    keeper.press("latest")
    keeper.press("finish")
    assert rows(keeper) == [("1", "3"), ("0", "0")]


def test_a_correction_reopens_a_match_that_was_over():
    keeper = widgets.score_keeper(load(DATA / "aurum_sheet_format_1.json"))
    assert "The match goes to 太郎 & West" in keeper.screen.message
    keeper.press("round 1")
    click(keeper, "1:tricks 5")
    assert "The match goes to Zoë & North" in keeper.screen.message
    assert "1 later round is kept" in keeper.screen.message
    keeper.press("undo")
    assert rows(keeper) == [("9 (nugget)", "1", "8", "1"), ("7", "5 (nugget)", "8 (nugget)", "2")]


def test_names_stay_text_and_outlive_undo():
    keeper = widgets.score_keeper("azul")
    click(keeper, "1:wall 1,1")
    keeper.press("finish")
    keeper.names[0].value, keeper.names[1].value = "<b> $x$ ", "太郎"
    assert "&lt;b&gt; $x$" in keeper.sheet.value
    assert keeper.names[0].value == "<b> $x$ "
    keeper.press("undo")
    assert keeper.controller.sheet.names == ("<b> $x$", "太郎")


def test_nothing_is_lost_to_a_new_table_or_a_faulty_file():
    saved = load(DATA / "azul_sheet_format_1.json")
    keeper = widgets.score_keeper(saved)
    keeper.guarded(keeper.open_file)(b"{")
    assert (keeper.screen.tone, keeper.controller.sheet) == ("bad", saved)
    keeper.players.value = 3
    assert "Undo brings back" in keeper.screen.message
    keeper.guarded(keeper.open_file)((DATA / "aurum_sheet_format_1.json").read_bytes())
    assert (keeper.players.value, keeper.overbid.value, keeper.names[3].value) == (4, "bid", "West")
    keeper.press("undo")
    keeper.press("undo")
    assert (keeper.controller.sheet, keeper.players.value) == (saved, 2)


@pytest.mark.parametrize(("game", "players", "wall"), [("azul", 2, "grey"), ("aurum", 3, "coloured")])
def test_after_any_clicks_the_sheet_saves_and_opens(game, players, wall):
    keeper, rng = widgets.score_keeper(game, players=players), Random(3)
    keeper.wall.value = wall
    for _ in range(80):
        actions = [*keeper.screen.actions, *keeper.controller.tabs()]
        if rng.random() < 0.3:
            keeper.press(rng.choice([each.name for each in actions if each.enabled and each.name != "new"]))
        else:
            keeper.click(rng.choice(sorted(keeper.screen.clickable)))
        assert from_bytes(keeper.controller.sheet.to_bytes()) == keeper.controller.sheet
    assert keeper.controller.sheet.results
