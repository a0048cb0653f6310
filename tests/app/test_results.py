"""What the end of a cell shows for each kind of result."""

import re
from html import unescape
from importlib import import_module

import pytest

from azul_aurum import Record, ScoreSheet, _ipython, aurum, azul, set_language, teach
from tests.games import played_out

ENDED = played_out(azul.Game.new(seed=1))
GREY = azul.Board.parse("side=grey lines=B/WW/././. floor=MRRR")
SIDE = aurum.score_side(3, 5, "G2 G7")
SHEET = ScoreSheet.new("azul", names=["<b>A", "B"]).enter([{"tiles": "1B 2W"}, {"tiles": "3R", "floor": 2}])
WALL = azul.Wall.parse("xxxxx/x..../x..../x..../x....")


def words(result):
    data, _metadata = _ipython.bundle(result)
    return " ".join(unescape(re.sub("<[^>]*>", " ", data["text/html"])).split())


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        (SIDE, r"Tricks \+5 Bid 3, won 5.* Gold \+4 .* Total 9$"),
        (aurum.score_round([SIDE, aurum.score_side(4, 4)]), "Total 9 8 The nugget goes to Team 1"),
        (aurum.resolve_trick("B10 C3 S10 Z3"), "Player 3 wins the trick .* Player 4 takes"),
        (azul.score_tile(WALL, 1, 1), "row 2, column 2: .* 2 across .* 2 down: 4 points"),
        (
            azul.score_round(GREY, columns={0: 0, 1: 4}),
            r"Line 2 \+1 .* column 5.* Floor −6 .* 0 \+4 .* round 0$",
        ),
        (azul.score_bonus(WALL), r"Row bonus \+2 .* Column bonus \+7 .* Total 9"),
        (SHEET.results[0], r"Wall \+1 \+2 \+1 Floor 0 −2 Stop at 0 0 \+1 Score after the round 3 0"),
        (SHEET.results[0].boards[0], r"Line 1 \+1 .* Line 2 \+2 .* round 3$"),
        (ENDED.game.result, "Total {} {} A wall row is complete".format(*ENDED.game.scores)),
        (azul.Game.parse("factories=RRRY").preview("1R1"), "2 tiles go on the floor: −2"),
        (Record.start(azul.Game.parse("factories=RRRY")).play("1Y1").turns[0], "Player 1 takes 1 yellow"),
        (SHEET, "<b>A 3 B 0 In the lead"),
    ],
    ids=lambda each: type(each).__name__,
)
def test_a_result_is_itemised_in_either_language(result, expected):
    assert (
        type(result).__name__
        in _ipython._CLASSES_BY_MODULE[type(result).__module__.removeprefix("azul_aurum.")]
    )
    assert re.search(expected, words(result))
    set_language("ja")
    assert not re.search("[a-z]{2}", words(result))


def test_a_question_is_shown_without_its_answer():
    assert words(teach.question("azul", "floor", "floor=MBB")) == "How many points does this floor cost?"


def test_every_type_that_is_registered_by_name_exists():
    for module, names in _ipython._CLASSES_BY_MODULE.items():
        found = import_module(f"azul_aurum.{module}")
        assert {getattr(found, name).__module__ for name in names} == {found.__name__}
