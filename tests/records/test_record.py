import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from azul_aurum import IllegalMove, InvalidInput, Record, ScoreSheet, aurum, azul, load
from azul_aurum.records.loading import from_bytes
from azul_aurum.records.record import read_record
from tests.games import MODULES, played_out, recorded

RECORD = played_out(azul.Game.new(seed=7), moves=15).with_names(["太郎", '<b>"$x$'])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["moves", "hands", "factories", "wall"]), inner)
    ),
    max_leaves=5,
)


def changed(**changes):
    return json.dumps(json.loads(RECORD.to_bytes()) | changes).encode()


@pytest.mark.parametrize("name", MODULES)
def test_recorded_games_load_and_save_again_as_they_were(name):
    for saved in recorded(name):
        again = json.loads(from_bytes(json.dumps(saved).encode()).to_bytes())
        assert [entry["moves"] for entry in again["rounds"]] == [entry["moves"] for entry in saved["rounds"]]
        assert again["rules"].items() >= saved["rules"].items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_files_open_however_they_were_saved(encoding, tmp_path):
    (tmp_path / "game.json").write_bytes(RECORD.to_bytes().decode().replace("\n", "\r\n").encode(encoding))
    loaded = load(tmp_path / "game.json")
    assert (str(loaded.game), loaded.names) == (str(RECORD.game), ("太郎", '<b>"$x$'))


def test_a_failing_move_is_named_by_round_and_number():
    rounds = json.loads(RECORD.to_bytes())["rounds"]
    rounds[1]["moves"][1] = rounds[1]["moves"][0]
    with pytest.raises(InvalidInput, match=r"round 2: Move 2, .* no tiles at factory"):
        from_bytes(changed(rounds=rounds))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (changed(format=3), "newer"),
        (changed(rules={"jokers": True}), "no option “jokers”"),
        (changed(game="chess"), "azul or aurum"),
        (changed(players=5, names=None), "from 2 to 4"),
        (changed(names=["one"]), "needs 2 names"),
        (changed(start="players=3"), "other players or rules"),
        (b"", "empty"),
        (b'{"format": 1,\n oops', "line 2"),
        (b"[" * 100_000, "not a saved game"),
        (b" " * 1_000_001, "over 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faulty_files_are_refused_with_the_cause(content, message):
    with pytest.raises(InvalidInput, match=message):
        from_bytes(content)


def test_unknown_keys_are_ignored():
    assert from_bytes(changed(comment="a good game")) == from_bytes(changed())


@settings(max_examples=300)
@given(
    st.sampled_from(
        ["format", "game", "rules", "players", "first_player", "rounds", "names", "manual", "start", "kind"]
    ),
    JSON,
)
def test_no_value_in_a_file_raises_anything_else(key, value):
    try:
        record = from_bytes(changed(**{key: value}))
    except InvalidInput:
        return
    assert from_bytes(record.to_bytes()).to_bytes() == record.to_bytes()


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def disk_full(_file):
        raise OSError(28, "No space left on device")

    (tmp_path / "game.json").write_text("precious")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(InvalidInput, match="No space left"):
        RECORD.save(tmp_path / "game.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_a_missing_file_is_a_message(tmp_path):
    with pytest.raises(InvalidInput, match="Cannot read"):
        load(tmp_path / "nothing.json")


def test_a_record_is_a_value_and_undoes():
    start = Record.start(azul.Game.new(seed=7))
    assert start.play(start.game.legal_moves()[0]).undo() == start == start.undo()
    with pytest.raises(IllegalMove):
        start.play("CB1")


@pytest.mark.parametrize(
    ("game", "turns", "scores", "rules"),
    [
        ("azul", 81, (54, 51), azul.Rules(wall="grey")),
        ("aurum", 150, (2, 0, 2, 0), aurum.Rules(overbid="bid", team_gold="trade")),
    ],
)
def test_a_game_of_format_1_still_opens(game, turns, scores, rules):
    record = load(Path(__file__).parents[1] / f"data/{game}_game_format_1.json")
    assert (len(record.turns), record.game.scores, record.game.rules) == (turns, scores, rules)
    assert (record.names[:2], record.first.first_player) == (("Zoë", "太郎"), 1)


@pytest.mark.parametrize("name", ["\u095b" * 21, "\u095b" * 40, "\U0001d160" * 40, "e\u0301" * 40], ids=len)
def test_a_name_that_grows_when_it_is_tidied_is_saved_and_opened(name):
    for kept in RECORD.with_names([name, "B"]), ScoreSheet.new("azul", names=[name, "B"]):
        assert from_bytes(kept.to_bytes()).with_names(kept.names).names == kept.names


@pytest.mark.parametrize(
    "name", ["x" * 41, "x" + "\u0301" * 200, "\ud800", 7], ids=["long", "marks", "broken", "7"]
)
def test_what_is_no_name_is_refused(name):
    with pytest.raises(InvalidInput, match="at most 40 characters"):
        RECORD.with_names([name, "B"])


def test_seats_are_saved_and_follow_the_record():
    seated = RECORD.with_seats(["Person", "strong"])
    assert json.loads(seated.to_bytes())["seats"] == ["person", "strong"]
    loaded = from_bytes(seated.to_bytes())
    assert loaded.undo().play(loaded.last_move).up_to(3).seats == ("person", "strong")
    assert "seats" not in RECORD.to_data()
    assert from_bytes(changed()).seats == ()


@pytest.mark.parametrize("seats", [["person"], ["person", ""], "person", [1, 2]])
def test_faulty_seats_are_refused(seats):
    with pytest.raises(InvalidInput, match=r"^seats: "):
        from_bytes(changed(seats=seats))


def test_a_record_comes_back_from_its_data_with_the_same_future():
    again = read_record(RECORD.to_data(), seed=RECORD.game.seed)
    assert played_out(again.game).game == played_out(RECORD.game).game
    assert (again.length, again.up_to(4).game) == (15, RECORD.turns[3].after)
    assert RECORD.goes_on_from(RECORD.up_to(4))
    assert not RECORD.up_to(4).goes_on_from(RECORD)
