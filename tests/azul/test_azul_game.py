from collections import Counter

import pytest
from hypothesis import given, settings

from azul_aurum import IllegalMove, InvalidInput, azul
from tests.games import after, recorded, records

parse = azul.Game.parse


@pytest.mark.parametrize("saved", recorded("azul"), ids=lambda saved: f"{saved['players']}p")
def test_recorded_games_deal_and_score_the_same(saved):
    game = azul.Game.new(saved["players"], first_player=saved["first_player"], manual=True)
    for entry in saved["rounds"]:
        game = after(game.deal(entry["factories"]), ",".join(entry["moves"]))
        assert list(game.last_round.scores) == entry["scores"]
    assert game.is_over
    assert list(game.scores) == saved["final_scores"]
    assert [str(board.wall).split("/") for board in game.boards] == saved["walls"]


@settings(max_examples=40)
@given(records("azul", whole=True))
def test_there_are_always_100_tiles(record):
    for _before, _move, game in record.turns:
        tiles = "".join(
            [game.bag, game.lid, game.centre, *game.factories, *(board.tiles for board in game.boards)]
        )
        assert Counter(tiles) == dict.fromkeys("BYRKW", 20)
        assert all(azul.Board.parse(str(board)) == board for board in game.boards)


def test_the_rest_slides_to_the_centre_and_the_marker_goes_first():
    game = parse("factories=BBYW/RRRR").play("1B2")
    assert (game.centre, game.factories[0], game.to_move) == ("YW", "", 1)
    game = after(game, "CYF,CW1")
    assert [board.floor for board in game.boards] == ["", "MY"]
    assert game.play("2R4").to_move == 1


def test_nine_tiles_on_the_floor_send_two_to_the_lid():
    game = parse("centre=RRRRRRRRRB | score=20 | floor=M")
    assert game.preview("CRF")[:6] == (9, 0, 7, 2, False, -14)
    game = game.play("CRF")
    assert (game.boards[0].floor, game.lid) == ("RRRRRRR", "RR")


def test_overflow_goes_to_the_floor_and_not_to_another_line():
    board = parse("factories=RRRR/BBBB | lines=./././R/.").play("1R2").boards[0]
    assert (board.lines, board.floor) == (("", "RR", "", "R", ""), "RR")


def test_only_open_lines_and_the_floor_are_offered():
    game = parse("centre=YY | wall=...../..x../...x./...../..... lines=./././B/.")
    assert list(map(str, game.legal_moves())) == ["CY1", "CY5", "CYF"]


@pytest.mark.parametrize(
    ("move", "rule", "message"),
    [
        ("1Y1", "line-full", "Line 1 is full. Put yellow on line 3 or 5, or on the floor."),
        ("1Y2", "wall-has-colour", "Wall row 2 already has yellow"),
        ("1Y4", "line-colour", "Line 4 holds blue"),
        ("1K3", "colour-absent", "You can take yellow or red there"),
        ("2K3", "source-empty", "no tiles at factory 2"),
        ("6K3", "no-such-factory", "factories 1 to 5"),
        ("1>1", "take-first", "Take tiles now"),
    ],
)
def test_a_refusal_names_its_rule(move, rule, message):
    with pytest.raises(IllegalMove, match=message) as refusal:
        parse("factories=YYRR | wall=...../..x../...../...../..... lines=K/././B/.").play(move)
    assert refusal.value.rule == rule


def test_the_marker_on_a_full_floor_is_free_and_still_gives_the_start():
    game = parse("turn=2 centre=BR | | floor=KKKKKKK score=20").play("CB1")
    assert (game.boards[1].floor, parse(str(game)).marker) == ("KKKKKKK", 1)
    game = game.play("CR1")
    assert (game.last_round.boards[1].floor, game.to_move) == (-14, 1)


def test_if_nobody_takes_from_the_centre_the_same_player_starts():
    game = parse("first=2 factories=BBBB").play("1B4")
    assert (game.round, game.to_move, game.scores) == (2, 1, (0, 1))


def test_the_lid_is_poured_only_when_the_bag_is_empty():
    text = f"players=3 bag={'B' * 16}"
    assert parse(text).factories[:4] == ("BBBB",) * 4
    assert (len(parse(text).bag), parse(text).lid) == (72, "")
    waiting = parse(text + " manual=yes")
    assert waiting.deal(["YYYY", "RRRR", "KKKK", *["BBBB"] * 4]).lid == ""
    with pytest.raises(InvalidInput, match="bag's 16 must come out"):
        waiting.deal(["YYYY", "RRRR", "KKKK", "WWWW", *["BBBB"] * 3])


def test_a_faulty_deal_names_every_problem():
    game = parse(f"manual=yes lid={'B' * 18}")
    with pytest.raises(InvalidInput) as error:
        game.deal(["BBBY", "YY", "RRRR", "KKKK", "WWWW"])
    assert error.value.problems == (
        "Factory 2 needs 4 tiles, not 2.",
        "The deal has 3 blue tiles, but only 2 can be drawn.",
    )


def test_the_game_ends_on_a_row_and_bonuses_follow_the_stop_at_0():
    game = parse("factories=W | wall=xxxx./...../...../...../..... floor=KKKKKKK").play("1W1")
    assert (game.result.reason, game.scores, game.winners) == ("row", (2, 0), (0,))


def test_the_game_ends_after_round_30():
    assert parse("round=30 factories=W").play("1W1").result.reason == "last-round"
    assert not parse("round=29 factories=W").play("1W1").is_over


def test_the_game_ends_when_no_tile_is_left_to_deal():
    # Every wall row lacks one colour, and the other 20 tiles are stuck on unfinished lines.
    rows = ["BYRKW", "WBYRK", "KWBYR", "RKWBY", "YRKWB"]
    walls = [
        "/".join(row.replace("BYRKW"[(seat + n + 1) % 5], ".") for n, row in enumerate(rows))
        for seat in range(4)
    ]
    lines = ["./././WWW/BBBB", "././W/./YYYY", "././././RRRR", "././././KKKK"]
    boards = [f"wall={wall} lines={line}" for wall, line in zip(walls, lines, strict=True)]
    used = Counter("".join(azul.Board.parse(text).tiles for text in boards))
    assert used.total() == 100
    game = parse(" | ".join(["players=4", *boards]))
    assert (game.is_over, game.result.reason) == (True, "no-tiles")


def test_grey_wall_seats_choose_in_order_even_with_one_column_left():
    game = parse("side=grey turn=2 factories=B | wall=RYK../...B./...../...../..... lines=B/./RRR/./.").play(
        "1B1"
    )
    assert (game.to_move, list(map(str, game.legal_moves()))) == (0, ["1>5"])
    for move, rule in (
        ("3>2", "top-line-first"),
        ("1>4", "column-has-colour"),
        ("1>1", "square-taken"),
        ("1B1", "tile-first"),
    ):
        with pytest.raises(IllegalMove) as refusal:
            game.play(move)
        assert refusal.value.rule == rule
    game = after(game, "1>5,3>4")
    assert (game.to_move, game.scores) == (1, (3, 0))
    assert game.play("1>1").last_round.scores == (3, 1)


def test_grey_wall_a_line_blocked_by_the_one_above_falls_to_the_floor():
    game = parse("side=grey factories=B | wall=...../RYKW./...../...../..... lines=./BB/././. score=9").play(
        "1B1"
    )
    score = game.play("1>5").last_round.boards[0]
    assert (score.steps[1].tile, score.floor, score.score) == (None, -2, 8)
