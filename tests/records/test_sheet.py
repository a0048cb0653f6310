import json
from pathlib import Path

import pytest

from azul_aurum import InvalidInput, ScoreSheet, aurum, azul, load
from azul_aurum.records.loading import as_game, as_sheet, from_bytes
from azul_aurum.teach.lab.standings import standings

DATA = Path(__file__).parent.parent / "data"


def side(bid, tricks, gold=""):
    return {"bid": bid, "tricks": tricks, "gold": gold}


def as_seen_at_the_table(game, result):
    if game == "aurum":
        return [side(each.bid, each.tricks, [card.rank for card in each.gold]) for each in result.sides]
    return [
        {
            "tiles": [f"{step.line + 1}{step.colour}>{step.tile.column + 1}" for step in score.steps],
            "floor": len(score.tiled.floor),
        }
        for score in result.boards
    ]


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_a_sheet_kept_beside_a_reference_game_agrees_with_it(game):
    for line in (DATA / f"{game}_games.jsonl").read_bytes().splitlines()[::3]:
        record, data = from_bytes(line), json.loads(line)
        sheet = ScoreSheet.new(game, players=data["players"], rules=record.game.rules)
        for scored, expected in zip(standings(record).rounds, data["rounds"], strict=True):
            sheet = sheet.enter(as_seen_at_the_table(game, scored.result))
            by_seat = sheet.results[-1].scores if game == "azul" else sheet.scores
            assert list(by_seat) == expected["scores"]
        if game == "aurum" or record.game.result.reason != "no-tiles":
            assert (sheet.scores, sheet.winners) == (record.game.scores, record.game.winners)
        assert from_bytes(sheet.to_bytes()) == sheet


def test_correcting_a_round_rescores_the_later_ones():
    sheet = ScoreSheet.new("azul").enter([{"tiles": "1B"}, {}]).enter([{"tiles": "1R"}, {"floor": 3}])
    assert sheet.totals == ((1, 0), (2, 0))
    corrected = sheet.enter([{"tiles": "1Y"}, {"tiles": "1B 2W 3K"}], index=0)
    assert corrected.totals == ((1, 6), (3, 2))


def test_a_correction_that_ends_the_match_sooner_loses_nothing():
    first, second = [side(2, 2), side(3, 0)], [side(2, 0), side(3, 3)]
    sheet = ScoreSheet.new("aurum").enter(first).enter(second).enter(second)
    assert sheet.winners == (1, 3)
    sooner = from_bytes(sheet.enter(first, index=1).to_bytes())
    assert (sooner.winners, len(sooner.results), len(sooner.entries)) == ((0, 2), 2, 3)
    assert sooner.enter(second, index=1) == sheet
    with pytest.raises(InvalidInput, match="already over"):
        sheet.enter(first)


def test_a_correction_that_clashes_with_a_later_round_names_it():
    sheet = ScoreSheet.new("azul", names=["Ann", "太郎"]).enter([{}, {}]).enter([{}, {"tiles": "2R"}])
    with pytest.raises(InvalidInput, match="round 2: 太郎: Wall row 2 already has red"):
        sheet.enter([{}, {"tiles": "2R"}], index=0)


def test_the_file_holds_entries_and_no_totals(tmp_path):
    sheet = ScoreSheet.new("aurum", names=["<b>", "$x$", "太郎"], rules=aurum.Rules(overbid="bid"))
    sheet = sheet.enter([side("３", 5, "2, 7"), side(4, 4), side(1, 0, 0)])
    sheet.save(tmp_path / "sheet.json")
    assert json.loads((tmp_path / "sheet.json").read_bytes()) == {
        "format": 2,
        "kind": "scoresheet",
        "game": "aurum",
        "rules": {"overbid": "bid", "team_gold": "swap", "starting_gold": True},
        "players": 3,
        "names": ["<b>", "$x$", "太郎"],
        "rounds": [{"sides": [side(3, 5, "G2 G7"), side(4, 4), side(1, 0, "G0")]}],
    }
    assert load(tmp_path / "sheet.json").results[0].points == (7, 8, 0)


@pytest.mark.parametrize(
    ("game", "options", "sides", "problems"),
    [
        ("azul", {}, [{"tiles": "1B 1R"}, {"floor": 8}], ["Player 1: Wall row 1 can", "Player 2: floor:"]),
        ("azul", {}, [{"tiles": "6B 2Q"}, {"flor": 1}], ["“6B”", "“2Q”", "no field “flor”"]),
        ("azul", {}, [{"tiles": "1B>2"}, {}], ["square of its own colour"]),
        ("azul", {}, [{}], ["each of 2 sides"]),
        ("azul", {"rules": azul.Rules(wall="grey")}, [{"tiles": "1B"}, {}], ["add the column"]),
        ("azul", {"rules": azul.Rules(wall="grey")}, [{"tiles": "1B>1 2B>1"}, {}], ["Column 1 already"]),
        ("aurum", {}, [side(0, -1), {}], ["bid: ", "tricks: ", "“bid” is missing", "“tricks” is missing"]),
        ("aurum", {}, [side(1, 12, "G7"), side(1, 12, "G7")], ["G7 appears 2 times", "24 tricks"]),
        (
            "aurum",
            {"players": 3},
            [side(10, 1, 8), side(1, 1, "0 0"), side(1, 1)],
            ["1 to 9", "G8", "gold 0"],
        ),
    ],
)
def test_every_problem_of_a_round_is_named(game, options, sides, problems):
    with pytest.raises(InvalidInput) as refusal:
        ScoreSheet.new(game, **options).enter(sides)
    for expected, found in zip(problems, refusal.value.problems, strict=True):
        assert expected in found
        assert found.startswith("round 1: ")


@pytest.mark.parametrize("key", ["game", "players", "rules", "names", "rounds", "kind"])
@pytest.mark.parametrize("junk", [-1, "?", [[]], [{"sides": [1, {"tiles": {}}]}], {"a": 1}, True])
def test_junk_in_a_file_is_refused_with_a_message(key, junk):
    data = json.loads(ScoreSheet.new("azul").to_bytes())
    with pytest.raises(InvalidInput):
        from_bytes(json.dumps({**data, key: junk}).encode())


def test_the_wrong_kind_of_file_says_where_to_open_it():
    with pytest.raises(InvalidInput, match="score keeper"):
        as_game(ScoreSheet.new("azul"))
    with pytest.raises(InvalidInput, match="replay"):
        as_sheet(from_bytes((DATA / "azul_games.jsonl").read_bytes().splitlines()[0]))


def test_names_are_kept_on_one_line_with_their_accents_joined():
    assert ScoreSheet.new("azul", names=["Zoe\u0308", "A\nB\0"]).names == ("Zoë", "A B")
    assert ScoreSheet.new("azul", names=["\x1b[32mAnn\x1b[0m", " "]).names == ("Ann", "Player 2")


@pytest.mark.parametrize(
    ("game", "sides", "totals", "winners"),
    [
        ("azul", ("Zoë", "太郎"), ((6, 3), (12, 8), (28, 9), (44, 22), (64, 42)), (0,)),
        ("aurum", ("Zoë & North", "太郎 & West"), ((1, 0), (1, 1), (1, 2)), (1, 3)),
    ],
)
def test_a_sheet_of_format_1_still_opens(game, sides, totals, winners):
    sheet = load(DATA / f"{game}_sheet_format_1.json")
    assert (sheet.sides, sheet.totals, sheet.winners) == (sides, totals, winners)
    assert from_bytes(sheet.to_bytes()) == sheet


def test_a_sheet_that_lost_its_kind_is_still_a_sheet():
    sheet = ScoreSheet.new("azul").enter([{"tiles": "1B"}, {}])
    assert from_bytes(sheet.to_bytes().replace(b'"kind": "scoresheet",', b"")) == sheet


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": NaN}', "not a format number"),
        (b'```json\n{"format": 1}\n```', "near “```json"),
        (b'{"format": 1, "rounds": [],}', r"near .*\[\],}"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(InvalidInput, match=cause):
        from_bytes(content)
