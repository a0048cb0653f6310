"""The replay without a browser."""

import json

import pytest

from azul_aurum import InvalidInput, Record, ScoreSheet, aurum, azul, widgets
from azul_aurum.records.loading import from_bytes
from tests.games import played_out, recorded


def reference(name, number=0):
    data = recorded(name)[number]
    return data, widgets.replay(from_bytes(json.dumps(data).encode()))


def enabled(replay):
    return {action.name for action in replay.screen.actions if action.enabled}


def test_the_table_of_scores_is_the_reference_games():
    data, replay = reference("azul")
    for seat, row in enumerate(replay.screen.sheet.rows):
        assert row[1:-2] == tuple(str(each["scores"][seat]) for each in data["rounds"])
        assert row[-1] == str(data["final_scores"][seat])


def test_a_round_is_reached_by_button_or_on_the_chart_and_says_what_the_last_one_scored():
    data, replay = reference("azul")
    replay.press("round")
    by_button = replay.screen.message
    assert replay.slider.value == len(data["rounds"][0]["moves"])
    assert by_button.startswith("Round 1 scored ")
    assert f"{data['rounds'][0]['scores'][1]} for Player 2" in by_button
    replay.press("last")
    assert enabled(replay) == {"first", "back"}
    assert "the game ends" in replay.screen.message
    replay.click("at 2")
    assert replay.screen.message == by_button


def test_keeping_a_bid_is_neither_shown_nor_counted():
    record = played_out(aurum.Game.new(players=3, seed=1), moves=30)
    shown = [turn for turn in record.turns if str(turn.move) != "keep"]
    assert 0 < len(shown) < 30
    replay = widgets.replay(record)
    for number, turn in enumerate(shown, 1):
        assert f"Move {number} of {len(shown)}:" in replay.screen.message
        assert replay.controller.game == turn.before
        replay.press("next")
    assert "The saved game stops here." in replay.screen.message
    replay.press("back")
    assert replay.controller.game == shown[-1].before
    replay.slider.value = 3
    assert replay.controller.game == shown[3].before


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
    replay = widgets.replay(played_out(azul.Game.new(seed=1), moves=3))
    replay.guarded(replay.open_file)(record.to_bytes())
    assert replay.screen.tone != "bad"
    while "round" in enabled(replay):
        replay.press("round")
        replay.press("back")
        replay.press("next")
    assert replay.controller.game.scores == record.game.scores
    assert replay.slider.value == replay.slider.max


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "empty"), (b'{"format": 1,', "line 1"), (ScoreSheet.new("azul").to_bytes(), "score keeper")],
)
def test_a_faulty_file_leaves_the_game_on_screen(content, message):
    _data, replay = reference("aurum")
    replay.press("next")
    before = replay.screen.picture.digest
    replay.guarded(replay.open_file)(content)
    assert (replay.screen.tone, replay.screen.picture.digest) == ("bad", before)
    assert message in replay.screen.message


def test_a_game_and_a_sheet_each_say_where_they_open():
    with pytest.raises(InvalidInput, match="score keeper"):
        widgets.replay(ScoreSheet.new("azul"))
    with pytest.raises(InvalidInput, match="replay"):
        widgets.score_keeper(Record.start(azul.Game.new()))
