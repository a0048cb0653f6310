"""The offline copy's files. tests/browser/test_kit.py reads them in a browser."""

import html
import re
from urllib.parse import unquote

import nbformat
import pytest

from azul_aurum import cli
from azul_aurum.teach.exercises import making
from azul_aurum.teach.worksheets import WorksheetPlan
from tests.browser.harness import START_BUTTON, markdown, write_notebook
from tests.classroom.toys import OWN_CELLS

BOARD = "wall=xx.x./...../...../...../..... lines=W/BB/././. floor=M score=3"


def export(folder, out, *more):
    return cli.main(["export", str(out), *more, "--dir", str(folder), "--lang", "en"])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, out = tmp_path_factory.mktemp("course"), tmp_path_factory.mktemp("empty")
    write_notebook(
        folder / "en/00 start.ipynb",
        markdown("# A & B\n[on](azul/next.ipynb#The-end), [astray](absent.ipynb), [twin](../ja/00.ipynb)"),
        markdown(START_BUTTON, "jupyter-only"),
        "from azul_aurum import azul, teach, widgets\nsecret = 1",
        f"widgets.walk('azul', 'round', {BOARD!r})",
        f"widgets.predict('azul', 'tile', {BOARD!r}, question='<b>Mine</b> {{{{ 1 }}}}')",
        "widgets.challenge('azul', 'fill', 'factories=RRRY')",
        "widgets.drill('aurum', 'bids', seed=1)",
        "widgets.odds(teach.tile_odds(azul.Game.new(manual=True), 'R', among=1))",
        "widgets.trick_lab()",
        "azul.Board.parse('score=3')",
    )
    shown = nbformat.v4.new_code_cell("print('<i>', 'secret' in dir())", metadata={"tags": ["show-code"]})
    write_notebook(folder / "en/azul/next.ipynb", markdown("# Next\n## The end"), shown)
    write_notebook(folder / "en/azul/06_play.ipynb", markdown("# Play"))
    write_notebook(folder / "en/00_start.ipynb", "from azul_aurum import widgets\nwidgets.front_page()")
    write_notebook(folder / "ja/00.ipynb", markdown("# はじめに"))
    write_notebook(folder / "en/own.ipynb", *OWN_CELLS)
    assert export(folder, out) == 0
    return out


@pytest.fixture
def page(site):
    return (site / "lessons/en/00 start.html").read_text(encoding="utf-8")


def test_every_address_leads_to_a_file_of_the_copy(site):
    pages = list(site.rglob("*.html"))
    assert sorted(page.stem for page in pages) == ["00 start", "00_start", "06_play", "index", "next", "own"]
    for page in pages:
        for address in re.findall(r'(?:href|src)="(?!data:)([^"]*)"', page.read_text(encoding="utf-8")):
            path, _hash, heading = unquote(address).partition("#")
            target = (page.parent / (path or page.name)).resolve()
            assert target.is_relative_to(site.resolve())
            assert target.stat().st_size
            named = f'(id|data-step)="{re.escape(heading)}"'
            assert not heading or re.search(named, target.read_text(encoding="utf-8"))


def test_the_front_page_has_no_steps_and_links_to_those_lessons_that_are_there(site):
    page = (site / "lessons/en/00_start.html").read_text(encoding="utf-8")
    main, bar = page.split("</main>")
    links = re.findall('<a href="([^"]*?)#(.*?)"(.*?)</a>', main)
    assert ("azul/06_play.html", "start") in [(address, step) for address, step, _label in links]
    assert {address for address, _step, _label in links} == {
        "azul/06_play.html",
        "azul/next.html",
        "own.html",
        "00%20start.html",
    }
    assert re.search('<nav id="bar"[^>]* hidden>', bar)
    index = (site / "index.html").read_text(encoding="utf-8")
    assert re.findall('<a href="(.*?)"', index) == ["lessons/en/00_start.html"]


def test_every_step_and_answer_is_there_and_the_code_is_not(page):
    question = making.question("azul", "tile", BOARD)
    *_earlier, drilled = WorksheetPlan("aurum", ("bids",), 4, 1, "a4", 1).questions(0)
    challenge = making.challenge("azul", "fill", "factories=RRRY")
    steps = making.walk("azul", "round", BOARD).steps + challenge.working(challenge.start)
    wanted = [step.caption for step in steps] + [question.explain(slip) for slip in question.wrong_answers]
    wanted += [
        question.hint,
        drilled.working[0].caption,
        "The exact chance is 1/5",
        "only a picture",
    ]
    assert [text for text in wanted if text not in html.unescape(page)] == []
    assert page.count('<details class="answer">') == 7
    assert not re.search("secret|widgets\\.|commandlinker|<details[^>]* open|;base64", page)


def test_a_teachers_text_stays_text_and_lessons_share_nothing(site, page):
    assert "&lt;b&gt;Mine&lt;/b&gt; {{ 1 }}" in page
    assert "<title>A &amp; B</title>" in page
    second = (site / "lessons/en/azul/next.html").read_text(encoding="utf-8")
    assert "<code>print(" in second
    assert "&lt;i&gt; False" in second


def test_a_teachers_own_notebook_shows_as_in_jupyterlab(site):
    page = (site / "lessons/en/own.html").read_text(encoding="utf-8")
    assert page.count("<math") == 4
    for wanted in (
        "<mo>&lt;</mo>",
        "at $5 or $6",
        "<code>x^</code>",
        "<strong>strong</strong>",
        'src="data:image/svg+xml',
        "&quot;&lt;tile&gt;&quot;: 3",
        'alt="A &quot;board&quot;" width="200"',
        "updated",
    ):
        assert wanted in page
    assert not re.search("hidden value|IPython|outdated|日本語", page)


def test_a_failing_lesson_is_named_and_leaves_nothing_behind(tmp_path, capsys):
    cell = "from azul_aurum import widgets\nwidgets.predict('azul', 'tile', 'score=1')"
    write_notebook(tmp_path / "course/bad.ipynb", cell)
    assert export(tmp_path / "course", tmp_path / "out") == 2
    assert "bad.ipynb: No line is full" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
