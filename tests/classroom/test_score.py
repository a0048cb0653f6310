import json
import subprocess
import sys
from pathlib import Path

import pytest

from azul_aurum import ScoreSheet
from azul_aurum.cli import main

BOARD = "wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12"
GAME = (Path(__file__).parent.parent / "data" / "azul_games.jsonl").read_text().splitlines()[0]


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


def test_a_name_in_a_sheet_cannot_steer_the_terminal(score, tmp_path):
    ScoreSheet.new("azul", names=["\x1b[2J太郎", "B"]).enter([{"tiles": "1B"}, {}]).save(tmp_path / "s.json")
    assert score(tmp_path / "s.json")[1].endswith("In front, on 1 point: [2J太郎.\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "nothing to score"),
        (["hello"], "neither a position nor a file"),
        (["missing.json"], "Cannot read missing.json"),
        (["aurum", "B3 B4 C1"], "Player 2: You cannot play bismuth 4"),
        (["aurum", "B3 C1"], "3 or 4 cards"),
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
