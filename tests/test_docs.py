"""The README and the docs: their examples run, their links resolve, and their lists are whole."""

import doctest
import re
from pathlib import Path

import pytest

from azul_aurum.records.loading import from_bytes
from azul_aurum.teach.exercises.making import SYLLABUSES
from tests.notebooks import prose

ROOT = Path(__file__).parents[1]
PAGES = [
    path.relative_to(ROOT).as_posix() for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in read(page)])
def test_the_examples_run(page):
    assert doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("page", PAGES)
def test_every_link_resolves(page):
    for link in prose.links(read(page)):
        path, _mark, anchor = link.partition("#")
        target = (ROOT / page).parent / path if path else ROOT / page
        assert link.startswith("https:") or target.exists(), link
        if anchor and target.suffix == ".md":
            headings = re.findall("^#+ (.*)", read(target).lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings], link


def test_the_readme_lists_every_page():
    assert {page for page in PAGES if page != "README.md"} <= set(prose.links(read("README.md")))


def test_the_example_file_loads():
    (text,) = re.findall("```json(.*?)```", read("docs/notation.md"), re.DOTALL)
    assert len(from_bytes(text.encode()).turns) == 2


def test_the_course_page_names_every_kind_of_exercise():
    rows = [row.split("|") for row in read("docs/course.md").splitlines() if row.count("|") == 4]
    for column, syllabus in enumerate(SYLLABUSES.values(), 2):
        named = {name for row in rows for name in re.findall(r"`(\w+)`", row[column])}
        assert named == {*syllabus.kinds, *syllabus.tours, *syllabus.goals, *syllabus.topics}
