"""Input as people type and paste it, and arguments as beginners pass them."""

import pickle
from contextlib import suppress
from random import Random

import pytest

from azul_aurum import IllegalMove, InvalidInput, Record, ScoreSheet, aurum, azul, load
from azul_aurum.aurum.cards import DECKS, GOLDS, card_name
from azul_aurum.azul.tiles import COLOURS, colour_name
from azul_aurum.core.language import LANGUAGES, speaking
from azul_aurum.teach.lab.aurum.round import RoundScenario
from azul_aurum.teach.lab.aurum.trick import TrickScenario
from azul_aurum.teach.lab.azul.board import BoardScenario

AZUL, AURUM = azul.Game.new(seed=7), aurum.Game.new(seed=7)
WALL = "BY.K./...../...../...../....."
board, trick = azul.Board.parse, TrickScenario.parse
SAME = [
    (board, "floor=Black, yellow", "floor=KY"),
    (board, "floor=マーカー・黒と黄色", "floor=MKY"),
    (board, "floor=marker and red. lines=none", "floor=MR"),
    (board, "lines=青/黄黄/././.", "lines=B/YY/././."),
    (board, "lines=blue/yellow yellow/empty/./.", "lines=B/YY/././."),
    (board, "wall=××.×./…../...../...../.....", f"wall={WALL}"),
    (board, "score=12.", "score=12"),
    (board, "side=グレー。", "side=grey"),
    (BoardScenario.parse, f"score=3 {WALL} floor=M", f"wall={WALL} floor=M score=3"),
    (BoardScenario.parse, "columns=2→4 side=grey lines=./RR/././.", "side=grey lines=./RR/././. columns=2>4"),
    (azul.Game.parse, "centre=赤 factories=青青黄白・red red black white", "factories=BBYW/RRKW centre=R"),
    (AZUL.read_move, "2 white 1", "2W1"),
    (AZUL.read_move, "Factory 2, white → line 1.", "2W1"),
    (AZUL.read_move, "中央　黒　フロア", "CKF"),
    (AZUL.read_move, "center black floor", "CKF"),
    (AZUL.read_move, "2→4", "2>4"),
    (AZUL.read_move, "２ー＞４", "2>4"),
    (aurum.resolve_trick, "Copper 4, gold 0, zinc 7", "C4 G0 Z7"),
    (aurum.resolve_trick, "銅の4、金0、亜鉛７。", "C4 G0 Z7"),
    (aurum.resolve_trick, "B10・C3・S10", "B10 C3 S10"),
    (trick, "players=4 B10 C3 S9", "B10 C3 S9 players=4"),
    (trick, "supply=G1 G4 B10 G2 S9", "B10 G2 S9 supply=G1 G4"),
    (trick, "supply=. Copper 4, gold 0, zinc 7", "C4 G0 Z7 supply=."),
    (trick, "supply=gold 1, gold 4 players=3, B1 C3 S9", "B1 C3 S9 supply=G1 G4"),
    (RoundScenario.parse, "gold=金2・金7 tricks=5. bid=3", "bid=3 tricks=5 gold=G2 G7"),
    (RoundScenario.parse, "bid=3 tricks=5 gold=none", "bid=3 tricks=5"),
    (RoundScenario.parse, "bid=3 tricks=5 gold=2 and 7.", "bid=3 tricks=5 gold=G2 G7"),
    (RoundScenario.parse, "bid=3 tricks=5 gold=2G 7 gold", "bid=3 tricks=5 gold=G2 G7"),
    (AURUM.read_move, "パス", "pass"),
    (AURUM.read_move, "ﾊﾟｽ。", "pass"),
    (AURUM.read_move, "入札 銅3", "bid C3"),
    (AURUM.read_move, "Rebid gold 0, silver 4", "rebid G0 S4"),
]


@pytest.mark.parametrize(("read", "typed", "clean"), SAME, ids=[typed for _read, typed, _clean in SAME])
@pytest.mark.parametrize("pasted", ["{}", "“{}”", "`{}`", "「{}」", "\u200e'{}'\u202c\r\n"], ids=ascii)
@pytest.mark.filterwarnings("ignore:A game for three")
def test_what_people_type_reads_as_the_clean_text(read, typed, clean, pasted):
    assert read(pasted.format(typed)) == read(clean)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_on_screen_can_be_typed_back(language):
    with speaking(language):
        assert [azul.Factory.parse(colour_name(colour)) for colour in COLOURS] == list(COLOURS)
        assert tuple(aurum.Card.parse(card_name(card)) for card in DECKS[4] + GOLDS) == DECKS[4] + GOLDS


@pytest.mark.parametrize(
    ("read", "typed", "cause"),
    [
        (board, "floor=black, green", "“GREEN” is not a tile"),
        (board, "score=1.000", "whole number"),
        (AZUL.read_move, "line 1 white factory 2", "not an Azul move"),
        (trick, "C3 S9 supply=G1 B10", "B10 is not a gold card"),
        (trick, "B1 trick=C3", "“trick” is given twice"),
        (RoundScenario.parse, "bid=3 tricks=5 gold=2.7", "whole number"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(read, typed, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(typed)


def test_many_problems_become_the_first_few_and_a_count():
    with pytest.raises(InvalidInput) as refusal:
        aurum.Game.parse(" ".join(f"| hand={' '.join(f'{letter}{n}' for n in range(8))}" for letter in "QXY"))
    assert refusal.value.problems[0].startswith("Player 1: hand: “Q0” is not a card")
    assert refusal.value.problems[10:] == ("There are 14 more problems.",)
    assert pickle.loads(pickle.dumps(refusal.value)).problems == refusal.value.problems


@pytest.mark.parametrize("square", [(-1, 4), (0, 5), (5, 0), (0, -1), (0.5, 0), (None, 0)])
def test_a_square_off_the_wall_is_refused(square):
    with pytest.raises(InvalidInput, match="from 0 to 4"):
        azul.Wall.parse(WALL).at(*square)


@pytest.mark.parametrize(
    ("given", "meant"),
    [("no", False), ("False", False), (0, False), ("いいえ", False), ("Yes", True), (1, True)],
)
def test_a_switch_means_what_it_says(given, meant):
    assert azul.Game.new(manual=given).manual is aurum.Game.new(manual=given).manual is meant
    assert azul.Wall.parse("", grey=given).grey is aurum.Rules(starting_gold=given).starting_gold is meant


def test_a_colour_is_read_like_any_other_text():
    lines = board("lines=B/R/./K/.")
    assert lines.open_lines("r") == lines.open_lines("赤") == lines.open_lines("R") == (1, 2, 4)


MALFORMED = [
    azul.Move(0, "", 0), azul.Move(0, "BB", 0), azul.Move(0, "B", -1), azul.Move(0, "B", 5), azul.Move("1", "B", 0),
    azul.Move([], "B", 0), azul.WallMove(None, 0), aurum.Move("play"), aurum.Move("rebid", DECKS[4][0]),
    aurum.Move("bid", "copper"), aurum.Move("dance"), aurum.Move("pass", DECKS[4][0]),
]  # fmt: skip


@pytest.mark.parametrize("move", MALFORMED, ids=lambda move: str(tuple(move)))
def test_a_move_built_from_the_wrong_things_is_refused(move):
    with pytest.raises(InvalidInput):
        (AURUM if isinstance(move, aurum.Move) else AZUL).play(move)


GREY = board("side=grey lines=B/./././.")
CALLS = [
    (azul.Game.new, dict.fromkeys(["players", "seed", "first_player", "rules", "manual"])),
    (aurum.Game.new, dict.fromkeys(["players", "seed", "first_player", "rules", "manual"])),
    (azul.Game.parse, {"text": "centre=B", "seed": 1}),
    (aurum.Game.parse, {"text": "players=3", "seed": 1}),
    (azul.Wall.parse, {"text": "", "grey": True}),
    (azul.Rules, {"wall": "grey"}),
    (aurum.Rules, dict.fromkeys(["overbid", "team_gold", "starting_gold"])),
    (GREY.wall.at, {"row": 0, "column": 0}),
    (GREY.open_lines, {"colour": "R"}),
    (azul.score_tile, {"wall": GREY.wall, "row": 0, "column": 0}),
    (azul.score_round, {"board": GREY, "columns": {0: 0}}),
    (azul.score_bonus, {"wall": GREY.wall}),
    (aurum.resolve_trick, {"cards": "B1 C2 P3", "supply": None}),
    (aurum.score_side, {"bid": 1, "tricks": 1, "gold": "", "rules": None}),
    (aurum.score_round, {"sides": None}),
    *((call, {"move": None}) for call in (AZUL.play, AZUL.preview, AURUM.play, Record.start(AZUL).play)),
    *((game.view, {"seat": 0}) for game in (AZUL, AURUM)),
    *((game.view(0).sample, {"rng": None}) for game in (AZUL, AURUM)),
    *((Record.start(kind.Game.new(manual=True)).deal, {"deal": None}) for kind in (azul, aurum)),
    (Record.start, {"game": AZUL, "names": None}),
    (ScoreSheet.new, {"game": "azul", "players": None, "rules": None, "names": None}),
    (ScoreSheet.new("azul").enter([{}, {}]).enter, {"sides": [{}, {}], "index": 0}),
    (ScoreSheet.new("aurum").enter, {"sides": None}),
    (load, {"path": None}),
]
JUNK = [
    None, True, -1, 7, 0.5, float("nan"), 10**5000, "", "?", b"B", [], [0], ["B", None], [[]], {0: 9}, {"a"},
    [{1: 2}, {"gold": 0.5, "tiles": 3}], Random, object(), AZUL, *MALFORMED,
]  # fmt: skip


@pytest.mark.parametrize(("call", "arguments"), CALLS, ids=[call.__qualname__ for call, _arguments in CALLS])
def test_no_argument_raises_a_raw_error(call, arguments):
    given = {name: value for name, value in arguments.items() if value is not None}
    for name in arguments:
        for junk in JUNK:
            with suppress(InvalidInput, IllegalMove):
                call(**given | {name: junk})
