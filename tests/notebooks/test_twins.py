"""Each English notebook has a Japanese twin that does the same."""

import ast
import re

import pytest
from markdown_it import MarkdownIt

from azul_aurum.app.course.notebook_steps import AS_SAVED
from azul_aurum.draw import lettering
from tests.notebooks import prose
from tests.notebooks.learner import NOTEBOOKS, read, sources

ENGLISH = [name.removeprefix("en/") for name in NOTEBOOKS if name.startswith("en/")]


def without_labels(source):
    """Code that is there to be read has its labels translated, and a font for them."""
    tree = ast.parse(re.sub(".*matplotlib_fontja.*", "", source))
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            node.values = []
        elif isinstance(node, ast.Constant) and re.match(r"[A-Z][a-z]|.*[^ -~]", str(node.value)):
            node.value = ""
    return ast.dump(tree)


def outline(name):
    """All but the words: the code, the tags, the checked numbers and where the links lead."""
    found = []
    for cell in read(name).cells:
        if cell.cell_type == "code":
            same = re.sub(r'set_language\("\w+"\)', "", cell.source)
            same = without_labels(same) if AS_SAVED in cell.metadata.get("tags", ()) else same
        else:
            links = [re.sub(r"#.*|\.\./(en|ja)/", "", link) for link in prose.links(cell.source)]
            same = sorted(prose.CHECK.findall(cell.source)), sorted(links)
        found.append((cell.metadata.get("tags"), same))
    return found


def test_the_courses_have_the_same_notebooks():
    assert [name.removeprefix("ja/") for name in NOTEBOOKS if name.startswith("ja/")] == ENGLISH


@pytest.mark.parametrize("name", ENGLISH)
def test_twins_differ_only_in_their_words(name):
    assert outline(f"ja/{name}") == outline(f"en/{name}")
    for text in sources(f"ja/{name}", "markdown"):
        assert re.search("[ぁ-ん]", text)
        assert all(lettering.can_draw(letter) for letter in text if not letter.isspace())


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_bold_type_is_closed(name):
    """Markdown leaves the stars showing when they stand between a Japanese mark and a letter."""
    for text in sources(name, "markdown"):
        assert "**" not in MarkdownIt().enable("table").render(text)
