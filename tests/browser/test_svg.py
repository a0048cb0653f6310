"""The SVG painter, as Chromium shows it, against matplotlib."""

import io
import re
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageFilter

from azul_aurum import azul, bots, set_language
from azul_aurum.app.base.controller import Event
from azul_aurum.app.exercises import odds
from azul_aurum.classroom.fonts import web_fonts
from azul_aurum.draw import Picture, painter, picture, svg
from azul_aurum.draw.lettering import text_width
from azul_aurum.draw.review import review_picture
from azul_aurum.draw.sketch import Role, Shape, Sketch, Text
from azul_aurum.draw.standings import table_panel
from azul_aurum.teach.coach.findings import Findings
from azul_aurum.teach.coach.review import Decision, Review
from azul_aurum.widgets.hosting import using_host
from tests.app.test_contract import CALLS, random_event, refused
from tests.games import played_out
from tests.hosts import BARE

BOARD = azul.Board.parse("wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12")
SCALE = 2
TOLERANCE = 22
"""Of 255, in any colour of any pixel, once both are blurred a little. Edges differ by up to 17."""


@pytest.fixture(scope="module")
def fonts():
    return web_fonts("太郎")


@pytest.fixture(scope="module")
def page(browser, fonts):
    page = browser.new_page(device_scale_factor=SCALE)
    page.route("**/fonts/*", lambda route: route.fulfill(body=fonts[route.request.url.rpartition("/")[2]]))
    html = '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="fonts/fonts.css"><body style="margin:0">'
    page.route("**/page", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto("http://127.0.0.1/page")
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
    yield page
    page.close()


def shown(page, sketch):
    size = {"width": int(sketch.width), "height": int(sketch.height)}
    page.set_viewport_size(size)
    page.evaluate("(svg) => { document.body.innerHTML = svg }", svg.inline(sketch))
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def difference(seen, sketch):
    painted = painter.image(sketch, SCALE).convert("RGB").crop((0, 0, *seen.size))
    one, other = (
        np.asarray(each.reduce(SCALE).filter(ImageFilter.BoxBlur(1)), np.int16) for each in (seen, painted)
    )
    apart = abs(one - other)
    for line in sketch.strokes:
        if isinstance(line, Text):
            # Letters' edges differ more. Most of all in bold Japanese, which each painter thickens in its own way.
            leeway = 6 if line.bold and re.search("[ぁ-鿿]", line.text) else 3
            right = line.x + text_width(line.text, line.size, line.bold)
            top, left = max(0, int(line.y - line.size)), max(0, int(line.x - 2))
            apart[top : int(line.y + 6), left : int(right + 3)] //= leeway
    return apart.max()


def screens(session, events):
    """The first, then each tab's, then those after some random events."""
    views, rng = session.views, Random(1)
    yield views.screen()
    for tab in views.screen().rows.tabs:
        views.handle(Event(tab.name))
        yield views.screen()
    for _event in range(events):
        refused(views, random_event(views.screen(), rng))
        if isinstance(session.controller, odds.OddsController):
            session.settle()
        yield views.screen()


def pictures(events):
    with pytest.MonkeyPatch.context() as patch, using_host(BARE):
        patch.setattr(odds, "BATCHES", (1, 10, 50))
        for make in CALLS.values():
            yield from (screen.picture for screen in screens(make(), events) if screen.picture)
    yield Picture(
        [[table_panel([["Round", "1"], ["Ann", "7"], ["Ben", "5"]], [1], "Ann won.", ["Ann", "Ben"])]]
    )
    turns = played_out(azul.Game.new(seed=1), moves=9).turns
    decisions = (
        Decision(game, move, Findings(((move, lead % 4),))) for lead, (game, move, _after) in enumerate(turns)
    )
    yield review_picture(Review(0, tuple(decisions), ()))
    yield picture(bots.match("azul", ["random", "greedy"], games=2, workers=1, progress=False))


def marked():
    return picture(
        BOARD,
        names=["Zoë  <太郎>"],
        highlight="line 2",
        wrong="floor",
        runs=azul.score_round(BOARD).tiles[0],
        arrows=[("line 1", "wall 1,5")],
        labels={"wall 4,3": "$x$ & <b>"},
    ).sheet()


def sheets(events, width=1300, height=1500):
    """One panel of each kind and size, many to a sheet."""
    kinds = {
        (re.sub(r"\d", "", panel.name), panel.sketch.width, panel.sketch.height): panel.sketch
        for drawn in pictures(events)
        for panel in drawn.panels
    }
    sheet, x, y, tallest = Sketch(width, height), 0, 0, 0
    for sketch in sorted([marked(), *kinds.values()], key=lambda sketch: -sketch.height):
        if x + sketch.width > width:
            x, y = 0, y + tallest
        if y + sketch.height > height:
            yield replace(sheet, height=y)
            sheet, y = Sketch(width, height), 0
        tallest = tallest if x else sketch.height
        sheet.paste(sketch, x, y)
        x += sketch.width
    yield replace(sheet, height=y + tallest)


@pytest.mark.parametrize(("language", "events"), [("en", 12), ("ja", 0)])
def test_every_kind_of_picture_is_as_matplotlib_paints_it(page, language, events):
    set_language(language)
    for sheet in sheets(events):
        assert difference(shown(page, sheet), sheet) < TOLERANCE


def test_the_comparison_notices_a_stroke_that_is_missing_or_misplaced(page):
    sketch = marked()
    seen = shown(page, sketch)
    assert difference(seen, sketch) < TOLERANCE
    # The faintest shape, an empty square of the wall; a frame, and a label.
    for role, kind in ((Role.SQUARE, Shape), (Role.MARK, Shape), (Role.INK, Text)):
        found = [n for n, each in enumerate(sketch.strokes) if each.role == role and isinstance(each, kind)]
        at = found[-2]
        before, stroke, after = sketch.strokes[:at], sketch.strokes[at], sketch.strokes[at + 1 :]
        assert difference(seen, replace(sketch, strokes=before + after)) > TOLERANCE
        assert difference(seen, replace(sketch, strokes=[*before, stroke.moved(2, 2, 1), *after])) > TOLERANCE


def test_text_stays_text(page):
    words = '<b a="1">&amp;\'</text>'
    sketch = Sketch(300, 40, alt=f"{words}\x00")
    sketch.text((150, 20), words)
    shown(page, sketch)
    assert (page.text_content("svg text"), page.get_attribute("svg", "aria-label")) == (words, words)
    assert page.locator("svg *").count() == 2
    assert list(ElementTree.fromstring(svg.to_file(sketch)).itertext()) == [words, words]


def test_a_file_stands_alone_and_pictures_can_share_a_page(browser):
    sketch = marked()
    assert not re.search(r"\bid=|href|url\(|class=(?!\"aa-label)", svg.inline(sketch))
    page = browser.new_page(device_scale_factor=SCALE, viewport={"width": int(sketch.width), "height": 200})
    page.route("**/*", lambda route: route.fulfill(body=svg.to_file(sketch), content_type="image/svg+xml"))
    page.goto("http://127.0.0.1/board.svg")
    assert page.locator("svg > path, svg > text").count() == len(sketch.strokes)
    name = page.locator("text", has_text="太郎")
    # Without our fonts, a line still has the width that it was measured to have.
    assert name.bounding_box()["width"] == pytest.approx(int(name.get_attribute("textLength")) / 10, abs=2)
    page.close()


def test_the_fonts_are_renamed_and_come_with_their_licences(fonts):
    assert all(name in fonts["LICENSE.txt"] for name in (b"Bitstream Vera", b"IPA Font License Agreement"))
    font = TTFont(io.BytesIO(fonts["japanese.woff"]))
    assert font["name"].getBestFullName() == svg.JAPANESE
    assert [ord(letter) in font.getBestCmap() for letter in "壁郎鬱"] == [True, True, False]
