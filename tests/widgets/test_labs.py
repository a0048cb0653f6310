"""The labs without a browser. With no event loop, a search ends before the click returns."""

import asyncio
import threading
from random import Random

import pytest
from ipywidgets.widgets.widget import _instances as live_widgets

from azul_aurum import InvalidInput, widgets
from azul_aurum.teach.lab import examples
from azul_aurum.teach.lab.azul import orders

GAP = "wall=xx.x./...../...../...../..... lines=W/./././. score=4"
FULL_WALL = "/".join(["xxxxx"] * 5)
LABS = [widgets.azul_lab, widgets.trick_lab, widgets.round_lab]


def click(lab, *spots):
    for spot in spots:
        assert spot in lab.screen.clickable & lab.screen.picture.spots
        lab.click(spot)
        assert lab.screen.tone != "bad", lab.screen.message


def test_a_board_is_copied_by_clicks():
    lab = widgets.azul_lab()
    lab.press("clear")
    click(lab, "wall 1,1", "wall 1,2", "wall 1,4", "brush W", "line 1 space 1", "brush R", "line 2 space 2")
    click(lab, "brush K", "line 4 space 2", "brush M", "floor space 1", "brush Y", "floor space 2")
    lab.score.value = "１２"
    assert lab.line.value == "wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12"
    assert lab.copy.text == lab.line.value
    assert "Score after the round: 14." in lab.screen.picture.alt
    click(lab, "item line 2")
    assert "run of 2 down: 2 points" in lab.screen.message
    lab.press("undo")
    assert lab.score.value == "0"


def test_a_pinned_board_is_compared_item_by_item():
    lab = widgets.azul_lab(GAP)
    lab.press("pin")
    click(lab, "wall 1,3")
    assert "+3 after the round, and +5 if the game ended now" in lab.screen.message
    assert "Line 1: pinned +2, now +5." in lab.screen.picture.alt
    lab.press("swap")
    assert "−3 after the round" in lab.screen.message


@pytest.mark.parametrize("make", LABS)
def test_every_example_opens_from_the_menu_and_its_text_pastes_back(make):
    lab, other = make(), make()
    for title, text in reversed(lab.controller.ready.items()):
        lab.menu.label = title
        assert lab.controller.scenario == lab.controller.kind.parse(text)
        assert lab.menu.label == title
        other.line.value = lab.copy.text
        assert other.controller.scenario == lab.controller.scenario


@pytest.mark.parametrize(
    ("make", "text", "problems"),
    [
        (widgets.azul_lab, "wall=R..../...../...../...../..... score=<b>", ["row 1", "&lt;B&gt;"]),
        (widgets.trick_lab, "B10 B3 S11", ["S11"]),
        (widgets.round_lab, "bid=0 tricks=2 | bid=3", ["Team 1", "Team 2"]),
    ],
)
def test_refused_text_stays_to_be_mended_and_the_position_stays_too(make, text, problems):
    lab = make()
    picture, line = lab.screen.picture.digest, lab.line.value
    lab.line.value = text
    assert (lab.screen.tone, lab.screen.picture.digest) == ("bad", picture)
    assert (lab.line.value, lab.copy.text) == (text, line)
    assert all(problem in lab.message.value for problem in problems), lab.message.value
    with pytest.raises(InvalidInput):
        make(text)


def test_a_refused_number_gives_way_to_the_one_in_use():
    lab = widgets.azul_lab(GAP)
    lab.score.value = "4o"
    assert (lab.screen.tone, lab.score.value) == ("bad", "4o")
    click(lab, "brush R")
    assert lab.score.value == "4"


def test_a_claim_is_judged_until_it_is_unreadable():
    lab = widgets.azul_lab(FULL_WALL, show="order")
    lab.claim.value = "241"
    click(lab, "brush R")
    assert "241 is too high" in lab.screen.message
    assert lab.claim.value == "241"
    lab.claim.value = "241x"
    click(lab, "brush B")
    assert "241" not in lab.screen.message + lab.claim.value


def test_a_long_search_can_be_cancelled_and_started_again(monkeypatch):
    go_on, search = threading.Event(), orders.extremes
    monkeypatch.setattr(orders, "extremes", lambda *given: go_on.wait(60) and search(*given))

    async def use():
        lab = widgets.azul_lab(FULL_WALL)
        lab.press("order")
        assert lab.job.running
        assert lab.screen.message == "Trying every order…"
        lab.job.children[1].click()
        go_on.set()
        await asyncio.gather(*lab._tasks)
        assert lab.screen.message == "The search was stopped."
        lab.again.click()
        await asyncio.gather(*lab._tasks)
        assert "Most points: 240" in lab.screen.picture.alt
        assert lab.again.layout.display == lab.job.layout.display == "none"

    asyncio.run(use())


def test_a_trick_is_built_and_one_card_is_swapped():
    lab = widgets.trick_lab()
    lab.press("clear")
    click(lab, "deck B10", "deck C3")
    lab.click("deck C9")
    assert lab.screen.tone == "bad"
    click(lab, "deck S10", "deck Z3")
    assert "Player 3 wins" in lab.screen.message
    assert "Player 4 takes gold 3" in lab.screen.message
    click(lab, "trick 2", "deck G0")
    assert lab.line.value == "B10 G0 S10 Z3"
    assert "Player 2 wins" in lab.screen.message


def test_a_round_is_entered_and_the_over_bid_rule_moves_the_nugget():
    lab = widgets.round_lab("bid=1 tricks=0 | bid=1 tricks=0")
    click(lab, "1:bid 4", "1:tricks 4", "1:gold 1", "2:bid 3", "2:tricks 6", "2:gold 2", "2:gold 7")
    assert lab.screen.message.startswith("The nugget goes to Team 2, with the most points (10).")
    lab.overbid.value = "bid"
    assert lab.screen.message.startswith("The nugget goes to Team 1, with the most points (9).")
    lab.click("1:gold 7")
    assert "already held" in lab.screen.message


def test_a_click_on_the_gold_chart_sets_the_tricks():
    lab = widgets.round_lab("bid=3 tricks=2 gold=G2 G7", show="gold")
    assert lab.screen.message.endswith("So it pays.")
    click(lab, "at 3")
    assert lab.screen.message.endswith("−3. So it does not pay.")


@pytest.mark.parametrize("make", LABS)
def test_after_any_clicks_the_text_is_the_position_and_no_widget_leaks(make):
    lab, rng = make(), Random(5)
    before = len(live_widgets)
    for _ in range(80):
        actions = [action.name for action in lab.screen.actions if action.enabled and action.name != "clear"]
        if rng.random() < 0.2:
            lab.press(rng.choice([*actions, *lab.controller.views]))
        else:
            lab.click(rng.choice(sorted(lab.screen.clickable & lab.screen.picture.spots)))
        assert str(lab.controller.kind.parse(lab.line.value)) == str(lab.controller.scenario)
    # Each further button is made once, with a layout and a style.
    assert len(live_widgets) - before <= 6


def test_the_grey_wall_experiment_moves_only_line_2():
    lab = widgets.azul_lab(examples.BOARDS["The grey wall"])
    lab.press("pin")
    click(lab, "brush K", "wall 1,1")
    assert "Line 1: pinned +2, now +2. Line 2: pinned +4, now +2." in lab.screen.picture.alt


def test_the_tie_experiment_moves_only_the_nugget():
    lab = widgets.round_lab(examples.ROUNDS["A tie: gold decides"])
    before = lab.controller.scenario.result()
    click(lab, "2:tricks 2")
    after = lab.controller.scenario.result()
    assert (before.winners, after.winners) == ((2,), (0,))
    assert before.points == after.points == (6, 6, 6)
