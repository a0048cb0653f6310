"""A lesson's title is shown as it was typed."""

import html
import re
from types import SimpleNamespace

import pytest

from azul_aurum import cli
from azul_aurum.classroom.lessons import choose_lessons
from azul_aurum.classroom.page import lesson_html
from tests.browser.harness import markdown, write_notebook


@pytest.mark.parametrize(
    "title",
    ["Q&A_week 1", "_one_ `two` ~~three~~", "[a](b) &amp; {{ c }}", "$a or b$, $5", "C #", "1. 宿題!"],
)
def test_a_new_lessons_title_stays_text_all_over_its_page(tmp_path, title):
    assert cli.main(["new", title, "--dir", str(tmp_path)]) == 0
    lessons = choose_lessons(tmp_path, [], "en")
    (lesson,) = lessons.values()
    page = lesson_html("lesson.html", lesson, lessons, lambda _lesson: "here", mode="still", static="")
    for place in ("title", "h1", 'span id="title"', 'h2 id="ended"', 'a href="here"'):
        written = re.search(f"<{place}[^>]*>(.*?)</{place.split()[0]}>", page)[1]
        assert html.unescape(re.sub("</?span>", "", written)) == title


@pytest.mark.parametrize(
    ("source", "title"),
    [
        ("# **Big** `code` <small>and</small> [link](a.ipynb) ![](a.png)", "Big code and link"),
        ("```python\n# a comment\n```\n\nUnderlined\n===", "Underlined"),
        ("## Only a step", "mine"),
    ],
)
def test_a_teachers_own_title_loses_its_markup(tmp_path, source, title):
    write_notebook(tmp_path / "mine.ipynb", markdown(source))
    assert choose_lessons(tmp_path, [], "en")["mine.ipynb"].title == title


@pytest.mark.parametrize(("title", "typed"), [("Q&A", '"Q&A.ipynb"'), ("-1", "./-1.ipynb")])
def test_the_command_to_show_it_can_be_pasted_on_windows(tmp_path, monkeypatch, capsys, title, typed):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("azul_aurum.cli.new.sys", SimpleNamespace(platform="win32"))
    assert cli.main(["new", "--", title]) == 0
    assert capsys.readouterr().out.endswith(f"--dir azul-aurum-lessons {typed}\n")
    assert choose_lessons("azul-aurum-lessons", [typed.strip('"')], "en")
