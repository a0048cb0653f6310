"""In an exercise, the board that the words are about is the large one, and the learner is "you"."""

import pytest

from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises import making
from tests.notebooks.learner import NOTEBOOKS, Pupil, run_exercises

TIE = """| wall=xxxxx/.xxx./..x../..x../..x.. score=35 | wall=xxxxx/xxxxx/.x.../...../..... score=40"""
DENY = "centre=RYY | floor=M score=10 | wall=...../....x/..xx./....x/..... lines=././RR/./. score=10"


def large_board(scene):
    """Whose board stays large when there is room for only one. It must be the framed one too."""
    boards = [panel for panel in scene_picture(scene).panels if panel.folding]
    assert all(panel.active == panel.folding.focus for panel in boards)
    return next((panel.folding.title for panel in boards if panel.folding.focus), None)


def steps_shown(pupil):
    if pupil.challenge:
        return pupil.challenge.working(pupil.challenge.start)
    return pupil.controller.steps if pupil.only_watches else ()


def test_each_caption_of_a_lesson_is_about_the_large_board():
    lessons = [name for name in NOTEBOOKS if name.startswith(("en/azul/01", "en/azul/04", "en/azul/05"))]
    steps = [
        step for name in lessons for _cell, each in run_exercises(name) for step in steps_shown(Pupil(each))
    ]
    told = [(large_board(scene), caption) for caption, scene in steps if large_board(scene)]
    assert {name for name, _caption in told} == {"You", "Player 2"}
    for name, caption in told:
        assert ("Player 2" in caption) == (name == "Player 2"), caption
        assert "Player 1" not in caption


def test_a_question_on_the_winner_keeps_every_wall_large_and_frames_each_in_turn():
    question = making.question("azul", "winner", TIE)
    pictures = [
        scene_picture(scene) for scene in (question.scene, *(step.scene for step in question.working))
    ]
    assert not any(panel.folding for picture in pictures for panel in picture.panels)
    assert [[panel.name for panel in picture.panels if panel.active] for picture in pictures] == [
        [],
        ["board 0"],
        ["board 1"],
        ["board 1"],
    ]
    assert "Score: 35" in pictures[0].alt  # The bonuses are still to be added.


@pytest.mark.parametrize(("goal", "judged"), [("score", "You"), ("deny", "Player 2")])
def test_a_challenge_is_played_on_your_board_and_ends_on_the_one_that_it_judges(goal, judged):
    challenge = making.challenge("azul", goal, DENY)
    assert large_board(challenge.scene) == "You"
    assert large_board(challenge.working(challenge.start)[-1].scene) == judged


def test_your_move_and_the_reply_are_each_shown_on_their_own_board():
    challenge = making.challenge("azul", "score", "centre=BBBYRRK | lines=././W/./. | floor=M")
    reply = challenge.respond(challenge.start, challenge.best(challenge.start))
    assert [(caption.partition(" take")[0], large_board(scene)) for caption, scene in reply.stops] == [
        ("You", "You"),
        ("Player 2", "Player 2"),
    ]
    assert not reply.news


@pytest.mark.parametrize(("rivals_hand", "says_why"), [("hand=C9", True), ("", False)])
def test_aurum_says_why_other_hands_are_on_show(rivals_hand, says_why):
    position = f"phase=change | hand=B3 bid=P6 gold=G0 won=3 | {rivals_hand} bid=S4 won=4 | bid=C4 won=3"
    assert ("Hands are shown" in making.challenge("aurum", "points", position).text) == says_why
