"""The exercise widget, worked as a learner would work it."""

from azul_aurum import widgets
from tests.notebooks.learner import Learner

GAP = "wall=xx.x./...../...../...../..... lines=W/./././."
OFFER = "factories=RRBK | wall=...../...x./...../...../..... lines=././Y/R/."


def test_a_known_mistake_is_named_and_then_the_learner_tries_again():
    learner = Learner(widget := widgets.predict("azul", "tile", GAP))
    first = widget.screen
    learner.enter(4)
    assert widget.screen.message.splitlines() == [
        "Not quite.",
        "4 is what you get by counting across a gap.",
        "A run stops at the first empty square.",
    ]
    assert widget.screen.picture.digest != first.picture.digest
    learner.press("again")
    assert widget.screen.picture.digest == first.picture.digest
    learner.enter("２")
    assert widget.screen.message.startswith("Right: 2\n")


def test_several_mistakes_that_fit_are_offered_in_turn():
    learner = Learner(widget := widgets.predict("azul", "floor", "floor=MBB"))
    learner.enter(2)
    assert "Was it this?" in widget.screen.message
    assert "last filled floor space" in widget.screen.message
    learner.press("other")
    assert "marker costs nothing" in widget.screen.message
    learner.press("other")
    assert "last filled floor space" in widget.screen.message


def test_an_unknown_mistake_gets_the_hint_and_then_the_working():
    learner = Learner(widget := widgets.predict("azul", "tile", GAP))
    learner.enter(40)
    assert widget.screen.message == f"Not 40.\n{widget.exercise.hint}"
    learner.enter(41)
    assert widget.screen.message.endswith("The answer: 2.")
    assert not widget.controller.solved


def test_what_is_not_a_number_costs_no_try():
    learner = Learner(widget := widgets.predict("azul", "tile", GAP))
    for text in ("", "two", "2.5", "<b>"):
        learner.enter(text)
        assert widget.screen.tone == "bad"
        assert "<b>" not in widget.message.value.lower()
    learner.enter(40)
    assert widget.controller.wants_number


def test_a_half_answer_is_told_so_and_keeps_its_picks():
    learner = Learner(widget := widgets.predict("azul", "lines", OFFER, move="1R"))
    learner.answer(widget.exercise, {"1:line 1"})
    assert widget.screen.message.startswith("There is more to pick.")
    learner.answer(widget.exercise, {"1:line 4", "1:line 5"})
    assert widget.controller.solved


def test_a_wrong_pick_is_crossed_out_until_it_is_dropped():
    learner = Learner(widget := widgets.predict("azul", "lines", OFFER, move="1R"))
    learner.answer(widget.exercise, {"1:line 1", "1:line 3"})
    assert widget.screen.picture.overlays.wrong == ("1:line 3",)
    learner.click("1:line 3")
    assert (widget.screen.picture.overlays.wrong, widget.screen.chosen) == ((), {"1:line 1"})


def test_a_walk_goes_both_ways_and_stops_at_its_ends():
    learner = Learner(widget := widgets.walk("aurum", "trick", "C6 S9 B3"))
    assert not learner.offers("back")
    learner.page_through()
    assert widget.controller.status == "Step 5 of 5"
    learner.press("back")
    assert widget.screen.message == "Player 2 wins the trick with silver 9, the highest card."


def test_a_challenge_names_the_rule_against_an_illegal_move_and_keeps_the_tiles_picked():
    learner = Learner(widget := widgets.challenge("azul", "floor", OFFER))
    learner.click("1:line 1")
    assert widget.screen.message == "Click some tiles first, and then where they go."
    learner.click("1R")
    assert widget.screen.lit == {"1:line 1", "1:line 4", "1:line 5", "1:floor"}
    learner.click("1:line 2")
    assert widget.screen.tone == "bad"
    assert "wall" in widget.screen.message.lower()
    learner.click("1:line 1")
    assert widget.screen.message.startswith("Not this time.")
    learner.press("undo")
    learner.click("1R")
    learner.click("1:line 4")
    assert widget.controller.solved


def test_a_second_hint_shows_a_move_or_says_that_it_is_too_late():
    position = """factories=BBBY centre=BBBKW | floor=M score=12
        | wall=x..../.x.../..x../...../..... lines=./././RR/W score=14"""
    learner = Learner(widget := widgets.challenge("azul", "deny", position))
    learner.press("hint")
    assert not widget.screen.lit
    learner.press("hint")
    assert widget.screen.lit == {"1Y", "1:line 1"}
    learner.click("CK")
    learner.click("1:line 1")
    learner.press("hint")
    learner.press("hint")
    assert "out of reach" in widget.screen.message


def test_a_guided_round_of_aurum_keeps_the_other_hands_and_bids_secret():
    position = "| hand=B2 B9 gold=G0 | hand=C2 C7 gold=G0 | hand=P1 P6 gold=G0"
    widget = widgets.challenge("aurum", "round", position)
    assert "copper" not in widget.screen.picture.alt
    Learner(widget).click("B2")
    assert "copper" not in widget.screen.picture.alt + widget.screen.message


def test_a_drill_counts_first_tries_and_remembers_a_mistake():
    learner = Learner(widget := widgets.drill("azul", "tiles", seed=1))
    for _ in range(2):
        learner.attempt(rightly=True)
        learner.press("onward")
    assert widget.controller.status == "Question 3. Right in a row: 2. Best: 2."
    slip = widget.controller.run.question.wrong_answers[0]
    learner.attempt(rightly=False)
    learner.press("again")
    learner.attempt(rightly=True)
    assert widget.controller.status == "Question 3. Right in a row: 0. Best: 2."
    assert widget.controller.made["tile", slip.mistake.id] > 0
    learner.press("reset")
    assert (widget.controller.number, widget.controller.made) == (0, {})


def test_showing_the_answer_ends_a_streak():
    learner = Learner(widget := widgets.drill("aurum", "bids", seed=1))
    learner.attempt(rightly=True)
    learner.press("onward")
    learner.press("answer")
    assert widget.controller.streak == 0
    assert learner.offers("onward")
