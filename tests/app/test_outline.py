"""How a notebook falls into steps, and what is read from it without running it."""

import copy
import json
import uuid

import pytest
from nbformat.v4 import new_code_cell

from azul_aurum.app.course.notebook_steps import STEP_ID, split_into_steps
from azul_aurum.app.course.outline import outline_of, read_lesson
from azul_aurum.classroom.notebooks import course_dir
from azul_aurum.records.steps_v1 import old_lessons
from tests.browser.harness import markdown
from tests.edited_course import change_heading, index_of, insert_before, new_step
from tests.notebooks.learner import NOTEBOOKS, read

SCORING = "azul/03_wall_and_scoring.ipynb"


def outline(*cells, lesson="mine.ipynb"):
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    return outline_of(lesson, split_into_steps(cells))


def ids(cells):
    return [step.id for step in outline(*cells, lesson=SCORING)]


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if name.startswith("en/")])
def test_each_step_of_the_course_has_its_own_id_written_in_it_and_the_same_in_japanese(name):
    english, japanese = (
        [cells[0].metadata.get(STEP_ID) for cells in split_into_steps(read(twin).cells)[1:]]
        for twin in (name, name.replace("en/", "ja/", 1))
    )
    assert None not in english, 'Give the first cell of each step metadata such as "step_id": "a-run"'
    assert english == japanese == [step.id for step in outline(*read(name).cells)[1:]]


def test_a_heading_or_the_tag_begins_a_step():
    steps = outline(
        markdown("# Mine\n\nHello\n\n## In *the* same cell\n\n### Smaller"),
        markdown("```python\n## a comment\n```\n\n<!--\n## hidden\n-->"),
        "## a comment in code",
        markdown("\n## Plain ##\n\n## And `another`"),
        markdown("## For Jupyter", "jupyter-only"),
        markdown("Only a tag", "step"),
        markdown("First this\n\n## Tagged", "step"),
    )
    headings = ["Mine", "In the same cell", "Plain", "And another", "Only a tag", "Tagged"]
    assert [step.heading for step in steps] == headings
    assert len({step.id for step in steps}) == len(steps)


def test_ids_outlast_new_headings_and_new_steps_and_a_pasted_step_gets_its_own():
    cells = copy.deepcopy(read(f"en/{SCORING}").cells)
    before = ids(cells)
    pasted = copy.deepcopy(cells[index_of(cells, "a-run")])
    pasted.id = str(uuid.uuid4())
    change_heading(cells, "a-run", "The original")
    insert_before(cells, "a-run", [pasted, *(mine := new_step("Mine"))])
    after = ids(cells)
    assert [each for each in after if each in before] == before
    assert len(set(after)) == len(before) + 2
    assert outline(*cells)[after.index("a-run")].heading == "The original"
    mine[0].source = "## Renamed"
    assert ids(cells) == after


def test_a_users_copy_from_before_steps_had_ids_has_the_same_ids():
    cells = copy.deepcopy(read(f"ja/{SCORING}").cells)
    expected, old_ids = ids(cells), {step.id: step.cell_ids for step in old_lessons()[SCORING]}
    for cell in cells:
        if step_id := cell.metadata.pop(STEP_ID, None):
            cell.id = old_ids[step_id][1]
    assert ids(cells) == expected


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("widgets.drill('azul', 'floor')", [("drill", True)]),
        ("%matplotlib inline\nlab = widgets.azul_lab()\nlab", [("azul_lab", False)]),
        ("from azul_aurum.widgets import ask as q\ndisplay(q('?', 1, 2))", [("ask", True)]),
        ("import azul_aurum as aa\naa.widgets.ready('azul')", [("ready", True)]),
        ("widgets.walk('azul', 'moves', 'factories=RRRY', moves='1R3')", [("walk", True)]),
        ("widgets.walk('azul', 'no such kind', '')", [("walk", False)]),
        ("def later():\n    return widgets.ready('azul')", []),
        ("# widgets.ready('azul')\nmodel.predict(1)\nipywidgets.Button()", []),
        ("widgets.ready(", []),
    ],
)
def test_widgets_are_found_in_the_code(code, found):
    [step] = outline(code)
    assert [(call.name, call.is_exercise) for call in step.widgets] == found


@pytest.mark.parametrize("content", ["", "[]", "{}", '{"cells": [1]}', '{"cells": [{"source": 1}]}'])
def test_a_damaged_notebook_has_no_steps(tmp_path, content):
    (file := tmp_path / "bad.ipynb").write_text(content, encoding="utf-8")
    assert read_lesson(file, file.name).outline == ()


def test_a_running_cell_is_found_by_its_id_or_else_by_its_code():
    file = course_dir() / "en" / SCORING
    cells, lesson = json.loads(file.read_bytes())["cells"], read_lesson(file, SCORING)
    last = cells[-1]
    assert lesson.step_of_cell(last["id"], "edited, not saved").id == "recap-and-practice"
    assert lesson.step_of_cell("", "".join(last["source"])).id == "recap-and-practice"
    assert lesson.step_of_cell("new", "not saved") is None
