"""Players' names in pictures, in scripts that the table of widths does not cover."""

import io
import json
from xml.etree import ElementTree

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib import font_manager
from PIL import Image

from azul_aurum import Record, aurum, azul, widgets
from azul_aurum.draw import Picture, fonts, painter, picture, svg
from azul_aurum.draw.sketch import Text
from azul_aurum.draw.standings import score_chart, table_panel
from azul_aurum.teach.lab.standings import standings
from azul_aurum.widgets.board import BoardWidget

KOREAN, HEBREW, ARABIC, HINDI = "민준", "דנה", "ليلى", "अनिका"
TABLES = [(azul, 2), (aurum, 3), (aurum, 4)]


@pytest.fixture
def installed(monkeypatch):
    """The computer's fonts: none, until a test adds some."""

    def forget():
        for cached in (fonts._system_files, fonts._file_for, fonts.outline):
            cached.cache_clear()

    files = []
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: files)
    forget()
    yield files
    forget()


def font_with(letters, path, *, outlines=True):
    """Write a font in which each of these letters is a triangle."""
    pen, builder = TTGlyphPen(None), FontBuilder(1000)
    if outlines:
        pen.moveTo((0, 0))
        pen.lineTo((450, 800))
        pen.lineTo((900, 0))
        pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "triangle": pen.glyph()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "triangle"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": path.stem, "styleName": "Regular", "psName": path.stem})
    builder.setupPost()
    builder.save(path)
    return str(path)


def pictures(module, players, second):
    names = ["Zoë", second, "太郎", "Иван"][:players]
    record = Record.start(module.Game.new(players, seed=1), names=names)
    scores = standings(record)
    rows = [["Round", "1"], *([side, "7"] for side in scores.sides)]
    table = table_panel(rows, [1], f"{second} won.", names)
    return picture(record), Picture([[score_chart(scores, 1)]]), Picture([[table]])


def words(sketch):
    return " ".join(stroke.text for stroke in sketch.strokes if isinstance(stroke, Text))


def painted_words(drawn):
    return words(painter.with_stand_ins(drawn.sheet())[0])


@pytest.mark.parametrize("name", [HEBREW, ARABIC])
@pytest.mark.parametrize(("module", "players"), TABLES)
def test_hebrew_and_arabic_need_no_font_of_the_computers(name, module, players, installed):
    for drawn in pictures(module, players, name):
        assert name in painted_words(drawn)
        assert drawn.captions == ()


def test_a_name_is_read_from_the_right_with_its_letters_joined_and_its_line_in_order(installed):
    def left_end(text):
        """Return the outline of the letter that is painted furthest left."""
        first = min(fonts.outline(text, False)[0].to_polygons(), key=lambda shape: shape[:, 0].min())
        return np.round(first - first.min(axis=0), 3).tolist()

    assert left_end(HEBREW) == left_end(HEBREW[-1]) != left_end(HEBREW[0])
    assert left_end(f"{HEBREW}: 12 points.") == left_end(HEBREW)
    assert fonts.outline(ARABIC, False)[1] < 0.8 * sum(fonts.outline(letter, False)[1] for letter in ARABIC)


def test_a_name_is_painted_in_a_font_that_the_computer_has(installed, tmp_path):
    (tmp_path / "broken.ttf").write_text("not a font")
    installed.append(str(tmp_path / "broken.ttf"))
    installed.append(font_with(KOREAN, tmp_path / "Blank.ttf", outlines=False))
    installed.append(font_with(KOREAN, tmp_path / "Triangles.ttf"))
    drawn = picture(azul.Board.parse("score=3"), names=[KOREAN])
    assert (KOREAN in painted_words(drawn), drawn.captions) == (True, ())
    assert fonts.outline(KOREAN, False)[1] == pytest.approx(1.9, abs=0.01)
    assert Image.open(io.BytesIO(drawn.to_bytes("png"))).height == 3 * drawn.sheet().height


@pytest.mark.parametrize("name", [KOREAN, HINDI, "Ann 민"])
@pytest.mark.parametrize(("module", "players"), TABLES)
def test_without_a_font_a_name_has_a_stand_in_and_the_user_is_told(name, module, players, installed):
    for drawn in pictures(module, players, name):
        assert "Player 2" in painted_words(drawn)
        assert drawn.captions == (f"Player 2: {name}",)
        saved = words(painter._with_font_note(drawn.sheet()))
        assert "no font for some names or words here, so they are shown as “Player 2”" in saved


def test_a_saved_file_and_a_cells_output_both_say_what_could_not_be_shown(installed):
    drawn = picture(azul.Board.parse("score=3"), names=[KOREAN], labels={"floor": f"1 {HINDI}"})
    assert Image.open(io.BytesIO(drawn.to_bytes("png"))).height > 3 * (drawn.sheet().height + 30)
    assert drawn.captions == (f"Player 1: {KOREAN}", f"…: {HINDI}")
    assert f"Player 1: {KOREAN}</p>" in drawn._repr_mimebundle_()[0]["text/html"]


@pytest.mark.parametrize("name", [KOREAN, HEBREW, ARABIC, HINDI])
def test_a_browser_is_always_given_the_real_name(name, installed):
    for drawn in pictures(azul, 2, name):
        lines = [each.text for each in ElementTree.fromstring(svg.to_file(drawn.sheet())).findall("{*}text")]
        assert name in [line.strip("\u200e") for line in lines]
        assert "Player 2" not in lines


def test_a_widget_in_jupyter_gives_a_name_without_a_font_as_text(installed):
    def boards(widget):
        inside = (board for child in getattr(widget, "children", ()) for board in boards(child))
        return [widget] if isinstance(widget, BoardWidget) else list(inside)

    (board,) = boards(widgets.score_keeper("azul", names=[KOREAN, ARABIC]))
    assert json.loads(board.scene)["captions"] == [f"Player 1: {KOREAN}"]
