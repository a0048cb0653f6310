import json
import subprocess
import sys

import pytest

from azul_aurum import ScoreSheet
from azul_aurum.cli import main
from tests.games import DATA

BOARD = "wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12"
GAME = (DATA / "azul_games.jsonl").read_text().splitlines()[0]


@pytest.fixture
def score(capsys):
    def run(*words):
        status = main(["score", "--lang", "en", *map(str, words)])
        return status, *capsys.readouterr()

    return run


def test_a_board_is_itemised(score):
    status, out, _err = score("azul", BOARD)
    assert status == 0
    assert [line[:27].split()[-1] for line in out.splitlines()] == ["12", "+2", "+2", "-2", "14", "14"]


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        (BOARD.split(), {"game": "azul", "score": 14, "floor": -2, "scenario": BOARD}),
        (["B10・C3・S10"], {"game": "aurum", "winner": 3}),
        (["Copper 4, gold 0, zinc 7"], {"game": "aurum", "winner": 2, "gold": "G4"}),
        (["“×××××/…../...../...../.....”"], {"game": "azul", "final": 2}),
        (["b10,c3,s10,z3"], {"game": "aurum", "winner": 3, "leads": 4, "gold": "G3"}),
        (["bid=3 tricks=5 gold=2,7 | bid=4 tricks=4 gold=1"], {"nugget": [2], "decided_by": "exact"}),
    ],
)
def test_json_with_or_without_the_name_of_the_game(score, words, facts):
    answer = json.loads(score(*words, "--json")[1])
    assert facts.items() <= answer.items()
    assert json.loads(score(answer["game"].title(), "--json", *words)[1]) == answer


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_are_scored(score, tmp_path, encoding):
    (tmp_path / "game").write_text(GAME, encoding=encoding)
    assert json.loads(score(tmp_path / "game", "--json")[1])["totals"] == json.loads(GAME)["final_scores"]
    (tmp_path / "board.txt").write_text(BOARD.replace(" ", "\r\n"), encoding=encoding)
    assert json.loads(score(tmp_path / "board.txt", "--json")[1])["score"] == 14


def test_each_sides_items_stand_under_its_own_name(score, tmp_path):
    sheet = ScoreSheet.new("azul", names=["Ann", "Bo"])
    sheet.enter([{"tiles": "1B 2W", "floor": 1}, {"tiles": "3R"}]).save(tmp_path / "s.json")
    rows = [" ".join(line.split()[:2]) for line in score(tmp_path / "s.json")[1].splitlines()]
    assert rows[1:6] == ["Ann 2", "Wall +3", "Floor -1", "Bo 1", "Wall +1"]
    rows = [line.split()[0] for line in score("bid=3 tricks=5 | bid=4 tricks=4")[1].splitlines()]
    assert rows[:6] == ["Team", "Tricks", "Gold"] * 2


@pytest.mark.parametrize(("tricks", "changes_the_winner"), [(4, False), (9, True)])
def test_the_other_edition_is_named_only_when_it_changes_who_wins(score, tricks, changes_the_winner):
    out = score(f"bid=3 tricks={tricks} | bid=4 tricks=4")[1]
    assert ("boxed rule" in out) == changes_the_winner


def test_a_name_in_a_sheet_cannot_steer_the_terminal(score, tmp_path):
    ScoreSheet.new("azul", names=["\x1b[2J太郎", "B"]).enter([{"tiles": "1B"}, {}]).save(tmp_path / "s.json")
    assert score(tmp_path / "s.json")[1].endswith("In the lead: [2J太郎, with 1 point.\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "nothing to score"),
        (["hello"], "neither a position nor a file"),
        (["missing.json"], "Cannot read missing.json"),
        (["aurum", "B3 B4 C1"], "Player 2: You cannot play bismuth 4"),
        (["aurum", "B3 C1"], "3 or 4 cards"),
        (["B10 C3 S9 players=4"], "it has 3 of its 4 cards"),
        (["players=4 B10 C3 S9", "--json"], "not finished"),
        (["saves/none.txt"], "Cannot read saves/none.txt: No such file"),
        (["azul", "saves/none"], "Cannot read saves/none: No such file"),
        (["~/none/x.txt"], "Cannot read ~/none/x.txt"),
        (["~nobody7"], "no home folder"),
        (["a/" * 3000], "too long"),
        (["BQ.../...../...../...../....."], "“Q” is not a tile"),
        (["B10 Q3 S9"], "“Q3” is not a card"),
        (["aurum", DATA / "azul_game_format_1.json"], "You asked for Aurum, but this is Azul"),
        (["azul", DATA / "aurum_sheet_format_1.json"], "You asked for Azul, but this is Aurum"),
        (["aurum", BOARD], "this is Azul"),
        (["azul", "x" * 20_000], "too long"),
    ],
)
def test_bad_input_exits_2_with_a_message(score, words, message):
    status, out, err = score(*words)
    assert (status, out) == (2, "")
    assert message in err


def test_standard_input_is_read_and_nothing_heavy_is_loaded():
    code = "import sys; from azul_aurum.cli import main; main(['score', '-', '--json']); "
    code += "sys.exit(bool({'numpy', 'matplotlib', 'ipywidgets', 'joblib'} & set(sys.modules)))"
    done = subprocess.run(
        [sys.executable, "-c", code], input=BOARD, capture_output=True, text=True, check=True
    )
    assert json.loads(done.stdout)["score"] == 14


def test_a_file_in_the_home_folder_is_scored(score, tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE" if sys.platform == "win32" else "HOME", str(tmp_path))
    (tmp_path / "x.txt").write_text(BOARD)
    assert json.loads(score("~/x.txt", "--json")[1])["score"] == 14


def test_an_impossible_sheet_is_scored_with_a_warning(score, tmp_path):
    sides = [{"tiles": "1B 2B 3B 4B 5B"}, {"tiles": "1R 2R 3R 4R 5R"}]
    sheet = json.loads(ScoreSheet.new("azul").to_bytes()) | {"rounds": [{"sides": sides}]}
    (tmp_path / "sheet.json").write_text(json.dumps(sheet))
    status, out, err = score(tmp_path / "sheet.json", "--json")
    assert (status, json.loads(out)["totals"]) == (0, [5, 5])
    assert err.startswith("Warning: round 1: These lines and floors need 30 tiles")
