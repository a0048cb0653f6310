"""The tutor: what it says, when it says it, and when it keeps quiet."""

import re
from dataclasses import replace
from random import Random

import pytest

from azul_aurum import aurum, azul, bots, set_language, teach, widgets
from azul_aurum.app.base.controls import YES
from azul_aurum.app.base.history import History
from azul_aurum.app.base.storage import Place, StoredLearner
from azul_aurum.app.course import contents
from azul_aurum.app.play import turns, tutor
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.table_state import Moment, TableState, TutorState
from azul_aurum.app.session import Session
from azul_aurum.draw import lettering
from azul_aurum.records import Record
from azul_aurum.teach.learning.progress import Visit
from azul_aurum.teach.tutor.tips import rule_name
from tests.app.devices import Store
from tests.app.tables import act, aurum_table, azul_table, played
from tests.user import User

ROUND_ENDS = "factories=RRYY | wall=.Y.../...../...../...../..... lines=B/./././. floor=M score=4 | score=2"


def rules_for_azul(game, picked):
    """Return the rules that decide what may be chosen now, or what the choice costs."""
    board = game.boards[game.to_move]
    if game.phase == "tile":
        return {"grey-wall", "tile-points"}
    if picked:
        is_on_wall = picked[0][1] in board.wall.squares
        return {"one-line", "line-colour", "overflow", "floor", *(["wall-colour"] * is_on_wall)}
    may_end = any(each.wall.row(row).count(".") <= 1 for each in game.boards for row in range(5))
    centre = ["centre", *["marker"] * (game.marker is None)] if game.centre else []
    return {"tiling", "take", *centre, *["game-end"] * may_end}


def rules_for_aurum(game, _picked):
    moves = [str(move) for move in game.legal_moves()]
    if game.phase == "bid":
        return {"bid", "trick-winner", "points", "team-bid" if game.players == 4 else "open-bids"}
    if game.phase != "play":
        return {"change-bid"} if game.phase == "change" else set()
    rules = {"pass" if "pass" in moves else "must-not-follow" if game.trick else "lead"}
    return rules | ({"play-gold"} if any(move.startswith("G") for move in moves) else set())


def first_game(seed, name):
    """Return a table at which one beginner sits among bots. The seeds go through every size and option."""
    if name == "azul":
        players, rules = 2 + seed % 3, azul.Rules(wall="grey" if seed % 7 == 0 else "coloured")
    else:
        players = 3 + seed % 2
        rules = aurum.Rules(team_gold=("swap", "bid", "trade")[seed % 3], starting_gold=seed % 5 > 0)
    game = {"azul": azul, "aurum": aurum}[name].Game.new(players, seed, seed % 11 % players, rules)
    record = Record.start(game).with_seats(["person", *["gentle"] * (players - 1)])
    return TableState(History(Moment(record)), tutor=TutorState(choice=True))


def follow_the_tutor(state, rng):
    """Play a game through. Yield each tip, and each click towards a move as (position, picked)."""
    parts, bot = parts_of(state.game), bots.make(state.game.name, "gentle")
    while True:
        speech = tutor.speech_at(state)
        if speech.tip:
            yield speech.tip
        if speech.tip and speech.waits:
            state = tutor.after_reading(state, speech.tip)
        elif speech.own_score:
            yield None, ()
            state = tutor.after_own_score(state)
        elif state.paused and not parts.table.position_to_choose(state):
            state = turns.play_forced_moves(state.with_pauses(0))
        elif state.game.is_over:
            return
        elif position := parts.table.position_to_choose(state):
            yield position, state.picked
            state = tutor.after_acting(state, speech.tip, state)
            if not state.picked:
                move = bot(position.view(0), rng)
            if position.name == "azul" and position.phase == "take" and not state.picked:
                state = replace(state, picked=parts.clicks.path(position, move)[:1])
            elif position is state.game and not state.paused:
                state = turns.play(state, move)
            else:
                state = turns.play_forced_moves(parts.between_tricks.choose_lead(state, str(move.card)))
        else:
            state = turns.play(state, bot(state.game.view(state.game.to_move), rng))


def fits_a_phone(text):
    """A phone has three lines for a message."""
    return len(lettering.wrapped(text, 13, 330, False)) <= 3


@pytest.mark.parametrize("name", ["azul", "aurum"])
def test_in_200_first_games_each_rule_comes_before_the_choice_that_needs_it(name):
    rules_for, ever_said = {"azul": rules_for_azul, "aurum": rules_for_aurum}[name], set()
    for seed in range(200):
        set_language("ja" if seed % 13 == 0 else "en")
        shown, said, in_a_row = set(), set(), 0
        for event in follow_the_tutor(first_game(seed, name), Random(seed)):
            if len(event) == 2:
                position, picked = event
                assert not position or rules_for(position, picked) <= shown, (seed, str(position))
                in_a_row = 0
                continue
            in_a_row += 1
            assert in_a_row <= 2, (seed, event.text)
            assert 1 <= len(re.findall(r"\.(?: |$)", event.text)) <= 2 or seed % 13 == 0, event.text
            assert fits_a_phone(event.text), event.text
            assert event.text not in said, (seed, event.text)
            said.add(event.text)
            shown |= set(map(rule_name, event.keys))
            ever_said |= set(event.keys)
    events = {
        "azul": {"overflow", "marker", "choose-floor"},
        "aurum": {"trick-winner", "lowest", "equal-ranks"},
    }
    assert {f"saw {rule}" for rule in events[name]} <= ever_said


@pytest.mark.parametrize("table", [azul_table, aurum_table])
@pytest.mark.parametrize("people", [1, 3])
def test_a_whole_game_on_screen_ends_by_offering_the_rules_that_did_not_come_up(table, people):
    user, rng, tips = table(*["person"] * people, *["gentle"] * (3 - people), tutor=True), Random(2), 0
    while "play again" not in user.screen.controls():
        screen = user.screen
        if screen.tone == "tutor":
            tips += 1
            assert screen.picture.overlays.spots() <= screen.picture.spots, screen.message
        if name := next(filter(user.offers, ("tutor skip", "tutor go ahead", "skip")), None):
            user.press(name)
        else:
            act(user, rng)
    assert tips > 8
    user.press("tutor rules")
    assert 1 <= len(user.screen.dialog.notes) <= 4


def read_on(user):
    said = []
    while user.offers("tutor ok"):
        said.append(user.message)
        user.press("tutor ok")
    return said


def test_the_first_trick_is_told_whoever_won_it():
    user = aurum_table(
        start="trick=C6 leader=3 | hand=B4 S1 bid=B2 | hand=S9 C1 bid=C2 | hand=P3 Z1 bid=P5 | hand=Z8 bid=Z2",
        tutor=True,
    )
    read_on(user)
    user.click("B4")
    assert user.message == (
        "Bot 2 wins the trick with silver 9, the highest card. "
        "You played the lowest number, so you take gold 4 and lead."
    )
    assert len(played(user)) == 3
    assert read_on(user)
    assert user.message.startswith("You go first")


def test_it_warns_once_about_a_pile_that_will_not_fit_and_lets_you_go_on():
    user = azul_table("person", "person", start="factories=RRRR/BBBB/YYYY/KKWW", tutor=True)
    read_on(user)
    user.click("1R", "1:line 1")
    assert user.message == "3 red tiles will not fit, and will fall to your floor. That costs you 4 points."
    assert not played(user)
    user.press("tutor go ahead")
    assert played(user) == ["1R1"]
    read_on(user)
    user.click("2B", "2:line 1")
    assert played(user) == ["1R1", "2B1"]


def with_learner(widget, stored=None):
    stored = stored or StoredLearner(Store([]), Store([]))
    return User(Session(widget.controller, None, Place("lesson", "table", stored))), stored


def at_the_end_of_a_round(stored=None):
    user, stored = with_learner(widgets.azul_table(start=ROUND_ENDS, tutor=True, pace="instant"), stored)
    read_on(user)
    user.click("1R", "1:line 2")
    return user, stored, read_on(user)


def test_your_own_score_goes_to_the_learner_and_a_wrong_rule_is_named():
    user, stored, said = at_the_end_of_a_round()
    assert "touching tiles" in said[-1]
    assert "6" not in user.screen.status + user.message
    user.press("tutor score")
    question = user.session.views.top.asking(user.session.views.top.state).question
    assert question.answer == user.widget.record.game.scores[0]
    wrong = question.wrong_answers[0]
    user.set("number", wrong.answer)
    assert user.message.startswith("Not quite.")
    (answer,) = stored.now().answers
    assert (answer.kind, answer.is_right) == ("round", False)
    user.press("again")
    user.set("number", question.answer)
    user.press("onward")
    assert user.screen.status.startswith("Question 2.")
    user.press("leave own score")
    assert user.offers("next")
    assert len(stored.now().answers) == 1


def test_it_keeps_quiet_about_what_the_learner_has_shown():
    stored = StoredLearner(Store([]), Store([]))
    for position in ("lines=B/./././.", "lines=Y/RR/././. floor=M score=3"):
        question = teach.question("azul", "round", position)
        stored.change(lambda learner, question=question: learner.answer(question, question.answer))
    user, _stored, said = at_the_end_of_a_round(stored)
    assert not any("run" in each for each in said)
    assert user.offers("next")


def test_one_tap_turns_it_off_and_the_menu_turns_it_on():
    user = aurum_table(tutor=True)
    user.press("tutor off")
    assert user.screen.tone == "plain"
    user.set("tutor", YES)
    assert user.screen.tone == "tutor"
    assert aurum_table().screen.tone == "plain"


def test_play_has_it_on_until_the_game_is_learned():
    user, stored = with_learner(widgets.play("azul"))
    assert user.control("tutor").value
    visits = tuple(
        Visit(step.lesson, f"{step.id} {number}", "mastered", step=step.seen)
        for step in contents.notebooks_of("azul")[0]
        for number in range(step.exercises)
    )
    stored.change(lambda learner: replace(learner, visits=visits))
    assert not with_learner(widgets.play("azul"), stored)[0].control("tutor").value
    assert with_learner(widgets.play("aurum"), stored)[0].control("tutor").value


def test_what_it_says_does_not_depend_on_cards_that_the_player_cannot_see():
    state, rng, bot, tips = first_game(1, "aurum"), Random(0), bots.make("aurum", "greedy"), 0
    while state.game.round == 1:
        other = Record.start(state.game.view(0).sample(rng)).with_seats(state.record.seats)
        speeches = [
            tutor.speech_at(replace(state, history=History(Moment(record))))
            for record in (Record.start(state.game).with_seats(other.seats), other)
        ]
        assert speeches[0] == speeches[1]
        tips += bool(speeches[0].tip)
        move = bot(state.game.view(state.game.to_move), rng)
        state = replace(state, history=History(Moment(state.record.play(move))))
    assert tips > 10
