"""The Azul lab, the trick lab and the round lab."""

from random import Random

import pytest

from azul_aurum import InvalidInput, widgets
from azul_aurum.app.base.controller import Event
from azul_aurum.app.session import CANCEL
from azul_aurum.teach.lab import examples
from tests.labs import close_dialog, paste
from tests.labs import lab_text as text
from tests.user import User

GAP = "wall=xx.x./...../...../...../..... lines=W/./././. score=4"
FULL_WALL = "/".join(["xxxxx"] * 5)
LABS = [widgets.azul_lab, widgets.trick_lab, widgets.round_lab]


def click(user, *spots):
    for spot in spots:
        user.click(spot)
        assert user.screen.tone != "bad", user.message


def test_a_board_is_copied_by_clicks():
    user = User(widgets.azul_lab())
    user.press("clear")
    click(user, "wall 1,1", "wall 1,2", "wall 1,4", "brush W", "line 1 space 1", "brush R", "line 2 space 2")
    click(user, "brush K", "line 4 space 2", "brush M", "floor space 1", "brush Y", "floor space 2")
    user.set("score", "１２")
    assert text(user) == "wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12"
    assert "Score after the round: 14." in user.screen.picture.alt
    click(user, "item line 2")
    assert "run of 2 down: 2 points" in user.message


def test_the_score_box_starts_empty_and_a_typed_number_is_one_step_to_undo():
    user = User(widgets.azul_lab("floor=B"))
    assert user.control("score").value == ""
    for typed in ("2", "23"):
        user.set("score", typed)
    assert text(user).endswith("floor=B score=23")
    user.press("undo")
    assert (text(user).split()[-1], user.control("score").value) == ("score=0", "")


@pytest.mark.parametrize(
    ("before", "brush", "spot", "after"),
    [
        ("floor=BYR", "M", "floor space 1", "floor=MYR"),
        ("floor=MYR", "M", "floor space 3", "floor=YM"),
        ("floor=MYR", "K", "floor space 2", "floor=MKR"),
        ("floor=MYR", "Y", "floor space 2", "floor=MR"),
        ("floor=M", "B", "floor space 3", "floor=MBB"),
        ("lines=././R/./.", "W", "line 3 space 2", "lines=././WW/./."),
        ("lines=././R/./.", "W", "line 3 space 1", "lines=././W/./."),
        ("lines=././R/./.", "R", "line 3 space 3", "lines=././RRR/./."),
        ("lines=././RRR/./.", "R", "line 3 space 2", "lines=././R/./."),
    ],
)
def test_a_click_uses_the_chosen_tile(before, brush, spot, after):
    user = User(widgets.azul_lab(before))
    click(user, f"brush {brush}", spot)
    assert after in text(user).split()


@pytest.mark.parametrize(
    ("make", "position", "spots", "why"),
    [
        (
            widgets.azul_lab,
            "lines=././R/./.",
            ["brush M", "line 3 space 2"],
            "The marker goes only on the floor",
        ),
        (widgets.azul_lab, "lines=B/BB/BBB/BBBB/BBBBB", ["floor space 6"], "20"),
        (widgets.round_lab, "bid=3 tricks=9 | bid=3 tricks=0", ["2:tab", "2:tricks 7"], "16 tricks in all"),
        (
            widgets.round_lab,
            "bid=3 tricks=9 gold=G3 G4 G5 | bid=3 tricks=6",
            ["2:tab", "2:gold 3"],
            "allow at most 14",
        ),
    ],
)
def test_a_click_that_the_box_does_not_allow_says_why(make, position, spots, why):
    user = User(make(position))
    before = text(user)
    user.click(*spots)
    assert why in user.message
    assert (user.screen.tone, text(user)) == ("bad", before)


def test_an_earlier_board_is_compared_item_by_item():
    user = User(widgets.azul_lab(GAP))
    user.press("compare")
    click(user, "wall 1,3")
    assert "+3 after the round, and +5 if the game ended now" in user.message
    assert "Line 1: +5: was +2." in user.screen.picture.alt
    user.press("swap")
    assert "−3 after the round" in user.message


@pytest.mark.parametrize("make", LABS)
def test_every_example_opens_from_the_menu_and_its_text_pastes_back(make):
    user, other = User(make()), User(make())
    for number, example in reversed(list(enumerate(user.controller.examples.values()))):
        user.press("examples", f"example {number}")
        assert user.controller.parse(text(user)) == user.controller.parse(example)
        paste(other, text(user))
        assert other.screen.picture == user.screen.picture


@pytest.mark.parametrize(
    ("make", "typed", "problems"),
    [
        (widgets.azul_lab, "wall=R..../...../...../...../..... score=<b>", ["row 1", "<B>"]),
        (widgets.trick_lab, "B10 B3 S11", ["S11"]),
        (widgets.round_lab, "bid=0 tricks=2 | bid=3", ["Team 1", "Team 2"]),
    ],
)
def test_refused_text_lists_its_problems_and_the_position_stays(make, typed, problems):
    user = User(make())
    before = user.screen
    paste(user, typed)
    refusal = user.screen.dialog
    assert (refusal.tone, [each for each in problems if each not in refusal.message]) == ("bad", [])
    close_dialog(user)
    assert user.screen == before
    with pytest.raises(InvalidInput):
        make(typed)


def test_a_refused_number_leaves_the_one_in_use():
    user = User(widgets.azul_lab(GAP))
    user.set("score", "4o")
    assert user.screen.tone == "bad"
    click(user, "brush R")
    assert user.control("score").value == "4"


def test_a_claim_is_judged_until_it_is_unreadable():
    user = User(widgets.azul_lab("wall=xx.../...../...../...../.....", show="order"))
    user.set("claim", "241")
    click(user, "brush R")
    assert "241 is too high" in user.screen.heading
    assert user.control("claim").value == "241"
    user.set("claim", "241x")
    assert "too high" not in user.screen.heading
    assert "whole number" in user.screen.heading


def test_a_long_search_can_be_cancelled_and_started_again():
    user = User(widgets.azul_lab(FULL_WALL))
    user.session.send(Event("view order"))
    assert user.screen.heading == "Trying every order…"
    user.press(CANCEL)
    assert user.screen.heading == "The search was stopped."
    user.press("search")
    assert "Most points: 240" in user.screen.picture.alt
    assert (user.offers("search"), user.offers(CANCEL)) == (False, False)


def test_a_trick_is_built_and_one_card_is_swapped():
    user = User(widgets.trick_lab())
    user.press("clear")
    click(user, "deck B10", "deck C3")
    user.click("deck C9")
    assert user.screen.tone == "bad"
    click(user, "deck S10", "deck Z3")
    assert "Player 3 wins" in user.message
    assert "Player 4 takes gold 3" in user.message
    click(user, "trick 2", "deck G0")
    assert text(user) == "B10 G0 S10 Z3"
    assert "Player 2 wins" in user.message


def test_a_round_is_entered_and_the_over_bid_rule_moves_the_nugget():
    user = User(widgets.round_lab("bid=1 tricks=0 | bid=1 tricks=0"))
    click(user, "1:bid 4", "1:tricks 4", "1:gold 1", "2:tab", "2:bid 3", "2:tricks 6", "2:gold 2", "2:gold 7")
    assert user.message.startswith("The nugget goes to Team 2, with the most points (10).")
    user.set("overbid", "bid")
    assert user.message.startswith("The nugget goes to Team 1, with the most points (9).")
    user.click("1:tab", "1:gold 7")
    assert "already held" in user.message


def test_whether_gold_pays_follows_the_tricks():
    user = User(widgets.round_lab("bid=3 tricks=2 gold=G2 G7", show="gold"))
    assert user.message.startswith("Spending gold 2 pays.")
    click(user, "1:tricks 3")
    assert user.message.startswith("Spending gold 2 does not pay.")
    assert user.message.endswith("−3.")


@pytest.mark.parametrize("make", LABS)
def test_after_any_clicks_the_text_opens_as_it_is(make):
    user, rng = User(make()), Random(5)
    for _ in range(80):
        user.click(rng.choice(sorted(user.screen.spots.clickable)))
        assert text(User(make(text(user)))) == text(user)


@pytest.mark.parametrize(
    ("make", "show"),
    [(widgets.azul_lab, view) for view in ("score", "heat", "order")]
    + [(widgets.round_lab, view) for view in ("score", "bids", "gold")],
)
def test_no_click_changes_the_size_of_a_panel_or_the_rows_above_it(make, show):
    def shape():
        panels = [
            (panel.name, panel.sketch.width, panel.sketch.height) for panel in user.screen.picture.panels
        ]
        return panels, bool(user.screen.heading), len(user.screen.rows.tabs)

    user, rng = User(make(show=show)), Random(2)
    user.press("clear")
    first = shape()
    for _ in range(25):
        user.click(rng.choice(sorted(user.screen.spots.clickable)))
        assert shape() == first


@pytest.mark.parametrize(("make", "view"), [(widgets.azul_lab, "heat"), (widgets.round_lab, "gold")])
def test_an_expert_view_is_in_the_menu_and_has_a_way_back(make, view):
    user = User(make())
    first = user.screen
    assert {f"view {view}", "as text", "make question"} <= {each.name for each in first.rows.more}
    user.press(f"view {view}")
    assert user.screen.picture == User(make(show=view)).screen.picture != first.picture
    user.press("view score")
    assert user.screen == first


@pytest.mark.parametrize(("tricks", "changes_the_winner"), [(4, False), (9, True)])
def test_the_other_edition_is_named_only_when_it_changes_who_wins(tricks, changes_the_winner):
    screen = User(widgets.round_lab(f"bid=3 tricks={tricks} | bid=4 tricks=4")).screen
    assert ("boxed rule" in screen.message + screen.picture.alt) == changes_the_winner


def test_the_grey_wall_experiment_moves_only_line_2():
    user = User(widgets.azul_lab(examples.BOARDS["The grey wall"]))
    user.press("compare")
    click(user, "brush K", "wall 1,1")
    assert "Line 1: +2. Line 2: +2: was +4." in user.screen.picture.alt


def test_the_tie_experiment_moves_only_the_nugget():
    user = User(widgets.round_lab(examples.ROUNDS["A tie: gold decides"]))
    before = user.controller.parse(text(user)).result()
    click(user, "2:tab", "2:tricks 2")
    after = user.controller.parse(text(user)).result()
    assert (before.winners, after.winners) == ((2,), (0,))
    assert before.points == after.points == (6, 6, 6)
