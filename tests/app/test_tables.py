"""The tables. Bots move before a click returns, unless a test runs their work itself."""

import json
from random import Random

import pytest

from azul_aurum import InvalidInput, Record, aurum, azul, widgets
from azul_aurum.app.base.controller import SPOT, Event
from azul_aurum.app.base.views import CLOSE_VIEW
from azul_aurum.records.loading import from_bytes
from tests.app.tables import TEAMS, act, actions, aurum_table, azul_table, played
from tests.games import played_out
from tests.user import User


@pytest.mark.parametrize(
    "make",
    [
        lambda: azul_table("person", "greedy", "greedy", rules=azul.Rules(wall="grey")),
        lambda: aurum_table("person", "random", "person", "random", rules=aurum.Rules(team_gold="trade")),
    ],
    ids=["grey wall", "hot-seat teams"],
)
def test_a_whole_game_is_played_by_clicks(make):
    user, rng = make(), Random(2)
    while not user.offers("play again"):
        act(user, rng)
    assert "Total" in repr(user.screen.sheet)

    record, ending = user.widget.record, user.screen
    user.press("sheets")
    assert len(user.control("sheet").options) == record.game.round
    user.set("sheet", 1)
    first = next(turn.after.last_round for turn in record.turns if turn.after.last_round)
    totals = first.scores if isinstance(record.game, azul.Game) else first.points
    assert ("Total", *map(str, totals)) in user.screen.dialog.sheet.rows
    user.send(Event(CLOSE_VIEW))
    assert user.screen == ending
    user.press("play again")
    again = user.widget.record
    assert (again.game.round, again.seats, again.game.rules) == (1, record.seats, record.game.rules)


def test_picked_tiles_show_their_cost_and_an_illegal_line_says_why():
    user = azul_table(start="factories=RRRR/BBYY | lines=././B/./.")
    user.click("1R")
    assert user.screen.spots.lit == {"1:line 1", "1:line 2", "1:line 4", "1:line 5", "1:floor"}
    assert dict(user.screen.picture.overlays.labels) == {
        "1:line 1": "−4",
        "1:line 2": "−2",
        "1:floor": "−6",
    }
    user.click("1:line 3")
    assert "Line 3 holds blue" in user.message
    user.click("2:line 1")
    assert "not your board" in user.message
    assert (user.screen.spots.chosen, played(user)) == ({"1R"}, [])


def test_the_end_is_stepped_through_tile_by_tile_then_bonuses_and_tie_break():
    user = azul_table(start="factories=W | wall=xxxx./...../...../...../..... floor=K | score=6")
    user.click("1W", "1:line 1")
    shown = []
    while not user.offers("play again"):
        shown.append(user.screen)
        user.press("next")
    assert shown[1].picture.overlays.runs == (("1:wall 1,1", "1:wall 1,5"),)
    expected = [
        "All the tiles are taken",
        "run of 5 across",
        "from 5 to 4",
        "game ends",
        "1 complete row (+2)",
        "no bonus",
    ]
    assert all(part in screen.message for part, screen in zip(expected, shown, strict=True))
    assert "tied on 6" in user.message
    assert "You have the most complete rows (1), so you win" in user.message


def test_undo_takes_back_the_bots_answer_too_and_a_new_game_as_well():
    user = azul_table()
    user.click("1R", "1:line 1")
    record = user.widget.record
    assert len(record.turns) == 2
    user.press("undo")
    assert played(user) == []
    user.press("redo")
    assert user.widget.record == record
    user.press("new")
    user.set("form players", 3)
    user.press("form start")
    assert user.widget.record.game.players == 3
    user.press("undo")
    assert user.widget.record == record


def test_a_bots_move_is_shown_before_it_is_made_and_undo_cancels_it():
    user = azul_table(pace="fast")
    session = user.session
    user.click("1R")
    session.send(Event(SPOT, "1:line 1"))
    assert user.message.endswith("Bot is thinking…")
    session.end_work(session.begin_work()())
    assert user.message.startswith("Bot takes")
    assert (len(user.screen.picture.overlays.highlight), played(user)) == (2, ["1R1"])
    late = session.begin_work()()
    session.send(Event("undo"))
    session.end_work(late)
    assert played(user) == []


def test_a_bot_that_fails_is_reported_once_and_waits():
    def clumsy(view, rng):
        return "CB1"

    user = azul_table(clumsy, "person")
    assert "“clumsy” chose “CB1”" in user.message
    assert actions(user) == ["continue"]


def test_an_exception_in_a_handler_is_shown_and_would_fail_a_test(faults, monkeypatch):
    monkeypatch.setattr("azul_aurum.app.play.azul.clicks._click", lambda *given: 1 / 0)
    user = azul_table()
    user.click("M")
    assert user.screen.tone == "fault"
    assert isinstance(faults.pop(), ZeroDivisionError)


def test_a_bad_upload_leaves_the_game():
    user = azul_table("person", "person")
    before = user.widget.record
    for content, message in (
        (b"{", "JSON breaks"),
        (played_out(aurum.Game.new(seed=1), moves=1).to_bytes(), "game of Aurum"),
    ):
        user.set("open", content)
        assert message in user.message
        assert user.widget.record == before


def saved_game(seed):
    return played_out(azul.Game.new(2, seed), moves=4).with_seats(["person", "person"])


def test_each_open_is_one_step_to_undo():
    user = azul_table()
    user.click("1R", "1:line 1")
    unsaved = user.screen
    for seed in (8, 9):
        user.set("open", saved_game(seed).to_bytes())
        assert str(user.widget.record.game) == str(saved_game(seed).game)
    user.press("undo")
    assert str(user.widget.record.game) == str(saved_game(8).game)
    user.press("undo")
    assert (user.screen.picture, user.message) == (unsaved.picture, unsaved.message)


@pytest.mark.parametrize("seats", [("person", "person", "person"), ("random", "person", "greedy", "person")])
def test_a_saved_game_keeps_its_seats(seats):
    user, other = aurum_table(*seats), aurum_table()
    user.press("show")
    user.click(min(user.screen.spots.lit))
    content = user.download("save").content
    assert (json.loads(content)["format"], json.loads(content)["seats"]) == (2, list(seats))
    other.set("open", content)
    for reopened in other, User(widgets.aurum_table(start=from_bytes(content))):
        assert (reopened.widget.record.seats, played(reopened)) == (seats, played(user))
        assert reopened.screen.picture == user.screen.picture
        assert "Pass the device to" in reopened.message


@pytest.mark.parametrize("seats", [(), ("person", "someone's bot", "greedy")], ids=["none", "unknown bot"])
def test_a_file_without_its_seats_asks_before_anyone_moves_or_any_hand_is_shown(seats):
    saved = played_out(aurum.Game.new(3, seed=2), moves=1)
    user = aurum_table(open_hands=True)
    before = user.screen
    content = (saved.with_seats(seats) if seats else saved).to_bytes()
    user.set("open", content)
    assert user.message.startswith("This saved game does not say who played.")
    assert (user.screen.picture, user.screen.moves, user.session.views.work()) == (None, (), None)
    user.press("form cancel")
    assert user.screen == before
    user.set("open", content)
    for seat, who in enumerate(["greedy", "person", "random"]):
        user.set(f"form seat {seat}", who)
    user.press("form open")
    assert user.widget.record.seats == ("greedy", "person", "random")
    assert (len(played(user)), user.message.endswith("you aim to win.")) == (1, True)


def test_a_game_that_the_box_does_not_allow_opens_with_a_warning():
    start = "| bid=B1 won=9 hand=B5 | bid=B2 won=9 hand=C5 | bid=B3 won=9 hand=P5"
    data = {"format": 1, "game": "aurum", "players": 3, "seats": ["person"] * 3, "start": start}
    for user in aurum_table(), User(widgets.replay(Record.start(azul.Game.new()))):
        assert not user.offers("warning")
        user.set("open", json.dumps({**data, "rounds": [{"moves": []}]}).encode())
        user.controller.restore(user.controller.snapshot())
        assert "27 tricks in all, but the cards allow at most 16" in user.control("warning").label


def test_a_typed_deal_is_dealt_on_enter_and_a_faulty_one_stays_to_be_mended():
    user = azul_table(start=azul.Game.new(manual=True))
    assert "Type in the deal" in user.message
    user.set("deal text", "bbyw yyrw")
    assert (user.control("deal text").value, user.screen.tone) == ("bbyw yyrw", "bad")
    user.set("deal text", "bbyw yyrw byww byrw bkkw")
    assert "1B" in user.screen.spots.clickable
    assert not user.offers("deal text")


def test_pressing_deal_names_only_the_first_fault_as_enter_does():
    user = azul_table(start=azul.Game.new(manual=True))
    user.set("deal text", "who wins a tie")
    first_fault = user.message
    user.press("deal")
    assert user.message == first_fault
    assert "WHO" in first_fault


@pytest.mark.parametrize(
    "options",
    [{"seats": ["person"]}, {"seats": ["person", "clever"]}, {"pace": 3}, {"start": aurum.Game.new()}],
)
def test_a_table_that_cannot_be_laid_is_refused(options):
    with pytest.raises(InvalidInput):
        widgets.azul_table(**options)


@pytest.mark.parametrize(
    ("control", "value"),
    [("form rule 0", "grey"), ("form players", 3), ("form first", 1), ("form manual", "yes")],
)
def test_a_game_cannot_be_kept_with_a_change_that_needs_a_new_one(control, value):
    user = azul_table()
    user.press("new")
    user.set("form level", "strong")
    assert user.offers("form keep")
    if control != "form players":
        user.press("form options")
    user.set(control, value)
    assert not user.offers("form keep")


def test_a_game_is_kept_with_new_names_and_seats():
    user = azul_table()
    user.click("1R", "1:line 1")
    moves = played(user)
    user.press("new")
    user.set("form who", "friends")
    user.set("form name 1", "Ben")
    user.press("form keep")
    record = user.widget.record
    assert (record.names, record.seats, played(user)) == (("Player 1", "Ben"), ("person", "person"), moves)


@pytest.mark.parametrize("names", [("Ann", "Ann"), ("Ann", " ann "), ("Bot", ""), ("", "you")])
def test_the_form_refuses_a_shared_name(names):
    user = azul_table()
    user.press("new", "form options")
    for seat, name in enumerate(names):
        user.set(f"form name {seat}", name)
    assert (user.offers("form start"), user.offers("form keep")) == (False, False)
    assert user.message.startswith("Two players are called")


def test_a_call_and_a_file_may_still_share_a_name():
    user = azul_table(names=["Ann", "Ann"])
    other = azul_table()
    other.set("open", user.download("save").content)
    assert other.widget.record.names == ("Ann", "Ann")


def test_undo_after_the_first_trick_has_begun_returns_to_the_chance_to_change_a_bid():
    user = aurum_table(start=aurum.Game.new(seed=1, first_player=1))
    user.click(min(user.screen.spots.lit))
    assert len(played(user)) > 4
    user.press("undo")
    assert (actions(user), "1:bid" in user.screen.spots.lit) == (["go on"], True)
    assert not user.widget.record.game.trick


def test_the_card_received_in_a_trade_is_marked():
    user = aurum_table(start=f"team_gold=trade phase=change {TEAMS}")
    user.click("3:bid", "1:G3", "C9")
    assert played(user) == ["trade G3 C9", "give S4"]
    assert "You received silver 4." in user.message
    assert user.screen.picture.overlays.labels == (("S4", "new"),)


def test_passing_with_gold_in_hand_warns_and_the_other_edition_is_named_as_it_changes_the_winner():
    start = "trick=B4 | bid=C1 won=3 | hand=B9 gold=G1 bid=C2 | bid=C3"
    user = aurum_table("greedy", "person", "greedy", start=start)
    assert "pass to end the round" in user.message
    user.click("B9")
    assert "bismuth 4 is already in the trick" in user.message
    user.press("pass")
    assert user.screen.sheet.rows[-1] == ("Total", "3", "1", "0")
    assert "By the boxed rule the scores would be 1, 1 and 0" in user.message
    assert "nugget would go to you" in user.message


@pytest.mark.parametrize("way", ["new game", "open", "undo"])
def test_hands_that_were_shown_are_hidden_again_in_another_game(way):
    user = aurum_table()
    if way == "undo":
        user.press("new", "form start")
    user.set("open hands", "yes")
    if way == "open":
        user.set("open", aurum_table(seed=2).download("save").content)
    else:
        user.press(*(["undo"] if way == "undo" else ["new", "form start"]))
    assert not user.control("open hands").value
    assert not set(map(str, user.widget.record.game.hands[1])) & user.screen.picture.spots


def test_hot_seat_hides_hands_and_face_down_bids_between_players():
    one, other = (aurum_table("person", "person", "person", seed=seed) for seed in (1, 2))
    for user in one, other:
        assert "Pass the device to Player 1" in user.message
        user.press("show")
        user.click(min(user.screen.spots.lit))
        assert "Pass the device to Player 2" in user.message
        user.press("moves")
        assert "face-down card" in user.screen.dialog.moves[0]
    assert one.screen == other.screen


@pytest.mark.parametrize(("start", "cards"), [(aurum.Game.new(3, seed=4), 12), (TEAMS, 2)])
def test_the_hand_over_draws_a_back_for_each_card(start, cards):
    user = aurum_table(*["person"] * (3 if cards == 12 else 4), start=start)
    assert [piece.face for panel in user.screen.picture.rows[-1] for piece in panel.sketch.pieces] == [
        ""
    ] * cards


def own_bot(view, rng):
    return view.legal_moves()[0]


@pytest.mark.parametrize(
    ("before", "given", "after"),
    [
        (["person", "person"], {}, ("person", "person")),
        (["person", "person"], {"seats": ("person", "greedy")}, ("person", "greedy")),
        ([own_bot, "person"], {}, ("person", "greedy")),
        (["random", "random"], {}, ("person", "greedy")),
    ],
)
def test_a_call_that_names_no_seats_takes_a_records_own_if_a_person_can_play_on(before, given, after):
    record = widgets.azul_table(before, seed=1).record
    assert widgets.azul_table(**given, start=record).record.seats == after


def test_open_hands_can_be_typed_as_a_word():
    shown = [User(widgets.aurum_table(open_hands=word)).control("open hands").value for word in ("no", "yes")]
    assert shown == [False, True]
