"""The ipywidgets host without a browser. With no event loop, work is done before a click returns."""

import asyncio
import io
import json
from base64 import b64decode
from random import Random

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances as live_widgets
from PIL import Image

from azul_aurum import aurum, set_language, widgets
from azul_aurum.app.base.controller import SPOT, Event
from azul_aurum.app.base.controls import Remark
from azul_aurum.app.base.dialogs import open_form
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.play.table import TableController
from azul_aurum.widgets.board import SLOTS
from tests.app.tables import TEAMS
from tests.games import played_out


def parts(widget):
    return [widget, *(part for child in getattr(widget, "children", ()) for part in parts(child))]


def shown(widget):
    return [
        part
        for part in parts(widget)
        if "aa-control" in part._dom_classes and "aa-gone" not in part._dom_classes
    ]


def control(widget, label):
    (found,) = [part for part in shown(widget) if part.description == label]
    return found


def board(widget):
    return next(part for part in parts(widget) if hasattr(part, "scene"))


def scene(widget):
    return json.loads(board(widget).scene)


def from_browser(widget, **content):
    board(widget)._handle_custom_msg(content, [])


def click(widget, *spots):
    for spot in spots:
        from_browser(widget, control=SPOT, value=spot, context=scene(widget)["context"])


def act(table, rng):
    """Do what the screen invites: click something lit, press the main button, or pick tiles."""
    screen = table.screen
    main = [action.label for action in screen.rows.actions if action.primary]
    if screen.spots.lit:
        click(table, rng.choice(sorted(screen.spots.lit)))
    elif main:
        control(table, main[0]).click()
    else:
        click(table, rng.choice(sorted(spot for spot in screen.spots.clickable if len(spot) == 2)))
    assert table.screen.tone != "bad", table.screen.message


def test_a_call_returns_an_ipywidget_whose_controls_are_stock_and_made_when_first_shown():
    table = widgets.azul_table(seed=1)
    assert isinstance(table, ipywidgets.VBox)
    assert {type(part) for part in shown(table)} == {
        ipywidgets.Button,
        ipywidgets.Checkbox,
        ipywidgets.Dropdown,
        ipywidgets.HTML,
    }
    assert not any(isinstance(part, ipywidgets.Text) for part in parts(table))
    control(table, "New game").click()
    control(table, "Who plays?").value = "friends"
    name = control(table, "Name in seat 1")
    name.value = "Ann "
    assert name.value == "Ann "
    control(table, "Keep this game, with these players").click()
    assert table.record.names[0] == "Ann"
    assert name not in shown(table)
    control(table, "New game").click()
    assert control(table, "Name in seat 1") is name


@pytest.mark.parametrize(
    "make",
    [
        lambda: widgets.azul_table(["person", "greedy"], seed=1, pace="instant"),
        lambda: widgets.aurum_table(["person", "random"] * 2, seed=1, pace="instant"),
    ],
    ids=["azul", "hot-seat teams"],
)
def test_a_whole_game_makes_only_a_few_widgets_and_closing_leaves_none(make):
    before = set(live_widgets)
    table, rng = make(), Random(2)
    at_start = len(live_widgets)
    while "play again" not in table.screen.controls():
        act(table, rng)
    assert len(live_widgets) - at_start <= 10
    assert "Total" in str(scene(table)["sheet"])
    table.close()
    assert set(live_widgets) <= before


def test_a_bots_move_is_shown_before_it_is_made_and_undo_cancels_it():
    async def play():
        table = widgets.azul_table(seed=1, pace="slow")
        for _ in range(2):
            act(table, Random(1))
        async with asyncio.timeout(60):
            while not table.screen.message.startswith("Bot takes"):
                await asyncio.sleep(0.01)
        assert len(table.record.turns) == 1
        control(table, "Undo").click()
        await asyncio.gather(*table._tasks)
        assert table.record.turns == ()

    asyncio.run(play())


def test_long_work_shows_its_progress_and_can_be_cancelled():
    async def play():
        lab = widgets.azul_lab(f"wall={'x' * 25}", show="order")
        control(lab, "Rounds").value = "7"
        while not control(lab, "Working…").value:
            await asyncio.sleep(0.01)
        control(lab, "Cancel").click()
        await asyncio.gather(*lab._tasks)
        assert scene(lab)["heading"] == "The search was stopped."
        assert "Cancel" not in [part.description for part in shown(lab)]

    asyncio.run(play())


@pytest.mark.parametrize("method", ["_choose", "show"])
def test_an_exception_is_shown_changes_nothing_and_would_fail_a_test(faults, monkeypatch, method):
    table = widgets.azul_table(seed=1)
    controller = table.session.controller
    before = controller.state
    monkeypatch.setattr(TableController, method, lambda *arguments: 1 / 0)
    if method != "show":
        controller.become(before)  # The screen's actions are made when it is.
    click(table, "1R")
    assert scene(table)["tone"] == "fault"
    assert table.session.controller.state is before
    assert isinstance(faults.pop(), ZeroDivisionError)


def test_a_click_made_on_an_old_screen_is_dropped_unless_its_control_means_the_same():
    start = f"phase=change {TEAMS} gold=G0"
    table = widgets.aurum_table(["person"] * 4, open_hands=True, start=start)
    old = scene(table)["context"]
    for _twice in range(2):
        from_browser(table, seen=old)
        control(table, "Keep my bid").click()
    from_browser(table, control=SPOT, value=min(table.screen.spots.lit), context=old)
    assert [str(turn.move) for turn in table.record.turns] == ["keep"]
    from_browser(table, seen=old)
    control(table, "Undo").click()
    assert not table.record.turns


@pytest.mark.parametrize(
    "content", [{}, {"control": 1}, {"control": SPOT, "value": ["1R"], "context": ""}, {"seen": 3}]
)
def test_a_malformed_message_is_ignored(content):
    table = widgets.azul_table(seed=1)
    before = table.session.controller.state
    from_browser(table, **content)
    assert table.session.controller.state is before


def test_typed_text_is_left_alone_until_something_else_changes_it():
    lab = widgets.azul_lab("")
    score = control(lab, "Score before the round")
    score.value = "2x"
    assert (score.value, scene(lab)["tone"]) == ("2x", "bad")
    click(lab, "brush R")
    assert score.value == ""
    control(lab, "As text").click()
    line = control(lab, "Text")
    line.value = "floor=Q"
    lab.deliver(Event(""))
    assert line.value == "floor=Q"
    line.value = "SCORE = 7"
    assert control(lab, "Score before the round").value == "7"


def test_a_users_text_stays_text():
    def remark(_state):
        return Screen(rows=Rows(form=((Remark("name", "<img src=x>$x$"),),)))

    lab = widgets.trick_lab()
    lab.session.views.follow(open_form(remark, ()))
    lab.deliver(Event(""))
    (html,) = [part.value for part in shown(lab) if "src=x" in str(getattr(part, "value", ""))]
    assert "&lt;img src=x&gt;" in html


def test_a_widget_keeps_its_language():
    set_language("ja")
    question = widgets.predict("azul", "floor", "floor=MBB")
    set_language("en")
    question.deliver(Event("number", "4"))
    assert (scene(question)["lang"], scene(question)["message"][:2]) == ("ja", "正解")


def sent_to_browser(table):
    jpegs = {getattr(board(table), f"jpeg{slot}") for slot in range(SLOTS)}
    return (
        jpegs,
        scene(table),
        [(part.description, getattr(part, "value", "")) for part in shown(table)],
    )


@pytest.mark.parametrize(("players", "moves"), [(3, 2), (3, 25), (4, 30), (4, 41)])
def test_deals_that_look_the_same_send_the_browser_the_same(players, moves):
    game = played_out(
        aurum.Game.new(players, seed=moves, rules=aurum.Rules(team_gold="trade")), moves=moves
    ).game
    seats = ["person" if seat == game.to_move else "greedy" for seat in range(players)]
    twin = game.view(game.to_move).sample(Random(0))
    assert twin.hands != game.hands
    one, other = widgets.aurum_table(seats, start=game), widgets.aurum_table(seats, start=twin)
    assert sent_to_browser(one) == sent_to_browser(other)
    for table in (one, other):
        control(table, "Show all hands").value = True
    assert sent_to_browser(one) != sent_to_browser(other)


def test_hot_seat_leaves_no_hand_or_face_down_bid_in_the_browser_between_players():
    tables = [widgets.aurum_table(["person"] * 3, seed=seed) for seed in (1, 2)]
    for table in tables:
        control(table, "I am Player 1: show my cards").click()
        click(table, min(table.screen.spots.lit))
        assert "Pass the device to Player 2" in table.screen.message
        control(table, "Moves so far").click()
        assert "face-down card" in table.screen.dialog.moves[0]
    assert sent_to_browser(tables[0]) == sent_to_browser(tables[1])


@pytest.mark.parametrize(("plain", "scale"), [(True, 1.8), (False, 2.5)])
def test_a_panel_is_painted_as_sharply_as_the_screen_that_clicked_needs(plain, scale):
    lab = widgets.azul_lab("")
    from_browser(lab, control=SPOT, value="wall 1,1", context=scene(lab)["context"], plain=plain)
    panel = scene(lab)["rows"][0][0]
    image = Image.open(io.BytesIO(b64decode(getattr(board(lab), f"jpeg{panel['image']}"))))
    assert image.width == int(panel["size"][0] * scale)
