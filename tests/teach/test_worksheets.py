import json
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
