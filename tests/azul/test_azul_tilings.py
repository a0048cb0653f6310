import pytest

from azul_aurum import IllegalMove, InvalidInput, azul
from azul_aurum.azul.tilings import tilings

GREY = azul.Board.parse("side=grey wall=YRK../...../...../...../..... lines=B/BB/././. floor=M")


def columns(way):
    return [tile.column for tile in way.tiles]


def test_the_coloured_wall_has_one_tiling():
    board = azul.Board.parse("lines=B/WW/././. floor=M score=3")
    assert tilings(board) == [azul.score_round(board)]


def test_the_grey_wall_has_one_for_each_choice_of_columns():
    expected = [[top, below] for top in (3, 4) for below in range(5) if below != top]
    assert list(map(columns, tilings(GREY))) == expected
    assert tilings(GREY)[0] == azul.score_round(GREY, columns={0: 3, 1: 0})


def test_a_fixed_column_rules_out_the_choices_above_that_block_it():
    assert list(map(columns, tilings(GREY, {1: 3}))) == [[4, 3]]
    with pytest.raises(IllegalMove, match="Column 4 already has blue"):
        tilings(GREY, {0: 3, 1: 3})


def test_a_line_with_no_square_falls():
    board = azul.Board.parse("side=grey wall=YRKW./....B/...../...../..... lines=B/./././.")
    assert [way.floor for way in tilings(board)] == [-1]
    with pytest.raises(InvalidInput, match="floor"):
        tilings(board, {0: 4})
