from contextlib import suppress
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from azul_aurum import InvalidInput, aurum, azul
from azul_aurum.teach.lab.aurum.round import RoundScenario, spending
from azul_aurum.teach.lab.aurum.trick import TrickScenario
from azul_aurum.teach.lab.azul.board import BoardScenario, heat_map
from azul_aurum.teach.lab.azul.orders import extremes, possible_rounds
from azul_aurum.teach.lab.items import is_blank

FULL = azul.Wall.parse("x" * 25)


def points(scenario):
    return {item.key: item.points for item in scenario.items() if not is_blank(item)}


def test_a_board_is_itemised_in_order_with_the_stop_at_0_before_the_bonuses():
    scenario = BoardScenario.parse("wall=xxxx./...../...../...../..... lines=W/./././. floor=MYYYYYY score=3")
    assert list(points(scenario).items()) == [
        ("start", 3),
        ("line 1", 5),
        ("floor", -14),
        ("stop", 6),
        ("round", 0),
        ("rows", 2),
        ("final", 2),
    ]
    assert scenario.overlays("line 1").runs == scenario.overlays("rows").runs == (("wall 1,1", "wall 1,5"),)


def test_a_grey_line_takes_its_best_column_unless_one_is_chosen():
    text = "side=grey wall=...B./...../...../...../..... lines=./RR/././."
    assert points(BoardScenario.parse(text))["line 2"] == 2
    assert points(BoardScenario.parse(f"columns=２＞１ {text}"))["line 2"] == 1


def test_the_heat_map_scores_every_square_that_can_be_filled():
    heat = {(t.row, t.column): t.points for t in heat_map(azul.Wall.parse("xx.x./..x../...../...../....."))}
    assert (len(heat), heat[0, 2], heat[0, 4], heat[1, 1], heat[4, 4]) == (21, 6, 2, 4, 1)
    blocked = azul.Wall.parse("BYRK./....W/...../...../.....", grey=True)
    assert (0, 4) not in [(tile.row, tile.column) for tile in heat_map(blocked)]


def test_every_board_has_the_same_ten_items_in_its_summary():
    empty, full = (
        BoardScenario.parse(""),
        BoardScenario.parse("wall=.xxxx/...../...../...../..... lines=B/WW/././. floor=M score=5"),
    )
    assert [item.key for item in empty.summary()] == [item.key for item in full.summary()]
    assert [item.points for item in full.summary()] == [5, 2, 0, 0, 0, 5, 7, -1, 11, 13]


def every_order(wall, rounds):
    """By brute force, the points of each order that fits into so many rounds."""
    squares = [divmod(at, 5) for at, tile in enumerate(wall.squares) if tile != "."]
    for order in permutations(squares):
        built, total, used, last, ended = azul.Wall(), 0, 1, -1, False
        for row, column in order:
            if row <= last:
                used += 99 if ended else 1
            total += azul.score_tile(built, row, column).points
            built, last = built.with_tile(row, column, "B"), row
            ended = ended or "." not in built.row(row)
        if used <= rounds:
            yield total


@pytest.mark.parametrize(
    ("text", "rounds"),
    [
        ("xxxxx/.x.../.x.../...../.....", 5),
        ("xxxxx/x..../x..../...../.....", 7),
        (".x.../xxx../.xx../..x../.....", 3),
        (".x.../xxx../.xx../..x../.....", 7),
        ("x..../x..../x..../x..../x....", 1),
        ("x..../x..../x..../x..../x....", 2),
    ],
)
def test_the_search_agrees_with_trying_every_order(text, rounds):
    wall = azul.Wall.parse(text)
    found, totals = extremes(wall, rounds), list(every_order(wall, rounds))
    assert (found.fewest.points, found.most.points) == (min(totals), max(totals))
    for order in (found.most, found.fewest):
        board = azul.Board.parse("")
        for tiles in order.rounds:
            lines = ["."] * 5
            for tile in tiles:
                lines[tile.row] = wall.at(tile.row, tile.column) * (tile.row + 1)
            board = azul.Board.parse(f"wall={board.wall} lines={'/'.join(lines)} score={board.score}")
            board = azul.score_round(board).after
        assert (board.wall, board.score) == (wall, order.points)


def test_a_full_wall_scores_at_most_240_and_claims_are_judged_at_the_edges():
    heard = []
    found = extremes(FULL, 5, lambda done, total: heard.append(done / total))
    assert found.most.points + found.bonus == 240
    assert heard == sorted(heard)
    assert heard[-1] == 1
    lowest = found.fewest.points + found.bonus
    assert "too high" in found.judge(241)
    assert "can be right, if" in found.judge(240)
    assert "can be right, if" in found.judge(lowest)
    assert "at least 1 point." in found.judge(lowest - 1)
    assert "too low" in found.judge(94)


def test_a_search_that_is_impossible_or_too_big_is_refused():
    assert possible_rounds(FULL) == range(5, 8)
    for wall, rounds in [(FULL, 4), (FULL, 8), (azul.Wall(), 5)]:
        with pytest.raises(InvalidInput):
            extremes(wall, rounds)


def test_every_other_card_is_tried_in_a_place():
    others = {str(card): trick for card, trick in TrickScenario.parse("C4 S6 Z7 B9").alternatives(1).items()}
    assert set(others) == {f"{s}{r}" for s in "PS" for r in range(1, 11)} | {f"G{r}" for r in range(9)}
    assert [others[card].winner for card in ("S9", "S10", "G0")] == [3, 1, 1]
    assert [(others[card].lowest, others[card].gold.rank) for card in ("P4", "P5", "G1")] == [
        (1, 4),
        (0, 4),
        (0, 4),
    ]


def test_gold_that_is_played_leaves_a_listed_supply():
    scenario = TrickScenario.parse("B4 P9 C6 supply=G4 G5").with_card(1, aurum.Card.parse("G4"))
    assert (str(scenario), scenario.outcome().gold) == ("B4 G4 C6 supply=G5", None)


@pytest.mark.parametrize(
    ("tricks", "win_trick", "change_bid"), [(0, -1, None), (1, -1, 1), (2, 5, 3), (3, -3, None), (5, 0, 4)]
)
def test_what_spending_a_gold_2_gains_on_a_bid_of_3(tricks, win_trick, change_bid):
    side = aurum.score_side(3, tricks, [2, 7])
    assert spending(side, side.gold[0], 4) == (win_trick, change_bid)


def test_the_tie_break_is_told_a_step_at_a_time():
    scenario = RoundScenario.parse("bid=4 tricks=4 | bid=4 tricks=4 | bid=1 tricks=5 gold=7")
    level, exact, gold, other_rule = scenario.lines()
    assert "a tie on 8" in level
    assert "More than one" in exact
    assert gold.endswith("goes to Player 3.")
    assert other_rule.endswith("Player 1 and Player 2.")


@pytest.mark.parametrize(
    ("kind", "typed", "tidy"),
    [
        (
            BoardScenario,
            "xx...\n.....\n.....\n.....\n.....",
            "wall=BY.../...../...../...../..... lines=././././. score=0",
        ),
        (TrickScenario, " ｂ１０、c3, s 10 z3", "B10 C3 S10 Z3"),
        (TrickScenario, "b4 g4 c6 supply = 1,2", "B4 G4 C6 supply=G1 G2"),
        (TrickScenario, "b4 c6 supply=.", "B4 C6 players=4 supply=."),
        (RoundScenario, "OVERBID=BID | bid=３ tricks=5 gold=2、7 |", "bid=3 tricks=5 gold=G2 G7 overbid=bid"),
    ],
)
def test_text_is_read_as_typed_and_written_as_one_line(kind, typed, tidy):
    assert str(kind.parse(typed)) == tidy
    assert str(kind.parse(tidy)) == tidy


@pytest.mark.parametrize(
    ("kind", "text", "problems"),
    [
        (
            BoardScenario,
            "wall=R..../...../...../...../..... score=-1 columns=9",
            ["row 1, column 1", "score", "“9”"],
        ),
        (BoardScenario, "side=grey lines=B/BB/././. columns=1>1 2>1", ["Column 1 already has blue"]),
        (BoardScenario, "side=grey columns=1>1", ["Line 1 is not full"]),
        (
            TrickScenario,
            "G1 B3 B4 C2 supply=G0",
            ["never in the supply", "Player 1: Gold", "Player 3: You cannot"],
        ),
        (TrickScenario, "B1 C1 P1 S1 Z1", ["not 5 cards"]),
        (
            RoundScenario,
            "bid=11 tricks=1 | bid=1 gold=C3",
            ["Team 1: bid", "Team 2: The field", "Team 2: gold"],
        ),
        (
            RoundScenario,
            "bid=1 tricks=1 overbid=bid | bid=1 tricks=1 overbid=tricks",
            ["same rule for beating"],
        ),
    ],
)
def test_every_problem_is_named_with_its_place(kind, text, problems):
    with pytest.raises(InvalidInput) as refusal:
        kind.parse(text)
    for expected, found in zip(problems, refusal.value.problems, strict=True):
        assert expected in found


WORDS = (
    "bid= tricks= gold= supply= players= columns= side=grey lines=B/RR/././. | 1>1 2>1 G0 G4 B4 C4 S9 3 4 ."
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=2), max_size=7).map(" ".join))
def test_any_text_is_either_refused_or_round_trips(text):
    for kind in (BoardScenario, TrickScenario, RoundScenario):
        scenario = None
        with suppress(InvalidInput):
            scenario = kind.parse(text)
        if scenario is not None:
            assert str(kind.parse(str(scenario))) == str(scenario)
