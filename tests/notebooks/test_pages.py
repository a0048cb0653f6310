"""What every notebook shows before it is run."""

import posixpath
import re
from pathlib import Path

import pytest

from azul_aurum.app.course.notebook_steps import split_into_steps
from azul_aurum.classroom.notebooks import START, WIDGET_VIEW, course_dir
from tests.notebooks import prose
from tests.notebooks.learner import NOTEBOOKS, is_exercise, read, sources

LESSONS = [name for name in NOTEBOOKS if re.search(r"azul/0[0-5]|aurum/0[0-49]", name)]
COURSE_PAGE = Path(__file__).parents[2] / "docs/course.md"


def targets(text, folder):
    """(notebook, heading) for each link. A link to a heading of the same notebook has no notebook."""
    parts = [link.partition("#") for link in prose.links(text) if not re.match("https?:|attachment:", link)]
    return [(path and posixpath.normpath(posixpath.join(folder, path)), anchor) for path, _, anchor in parts]


def linked_from(name):
    found = targets("\n\n".join(sources(name, "markdown")), posixpath.dirname(name))
    return [(path or name, anchor) for path, anchor in found]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_is_small_and_saved_with_its_pictures(name):
    assert (course_dir() / name).stat().st_size < 400_000
    assert "notebook:run-all-cells" in "".join(sources(name, "markdown"))
    assert f'set_language("{name.partition("/")[0]}")' in sources(name, "code")[0]
    for cell in read(name).cells:
        if cell.cell_type == "code":
            shown = [kind for output in cell.outputs for kind in output.get("data", ())]
            assert cell.execution_count, "refresh this notebook"
            assert "image/png" in shown or "widgets." not in cell.source
            assert WIDGET_VIEW not in shown
            assert not any(o.output_type == "error" or o.get("name") == "stderr" for o in cell.outputs)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_the_numbers_in_the_prose_are_the_engines(name):
    assert prose.wrong_numbers(name) == []


@pytest.mark.parametrize(
    ("written", "right", "wrong"),
    [
        ("7", 7, 6),
        ("Five", 5, 4),
        ("1,000", 1000, 1),
        ("3/4", 0.75, 3),
        ("0.33", 1 / 3, 0.34),
        ("25%", 0.252, 0.26),
    ],
)
def test_a_written_number_is_compared_as_it_reads(written, right, wrong):
    assert prose.NUMBER.search(f"It is {written}")[1] == written
    assert prose.agrees(written, right)
    assert not prose.agrees(written, wrong)


@pytest.mark.parametrize("name", [name for name in LESSONS if name.startswith("en/")])
def test_no_figure_in_a_lesson_goes_unchecked(name):
    text = re.sub(r"\d*<!--=.*?-->|\]\(.*?\)", "", "\n".join(sources(name, "markdown")))
    # What is left may only name a card or a line, or number a list.
    text = re.sub(r"(?m)^\d\. |(gold|line) \d( to \d)?", "", text)
    assert re.findall(r".{0,20}\d.{0,20}", text) == []


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_link_resolves(name):
    for path, anchor in linked_from(name):
        assert (course_dir() / path).is_file(), path
        assert not anchor or anchor in prose.anchors(path), f"{path}#{anchor}"


@pytest.mark.parametrize("start", [name for name in NOTEBOOKS if name.endswith(START)])
def test_the_first_page_links_to_the_whole_course_and_to_its_other_languages(start):
    language = start.removesuffix(START)
    wanted = {name for name in NOTEBOOKS if name.startswith(language) or name.endswith(START)} - {start}
    assert {path for path, _anchor in linked_from(start)} >= wanted


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_short_steps_and_ends_with_a_drill_and_a_way_on(name):
    _opening, *later = split_into_steps(read(name).cells)
    for heading, *cells in later:
        assert heading.source.startswith("## ")
        assert len(cells) <= 1
        assert all(is_exercise(cell.source) and len(cell.source.splitlines()) <= 5 for cell in cells)
    recap, drill = later[-1]
    assert "widgets.drill(" in drill.source
    assert prose.links(recap.source)


@pytest.mark.parametrize("name", LESSONS)
def test_a_step_with_a_board_has_few_enough_words_to_leave_room_for_it_on_a_phone(name):
    for text, *cells in split_into_steps(read(name).cells):
        words = re.sub(r"<!--.*?-->|<.*?>|\]\(.*?\)|[*\[]", "", text.source.partition("\n\n")[2])
        if cells:
            assert len(re.findall(r"[.?](?:\s|$)|[。？]", words)) <= 3, words
            assert len(words) <= (90 if name.startswith("ja/") else 190), words


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if not re.search(r"_start|\d_play|_lab", name)])
def test_the_first_page_and_setting_up_a_real_table_have_a_picture(name):
    opening, *later = split_into_steps(read(name).cells)
    setting_up = [
        step for step in later if step[0].metadata.step_id in ("at-a-real-table", "set-out-the-table")
    ]
    assert len(setting_up) == bool(re.search("(azul|aurum)/0[01]_", name))
    for step in (opening, *setting_up):
        assert any("image/png" in output.get("data", ()) for output in step[-1].outputs)


def test_the_course_page_points_at_real_steps_and_at_every_one():
    found = targets(COURSE_PAGE.read_text(encoding="utf-8"), "docs")
    found = {(path.removeprefix("notebooks/"), anchor) for path, anchor in found if path.endswith(".ipynb")}
    for path, anchor in found:
        assert path in NOTEBOOKS
        assert not anchor or anchor in prose.anchors(path), f"{path}#{anchor}"
    for name in LESSONS:
        if name.startswith("en/") and "ten_minutes" not in name:
            headings = [
                step[0].source.splitlines()[0][3:] for step in split_into_steps(read(name).cells)[1:-1]
            ]
            assert {(name, heading.replace(" ", "-")) for heading in headings} <= found
