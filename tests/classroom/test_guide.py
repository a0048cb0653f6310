"""What the teacher's guide tells a teacher to type really works."""

import re

import pytest
from babel.messages.pofile import read_po

from azul_aurum.classroom.notebooks import course_dir
from azul_aurum.core.language import DOMAIN, LOCALE_DIR
from azul_aurum.teach.exercises import making
from tests.notebooks.learner import sources

GUIDES = [path.relative_to(course_dir()).as_posix() for path in course_dir().glob("*/classroom/03_*.ipynb")]


@pytest.mark.parametrize("name", GUIDES)
def test_each_example_in_the_table_makes_an_exercise(name):
    rows = re.findall(r"^\| `(\w+)` \| `(\w+)` \|.+\| `(.+)` \|$", "\n".join(sources(name, "markdown")), re.M)
    assert len(rows) == 6
    for row in rows:
        assert making.question(*row).working == making.walk(*row).steps[1:]


def test_each_control_that_the_guide_names_has_that_label_in_both_languages():
    # The first two cells name none of ours, only Jupyter's.
    english, japanese = ("\n".join(sources(name, "markdown")[2:]) for name in sorted(GUIDES))
    with (LOCALE_DIR / f"ja/LC_MESSAGES/{DOMAIN}.po").open("rb") as file:
        translations = {message.id: message.string for message in read_po(file) if not message.context}
    labels = set(re.findall(r"(?:[Cc]hoose|switch on|then) \*\*(.+?)\*\*", english))
    assert len(labels) >= 8
    assert [label for label in labels if f"**{translations.get(label)}**" not in japanese] == []
