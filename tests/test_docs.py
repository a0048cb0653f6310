"""The README and the docs: their examples run, their links resolve, and their lists are whole."""

import ast
import doctest
import inspect
import re
from pathlib import Path

import pytest

from azul_aurum.records.loading import from_bytes
from azul_aurum.teach.exercises.making import SYLLABUSES
from tests.notebooks import prose
from tests.test_public_api import pinned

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


def signatures(name):
    """Of the public calls that a name in the docs may mean, such as `save`, `sheet.save` or `azul.Rules`."""
    ending = (name if "." in name else f".{name}").lower()
    for public, line in pinned().items():
        if "(" in line and f".{public}".lower().endswith(ending):
            yield inspect.signature(eval(f"lambda {line[len(public) + 1 : -1]}: None"))


def agrees(written, signature, *, defaults=True):
    """An example must be callable. A signature must also have the code's names, order, defaults and `*`.

    `name=` alone stands for an option that is passed by name, and `...` for parameters left out.
    """
    shortened = re.match(r"\.\.\.(, )?", written)
    written = re.sub(r"=(?=,|$)", "=...", written[shortened.end() :] if shortened else written)
    try:
        shown = inspect.signature(eval(f"lambda {written}: None")).parameters.values()
    except SyntaxError:
        call = ast.parse(f"f({written})", mode="eval").body
        return binds(signature.bind, call.args, [keyword.arg for keyword in call.keywords])
    if not binds(signature.bind_partial if shortened else signature.bind, [], [p.name for p in shown]):
        return False
    code = signature.parameters
    passed = [p for p in shown if p.default not in (p.empty, code[p.name].default)]
    in_order = [p.name for p in shown if p.kind is not p.KEYWORD_ONLY and p not in passed]
    positional = [name for name, p in code.items() if p.kind is not p.KEYWORD_ONLY]
    wrong_default = defaults and any(p.default is not ... for p in passed)
    return in_order == positional[: len(in_order)] and not wrong_default


def binds(bind, arguments, keywords):
    try:
        bind(*arguments, **dict.fromkeys(keywords))
    except TypeError:
        return False
    return True


@pytest.mark.parametrize("page", PAGES)
def test_every_signature_is_the_codes(page):
    for name, written in re.findall(r"`([\w.]+)\(([^`\n]*)\)`", read(page)):
        if meant := list(signatures(name)):
            # Outside the reference, `wall="grey"` may be a value to pass rather than the default.
            defaults = page == "docs/reference.md"
            assert any(agrees(written, each, defaults=defaults) for each in meant), f"{name}({written})"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Record.start", "game, names=None"),
        ("sheet.enter", "sides, 0"),
        ("bots.make", '"azul", "strong", 100'),
        ("azul_lab", "text"),
        ("simulate", "tries=100"),
        ("score_tile", "wall, column, row"),
        ("score_tile", "wall, row"),
        ("drill", "game, topic, count="),
    ],
)
def test_a_wrong_signature_would_be_noticed(name, written):
    assert [agrees(written, signature) for signature in signatures(name)] == [False]


def test_the_readme_lists_every_page():
    assert {page for page in PAGES if page != "README.md"} <= set(prose.links(read("README.md")))


def test_the_example_file_loads():
    (text,) = re.findall("```json(.*?)```", read("docs/notation.md"), re.DOTALL)
    assert len(from_bytes(text.encode()).turns) == 2


def test_the_manual_names_every_kind_of_exercise():
    rows = [row.split("|") for row in read("docs/own-lessons.md").splitlines() if row.count("|") == 4]
    for column, syllabus in enumerate(SYLLABUSES.values(), 2):
        named = {name for row in rows for name in re.findall(r"`(\w+)`", row[column])}
        assert named == {*syllabus.kinds, *syllabus.tours, *syllabus.goals, *syllabus.topics}
