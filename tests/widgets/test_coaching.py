"""Hint and Review at the tables and in the replay. With no event loop, they finish before a press returns."""

import asyncio
import threading
from random import Random

import pytest
from ipywidgets.widgets.widget import _instances as live_widgets

from azul_aurum import Record, aurum, azul, widgets
from azul_aurum.teach.coach import aurum as aurum_reasons
from azul_aurum.teach.coach import azul as azul_reasons
from azul_aurum.teach.coach.hints import estimate
from azul_aurum.widgets.coach import widget as coached
from tests.games import played_out
from tests.widgets.test_tables import aurum_table, azul_table, sent_to_browser

TRAP = "centre=BBBBBK | floor=M score=10 | wall=x..../.x.../..x../...x./....x score=10"
DOOMED = "phase=change | hand=B4 bid=B9 gold=G0 won=4 | hand=C9 bid=C1 | hand=S8 bid=S1"


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(azul_reasons, "EFFORT", 1000)
    monkeypatch.setattr(aurum_reasons, "EFFORT", 2000)
    monkeypatch.setattr(aurum_reasons, "TRIAL_DEALS", 10)


def enabled(widget):
    return {button.description for button in widget.coach_buttons.children if not button.disabled}


def blunder():
    return Record.start(azul.Game.parse(TRAP), names=["<i>", ""]).play("CBF").play("CK1")


def test_a_hint_is_marked_on_the_board_and_goes_with_the_move():
    table = azul_table("person", "person", start=TRAP, names=["", "<i>"])
    table.press("hint")
    assert dict(table.screen.picture.overlays.labels)["CK"].startswith("A")
    assert "&lt;i&gt; has no line for that colour: −8" in table.notes.value
    assert "estimates" in table.screen.message
    table.click("CK")
    assert "−8" in table.notes.value
    table.click("1:line 1")
    assert (table.notes.value, table.screen.picture.overlays.labels) == ("", ())


def test_a_hint_can_be_hidden():
    table = azul_table(start=TRAP)
    before = sent_to_browser(table)
    table.press("hint")
    assert enabled(table) == {"Hide hint"}
    table.press("hint")
    assert (sent_to_browser(table), table.notes.value) == (before, "")


@pytest.mark.parametrize(("players", "moves"), [(3, 2), (3, 25), (4, 30), (4, 41)])
def test_deals_that_look_the_same_get_the_same_hint(players, moves):
    rules = aurum.Rules(team_gold="trade")
    game = played_out(aurum.Game.new(players, seed=moves, rules=rules), moves=moves).game
    seats = ["person" if seat == game.to_move else "greedy" for seat in range(players)]
    twin = game.view(game.to_move).sample(Random(0))
    assert twin.hands != game.hands
    one, other = aurum_table(*seats, start=game), aurum_table(*seats, start=twin)
    for table in (one, other):
        table.press("hint")
    assert "aa-note" in one.notes.value
    assert (one.notes.value, sent_to_browser(one)) == (other.notes.value, sent_to_browser(other))


def test_at_a_hot_seat_a_hint_is_seen_only_by_its_player():
    table = aurum_table("person", "person", "person")
    table.press("hint")
    assert (enabled(table), table.notes.value) == (set(), "")
    table.press("show")
    table.press("hint")
    assert "Player 1 bids with" in table.notes.value
    table.click(min(table.screen.lit))
    assert (enabled(table), table.notes.value) == (set(), "")


@pytest.mark.parametrize("interruption", ["cancel", "move"])
def test_the_table_answers_while_the_coach_thinks_and_an_unwanted_hint_is_dropped(monkeypatch, interruption):
    go_on = threading.Event()
    monkeypatch.setattr(coached, "estimate", lambda view: go_on.wait(30) and estimate(view))

    async def scene():
        table = azul_table("person", "person", start=TRAP)
        table.press("hint")
        await asyncio.sleep(0.01)
        table.click("CK")
        assert table.job.running
        assert table.screen.chosen == {"CK"}
        table.job.children[1].click() if interruption == "cancel" else table.click("1:line 1")
        assert not table.job.running
        go_on.set()
        await asyncio.gather(*table._tasks)
        assert table.notes.value == ""

    asyncio.run(scene())


@pytest.mark.parametrize(
    "make", [lambda record: azul_table(start=record), widgets.replay], ids=["table", "replay"]
)
def test_a_costly_move_is_retried_and_the_game_is_left_as_it_was(make):
    widget = make(blunder())
    before, live = widget.screen.picture.digest, set(live_widgets)
    widget.press("review")
    assert "estimates" in widget.screen.message
    assert "best at no. 1" in widget.screen.picture.alt
    assert "&lt;i&gt; takes 5 blue tiles from the centre to the floor" in widget.notes.value
    widget.press("retry 1")
    for tiles, line, verdict in (
        ("CB", "floor", "not clearly"),
        ("CK", "floor", "better move still"),
        ("CK", "line 1", "Well done"),
    ):
        widget.click(tiles)
        widget.click(f"1:{line}")
        assert verdict in widget.screen.message
    widget.press("answer")
    assert "CK" in dict(widget.screen.picture.overlays.labels)
    widget.press("overview")
    widget.whose.value = 1
    assert widget.reviewer.review.seat == 1
    widget.press("leave review")
    assert (widget.screen.picture.digest, widget.notes.value) == (before, "")
    assert len(set(live_widgets) - live) <= 9  # the bar's three new buttons, with their layouts and styles


def test_a_bid_that_was_kept_too_long_is_retried_with_the_other_hands_hidden():
    record = Record.start(aurum.Game.parse(DOOMED)).play("keep")
    while record.game.round == 1:
        record = record.play(record.game.legal_moves()[0])
    replay = widgets.replay(record)
    replay.press("review")
    assert "only by what its player could know" in replay.screen.message
    assert "keeps their bid" in replay.notes.value
    replay.press("retry 1")
    assert "copper 9" not in replay.screen.picture.alt
    replay.press("keep")
    assert replay.screen.tone == "bad"
    replay.click("B4")
    assert replay.screen.tone == "good"


def test_the_replay_hints_at_the_move_on_show():
    replay = widgets.replay(blunder())
    replay.press("hint")
    assert "takes 1 black tile" in replay.notes.value
    replay.press("next")
    assert replay.notes.value == ""


def test_a_seat_that_has_not_chosen_yet_has_an_empty_review():
    table = azul_table("greedy", "person", start=Record.start(azul.Game.parse(TRAP)).play("CK1"))
    table.press("review")
    assert table.screen.message == "Player 2 has had no choice to make yet."
