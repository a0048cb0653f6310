import json
import re
from pathlib import Path

import pytest

from azul_aurum.teach.worksheets import WorksheetPlan

PRINTED = (Path(__file__).parents[1] / "data/worksheets.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "sheet",
    [json.loads(line) for line in PRINTED],
    ids=lambda s: "-".join([s["game"], *s["topics"], str(s["version"])]),
)
def test_a_seed_gives_the_questions_and_answers_of_keys_already_printed(sheet):
    plan = WorksheetPlan(
        sheet["game"], tuple(sheet["topics"]), len(sheet["questions"]), 3, "a4", sheet["seed"]
    )
    asked = [
        [q.kind, q.position, q.answer if isinstance(q.answer, int) else sorted(q.answer)]
        for q in plan.questions(sheet["version"])
    ]
    assert asked == sheet["questions"]


@pytest.mark.parametrize(("game", "length"), [("azul", 18), ("aurum", 14)])
def test_distinct_versions_ask_alike_but_share_no_answer_with_a_neighbour(game, length):
    plan = WorksheetPlan(game, (), length, 3, "a4", 7, distinct=True)
    sheets = list(plan.sheets())
    for a, b, c in zip(*sheets, strict=True):
        assert a.kind == b.kind == c.kind
        assert a.answer != b.answer != c.answer
    assert sheets[0] == list(plan._replace(distinct=False).questions(0))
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
