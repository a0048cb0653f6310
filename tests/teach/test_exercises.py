"""Making exercises: what is refused, how a challenge is judged, and what a drill asks."""

import pytest

from azul_aurum import InvalidInput
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.syllabus import DrillTarget

PILE = """factories=BBBY centre=BBBKW | floor=M score=12
    | wall=x..../.x.../..x../...../..... lines=./././RR/W score=14"""
HANDS = "leader=2 trick=C8 S5 | hand=B3 P7 bid=B2 | hand=B6 bid=P3 | hand=B7 bid=C2"
TOPICS = [(game, topic) for game, topics in making.TOPICS.items() for topic in topics]


@pytest.mark.parametrize(
    ("make", "arguments", "options", "reason"),
    [
        ("predict", ("chess", "tile", ""), {}, "azul or aurum"),
        ("predict", ("azul", "tiles", ""), {}, "tile"),
        ("predict", ("azul", "tile", None), {}, "text"),
        ("predict", ("azul", "tile", "lines=./B/././."), {}, "No line is full"),
        ("predict", ("azul", "tile", "wall=R..../...../...../...../..... lines=Y/./././."), {}, "red"),
        ("predict", ("azul", "tile", "side=grey lines=B/./././."), {}, "no single answer"),
        ("predict", ("azul", "tile", "lines=B/./././."), {"move": "1B1"}, "Leave out move="),
        ("predict", ("azul", "tile", "lines=B/./././."), {"hint": 3}, "text"),
        ("predict", ("azul", "floor", "score=3"), {}, "floor is empty"),
        ("predict", ("azul", "falls", "factories=RRBK"), {}, "Add one"),
        ("predict", ("azul", "falls", "factories=RRBK"), {"move": "1Y1"}, "yellow"),
        ("predict", ("azul", "refill", "players=2"), {}, "enough tiles"),
        ("predict", ("azul", "winner", "factories=RRBK"), {}, "not over"),
        ("predict", ("aurum", "winner", "C4 C5 B2"), {}, "copper"),
        ("predict", ("aurum", "legal", "trick=C4 hand=C4"), {}, "C4 appears 2 times"),
        ("predict", ("aurum", "legal", "trick=C4"), {}, "no cards to choose"),
        ("predict", ("aurum", "legal", "C4 B2 S3 hand=P1 players=3"), {}, "fewer cards"),
        ("predict", ("aurum", "bid", "bid=3"), {}, "bid=C2 S5"),
        ("predict", ("aurum", "points", "bid=G3 tricks=1"), {}, "Give one bid"),
        ("predict", ("aurum", "nugget", "bid=3 tricks=3"), {}, "needs a position like"),
        ("predict", ("aurum", "nugget", "bid=3 gold=G7 | bid=2 gold=G7"), {}, "G7 appears 2 times"),
        ("predict", ("aurum", "nugget", "bid=3 tricks=15 | bid=2 tricks=15"), {}, "30 tricks in all"),
        ("predict", ("aurum", "partner", "players=3"), {}, "only with four"),
        ("walk", ("azul", "moves", "factories=RRBK"), {}, "needs moves="),
        ("walk", ("azul", "moves", "factories=RRBK"), {"moves": "1R2, 1B1"}, "1B1"),
        ("walk", ("azul", "board", ""), {"captions": ["one"]}, "5 steps"),
        ("challenge", ("azul", "fill", "factories=RRRR | lines=./././B/B"), {}, "cannot be reached"),
        ("challenge", ("azul", "fill", "factories=RRBK"), {"target": 2}, "Leave out target="),
        ("challenge", ("azul", "fill", "phase=deal"), {}, "no tiles to take"),
        ("challenge", ("azul", "deny", PILE), {"target": 3}, "At best:.*ends on 4"),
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
    question = making.predict("azul", "floor", "floor=RR", question="Cost?", hint="Look down.")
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
    assert making.predict("azul", "round", position).working[-1].caption == caption


@pytest.mark.parametrize(("game", "topic"), TOPICS)
def test_a_lap_of_a_drill_sets_a_trap_for_each_of_its_mistakes(game, topic):
    drill, targets = making.drill(game, topic, seed=1), making.TOPICS[game][topic].targets
    questions = [drill.question(number) for number in range(len(targets))]
    traps = {
        DrillTarget(question.kind, slip.mistake.id)
        for question in questions
        for slip in question.wrong_answers
        if question.diagnose(slip.answer) == (slip,)
    }
    assert traps >= set(targets)
    for question in questions:
        assert question.accepts(question.answer)
        for scene in (question.scene, *(part.scene for part in (*question.working, *question.wrong_answers))):
            assert scene.overlays.spots() <= scene_picture(scene).spots


def test_a_seed_fixes_a_drill():
    def positions(seed):
        return [making.drill("azul", "tiles", seed=seed).question(n).position for n in range(6)]

    assert positions(4) == positions(4)
    assert len({*positions(4), *positions(5)}) == 12


def test_a_drill_leans_towards_the_learners_mistake():
    drill = making.drill("azul", "scoring", seed=1)

    def traps(made):
        asked = [drill.question(number, made) for number in range(40)]
        return sum(
            q.kind == "tile" and any(s.mistake.id == "across-gap" for s in q.wrong_answers) for q in asked
        )

    assert traps([("tile", "across-gap")]) >= 24 > traps([])
