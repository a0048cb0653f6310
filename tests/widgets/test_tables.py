"""The tables without a browser. With no event loop, bots move before a click returns."""

import asyncio
from random import Random

import pytest
from ipywidgets.widgets.widget import _instances as live_widgets

from azul_aurum import InvalidInput, aurum, azul, widgets
from azul_aurum.widgets.stage import SLOTS
from tests.games import played_out

TEAMS = "| hand=B4 C9 bid=B2 gold=G0 G3 | hand=C6 S7 bid=C1 | hand=P3 S4 bid=P5 | hand=Z8 Z2 bid=S1"


def azul_table(*seats, **options):
    return widgets.azul_table(seats or ("person", "greedy"), **{"seed": 1, "pace": "instant"} | options)


def aurum_table(*seats, **options):
    return widgets.aurum_table(
        seats or ("person", *["greedy"] * 3), **{"seed": 1, "pace": "instant"} | options
    )


def act(table, rng):
    """Do what the screen invites: click something lit, press the main button, or pick tiles."""
    screen = table.screen
    main = [action.name for action in screen.actions if action.primary]
    if screen.lit:
        table.click(rng.choice(sorted(screen.lit)))
    elif main:
        table.press(main[0])
    else:
        table.click(rng.choice(sorted(spot for spot in screen.clickable if len(spot) == 2)))
    assert table.screen.tone != "bad", table.screen.message


def sent_to_browser(table):
    jpegs = {getattr(table.stage, f"jpeg{slot}") for slot in range(SLOTS)}
    rows = [[panel | {"slot": 0} for panel in row] for row in table.stage.scene["rows"]]
    return jpegs, rows, table.message.value, table.moves.value, table.sheet.value, table.screen.actions


@pytest.mark.parametrize(
    "make",
    [
        lambda: azul_table("person", "greedy", "greedy", rules=azul.Rules(wall="grey")),
        lambda: aurum_table("person", "random", "person", "random", rules=aurum.Rules(team_gold="trade")),
    ],
    ids=["grey wall", "hot-seat teams"],
)
def test_a_whole_game_by_clicks_makes_no_widgets(make):
    table, rng = make(), Random(2)
    for _ in range(60):
        act(table, rng)
    before = set(live_widgets)
    while not table.record.game.is_over or table.screen.actions:
        act(table, rng)
    assert set(live_widgets) <= before
    assert "Total" in table.sheet.value


def test_closing_a_table_leaves_nothing():
    before = set(live_widgets)
    azul_table().close()
    assert set(live_widgets) <= before


def test_picked_tiles_show_their_cost_and_an_illegal_line_says_why():
    table = azul_table(start="factories=RRRR/BBYY | lines=././B/./.")
    table.click("1R")
    assert table.screen.lit == {"1:line 1", "1:line 2", "1:line 4", "1:line 5", "1:floor"}
    assert dict(table.screen.picture.overlays.labels) == {
        "1:line 1": "3↓ −4",
        "1:line 2": "2↓ −2",
        "1:floor": "4↓ −6",
    }
    table.click("1:line 3")
    assert "Line 3 holds blue" in table.message.value
    table.click("2:line 1")
    assert "not your board" in table.message.value
    assert (table.screen.chosen, table.record.turns) == ({"1R"}, ())


def test_the_end_is_stepped_through_tile_by_tile_then_bonuses_and_tie_break():
    table = azul_table(start="factories=W | wall=xxxx./...../...../...../..... floor=K | score=6")
    table.click("1W")
    table.click("1:line 1")
    shown = []
    while table.screen.actions:
        shown.append(table.screen)
        table.press("next")
    assert shown[1].picture.overlays.runs == (("1:wall 1,1", "1:wall 1,5"),)
    expected = [
        "All tiles are taken",
        "run of 5 across",
        "from 5 to 4",
        "game ends",
        "1 complete row (+2)",
        "no bonus",
    ]
    assert all(part in screen.message for part, screen in zip(expected, shown, strict=True))
    assert "level on 6" in table.screen.message
    assert "Player 1 has most (1) and wins" in table.screen.message


def test_undo_takes_back_the_bots_answer_too_and_a_new_game_as_well():
    table, rng = azul_table(), Random(1)
    act(table, rng)
    act(table, rng)
    played = table.record
    assert len(played.turns) == 2
    table.press("undo")
    assert table.record.turns == ()
    table.press("redo")
    assert table.record == played
    with table.guard():
        table.setup.fill()
        table.setup.players.value = 3
        table.setup.start()
    assert table.record.game.players == 3
    table.press("undo")
    assert table.record == played


def test_a_bots_move_is_shown_before_it_is_made_and_undo_cancels_it():
    async def scene():
        table = azul_table(pace="fast")
        for _ in range(2):
            act(table, Random(1))
        while table.controller.coming is None:
            await asyncio.sleep(0.01)
        assert table.screen.message.startswith("Bot 2 takes")
        assert len(table.screen.picture.overlays.highlight) == 2
        table.press("undo")
        await asyncio.gather(*table._tasks)
        assert table.record.turns == ()

    asyncio.run(scene())


def test_a_bot_that_fails_is_reported_once_and_waits():
    def clumsy(view, rng):
        return "CB1"

    table = azul_table(clumsy, "person")
    assert "“clumsy” chose “CB1”" in table.screen.message
    assert [action.label for action in table.screen.actions] == ["Continue"]


def test_an_exception_in_a_click_handler_is_shown_and_would_fail_a_test(faults):
    table = azul_table()
    table.controller.click = lambda spot: 1 / 0
    table.click("M")
    assert "aa-fault" in table.message.value
    assert isinstance(faults.pop(), ZeroDivisionError)


def test_names_stay_text():
    table = azul_table(names=["<img src=x>", "$x$"])
    assert "&lt;img src=x&gt;" in table.message.value


def test_a_bad_upload_leaves_the_game_and_a_good_one_replaces_it():
    table, saved = azul_table("person", "person"), played_out(azul.Game.new(2, seed=9), moves=4)
    before = table.record
    for content, message in (
        (b"{", "JSON breaks"),
        (played_out(aurum.Game.new(seed=1), moves=1).to_bytes(), "game of Aurum"),
    ):
        table.guarded(table.upload)(content)
        assert message in table.screen.message
        assert table.record == before
    table.guarded(table.upload)(saved.to_bytes())
    assert str(table.record.game) == str(saved.game)


def test_a_typed_deal():
    table = azul_table(start=azul.Game.new(manual=True))
    assert "waiting for its deal" in table.screen.message
    table.guarded(table.controller.deal)("bbyw yyrw byww byrw bkkw")
    assert "1B" in table.screen.clickable


@pytest.mark.parametrize(
    "options",
    [{"seats": ["person"]}, {"seats": ["person", "clever"]}, {"pace": 3}, {"start": aurum.Game.new()}],
)
def test_a_table_that_cannot_be_laid_is_refused(options):
    with pytest.raises(InvalidInput):
        widgets.azul_table(**options)


def test_the_pause_explains_the_trick_and_nobody_is_asked_to_keep():
    table = aurum_table(start=TEAMS)
    table.click("1:G3")
    assert "Gold cannot lead" in table.screen.message
    table.click("B4")
    assert "wins the trick" in table.screen.message
    assert [action.name for action in table.screen.actions] == ["go on", "change"]
    table.press("go on")
    assert "keep" not in [action.name for action in table.screen.actions]


def test_a_bid_is_changed_from_the_pause_with_the_chosen_gold():
    table = aurum_table(start=TEAMS)
    table.click("B4")
    table.press("change")
    table.click("1:G3")
    table.click("C9")
    assert "rebid G3 C9" in [str(turn.move) for turn in table.record.turns]


def test_passing_with_gold_in_hand_warns_and_the_sheet_has_both_over_bid_figures():
    table = aurum_table(
        "greedy", "person", "greedy", start="trick=B4 | bid=C1 won=3 | hand=B9 gold=G1 bid=C2 | bid=C3"
    )
    assert "pass, which ends the round" in table.screen.message
    table.click("B9")
    assert "bismuth 4 is already in the trick" in table.screen.message
    table.press("pass")
    assert [row[1:] for row in table.screen.sheet.rows[-2:]] == [("3", "1", "0"), ("1", "1", "0")]
    assert "nugget would go to Player 2" in table.screen.message


@pytest.mark.parametrize(("players", "moves"), [(3, 2), (3, 25), (4, 30), (4, 41)])
def test_deals_that_look_the_same_send_the_browser_the_same(players, moves):
    game = played_out(
        aurum.Game.new(players, seed=moves, rules=aurum.Rules(team_gold="trade")), moves=moves
    ).game
    seats = ["person" if seat == game.to_move else "greedy" for seat in range(players)]
    twin = game.view(game.to_move).sample(Random(0))
    assert twin.hands != game.hands
    one, other = aurum_table(*seats, start=game), aurum_table(*seats, start=twin)
    assert sent_to_browser(one) == sent_to_browser(other)
    for table in (one, other):
        table.controller.open_hands = True
        table.refresh()
    assert sent_to_browser(one) != sent_to_browser(other)


def test_hot_seat_hides_hands_and_face_down_bids_between_players():
    tables = [aurum_table("person", "person", "person", seed=seed) for seed in (1, 2)]
    for table in tables:
        table.guarded(table._toggle)("moves")
        assert "Pass the device to Player 1" in table.screen.message
        table.press("show")
        table.click(min(table.screen.lit))
        assert "Pass the device to Player 2" in table.screen.message
        assert "face-down card" in table.moves.value
    assert sent_to_browser(tables[0]) == sent_to_browser(tables[1])
