"""The learner: what it concludes from answers, what it asks, and its file."""

import json
import math
import subprocess
import sys
from random import Random

import pytest

from azul_aurum import InvalidInput, load, set_language, teach, widgets
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.files import MAX_BYTES
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.syllabus import mistakes_of
from azul_aurum.teach.learning import choosing, topics
from azul_aurum.teach.learning.answer_log import MAX_ANSWERS
from azul_aurum.teach.learning.answers import MAX_NOTATION, Answered
from azul_aurum.teach.learning.choosing import practice_question
from azul_aurum.teach.learning.diagnosis import WINDOW, ruled_out_mistakes
from azul_aurum.teach.learning.explaining import correction, explanations
from azul_aurum.teach.learning.traps import own_mistakes, traps
from benchmarks import diagnosis as simulated

MISTAKES = {id: rule for syllabus in SYLLABUSES.values() for id, rule in mistakes_of(syllabus.kinds).items()}
TOPICS = [(game, topic) for game in SYLLABUSES for topic in SYLLABUSES[game].topics]
GAP = "wall=xx.x./...../...../...../..... lines=W/./././."


def mended(earlier, later):
    return tuple(mistake for mistake in earlier.mistakes if mistake in ruled_out_mistakes(later.answers))


def working(question, *mistakes):
    """The answer of someone who makes these mistakes. "free-marker/2" is the second form of one."""
    kind = SYLLABUSES[question.game].kinds[question.kind]
    method = {}
    for mistake, _slash, form in (each.partition("/") for each in mistakes):
        method |= MISTAKES[mistake].methods[int(form or 1) - 1]
    return kind.procedure.answer(kind.case(question.position, question.move), method)


def drilled(game, topic, *mistakes, count=10, learner=None):
    learner = learner or teach.Learner()
    for _ in range(count):
        question = learner.next_question(game, topic, seed=1)
        learner = learner.answer(question, working(question, *mistakes))
    return learner


def practised(learner, game, topic, mistake, *still_made):
    question = practice_question(learner.answers, game, topic, mistake, seed=1)
    return learner.answer(question, working(question, *still_made))


def test_a_question_needs_no_screen():
    question = teach.question("azul", "round", "lines=B/WW/././. floor=M score=3")
    assert (question.game, question.kind, question.move, question.answer) == ("azul", "round", "", 5)
    assert question.position == "lines=B/WW/././. floor=M score=3"
    assert question.text.startswith("The score is 3.")
    assert teach.question("azul", "falls", "factories=RRRR", move="1R2").move == "1R2"


def test_learning_needs_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); from azul_aurum import teach\n"
        "teach.Learner().next_question('azul', 'scoring')\n"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    # Python 3.15 has this module, but does not list it.
    assert loaded - {"_missing_stdlib_info"} == {"azul_aurum"}


def test_one_answer_names_nothing_and_changes_nobody():
    ann = teach.Learner(name="Ann")
    later = ann.answer(teach.question("azul", "tile", GAP), 4)
    assert (ann.answers, later.mistakes, later.name, later.id) == ((), (), "Ann", ann.id)
    assert later.answers == (Answered("azul", "tile", GAP, "", ("4",)),)
    assert teach.Learner(name="Ann").id != ann.id


@pytest.mark.parametrize(
    ("mistake", "form"), [(id, n) for id, rule in MISTAKES.items() for n in range(1, len(rule.methods) + 1)]
)
def test_every_form_of_every_mistake_is_found_shown_and_mended_by_its_drill(mistake, form):
    drills = [(game, topic) for game, syllabus in SYLLABUSES.items() for topic in syllabus.topics]
    own = (each for each in drills if mistake in own_mistakes(*each))
    game, topic = min(own, key=lambda each: len(own_mistakes(*each)))
    learner = teach.Learner()
    while not learner.mistakes:
        assert len(learner.answers) < 14
        assert not topics.topic_mastery(learner.answers, game, topic).mastered
        learner = drilled(game, topic, f"{mistake}/{form}", count=1, learner=learner)
    assert learner.mistakes == topics.topic_mastery(learner.answers, game, topic).mistakes == (mistake,)

    assert sum(not each.is_right for each in learner.answers) > 1

    wrong, right = correction(learner.answers, game, topic, mistake)
    assert wrong.caption.startswith(MISTAKES[mistake].diagnosis)
    assert right.caption.startswith(MISTAKES[mistake].rule)
    assert scene_picture(wrong.scene).digest != scene_picture(right.scene).digest
    for step in (wrong, right):
        assert step.scene.overlays.spots() <= scene_picture(step.scene).spots

    later = practised(learner, game, topic, mistake)
    assert (later.mistakes, mended(learner, later)) == ((mistake,), ())
    for _ in range(3):
        later = practised(later, game, topic, mistake)
    assert (later.mistakes, mended(learner, later)) == ((), (mistake,))


@pytest.mark.parametrize(("game", "topic"), TOPICS)
def test_right_answers_master_a_topic(game, topic):
    learner = teach.Learner()
    while not topics.topic_mastery(learner.answers, game, topic).mastered:
        assert len(learner.answers) < 12
        learner = drilled(game, topic, count=1, learner=learner)
    assert len({each.position for each in learner.answers}) == len(learner.answers) >= 4
    shown = {wrong.mistake.id for each in learner.answers for wrong in each.question.wrong_answers}
    assert shown >= own_mistakes(game, topic)


@pytest.mark.parametrize(("game", "topic"), TOPICS)
def test_the_stored_positions_show_their_mistakes(game, topic):
    for (kind, mistake), found in traps(game, topic).items():
        for position, move in found[::4]:
            question = teach.question(game, kind, position, move=move)
            assert mistake in {wrong.mistake.id for wrong in question.wrong_answers}, (
                "scripts.drill_positions"
            )


def test_one_of_two_mistakes_is_mended_and_the_other_stays():
    both = drilled("aurum", "points", "no-double", "gold-by-rank")
    assert set(both.mistakes) == {"no-double", "gold-by-rank"}
    later = both
    for _ in range(3):
        later = practised(later, "aurum", "points", "no-double", "gold-by-rank")
    assert (later.mistakes, mended(both, later)) == (("gold-by-rank",), ("no-double",))


def test_a_mistake_outlasts_other_questions_and_is_not_called_mended_for_being_old():
    learner = drilled("azul", "tiles", "across-gap", count=4)
    later = drilled("azul", "floor", count=2 * WINDOW, learner=learner)
    assert later.mistakes == ("across-gap",)
    for _ in range(WINDOW):
        later = later.answer(teach.question("azul", "tile", "lines=B/./././."), 1)
    assert (later.mistakes, mended(learner, later)) == ((), ())


def test_a_new_mistake_is_found_after_many_right_answers():
    learner = drilled("azul", "floor", count=WINDOW)
    assert drilled("azul", "floor", "flat-floor", count=6, learner=learner).mistakes == ("flat-floor",)


def test_answers_that_fit_no_rule_bring_neither_blame_nor_mastery():
    learner, rng = teach.Learner(), Random(1)
    for _ in range(12):
        learner = learner.answer(learner.next_question("azul", "tiles", seed=1), rng.randrange(12))
    assert topics.topic_mastery(learner.answers, "azul", "tiles") == (12, (), False)


def test_a_rule_that_errs_by_less_does_not_pass_for_a_listed_mistake():
    averaging = [simulated.diagnosed("aurum", ["mean-bid"], seed, []) for seed in range(4)]
    assert averaging == [set()] * 4


def test_the_way_that_python_adds_floats_does_not_change_a_question(monkeypatch):
    def asked(add):
        monkeypatch.setattr(choosing, "sum", add, raising=False)
        return [teach.Learner().next_question("azul", "ending", seed=seed).position for seed in range(8)]

    assert asked(sum) == asked(math.fsum) == asked(lambda terms: sum(reversed(list(terms))))


def test_the_same_answers_and_seed_give_the_same_question_in_either_language():
    learner = drilled("aurum", "tricks", "winner-leads", count=3)
    asked = learner.next_question("aurum", "tricks", seed=5).position
    set_language("ja")
    assert teach.Learner(answers=learner.answers).next_question("Aurum", "Tricks", seed=5).position == asked
    assert len({learner.next_question("aurum", "tricks", seed=seed).position for seed in range(5)}) > 1


@pytest.mark.parametrize(
    ("asked", "ways"),
    [
        (("azul", "floor", "floor=RRR"), [3, "３", " 3 ", 3.0, -3]),
        (("azul", "ending", GAP), ["no", "No", {"no"}, ["NO"]]),
        (("aurum", "legal", "trick=C6 hand=B4 S7"), [{"B4", "S7"}, ["s7", "bismuth 4"]]),
        (("aurum", "nugget", "bid=3 tricks=3 | bid=2 tricks=4"), [0, "0", {"0"}, "Team 1"]),
        (("aurum", "left_over", "players=3"), [2]),
    ],
)
def test_an_answer_is_read_as_people_give_it(asked, ways):
    assert len({teach.Learner().answer(teach.question(*asked), way).answers[0].answer for way in ways}) == 1


@pytest.mark.parametrize(
    ("asked", "given", "reason"),
    [
        (("azul", "tile", GAP), "four", "whole number"),
        (("azul", "tile", GAP), None, "whole number"),
        (("azul", "tile", GAP), [1, 2], "one answer, not 2"),
        (("azul", "ending", GAP), "perhaps", "“yes” or “no”"),
        (("azul", "tile", GAP + "," * MAX_NOTATION), 1, "too long"),
    ],
)
def test_what_could_not_be_an_answer_is_refused(asked, given, reason):
    question = teach.question(*asked)
    with pytest.raises(InvalidInput, match=reason):
        teach.Learner().answer(question, given)


def test_a_wrong_answer_is_explained_by_one_mistake_or_else_by_two():
    question = teach.question("aurum", "points", "bid=3 tricks=3 gold=G7 G8")

    def explained(given):
        return [[wrong.mistake.id for wrong in found] for found in explanations(question, given)]

    assert [explained(given) for given in (12, 9, 18, 99)] == [
        [],
        [["no-double"]],
        [["no-double", "gold-by-rank"]],
        [],
    ]
    labels = [
        [text for _spot, text in wrong.scene.overlays.labels] for wrong in explanations(question, 18)[0]
    ]
    assert labels == [["+3?"], ["+7?", "+8?"]]


def test_a_near_miss_is_not_put_down_to_two_mistakes():
    question = teach.question("aurum", "points", "bid=3 tricks=3 gold=G2 G5")
    assert working(question, "no-double", "gold-by-rank") == question.answer + 1
    assert explanations(question, question.answer + 1) == []


def test_a_file_opens_as_the_same_learner(tmp_path):
    learner = drilled("azul", "taking", "ignores-wall", learner=teach.Learner(name="あん <b>"))
    learner = learner.answer(teach.question("azul", "floor", "floor=RRR"), -4)
    learner.save(tmp_path / "ann.json")
    assert load(tmp_path / "ann.json") == learner
    assert load(tmp_path / "ann.json").mistakes == ("ignores-wall",)
    with pytest.raises(InvalidInput, match="a learner's answers"):
        widgets.replay(tmp_path / "ann.json")


ANSWER = {"game": "azul", "kind": "tile", "position": GAP, "move": "", "given": ["4"]}
FILE = {"format": 1, "kind": "learner", "id": "0123456789abcdef" * 2, "name": "Ann", "answers": [ANSWER]}


def opened(tmp_path, data):
    (tmp_path / "ann.json").write_text(json.dumps(data))
    return load(tmp_path / "ann.json")


def test_format_1_opens_and_is_marked_again(tmp_path):
    learner = opened(tmp_path, FILE | {"answers": [ANSWER, ANSWER | {"given": 2}]})
    assert [each.is_right for each in learner.answers] == [False, True]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 3}, "newer than this program"),
        ({"id": 7}, "32 letters and digits"),
        ({"name": "x" * 50}, "name: A name is text"),
        ({"answers": "none"}, "answers: Expected a list"),
        ({"answers": [ANSWER, {"game": "azul"}]}, "Answer 2: The field “kind” is missing"),
        ({"answers": [ANSWER | {"position": "lines=Q"}]}, "Answer 1: "),
        ({"answers": [ANSWER | {"kind": "chess"}]}, "Answer 1: kind"),
        ({"answers": [ANSWER | {"time": "noon"}]}, "Answer 1: Expected a whole number"),
        ({"earlier": {"right": [-1]}}, "earlier: Expected a whole number"),
        ({"earlier": {"untimed": [7]}}, "earlier: .*is not a mark"),
        ({"answers": [0] * (MAX_ANSWERS + 1)}, "The limit is 500"),
        ({"answers": [ANSWER] * 20_000}, "over 1 MB"),
    ],
)
def test_a_damaged_file_is_refused_with_the_reason(tmp_path, change, reason):
    with pytest.raises(InvalidInput, match=reason):
        opened(tmp_path, FILE | change)


@pytest.mark.parametrize("junk", [None, True, 1e99, [[]], {"a": 1}, "\ud800"])
@pytest.mark.parametrize("key", ANSWER)
def test_junk_in_an_answer_is_refused(tmp_path, key, junk):
    with pytest.raises(InvalidInput, match="Answer 1"):
        opened(tmp_path, FILE | {"answers": [ANSWER | {key: junk}]})


def test_the_fullest_learner_keeps_the_latest_answers_and_fits_a_file():
    longest = Answered("azul", "tile", GAP.ljust(MAX_NOTATION, ","), "", ("2",))
    learner = teach.Learner(answers=(longest,) * MAX_ANSWERS).answer(teach.question("azul", "tile", GAP), 4)
    assert (len(learner.answers), learner.answers[-1].given) == (MAX_ANSWERS, ("4",))
    assert len(learner.to_bytes()) < MAX_BYTES


@pytest.mark.parametrize("game", SYLLABUSES)
def test_the_simulated_learners_know_the_rules_and_every_listed_mistake(game):
    assert set(" ".join(simulated.STEPS[game]).split()) == own_mistakes(game, "scoring")
    for (kind, _mistake), found in traps(game, "scoring").items():
        question = teach.question(game, kind, found[0][0])
        for rules in [(), *simulated.groups(game)["one mistake"], *simulated.groups(game)["a second form"]]:
            assert simulated.worked(question, rules) == working(question, *rules), (rules, question)


@pytest.mark.parametrize("game", SYLLABUSES)
@pytest.mark.parametrize(
    ("group", "allowed"),
    [
        ("one mistake", 2),
        ("a second form", 2),
        ("two mistakes", 2),
        ("no mistake", 1),
        ("an unlisted rule", 2),
    ],
)
def test_simulated_learners_are_diagnosed(game, group, allowed):
    # Aurum's pairs are near enough to their nine in ten that twenty learners cannot tell.
    times = 5 if (game, group) == ("aurum", "two mistakes") else 1
    assert len(list(simulated.failures(game, group, 20 * times, [], tuning=True))) <= allowed * times
