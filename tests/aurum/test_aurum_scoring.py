import pytest

from azul_aurum import IllegalMove, InvalidInput, aurum
from azul_aurum.aurum import words

side = aurum.score_side


@pytest.mark.parametrize(
    ("cards", "winner", "lowest", "gold"),
    [
        ("B10 C3 S10 Z3", 2, 3, "G3"),
        ("C4 G0 Z7 B9", 1, 0, "G4"),
        ("B5 C5 P5", 2, 2, "G5"),
        ("S9 G2 G2 G1", 2, 0, "None"),
        ("B4 G4 C6", 1, 0, "None"),
        ("B8 C9 P9", 2, 0, "None"),
        ("ｂ１０、c3, s10,z 3", 2, 3, "G3"),
    ],
)
def test_tricks(cards, winner, lowest, gold):
    trick = aurum.resolve_trick(cards)
    assert (trick.winner, trick.lowest, str(trick.gold)) == (winner, lowest, gold)


@pytest.mark.parametrize(("cards", "rule"), [("B1 C2 C3", "must-not-follow"), ("G1 C2 B3", "gold-lead")])
def test_a_trick_against_the_rules(cards, rule):
    with pytest.raises(IllegalMove) as refusal:
        aurum.resolve_trick(cards)
    assert refusal.value.rule == rule


@pytest.mark.parametrize(
    "cards", ["B1 C2", "B1 C2 P3 S4 Z5", "B1 C2 P11", "B1 G8 G8", "B1 C2 Q3", "B1 C2 P-3"]
)
def test_an_impossible_trick(cards):
    with pytest.raises(InvalidInput):
        aurum.resolve_trick(cards)


@pytest.mark.parametrize(("overbid", "points"), [("tricks", [0, 6, 5]), ("bid", [0, 6, 3])])
def test_under_exact_and_over(overbid, points):
    assert [side(3, tricks, rules=aurum.Rules(overbid=overbid)).total for tricks in (2, 3, 5)] == points


def test_gold_points():
    assert [side(1, 0, [rank]).total for rank in range(9)] == [0, 1, 1, 1, 2, 2, 2, 3, 3]
    assert side(3, 5, "g2, G7") == side(3, 5, [7, "G2"])


def test_every_fault_in_a_side_is_named():
    with pytest.raises(InvalidInput) as error:
        side(0, -1, [8, 8])
    assert [problem.split()[0] for problem in error.value.problems] == ["bid:", "tricks:", "G8"]


@pytest.mark.parametrize(
    ("sides", "step", "winners"),
    [
        ([side(3, 3), side(2, 5)], "points", (0,)),
        ([side(2, 2), side(1, 1, [4]), side(1, 1)], "gold", (1,)),
        ([side(2, 2), side(1, 2, [4])], "exact", (0,)),
        ([side(4, 4), side(3, 3, [4]), side(2, 5, [7])], "gold", (2,)),
        ([side(2, 2), side(2, 2, [0])], "gold", (1,)),
        ([side(2, 2, [1]), side(2, 2, [1]), side(1, 2, [7])], "gold", (2,)),
        ([side(2, 2, [3]), side(2, 2, [3]), side(1, 4, [2])], "shared", (0, 1)),
    ],
)
def test_the_nugget_and_its_tie_breaks(sides, step, winners):
    result = aurum.score_round(sides)
    assert (result.decided_by, result.winners) == (step, winners)
    assert len(words.describe_nugget(result, "ABC")) == {"points": 1, "exact": 2}.get(step, 3)


def test_the_other_over_bid_rule_is_mentioned_only_where_it_differs():
    assert "would go to B" in words.describe_other_nugget(aurum.score_round([side(1, 5), side(2, 2)]), "AB")
