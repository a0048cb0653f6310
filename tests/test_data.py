"""Rows for pandas, a board with one thing changed, and many games to count in."""

import json

import pytest

from azul_aurum import InvalidInput, Record, ScoreSheet, aurum, azul, bots, classroom, teach

BOARD = azul.Board.parse("wall=xx.../...../...../...../..... lines=R/W/././. floor=M score=4")


def column(rows, key):
    assert json.loads(json.dumps(rows)) == rows
    assert len({tuple(row) for row in rows}) == 1
    return [row[key] for row in rows]


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        ({"score": 0}, "score=4", "score=0"),
        ({"floor": ""}, "floor=M", ""),
        ({"lines": {1: "", 4: "kk"}}, "R/W/././.", "R/./././KK"),
        ({"lines": ["", "B", "", "", ""]}, "R/W/", "./B/"),
        ({"lines": ""}, "R/W/", "././"),
        ({"wall": {(0, 0): ".", (0, 3): "x", (0, 4): "white"}}, "BY...", ".Y.KW"),
        ({"wall": azul.Wall.parse("")}, "BY...", "....."),
    ],
)
def test_a_changed_board_is_the_one_that_its_notation_gives(change, old, new):
    assert BOARD.replace(**change) == azul.Board.parse(str(BOARD).replace(old, new)) != BOARD


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"wall": {(0, 2): "x"}}, "row 1 already has red"),
        ({"wall": {(0, 2): "B"}}, "is for red"),
        ({"wall": {3: "x"}}, "row and column"),
        ({"wall": 3}, "wall: Expected text"),
        ({"lines": {5: "R"}}, "from 0 to 4"),
        ({"lines": {1: "RRR"}}, "room for 2"),
        ({"floor": 2}, "floor: Expected text"),
        ({"score": -1}, "score: Expected a whole number"),
    ],
)
def test_an_impossible_change_is_refused(change, message):
    with pytest.raises(InvalidInput, match=message):
        BOARD.replace(**change)


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_played_games_are_seeded_and_each_has_its_own_deal_and_the_same_seats(game):
    seats = set()

    def first(view, rng):
        seats.add(view.seat % 2)
        return view.legal_moves()[0]

    records = bots.play_games(game, [first, "random"], games=3, seed=5)
    assert seats == {0}
    assert len({str(record.first) for record in records}) == 3
    assert records[:1] == bots.play_games(game, [first, "random"], games=1, seed=5)
    assert records[:1] != bots.play_games(game, [first, "random"], games=1, seed=6)
    record = records[-1]
    assert (len(record.results), record.results[-1]) == (record.game.round, record.game.last_round)
    again = Record.start(record.first)
    for row in record.rows:
        assert (row["seat"], row["round"]) == (again.game.to_move, again.game.round)
        again = again.play(row["move"])
    assert again.game.is_over


def test_played_games_take_rules_and_blame_the_right_bot():
    rules = aurum.Rules(overbid="bid")
    assert bots.play_games("aurum", ["random"] * 3, games=1, rules=rules)[0].game.rules == rules
    with pytest.raises(bots.BotError) as fault:
        bots.play_games("azul", ["random", lambda view, rng: None])
    assert (fault.value.bot, fault.value.seat) == ("lambda", 1)


def test_a_sheet_has_a_row_for_each_side_in_each_round():
    sides = [{"bid": 3, "tricks": 3, "gold": "G7"}, {"bid": 4, "tricks": 5}]
    rows = ScoreSheet.new("aurum").enter(sides).enter(sides).rows
    assert (column(rows, "points"), column(rows, "total")) == ([9, 5, 9, 5], [1, 0, 2, 0])
    rows = ScoreSheet.new("azul").enter([{"tiles": "1B 2W"}, {}]).enter([{"floor": 2}, {"floor": 1}]).rows
    assert (column(rows, "points"), column(rows, "total")) == ([3, 0, -2, 0], [3, 0, 1, 0])


def test_a_review_has_a_row_for_each_choice():
    record = Record.start(azul.Game.parse("factories=RRRY")).play("1RF").play("CY1")
    [row] = rows = teach.review(record, 0).rows
    assert column(rows, "move") == ["1RF"]
    assert row["best"] != "1RF"
    assert row["loss"] > 3
    with pytest.raises(InvalidInput, match=r"seat: .* 0 to 1"):
        teach.review(record, 2)


def test_learners_and_their_class_have_rows(tmp_path):
    ann = teach.Learner("Ann")
    for floor in ("MBB", "RRKW", "BBYYR", "MKKWWB"):
        ann = ann.answer(teach.question("azul", "floor", f"floor={floor} score=20"), len(floor))
    assert column(ann.rows, "answer") == ["4", "6", "8", "11"]
    assert all(ann.mistakes[0] in fits.split() for fits in column(ann.rows, "fits"))
    ann.save(tmp_path / "ann.json")
    ann.save(tmp_path / "ann again.json")
    teach.Learner("Bo").save(tmp_path / "bo.json")
    (tmp_path / "notes.txt").write_text("hello")
    with pytest.warns(UserWarning, match="notes.txt was left out"):
        report = classroom.class_report(tmp_path)
    assert column(report.rows, "answers") == [4, 0]
    assert column(report.rows, "mistakes") == [ann.mistakes[0], ""]
    assert ann in report.learners
