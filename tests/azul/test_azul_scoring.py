import pytest

from azul_aurum import IllegalMove, InvalidInput, azul
from azul_aurum.azul import words
from azul_aurum.azul.scoring import rank_players


def board(text):
    return azul.Board.parse(text)


@pytest.mark.parametrize(
    ("wall", "square", "points"),
    [
        ("...../...../...../...../.....", (3, 3), 1),
        ("x..../...../...../...../.....", (1, 2), 2),
        ("xx.x./...../...../...../.....", (1, 5), 2),
        ("xxx../...x./...x./...../.....", (1, 4), 7),
        ("...../..x../.x.x./..x../.....", (3, 3), 6),
        (".x.x./...../.x.x./...../.....", (2, 3), 1),
    ],
)
def test_a_tile_scores_its_runs(wall, square, points):
    assert azul.score_tile(azul.Wall.parse(wall), square[0] - 1, square[1] - 1).points == points


def test_lines_are_tiled_from_the_top():
    score = azul.score_round(board("wall=...../...../x..../...../..... lines=B/WW/././."))
    assert [tile.points for tile in score.tiles] == [1, 3]
    assert (score.tiles[1].across, score.tiles[1].down) == (range(1), range(3))


def test_a_round_is_itemised_and_unfinished_lines_stay():
    score = azul.score_round(board("wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12"))
    assert ([tile.points for tile in score.tiles], score.floor, score.score) == ([2, 2], -2, 14)
    assert str(score.after) == "wall=BY.KW/...R./...../...../..... lines=./././KK/. score=14"


@pytest.mark.parametrize(
    ("text", "floor", "score"),
    [("floor=BBB score=2", -4, 0), ("floor=MRRRR score=20", -8, 12), ("floor=RRRRRRR score=20", -14, 6)],
)
def test_the_floor_is_paid_and_the_score_stops_at_0(text, floor, score):
    result = azul.score_round(board(text))
    assert (result.floor, result.score) == (floor, score)
    assert ("never goes below 0" in words.describe_floor(result)) == (score == 0)


def test_bonuses():
    bonus = azul.score_bonus(azul.Wall.parse("xxxxx/xx.../x.x../x..x./x...x"))
    assert (bonus.rows, bonus.columns, bonus.colours, bonus.total) == ((0,), (0,), ("B",), 19)


def test_rows_break_a_tie_only_among_the_tied():
    assert rank_players([30, 30, 5], [1, 0, 3]) == ((0, 1), (0,))
    assert rank_players([30, 30, 5], [1, 1, 3]) == ((0, 1), (0, 1))


def test_the_grey_wall_needs_a_column_where_there_is_a_choice():
    grey = board("side=grey wall=R..../...../...../...../..... lines=./RR/././.")
    assert str(azul.score_round(grey, columns={1: 1}).after.wall).startswith("R..../.R...")
    with pytest.raises(InvalidInput, match="line 2 needs a column: 2, 3, 4 or 5"):
        azul.score_round(grey)
    with pytest.raises(IllegalMove, match="Column 1 already has red"):
        azul.score_round(grey, columns={1: 0})
