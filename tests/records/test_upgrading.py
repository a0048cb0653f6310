"""Games and positions from before `team_gold="swap"` became the default still mean what they did."""

import json
from dataclasses import asdict

import pytest

from azul_aurum import Record, ScoreSheet, aurum, azul, load
from azul_aurum.records.loading import from_bytes
from azul_aurum.records.record import read_record
from azul_aurum.records.upgrading import upgrade_position
from azul_aurum.teach.lab.aurum.draft import TableDraft
from tests.games import DATA, recorded

TEAMS = "phase=change | hand=B4 C9 bid=B2 gold=G0 | hand=C6 B7 bid=C1 | hand=P3 S4 bid=P5 | hand=Z8 Z2 bid=S1"
FUNDED = DATA / "aurum_game_2.0_default.json"


def opened(data):
    return from_bytes(json.dumps(data).encode())


def test_a_game_saved_under_the_old_default_opens_and_is_saved_again_as_the_same_game():
    record = load(FUNDED)
    assert [str(turn.move) for turn in record.turns] == ["fund G0", "bid S4"]
    saved = json.loads(record.to_bytes())
    assert (saved["format"], saved["rules"]["team_gold"]) == (2, "bid")
    assert opened(saved) == record


def test_a_stored_game_with_no_format_number_is_read_as_format_1():
    data = json.loads(FUNDED.read_text(encoding="utf-8"))
    del data["format"]
    assert read_record(data) == load(FUNDED)


@pytest.mark.parametrize("saved", recorded("aurum")[:12] + recorded("aurum_swap")[:4])
def test_recorded_matches_of_both_formats_open(saved):
    game = opened(saved).game
    assert game.rules.team_gold == saved["rules"].get("team_gold", "bid")
    assert list(game.scores) == saved["rounds"][-1]["scores"]


@pytest.mark.parametrize(("version", "team_gold"), [(1, "bid"), ("1", "bid"), (1.0, "bid"), (2, "swap")])
@pytest.mark.parametrize("players", [3, 4])
def test_the_format_says_what_a_missing_option_means(version, team_gold, players):
    data = {"format": version, "game": "aurum", "players": players, "rounds": []}
    assert opened(data | {"kind": "scoresheet"}).rules.team_gold == team_gold
    assert opened(data | {"start": f"players={players} round=2"}).game.rules.team_gold == team_gold


@pytest.mark.parametrize("module", [azul, aurum])
def test_a_saved_game_and_a_sheet_name_every_option(module):
    game = module.Game.new()
    for thing in Record.start(game), ScoreSheet.new(game.name):
        saved = json.loads(thing.to_bytes())
        assert (saved["format"], saved["rules"]) == (2, asdict(module.Rules()))


def test_an_old_position_keeps_its_rule_and_the_cards_that_it_left_to_chance():
    """The seed and the hands are those that version 2.0 gave."""
    game = aurum.Game.parse(upgrade_position(TEAMS))
    assert (game.rules.team_gold, game.seed) == ("bid", 81052643927358)
    draft = TableDraft.parse(upgrade_position("| hand=B4 C9 bid=B2 gold=G0 won=5 | won=4 | | "))
    assert draft.table.rules.team_gold == "bid"
    assert draft.filled().game.as_dealt() == ["B4 C9", "S1 Z7", "S6 S10", "B1 P3"]
    assert TableDraft.parse(upgrade_position("played=B1 cards=2/././. | hand=B4 |")).table.rules == game.rules


@pytest.mark.parametrize(
    "text",
    [
        "team_gold=trade " + TEAMS,
        "Team_Gold = bid " + TEAMS,
        "players=4 trick=B10 C3 S10 Z3",
        "bid=3 tricks=5 gold=G2 | bid=4 tricks=4",
        str(azul.Game.new(seed=1)),
        "not | notation",
        "",
    ],
)
def test_other_text_is_left_as_it_is(text):
    assert upgrade_position(text) == text
