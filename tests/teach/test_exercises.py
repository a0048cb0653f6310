"""Making exercises: what is refused, how a challenge is judged, and what a drill asks."""

import re

import pytest

from azul_aurum import InvalidInput
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.learning.traps import own_targets
from azul_aurum.teach.worksheets import WorksheetPlan

PILE = """factories=BBBY centre=BBBKW | floor=M score=12
    | wall=x..../.x.../..x../...../..... lines=./././RR/W score=14"""
HANDS = "leader=2 trick=C8 S5 | hand=B3 P7 bid=B2 | hand=B6 bid=P3 | hand=B7 bid=C2"
TOPICS = [(game, topic) for game, syllabus in SYLLABUSES.items() for topic in syllabus.topics]


@pytest.mark.parametrize(
    ("make", "arguments", "options", "reason"),
    [
        ("question", ("chess", "tile", ""), {}, "azul or aurum"),
        ("question", ("azul", "tiles", ""), {}, "tile"),
        ("question", ("azul", "tile", None), {}, "text"),
        ("question", ("azul", "tile", "lines=./B/././."), {}, "No line is full"),
        ("question", ("azul", "tile", "wall=R..../...../...../...../..... lines=Y/./././."), {}, "red"),
        ("question", ("azul", "tile", "side=grey lines=B/./././."), {}, "no single answer"),
        ("question", ("azul", "tile", "lines=B/./././."), {"move": "1B1"}, "Leave out move="),
        ("question", ("azul", "tile", "lines=B/./././."), {"hint": 3}, "text"),
        ("question", ("azul", "floor", "score=3"), {}, "floor is empty"),
        ("question", ("azul", "falls", "factories=RRBK"), {}, "Add one"),
        ("question", ("azul", "falls", "factories=RRBK"), {"move": "1Y1"}, "yellow"),
        ("question", ("azul", "refill", "players=2"), {}, "enough tiles"),
        ("question", ("azul", "winner", "factories=RRBK"), {}, "not over"),
        ("question", ("aurum", "winner", "C4 C5 B2"), {}, "copper"),
        ("question", ("aurum", "legal", "trick=C4 hand=C4"), {}, "C4 appears 2 times"),
        ("question", ("aurum", "legal", "trick=C4"), {}, "no cards to choose"),
        ("question", ("aurum", "legal", "C4 B2 S3 hand=P1 players=3"), {}, "fewer cards"),
        ("question", ("aurum", "winner", "B10 C3 S9 players=4"), {}, "not finished"),
        ("question", ("aurum", "points", "bid=3 tricks=1 gold=G0 G0 G0"), {}, "one gold 0"),
        ("question", ("aurum", "bid", "bid=3"), {}, "bid=C2 S5"),
        ("question", ("aurum", "points", "bid=G3 tricks=1"), {}, "Give one bid"),
        ("question", ("aurum", "nugget", "bid=3 tricks=3"), {}, "needs a position like"),
        ("question", ("aurum", "nugget", "bid=3 gold=G7 | bid=2 gold=G7"), {}, "G7 appears 2 times"),
        ("question", ("aurum", "nugget", "bid=3 tricks=15 | bid=2 tricks=15"), {}, "30 tricks in all"),
        ("question", ("aurum", "partner", "players=3"), {}, "only with four"),
        ("walk", ("azul", "moves", "factories=RRBK"), {}, "needs moves="),
        ("walk", ("azul", "moves", "factories=RRBK"), {"moves": "1R2, 1B1"}, "1B1"),
        ("walk", ("azul", "board", ""), {"captions": ["one"]}, "5 steps"),
        ("challenge", ("azul", "fill", "factories=RRRR | lines=./././B/B"), {}, "cannot be reached"),
        ("challenge", ("azul", "fill", "factories=RRBK"), {"target": 2}, "Leave out target="),
        ("challenge", ("azul", "fill", "phase=deal"), {}, "no tiles to take"),
        ("challenge", ("azul", "deny", PILE), {"target": 3}, "At best:.*ends with a score of 4"),
        ("challenge", ("aurum", "trick", HANDS), {}, "cannot be reached"),
        ("challenge", ("aurum", "gold", HANDS.replace("B3 P7", "P7")), {}, "cannot be reached"),
        ("drill", ("azul", "tricks"), {}, "scoring"),
    ],
)
def test_an_impossible_exercise_is_refused_with_the_reason(make, arguments, options, reason):
    with pytest.raises(ValueError, match=reason) as refusal:
        getattr(making, make)(*arguments, **options)
    assert type(refusal.value).__name__ in ("InvalidInput", "IllegalMove")


def test_a_challenge_too_big_to_solve_is_refused(monkeypatch):
    monkeypatch.setattr(making, "MAX_POSITIONS", 200)
    with pytest.raises(InvalidInput, match="too many ways"):
        making.challenge("azul", "score", "factories=BBYW/RRKW/YYKB/WWRY/KKRB")


def test_a_teacher_can_use_their_own_words():
    question = making.question("azul", "floor", "floor=RR", question="Cost?", hint="Look down.")
    assert (question.text, question.hint, question.answer) == ("Cost?", "Look down.", 2)
    walk = making.walk("azul", "moves", "factories=RRBK", moves="1R2", captions=["Before", "After"])
    assert [step.caption for step in walk.steps] == ["Before", "After"]


def test_every_way_to_a_goal_counts_and_no_other():
    challenge = making.challenge("azul", "fill", "factories=RRRY/BBKW")
    moves = challenge.start.legal_moves()
    good = {str(move) for move in moves if challenge.reached(challenge.respond(challenge.start, move).game)}
    assert good == {"1R3", "1Y1", "2B2", "2K1", "2W1"}


def test_the_search_agrees_with_trying_everything():
    challenge = making.challenge("azul", "deny", PILE)

    def minimax(game):
        if game.last_round:
            return -game.scores[1]
        # Where Player 1's tiles go makes no difference to Player 2's score.
        moves = [move for move in game.legal_moves() if game.to_move or move.line is None]
        return (min if game.to_move else max)(minimax(game.play(move)) for move in moves)

    assert challenge.target == minimax(challenge.start) == -4
    for move in ("1BF", "1YF", "CBF", "CKF", "CWF"):
        assert challenge.value(challenge.start.play(move)) == minimax(challenge.start.play(move))


def test_of_equally_good_moves_the_worked_answer_makes_a_natural_one():
    challenge = making.challenge("azul", "marker", "factories=BBYK centre=RRW")
    assert str(challenge.best(challenge.start)) == "CR2"


@pytest.mark.parametrize(
    ("position", "caption"),
    [
        ("lines=B/WW/././. floor=M score=7", "The new score is 7 + 1 + 2 − 1 = 9."),
        ("floor=RRR score=2", "2 − 4 is below 0, so the score stops at 0."),
        ("lines=./B/././. score=2", "The score stays at 2."),
    ],
)
def test_a_rounds_working_ends_with_its_sum(position, caption):
    assert making.question("azul", "round", position).working[-1].caption == caption


@pytest.mark.parametrize(("game", "topic"), TOPICS)
def test_a_topics_questions_add_up_and_mark_only_what_is_in_their_pictures(game, topic):
    questions = WorksheetPlan(game, (topic,), len(own_targets(game, topic)), 1, "a4", 1).questions(0)
    for question in questions:
        assert question.accepts(question.answer)
        for terms, total in re.findall(
            r"(\d+(?: [+−] \d+)+) = (\d+)", " ".join(s.caption for s in question.working)
        ):
            assert sum(map(int, terms.replace("− ", "-").replace("+ ", "").split())) == int(total)
        for scene in (question.scene, *(part.scene for part in (*question.working, *question.wrong_answers))):
            assert scene.overlays.spots() <= scene_picture(scene).spots


@pytest.mark.parametrize(
    ("wall", "captions"),
    [
        (
            "xxxxx/xxxxx/x..../x..../x....",
            ["Bonuses: 2 complete rows (+4).", "Bonuses: 1 complete column (+7).", "In all: 4 + 7 = 11."],
        ),
        ("xxxxx/...../...../...../.....", ["Bonuses: 1 complete row (+2)."]),
        ("x..../...../...../...../.....", ["No row, column or colour is complete, so there is no bonus."]),
    ],
)
def test_each_bonus_is_told_once(wall, captions):
    assert [step.caption for step in making.question("azul", "bonus", f"wall={wall}").working] == captions


def test_a_final_score_is_shown_as_a_sum():
    first = making.question(
        "azul", "winner", "| wall=xxxxx/...../...../...../..... score=38 | score=35"
    ).working[0]
    assert first.caption.endswith("Player 1 ends with a score of 38 + 2 = 40.")
    assert first.scene.overlays.labels == (("1:score", "38 + 2 = 40"),)


@pytest.mark.parametrize(
    ("goal", "move", "named"),
    [
        ("trick", "B4", ["Player 2 wins it with copper 8"]),
        ("gold", "B4", ["You take gold 4, worth 2 points."]),
        ("gold", "B9", ["Player 3 played the lowest metal, silver 6"]),
        ("gold", "P5", ["phosphorus 5 is the lowest metal, but the supply has no gold 5"]),
        (
            "points",
            "G2",
            ["spent scores nothing: gold 2.", "3 points: gold 7 (3)", "2 for tricks and 3 for gold make 5"],
        ),
        (
            "nugget",
            "G2",
            ["spent scores nothing: gold 2.", "gold 7 (3)", "0 for tricks and 2 for gold make 2"],
        ),
    ],
)
def test_an_aurum_outcome_names_the_cards_that_matter(goal, move, named):
    position = "leader=2 trick=C8 S6 | hand=B4 B9 P5 bid=B1 gold=G2 G7 | bid=P3 gold=G5 | bid=C2"
    challenge = making.challenge("aurum", goal, position)
    game = challenge.start.play(move)
    while not challenge.finished(game):
        game = game.play(game.legal_moves()[0])
    outcome = challenge.goal.outcome(challenge.start, game)
    assert [words for words in named if words not in outcome] == []


def test_a_move_for_points_is_judged_with_its_sum():
    challenge = making.challenge("azul", "points", "factories=BYYY | floor=M score=3")
    assert challenge.working(challenge.start)[-1].caption.endswith("The new score is 3 + 1 − 1 = 3.")
