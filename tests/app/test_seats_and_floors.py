"""Every view of a game gives a seat the same name, and says when a score stopped at 0."""

import pytest

from azul_aurum import Record, ScoreSheet, azul, cli, load, widgets
from azul_aurum.app.play.azul.table import sheet
from azul_aurum.app.play.results import itemised
from tests.user import User

# The last move fills a floor that costs 14, on a score of 4.
DEAR_FLOOR = "centre=RRRRRR | floor=M score=4 | score=9"


def finished_round():
    return Record.start(azul.Game.parse(DEAR_FLOOR)).with_seats(["person", "greedy"]).play("CRF")


def test_a_bot_keeps_its_name_in_a_saved_game_its_replay_and_its_scores(tmp_path, capsys):
    finished_round().save(tmp_path / "game.json")
    record = load(tmp_path / "game.json")
    assert record.names == ("Player 1", "Bot 2")
    assert record.with_names(["", "Robbie"]).names == ("Player 1", "Robbie")
    assert cli.main(["score", str(tmp_path / "game.json")]) == 0
    scores, replay = capsys.readouterr().out, User(widgets.replay(record)).screen.picture.alt
    for said, name in (scores, "Bot 2"), (replay, "Bot's board"):
        assert name in said
        assert "Player 2" not in said


def test_sheets_give_a_floors_whole_cost_and_what_the_stop_at_0_gave_back():
    result = finished_round().results[0]
    for shown in (sheet(result, ["Ann", "Bo"]), itemised(result).sheet):
        assert shown.rows[2:4] == (("Floor", "−14", "0"), ("Stop at 0", "+10", "0"))


@pytest.mark.parametrize(("spaces", "stops"), [(1, False), (7, True)])
def test_the_score_keeper_says_when_a_score_stops_at_0(spaces, stops):
    user = User(widgets.score_keeper("azul", players=2))
    user.click("1:wall 1,1", f"1:floor {spaces}")
    assert ("A score never goes below 0." in user.message) == stops


def test_the_score_command_says_when_a_score_stops_at_0(tmp_path, capsys):
    ScoreSheet.new("azul").enter([{"tiles": "1B", "floor": 7}, {}]).save(tmp_path / "sheet.json")
    assert cli.main(["score", str(tmp_path / "sheet.json")]) == 0
    assert "Floor -14 Stop at 0 +13" in " ".join(capsys.readouterr().out.split())
