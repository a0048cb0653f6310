"""Walks, questions, challenges and drills, worked as a pupil would work them."""

import random
import re

import pytest

from azul_aurum import widgets
from azul_aurum.app.base.controller import Event
from azul_aurum.aurum.cards import card_name
from tests.notebooks.learner import NOTEBOOKS, Pupil, run_exercises

GAP = "wall=xx.x./...../...../...../..... lines=W/./././."
OFFER = "factories=RRBK | wall=...../...x./...../...../..... lines=././Y/R/."
DENIAL = """factories=BBBY centre=BBBKW | floor=M score=12
    | wall=x..../.x.../..x../...../..... lines=./././RR/W score=14"""


def in_lesson(name, words):
    (widget,) = [widget for cell, widget in run_exercises(f"en/{name}.ipynb") if words in cell.source]
    return Pupil(widget)


def test_a_known_mistake_is_named_and_then_the_pupil_tries_again():
    pupil = Pupil(widgets.predict("azul", "tile", GAP))
    first = pupil.screen.picture
    pupil.enter(4)
    assert pupil.message.splitlines() == [
        "Not quite.",
        "4 is what you would get if you counted across a gap.",
        "A run stops at the first empty square.",
    ]
    assert pupil.screen.picture != first
    pupil.press("again")
    assert pupil.screen.picture == first
    pupil.enter("２")
    assert pupil.message.startswith("Right: 2\n")


def test_several_mistakes_that_fit_are_offered_in_turn():
    pupil = Pupil(widgets.predict("azul", "floor", "floor=MBB"))
    pupil.enter(2)
    assert "Was it this?" in pupil.message
    assert "last filled floor space" in pupil.message
    pupil.press("other")
    assert "marker cost nothing" in pupil.message
    pupil.press("other")
    assert "cost only 1" in pupil.message
    pupil.press("other")
    assert "last filled floor space" in pupil.message


def test_an_answer_that_only_two_mistakes_give_shows_each_in_turn():
    pupil = Pupil(widgets.predict("aurum", "points", "bid=3 tricks=3 gold=G7 G8"))
    pupil.enter(18)
    said = "That is what you would get if you made two mistakes: “Forgets to double” and “Scores gold by its rank”."
    assert pupil.message.splitlines() == ["Not quite.", said, "Exactly the bid scores twice the tricks."]
    assert pupil.control("other").label == "And: Scores gold by its rank"
    pupil.press("other")
    assert pupil.message.endswith("Its big number is not its score.")
    assert [text for _spot, text in pupil.screen.picture.overlays.labels] == ["+7?", "+8?"]


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_the_question_that_ends_a_guided_round_is_an_answer_like_any_other(game):
    pupil = in_lesson(f"{game}/00_in_ten_minutes", f'challenge("{game}", "round"')
    pupil.play(pupil.challenge.best)
    before = pupil.controller.state
    pupil.enter(pupil.question.answer)
    answer = pupil.controller.outcome(before, pupil.controller.state).answer
    assert (answer.game, answer.is_right, answer.question.scene) == (game, True, pupil.question.scene)


def test_an_unknown_mistake_gets_the_hint_and_then_the_working():
    pupil = Pupil(widgets.predict("azul", "tile", GAP))
    pupil.enter(40)
    assert pupil.message == f"Not 40. {pupil.question.hint}"
    pupil.enter(41)
    assert pupil.message.startswith("Not 41. Here is how to work it out.")
    assert pupil.message.endswith("The answer: 2.")
    assert pupil.screen.tone == "plain"


def test_what_is_not_a_number_costs_no_try():
    pupil = Pupil(widgets.predict("azul", "tile", GAP))
    pupil.enter(" ")
    assert pupil.screen.tone == "plain"
    for text in ("two", "2.5", "<b>"):
        pupil.enter(text)
        assert pupil.screen.tone == "bad"
    pupil.enter(40)
    assert pupil.offers("number")


@pytest.mark.parametrize(
    ("lesson", "words", "picks", "said"),
    [
        ("azul/00_in_ten_minutes", '"lines"', ["1:line 1", "1:line 4", "1:line 5"], "line 1 and line 4"),
        ("aurum/03_gold", '"legal"', ["B4", "P9", "S2"], "bismuth 4 and phosphorus 9"),
    ],
)
def test_an_answer_that_is_checked_pick_by_pick_keeps_its_picks(lesson, words, picks, said):
    pupil = in_lesson(lesson, words)
    assert pupil.message.startswith("Choose every right answer in the picture")
    for pick in picks[:2]:
        pupil.answer({pick})
    assert pupil.message.startswith(f"Right so far: {said}. There is more to choose.")
    assert (pupil.screen.spots.chosen, pupil.screen.picture.overlays.wrong) == (set(picks[:2]), ())
    pupil.answer({picks[2]})
    assert pupil.screen.tone == "good"


def test_a_wrong_pick_is_crossed_out_until_it_is_dropped():
    pupil = Pupil(widgets.predict("azul", "lines", OFFER, move="1R"))
    pupil.answer({"1:line 1", "1:line 3"})
    assert pupil.message.startswith("Right so far: line 1. Not line 3.")
    assert pupil.screen.picture.overlays.wrong == ("1:line 3",)
    pupil.click("1:line 3")
    assert (pupil.screen.picture.overlays.wrong, pupil.screen.spots.chosen) == ((), {"1:line 1"})


def test_no_lesson_crosses_out_a_choice_that_was_not_picked():
    mistakes = 0
    for name in (name for name in NOTEBOOKS if name.startswith("en/")):
        for _cell, widget in run_exercises(name):
            pupil = Pupil(widget)
            question = pupil.question
            for wrong in question.wrong_answers if question and question.choices else ():
                pupil.answer(wrong.answer)
                unpicked = {choice.key for choice in question.choices} - wrong.answer
                assert not unpicked & set(pupil.screen.picture.overlays.wrong), question.position
                pupil.press("reset")
                mistakes += 1
    assert mistakes > 30


def test_a_walk_goes_both_ways_and_stops_at_its_ends():
    pupil = Pupil(widgets.walk("aurum", "trick", "C6 S9 B3"))
    assert not pupil.offers("back")
    pupil.page_through()
    assert pupil.screen.status == "Step 5 of 5"
    pupil.press("back")
    assert pupil.message == "Player 2 wins the trick with silver 9, the highest card."


def test_a_second_tap_on_the_same_picture_does_not_pass_over_the_next():
    pupil = Pupil(widgets.walk("aurum", "trick", "C6 S9 B3"))
    tap = Event("next", "", pupil.screen.context)
    pupil.send(tap)
    pupil.send(tap)
    assert pupil.screen.status == "Step 2 of 5"


@pytest.mark.parametrize(
    "make",
    [
        lambda: widgets.predict("azul", "floor", "floor=MBB"),
        lambda: widgets.predict("azul", "lines", OFFER, move="1R"),
        lambda: widgets.challenge("azul", "floor", OFFER),
        lambda: widgets.drill("azul", "floor", seed=1),
        lambda: widgets.ready("azul", seed=1),
    ],
)
def test_an_exercise_never_has_two_main_buttons_or_more_quiet_ones_than_a_phone_has_room_for(make):
    pupil, rng = Pupil(make()), random.Random(1)
    for _ in range(60):
        screen = pupil.screen
        buttons = [each for each in screen.rows.actions if each.style != "reset"]
        main = [each.name for each in buttons if each.primary] + ["number"] * pupil.offers("number")
        assert len(main) <= 1, main
        assert sum(not each.primary for each in buttons) <= 3
        name = rng.choice([*screen.controls(), *sorted(screen.spots.clickable)])
        if name in screen.controls():
            pupil.send(Event(name, str(rng.randrange(6))))
        else:
            pupil.send(Event("spot", name))


def test_a_challenge_names_the_rule_against_an_illegal_move_and_keeps_the_tiles_picked():
    pupil = Pupil(widgets.challenge("azul", "floor", OFFER))
    pupil.click("1:line 1")
    assert pupil.message == "First choose the tiles that you want to take."
    pupil.click("1R")
    assert pupil.screen.spots.lit == {"1:line 1", "1:line 4", "1:line 5", "1:floor"}
    pupil.click("1:line 2")
    assert pupil.screen.tone == "bad"
    assert "wall" in pupil.message.lower()
    pupil.click("1:line 1")
    assert pupil.message.startswith("Not this time.")
    pupil.press("undo")
    pupil.click("1R", "1:line 4")
    assert pupil.screen.tone == "good"


def test_a_second_hint_shows_a_move_or_says_that_it_is_too_late():
    pupil = Pupil(widgets.challenge("azul", "deny", DENIAL))
    pupil.press("hint")
    assert not pupil.screen.spots.lit
    pupil.press("hint")
    assert pupil.screen.spots.lit == {"1Y", "1:line 1"}
    pupil.click("CK", "1:line 1")
    pupil.page_through()
    pupil.press("hint", "hint")
    assert "cannot do it from here" in pupil.message


def test_an_answer_that_cannot_go_on_from_the_pupils_moves_says_so():
    pupil = Pupil(widgets.challenge("azul", "deny", DENIAL))
    pupil.press("answer")
    first = pupil.message
    assert first.startswith("You take 1 yellow tile from factory 1 to line 1.")
    pupil.press("my game")
    pupil.click("CK", "1:line 1")
    pupil.page_through()
    pupil.press("answer")
    assert pupil.message == f"You cannot do it from here, so this goes back to the start.\n{first}"


def test_the_answer_to_a_guided_round_goes_on_from_the_pupils_moves_and_leaves_them():
    pupil = in_lesson("azul/00_in_ten_minutes", 'challenge("azul", "round"')
    pupil.click("1B", "1:floor")
    mine = pupil.screen
    pupil.press("answer")
    assert "Floor: blue, blue" in pupil.screen.picture.alt
    pupil.page_through()
    pupil.press("my game")
    assert pupil.screen == mine
    pupil.press("reset", "undo")
    assert pupil.screen == mine


def test_a_guided_rounds_last_move_is_told_and_can_be_undone_and_reset_keeps_the_round():
    pupil = in_lesson("azul/00_in_ten_minutes", 'challenge("azul", "round"')
    pupil.click("1B", "1:line 1", "2R", "1:line 2", "4Y", "1:line 4", "CB", "1:line 3")
    before = pupil.screen
    pupil.click("CR", "1:line 5")
    assert pupil.message.startswith("You take 2 red tiles from the centre to line 5.\nPlayer 2 takes")
    pupil.press("next")
    asked = pupil.screen
    pupil.press("answer", "reset")
    assert pupil.controller.state.history.now == ()
    pupil.press("undo")
    assert pupil.screen == asked
    pupil.press("undo")
    assert pupil.screen == before


def test_taking_one_of_a_pair_of_golds_shows_in_the_supply():
    pupil = Pupil(widgets.challenge("aurum", "gold", "trick=C8 S9 | bid=C1 | bid=S1 | hand=B3 P4 bid=B1"))

    def threes():
        return re.search("Gold supply: .*", pupil.screen.picture.alt)[0].count("gold 3")

    assert threes() == 2
    pupil.click("B3")
    assert threes() == 1


def test_only_a_swap_rescues_the_teams_bid_and_the_score_is_said_to_be_the_teams():
    pupil = in_lesson("aurum/03_gold", "hand=B1 bid=P2")
    challenge = pupil.challenge
    good = [move for move in pupil.game.legal_moves() if challenge.in_reach(pupil.game.play(move))]
    assert list(map(str, good)) == ["swap G0 B1"]
    assert "Us: 4 of 7 tricks." in pupil.screen.picture.alt
    pupil.click("3:bid")
    assert "3:bid" in pupil.screen.spots.chosen
    pupil.click("B1")
    assert pupil.message.splitlines()[0] == (
        "You spend gold 0, change your partner's bid to bismuth 1, and take copper 7. The team's bid is 2."
    )
    pupil.click("C7")
    assert pupil.screen.tone == "good"
    assert "Your team's score: Bid 2, won 4" in pupil.message


def test_a_players_score_is_said_to_be_their_own():
    pupil = in_lesson("aurum/03_gold", "hand=B5 bid=P3")
    pupil.attempt(rightly=True)
    assert "Your score: Bid 3, won 3" in pupil.message


@pytest.mark.parametrize(
    ("position", "card", "whose"),
    [
        ("| hand=C1 P8 | hand=B5 C2 | hand=P1 S7", "C1", "do you score"),
        ("| hand=Z3 P8 | hand=B5 C2 | hand=S2 S7 | hand=P1 P2", "Z3", "does your team score"),
    ],
)
def test_a_guided_round_is_scored_with_the_very_cards_that_were_bid(position, card, whose):
    pupil = Pupil(widgets.challenge("aurum", "round", position))
    pupil.click(card)
    pupil.page_through()
    laid = {str(bid) for bid in pupil.game.bids[:: 2 if pupil.game.players == 4 else 3]}
    pupil.play(pupil.challenge.best)
    drawn = {piece.face for panel in pupil.screen.picture.panels for piece in panel.sketch.pieces}
    assert card in laid == {face for face in drawn if face and not face.startswith("G")}
    assert whose in pupil.screen.heading


def test_under_a_house_rule_a_partners_change_of_bid_is_told_card_by_card_to_the_pass():
    position = """team_gold=bid phase=change | hand=B1 bid=P2 gold=G0 won=2 | hand=C9 bid=S5 won=3
        | hand=Z4 bid=C7 won=2 | hand=S10 bid=B4 won=3"""
    pupil = Pupil(widgets.challenge("aurum", "points", position))
    pupil.click("3:bid")
    pupil.press("fund")
    assert pupil.message.splitlines()[:2] == [
        "You spend gold 0, so your partner must change bid.",
        "Player 3 changes their bid to zinc 4. The old bid, copper 7, goes back into the hand. "
        "The team's bid is 4.",
    ]
    pupil.click("B1")
    assert pupil.message.splitlines()[:3] == [
        "Well done!",
        "You play bismuth 1.",
        "Player 2 plays copper 9.",
    ]
    assert "Player 3 holds only copper 7, but the trick already has copper." in pupil.message


def test_the_sum_that_wins_a_game_has_its_bonus():
    pupil = in_lesson("azul/04_game_end", '"win"')
    pupil.attempt(rightly=True)
    assert pupil.message.splitlines()[1:] == [
        "You: 31 + 5 (wall) + 2 (1 complete row) = 38",
        "You win with 38 points.",
    ]


def test_a_guided_round_of_aurum_keeps_the_other_hands_and_bids_secret():
    position = "| hand=B2 B9 gold=G0 | hand=C2 C7 gold=G0 | hand=P1 P6 gold=G0"
    pupil = Pupil(widgets.challenge("aurum", "round", position))
    assert "copper" not in pupil.screen.picture.alt
    pupil.click("B2")
    assert "copper" not in pupil.message
    # The bids have now been turned over, but the card that is left in the hand has not.
    assert re.findall(r"copper \d", pupil.screen.picture.alt) == [card_name(pupil.game.bids[1])]


def test_a_drill_counts_first_tries_only():
    pupil = Pupil(widgets.drill("azul", "tiles", seed=1))
    first = pupil.screen
    for _ in range(2):
        pupil.attempt(rightly=True)
        pupil.press("onward")
    assert pupil.screen.status == "Question 3. Right in a row: 2. Best: 2."
    pupil.attempt(rightly=False)
    pupil.press("again")
    pupil.attempt(rightly=True)
    assert pupil.screen.status == "Question 3. Right in a row: 0. Best: 2."
    assert [each.is_right for each in pupil.controller.state.answers] == [True, True, False]
    pupil.press("reset")
    assert (pupil.screen, pupil.controller.state.answers) == (first, ())


def test_showing_the_answer_ends_a_streak():
    pupil = Pupil(widgets.drill("aurum", "bids", seed=1))
    pupil.attempt(rightly=True)
    pupil.press("onward", "answer")
    assert pupil.screen.status.startswith("Question 2. Right in a row: 0. Best: 1.")
    assert pupil.offers("next") != pupil.offers("onward")
    pupil.page_through()
    assert pupil.offers("onward")
