"""Hint and Review, at the tables and in the replay."""

from random import Random

import pytest

from azul_aurum import Record, aurum, azul, widgets
from azul_aurum.app.base.controller import SPOT, Event
from azul_aurum.app.base.storage import Place, StoredLearner
from azul_aurum.app.base.views import CLOSE_VIEW
from azul_aurum.app.session import CANCEL, Session
from azul_aurum.teach.coach.games import coach_for
from tests.app.devices import Store
from tests.app.tables import TEAMS, aurum_table, azul_table
from tests.games import played_out
from tests.user import User

TRAP = "centre=BBBBBK | floor=M score=10 | wall=x..../.x.../..x../...x./....x score=10"
ENDING = "centre=BBBBBK | wall=xxxx./...../...../...../..... lines=W/./././. floor=M score=3 | lines=./Y/Y/Y/Y score=12"
DOOMED = "phase=change | hand=B4 bid=B9 gold=G0 won=4 | hand=C9 bid=C1 | hand=S8 bid=S1"


def notes(user):
    return "\n".join(" ".join((note.verdict, note.what, *note.reasons)) for note in user.screen.notes)


def seen(user):
    return user.screen._replace(share=None)


def blunder():
    return Record.start(azul.Game.parse(TRAP), names=["Ann", ""]).play("CBF").play("CK1")


def doomed_round():
    record = Record.start(aurum.Game.parse(DOOMED)).play("keep")
    while record.game.round == 1:
        record = record.play(record.game.legal_moves()[0])
    return record


def test_a_hint_is_marked_on_the_board_and_goes_with_the_move():
    user = azul_table("person", "person", start=TRAP, names=["", "Ben"])
    user.press("hint")
    assert dict(user.screen.picture.overlays.labels)["CK"].startswith("A")
    assert "+8 A should leave Ben with 5 blue tiles for the floor." in notes(user)
    assert user.message.startswith("Take the black for line 1. It should leave Ben with 5 blue tiles")
    user.click("CK")
    assert "+8" in notes(user)
    user.click("1:line 1")
    assert (user.screen.notes, user.screen.picture.overlays.labels) == ((), ())


def test_a_hint_can_be_hidden():
    user = azul_table(start=TRAP)
    before = user.screen
    user.press("hint")
    assert user.control("hint").label == "Hide hint"
    user.press("hint")
    assert user.screen == before


@pytest.mark.parametrize(("players", "moves"), [(3, 2), (3, 25), (4, 30), (4, 41)])
def test_deals_that_look_the_same_give_the_same_screen_and_hint(players, moves):
    rules = aurum.Rules(team_gold="trade")
    game = played_out(aurum.Game.new(players, seed=moves, rules=rules), moves=moves).game
    seats = ["person" if seat == game.to_move else "greedy" for seat in range(players)]
    twin = game.view(game.to_move).sample(Random(0))
    one, other = users = aurum_table(*seats, start=game), aurum_table(*seats, start=twin)
    assert seen(one) == seen(other)
    for user in users:
        user.press("hint")
    assert one.screen.notes
    assert seen(one) == seen(other)
    for user in users:
        user.set("open hands", "yes")
    assert seen(one) != seen(other)


def test_at_a_hot_seat_a_hint_is_seen_only_by_its_player():
    user = aurum_table("person", "person", "person")
    user.send(Event("hint"))
    assert (user.offers("hint"), notes(user)) == (False, "")
    user.press("show", "hint")
    assert "Player 1 bids with" in notes(user)
    user.click(min(user.screen.spots.lit))
    assert (user.offers("hint"), notes(user)) == (False, "")


@pytest.mark.parametrize("interruption", [Event(CANCEL), Event(SPOT, "1:line 1")], ids=["cancel", "move"])
def test_the_table_answers_while_the_coach_thinks_and_an_unwanted_hint_is_dropped(interruption):
    user = azul_table("person", "person", start=TRAP)
    session = user.session
    session.send(Event("hint"))
    late = session.begin_work()()
    session.send(Event(SPOT, "CK"))
    assert (user.offers(CANCEL), user.screen.spots.chosen) == (True, {"CK"})
    session.send(interruption)
    assert not user.offers(CANCEL)
    session.end_work(late)
    assert notes(user) == ""


def test_an_open_hint_is_improved_by_a_longer_look_that_gives_way_to_other_work(monkeypatch):
    monkeypatch.setattr(coach_for("azul"), "efforts", (100, 400))
    user = azul_table("person", "person")
    session = user.session
    session.send(Event("hint"))
    assert not session.views.work().can_wait
    session.end_work(session.begin_work()())
    assert user.screen.notes[0].verdict == "Best so far"
    assert session.views.work().can_wait
    session.settle()
    assert (user.screen.notes[0].verdict, session.views.work()) == ("Best", None)


@pytest.mark.parametrize(
    "make",
    [lambda game: azul_table(start=game), lambda game: User(widgets.replay(game))],
    ids=["table", "replay"],
)
def test_a_costly_move_is_retried_and_the_game_is_left_as_it_was(make):
    user = make(blunder())
    before = user.screen
    user.press("review")
    assert user.control("why 0").label.startswith("1. Round 1: about ")
    assert "better move 1" in user.screen.picture.alt
    assert "at move 1 of round 1" in user.screen.picture.alt
    user.press("why 0")
    assert "Ann takes 5 blue tiles from the centre to the floor" in notes(user)
    user.press("retry")
    for tiles, line, verdict in (
        ("CB", "floor", "not clearly"),
        ("CK", "floor", "better move still"),
        ("CK", "line 1", "Well done"),
        ("CB", "floor", "not clearly"),
    ):
        user.click(tiles, f"1:{line}")
        assert verdict in user.message
    user.press("answer")
    assert "CK" in dict(user.screen.picture.overlays.labels)
    user.press("overview")
    user.set("whose", 1)
    assert user.control("whose").value == "1"
    user.press("leave review")
    assert user.screen == before


def test_a_bid_that_was_kept_too_long_is_retried_with_the_other_hands_hidden():
    user = User(widgets.replay(doomed_round()))
    user.press("review", "why 0")
    assert "keeps their bid" in notes(user)
    user.press("retry")
    assert "copper 9" not in user.screen.picture.alt
    user.press("keep")
    assert user.screen.tone == "bad"
    user.click("1:bid", "B4")
    assert user.screen.tone == "good"


def test_a_review_never_opens_on_a_round_that_undo_has_made_live_again():
    user = aurum_table("person", "person", "person", start=doomed_round())
    user.session.send(Event("review"))
    late = user.session.begin_work()()
    user.session.send(Event("cancel work"))
    user.session.send(Event("undo"))
    user.session.end_work(late)
    assert user.widget.record.game.round == 1
    assert (user.offers("leave review"), user.offers("review"), notes(user)) == (False, False, "")
    user.press("redo", "review")
    assert (user.offers("leave review"), user.offers("undo")) == (True, False)


def test_the_replay_hints_at_the_move_on_show():
    user = User(widgets.replay(blunder()))
    user.press("hint")
    assert "takes 1 black tile" in notes(user)
    user.press("next")
    assert notes(user) == ""


def test_a_seat_that_has_not_chosen_yet_has_an_empty_review():
    user = azul_table("greedy", "person", start=Record.start(azul.Game.parse(TRAP)).play("CK1"))
    user.press("review")
    assert user.message == "There are no moves to review yet."


def test_the_last_round_is_exact_and_its_line_can_be_stepped_through():
    user = azul_table("person", "person", start=ENDING)
    user.press("hint")
    hinted = user.screen
    assert hinted.notes[0].verdict == "Wins by 2 points"
    user.press("details")
    assert (user.screen.dialog.notes, user.offers("show line")) == (hinted.notes, True)
    user.send(Event(CLOSE_VIEW))
    user.press("show line")
    assert user.screen.status == "Move 1 of 2"
    assert user.message.startswith("Player 1 takes 1 black tile")
    user.press("line next", "line next")
    assert not user.offers("line next")
    user.set("line", 1)
    assert user.screen.status == "Move 1 of 2"
    user.press("line close")
    assert user.screen == hinted


def test_aurums_last_tricks_are_exact_only_while_the_hands_are_open():
    user = aurum_table(start=TEAMS)
    user.press("hint")
    assert user.screen.notes[0].verdict == "Best"
    assert not user.offers("show line")
    user.set("open hands", "yes")
    user.press("hint")
    assert user.screen.notes[0].verdict.startswith(("Wins", "Loses"))
    assert "unseen" not in notes(user)
    user.press("show line", "line close")
    user.set("open hands", "")
    assert notes(user) == ""


@pytest.mark.parametrize("record", [blunder, doomed_round])
def test_a_costly_move_is_set_beside_the_better_one_with_its_lesson(record):
    user = User(widgets.replay(record()))
    user.press("review", "why 0")
    assert " was better" in user.message
    assert [note.tag for note in user.screen.notes] == ["A: better", "B: played"]
    assert user.screen.notes[0].verdict == "Best"
    assert user.control("lesson").heading in ("The first trap: too many tiles", "Spend gold to save a bid")
    user.press("show line")
    for line in (0, 1):
        user.set("line", line)
        while user.offers("line next"):
            user.press("line next")
        assert user.screen.picture
    user.press("line close", "overview", "leave review")


def test_a_missed_win_is_a_puzzle_in_the_review_and_afterwards():
    kept = StoredLearner(Store([]), Store([]))

    def placed(widget):
        return User(Session(User(widget).controller, Store([]), Place("lesson", repr(widget), kept)))

    record = Record.start(azul.Game.parse(ENDING)).play("CB5").play("CK1")
    assert record.game.winners == (1,)
    placed(widgets.replay(record.with_seats(["greedy", "greedy"]))).press("review")
    assert "None yet" in placed(widgets.puzzles("azul", "missed")).message
    reviewing = placed(widgets.replay(record))
    reviewing.press("review")
    assert reviewing.control("missed 0").label == "Round 1: find the missed win"
    later = placed(widgets.puzzles("azul", "missed"))
    assert "None yet" in placed(widgets.puzzles("aurum", "missed")).message
    reviewing.press("missed 0")
    for user in (reviewing, later):
        user.click("CB", "1:line 5")
        assert "There is a move that wins" in user.message
        user.click("CK", "1:line 2")
        assert user.screen.tone == "good"
