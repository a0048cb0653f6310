import re

import pytest

from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.syllabus import mistakes_of
from azul_aurum.teach.learning.traps import own_targets
from azul_aurum.teach.worksheets import MAX_LENGTH, WorksheetPlan


@pytest.mark.parametrize("game", SYLLABUSES)
def test_any_mistake_can_be_a_trap(game):
    targets = [target for topic in SYLLABUSES[game].topics for target in own_targets(game, topic)]
    assert {target.mistake for target in targets} == mistakes_of(SYLLABUSES[game].kinds).keys()


@pytest.mark.parametrize(
    ("game", "topic"), [(g, topic) for g in SYLLABUSES for topic in SYLLABUSES[g].topics]
)
def test_the_longest_sheet_on_one_topic_sets_all_its_traps_and_repeats_no_question(game, topic):
    questions = list(WorksheetPlan(game, (topic,), MAX_LENGTH, 1, "a4", 1).questions(0))
    assert len({(question.kind, question.position) for question in questions}) == MAX_LENGTH
    shown = {(question.kind, wrong.mistake.id) for question in questions for wrong in question.wrong_answers}
    assert shown >= set(own_targets(game, topic))


@pytest.mark.parametrize(("game", "length"), [("azul", 18), ("aurum", 14)])
def test_versions_ask_alike_but_share_no_answer_with_a_neighbour(game, length):
    plan = WorksheetPlan(game, (), length, 3, "a4", 7)
    sheets = list(plan.sheets())
    for a, b, c in zip(*sheets, strict=True):
        assert a.kind == b.kind == c.kind
        assert a.answer != b.answer != c.answer
    assert sheets[0] == list(plan._replace(versions=1).questions(0))
    assert sheets[1] == list(plan.questions(1))


@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_the_working_says_nothing_twice(game):
    for question in WorksheetPlan(game, (), 30, 1, "a4", 7).questions(0):
        if question.kind not in ("winner", "nugget"):  # Two players may have the same thing said of them.
            told = " ".join(step.caption for step in question.working)
            parts = re.findall(r"\d+ complete \w+ \(\+\d+\)", told) + [
                step.caption for step in question.working
            ]
            assert len(parts) == len(set(parts)), told
