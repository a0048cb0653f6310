"""The `explore` notebooks' remarks are true of their saved outputs, which nbval checks."""

import re

import pytest

from azul_aurum.app.course.notebook_steps import split_into_steps
from azul_aurum.classroom.lessons import choose_lessons
from azul_aurum.classroom.page import lesson_html
from tests.notebooks.learner import NOTEBOOKS, read

EXPLORE = [name for name in NOTEBOOKS if "explore" in name]


def figures(text):
    return re.findall(r"-?[0-9]+(?:\.[0-9]+%?|%)", text)


def printed(cells):
    return figures("".join(output.get("text", "") for cell in cells for output in cell.get("outputs", ())))


@pytest.mark.parametrize("name", EXPLORE)
def test_each_figure_in_a_remark_was_printed_above_it(name):
    quoted = []
    for step in split_into_steps(read(name).cells):
        said = figures(" ".join(cell.source for cell in step if cell.cell_type == "markdown"))
        assert set(said) <= set(printed(step))
        quoted += said
    assert len(quoted) >= 6
    assert printed(read(name).cells) == printed(read(f"en/{name[3:]}").cells)


def test_a_page_shows_the_saved_code_and_outputs_and_has_nothing_to_run():
    lessons = choose_lessons(None, ["en/azul/09"], "en")
    [lesson] = lessons.values()
    page = lesson_html("lesson.html", lesson, lessons, lambda _lesson: "", mode="still", static="")
    assert lesson.code == []
    assert "bots.play_games(" in page
    assert "Lead at the end: " in page
    assert page.count("data:image/png") == 6
