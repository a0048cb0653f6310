"""The replay."""

import json

import pytest

from azul_aurum import InvalidInput, Record, ScoreSheet, aurum, azul, widgets
from azul_aurum.records.loading import from_bytes
from tests.games import played_out, recorded
from tests.user import User


def reference(name):
    data = recorded(name)[0]
    return data, User(widgets.replay(from_bytes(json.dumps(data).encode())))


def on_show(user):
    return user.controller.state.so_far.game


def test_the_table_of_scores_is_the_reference_games():
    data, user = reference("azul")
    for seat, row in enumerate(user.screen.sheet.rows):
        assert row[1:-2] == tuple(str(each["scores"][seat]) for each in data["rounds"])
        assert row[-1] == str(data["final_scores"][seat])


def test_a_round_is_reached_by_button_or_on_the_chart_and_says_what_the_last_one_scored():
    _data, user = reference("azul")
    user.press("round")
    by_button = user.message
    assert user.control("move").value == 14
    assert by_button == "Round 1 is scored. Player 3 takes 2 white tiles from factory 7 to line 2."
    assert user.screen.status == "Move 15 of 71"
    assert user.screen.notes[0].reasons == (
        "Player 1: 0 + 1 (wall) = 1",
        "Player 2: 0 + 3 (wall) = 3",
        "Player 3: 0 + 4 (wall) − 1 (floor) = 3",
    )
    user.press("last")
    assert list(filter(user.offers, ["first", "back", "next", "round", "last"])) == ["first", "back"]
    user.press("scores")
    user.click("at 2")
    assert user.message == by_button


def test_the_last_rounds_scoring_is_announced():
    _data, user = reference("azul")
    user.press("last")
    sums = user.screen.notes[0].reasons
    assert sums[0] == "Player 1: 26 + 22 (wall) − 1 (floor) + 2 (1 complete row) + 7 (1 complete column) = 56"
    assert user.message == ("Round 5 is scored. Player 3 wins with 63 points.")
    _data, user = reference("aurum")
    user.press("last")
    assert "The highest gold is gold 7, so the nugget goes to Player 2 & Player 4." in user.message


def test_keeping_a_bid_is_neither_shown_nor_counted():
    record = played_out(aurum.Game.new(players=3, seed=1), moves=30)
    shown = [turn for turn in record.turns if str(turn.move) != "keep"]
    assert 0 < len(shown) < 30
    user = User(widgets.replay(record))
    for number, turn in enumerate(shown, 1):
        assert user.screen.status == f"Move {number} of {len(shown)}"
        assert on_show(user) == turn.before
        user.press("next")
    assert "The saved game stops here." in user.message
    user.press("back")
    assert on_show(user) == shown[-1].before
    user.set("move", 3)
    assert on_show(user) == shown[3].before


@pytest.mark.parametrize(
    "record",
    [
        Record.start(azul.Game.new(manual=True)),
        Record.start(aurum.Game.new(manual=True)),
        played_out(azul.Game.new(4, 3, rules=azul.Rules(wall="grey"))),
        played_out(azul.Game.parse("round=7 factories=RRBB | score=30"), moves=2),
        played_out(aurum.Game.new(4, 3, rules=aurum.Rules(team_gold="trade"))),
    ],
    ids=["undealt azul", "undealt aurum", "grey wall", "from a position", "trades"],
)
def test_any_saved_game_opens_and_plays_to_its_end(record):
    user = User(widgets.replay(played_out(azul.Game.new(seed=1), moves=3)))
    user.set("open", record.to_bytes())
    assert user.screen.tone != "bad"
    assert not user.offers("warning")
    while user.offers("round"):
        user.press("round", "back", "next")
    assert on_show(user).scores == record.game.scores
    assert user.control("move").value == user.control("move").most


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "empty"), (b'{"format": 1,', "line 1"), (ScoreSheet.new("azul").to_bytes(), "score keeper")],
)
def test_a_faulty_file_leaves_the_game_on_screen(content, message):
    _data, user = reference("aurum")
    user.press("next")
    before = user.screen.picture
    user.set("open", content)
    assert (user.screen.tone, user.screen.picture) == ("bad", before)
    assert message in user.message


def test_a_game_and_a_sheet_each_say_where_they_open():
    with pytest.raises(InvalidInput, match="score keeper"):
        widgets.replay(ScoreSheet.new("azul"))
    with pytest.raises(InvalidInput, match="replay"):
        widgets.score_keeper(Record.start(azul.Game.new()))
