"""What the teacher's guide tells a teacher to type really works."""

import re

import pytest

from azul_aurum.classroom.notebooks import course_dir
from azul_aurum.teach.exercises import making
from tests.notebooks.learner import sources

GUIDES = [path.relative_to(course_dir()).as_posix() for path in course_dir().glob("*/classroom/03_*.ipynb")]


@pytest.mark.parametrize("name", GUIDES)
def test_each_example_in_the_table_makes_an_exercise(name):
    rows = re.findall(r"^\| `(\w+)` \| `(\w+)` \|.+\| `(.+)` \|$", "\n".join(sources(name, "markdown")), re.M)
    assert len(rows) == 6
    for row in rows:
        assert making.question(*row).working == making.walk(*row).steps[1:]
