import pytest

from azul_aurum import InvalidInput, azul

BOARD = "wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12"


@pytest.mark.parametrize(
    "typed",
    [
        BOARD,
        BOARD.lower(),
        "  score = 12, floor = m y  lines = w / rr / / kk /   wall = xx.x. ..... ..... ..... .....",
        "wall=\r\nB Y . K .\r\n. . . . .\r\n.....\r\n.....\r\n.....\r\nlines=W/RR/./..KK/.\nfloor=M,Y\nscore=12",
        "ｗａｌｌ＝ＢＹ。Ｋ。・。。。。。・。。。。。・。。。。。・。。。。。"
        "　ｌｉｎｅｓ＝Ｗ・ＲＲ・。・ＫＫ・。　floor＝Ｍ、Ｙ　score＝１２",
    ],
)
def test_a_board_is_read_as_people_type_it(typed):
    assert str(azul.Board.parse(typed)) == BOARD


@pytest.mark.parametrize("typed", ["3R2", " 3 r 2 ", "３Ｒ２", "3,R,2"])
def test_a_move_is_read_as_people_type_it(typed):
    assert azul.Game.parse("factories=././RRYY").play(typed).boards[0].lines[1] == "RR"


def test_every_problem_is_named_with_its_place():
    with pytest.raises(InvalidInput) as error:
        azul.Board.parse("wall=Y..../..Q../...../...../.... lines=BB/RY/././. floor=MM score=-1 size=3")
    expected = [
        "no field “size”",
        "row 1, column 1: This square is for blue",
        "row 2, column 3: “Q”",
        "Row 5 needs 5",
        "Line 1 has room for 1",
        "Line 2 mixes",
        "only one first-player marker",
        "score: Expected a whole number",
    ]
    assert len(error.value.problems) == len(expected)
    assert all(part in problem for part, problem in zip(expected, error.value.problems, strict=True))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"lid={'B' * 20} centre=B", "21 blue tiles"),
        ("factories=BBBBB", "at most 4"),
        ("players=5", "from 2 to 4"),
        ("centre=MB | floor=M", "only one first-player marker"),
        ("centre=B | side=grey | side=coloured", "same side"),
        ("centre=B | wall=xxxxx/...../...../...../.....", "has ended"),
        (
            "| wall=x..../...../...../...../..... lines=B/./././.",
            "Player 1: lines: Wall row 1 already has blue",
        ),
        ("| side=grey wall=R..../R..../...../...../.....", "already has a red tile"),
        ("bag=B lid=Y", "nowhere"),
        ("", "empty"),
        ("x" * 10_001, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_impossible_positions_are_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        azul.Game.parse(text)


def test_fields_left_out_take_the_obvious_value():
    game = azul.Game.parse("factories=BBYW")
    assert (game.players, game.to_move, game.marker, len(game.bag), game.round) == (2, 0, None, 96, 1)
    assert game == azul.Game.parse("factories = b b y w / ")
