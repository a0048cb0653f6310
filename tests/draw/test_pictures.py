import html
import io
import json
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.ticker import MaxNLocator
from PIL import Image
from pypdf import PdfReader

from azul_aurum import InvalidInput, aurum, azul
from azul_aurum.draw import Picture, charts, lettering, painter, picture
from azul_aurum.draw.aurum.cards import card_sketch
from azul_aurum.draw.review import review_picture
from azul_aurum.draw.sketch import Shape, Text
from azul_aurum.teach.coach.findings import Findings
from azul_aurum.teach.coach.review import Decision, Review
from scripts import text_widths
from tests.games import MODULES, played_out, positions

BOARD = azul.Board.parse("wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12")


def grey(sketch, box=None):
    image = painter.image(sketch, 1).convert("L")
    return np.asarray(image.crop((box.x, box.y, box.right, box.bottom)) if box else image, dtype=float)


def words(drawn):
    return [stroke.text for stroke in drawn.sheet().strokes if isinstance(stroke, Text)]


def all_differ(images):
    return all((abs(one - other) > 15).mean() > 0.04 for one, other in combinations(images, 2))


@pytest.mark.parametrize("name", MODULES)
@settings(max_examples=30)
@given(data=st.data())
def test_every_spot_lies_inside_its_panel_and_has_a_name(name, data):
    for panel in picture(data.draw(positions(name))).panels:
        assert panel.sketch.alt
        for spot in panel.sketch.spots:
            box = spot.reach or spot.box
            assert spot.spoken
            assert 0 <= box.x < box.right <= panel.sketch.width
            assert 0 <= box.y < box.bottom <= panel.sketch.height


def test_tiles_and_empty_squares_all_differ_in_greyscale():
    sketch = picture(azul.Wall.parse("xxxxx/...../...../...../.....")).panels[0].sketch
    assert all_differ([grey(sketch, spot.box) for spot in sketch.spots[:10]])


def test_metals_differ_in_greyscale():
    assert all_differ([grey(card_sketch(card, "card")) for card in aurum.Cards.parse("B3 C3 P3 S3 Z3 G3")])


@pytest.mark.parametrize(
    "overlay",
    [
        {"highlight": "Line 2"},
        {"wrong": ["floor"]},
        {"runs": azul.score_round(BOARD).tiles[0]},
        {"arrows": [("line 1", "wall 1, 5")]},
        {"labels": {"wall 3,3": "$x$ <b> 太郎"}},
    ],
    ids=lambda overlay: next(iter(overlay)),
)
def test_each_overlay_shows_and_changes_the_digest(overlay):
    plain, marked = picture(BOARD), picture(BOARD, **overlay)
    assert (grey(plain.sheet()) != grey(marked.sheet())).sum() > 100
    assert repr(plain) != repr(marked)


def test_mistakes_get_a_message():
    with pytest.raises(InvalidInput, match="no spot “line 6”"):
        picture(BOARD, highlight="line 6")
    with pytest.raises(InvalidInput, match="Cannot draw"):
        picture("wall=...")
    with pytest.raises(InvalidInput, match="png, svg or pdf"):
        picture(BOARD).save("board.gif")


def test_a_picture_saves_in_three_formats(tmp_path):
    for ending, start in (("png", b"\x89PNG"), ("svg", b"<?xml"), ("PDF", b"%PDF")):
        picture(BOARD, names=["$\\frac{"]).save(tmp_path / f"board.{ending}")
        assert (tmp_path / f"board.{ending}").read_bytes().startswith(start)
    assert Image.open(io.BytesIO((tmp_path / "board.png").read_bytes())).width > 900


def test_japanese_has_glyphs_and_wraps_without_spaces():
    assert lettering.can_draw("太郎の壁↓−")
    assert lettering.wrapped("あいうえ。おか", 10, 45) == ["あいう", "え。おか"]


def test_drawing_leaves_pyplot_and_rcparams_alone():
    code = (
        "import sys, matplotlib; before = matplotlib.rcParams.copy(); from azul_aurum import azul, draw; "
        "draw.picture(azul.Game.new(), names=['太郎', '']).to_bytes('png'); "
        "print(dict.__eq__(matplotlib.rcParams, before), 'matplotlib.pyplot' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["True", "False"]


def test_pictures_need_only_the_standard_library():
    code = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(["matplotlib", "matplotlib_fontja", "numpy", "PIL"]))
from azul_aurum import aurum, azul, draw
from azul_aurum.draw.charts import Chart, Series, chart_sketch
for module in pkgutil.walk_packages(draw.__path__, "azul_aurum.draw."):
    if not module.name.endswith((".painter", ".fonts")):
        importlib.import_module(module.name)
for game in (azul.Game.new(), aurum.Game.new()):
    assert draw.picture(game, labels={min(draw.picture(game).spots): "太郎"}).sheet().strokes
assert chart_sketch(Chart("Chart", (Series("one", ((0, 1), (9, 7))),), "x", ((0, "0"),))).spots
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_pixels_need_no_figure():
    code = (
        "import sys; from azul_aurum import azul, draw; sheet = draw.picture(azul.Game.new()).sheet(); "
        "from azul_aurum.draw import painter; painter.jpeg(sheet, 2.5), painter.small_png(sheet); "
        "sys.exit('matplotlib.figure' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_kept_backdrop_changes_no_pixel():
    for board in (
        BOARD,
        azul.Board.parse("wall=BY.K./...../...../...../..... floor=K"),
        azul.Board.parse(""),
    ):
        sketch = picture(board).panels[0].sketch
        assert sketch.backdrop
        assert (grey(sketch) == grey(replace(sketch, backdrop=0))).all()


def test_the_table_of_widths_is_that_of_the_fonts():
    assert json.loads(lettering.WIDTHS.read_bytes()) == text_widths.table()


def test_pictures_compare_by_value():
    one, same = (picture(BOARD, highlight="line 1") for _twice in range(2))
    assert one.sheet() is not same.sheet()
    assert (one, one.sheet(), hash(one)) == (same, same.sheet(), hash(same))
    assert one.sheet() != picture(BOARD, highlight="line 2").sheet()


@pytest.mark.parametrize(
    "marks",
    [
        {"labels": ["a"]},
        {"labels": "line 1"},
        {"labels": 3},
        {"labels": {1: "a"}},
        {"highlight": 2},
        {"highlight": [["line 1"]]},
        {"wrong": True},
        {"runs": 4},
        {"runs": [None]},
        {"runs": azul.score_round(BOARD)},
        {"arrows": [1, 2]},
        {"arrows": ("line 1", "floor")},
        {"arrows": [("line 1", 7)]},
        {"names": "Ann"},
        {"names": [5]},
    ],
    ids=str,
)
def test_marks_of_the_wrong_shape_get_a_message(marks):
    with pytest.raises(InvalidInput):
        picture(BOARD, **marks)


def test_a_card_names_its_own_spot():
    cards = aurum.Cards.parse("B3 C4")
    assert picture(cards, highlight=cards[0]) == picture(cards, highlight="B3")


def test_stars_count_a_golds_points_and_nothing_else():
    def stars(sketch):
        return sum(isinstance(s, Shape) and s.path.data.count("L") == 9 for s in sketch.strokes)

    golds = aurum.Cards.parse("G0 G3 G5 G8")
    assert [stars(card_sketch(card, "")) for card in (*golds, None)] == [0, 1, 2, 3, 0]
    assert words(picture(golds[2])) == ["5", "gold"]
    game = aurum.Game.new(seed=1)
    assert stars(picture(game).sheet()) == sum(card.points for card in game.supply)


def test_a_label_on_offered_tiles_lies_on_no_other_colour():
    game = azul.Game.parse("factories=BYRK centre=BYYRRKKWWW | score=0 | score=0")
    for name in ("1B", "1Y", "1R", "1K", "CB", "CR", "CW"):
        (sketch,) = (
            p.sketch for p in picture(game, labels={name: "A"}).panels if "A" in words(Picture([[p]]))
        )
        letter = sketch.strokes[-1]
        x, y = letter.x + 4, letter.y - 8  # its apex
        under = {
            spot.name
            for spot in sketch.spots
            if (box := spot.reach) and box.x <= x <= box.right and box.y <= y <= box.bottom
        }
        assert under == {name}


def test_the_review_chart_speaks_of_moves_in_rounds():
    turns = played_out(azul.Game.new(seed=1)).turns
    chosen = [*turns[:2], next(turn for turn in turns if turn.before.round == 2)]
    decisions = tuple(
        Decision(game, move, Findings(((move, lead),))) for lead, (game, move, _after) in enumerate(chosen, 5)
    )
    assert "5 at move 1 of round 1, 6 at move 2 of round 1, 7 at move 1 of round 2." in (
        review_picture(Review(0, decisions, ())).alt
    )


@pytest.mark.parametrize("span", [(0, 1), (0, 5), (-5, 10.8), (0, 87), (-31.5, 12), (0, 1200)])
@pytest.mark.parametrize("whole", [False, True])
def test_a_charts_levels_are_round_numbers(span, whole):
    expected = MaxNLocator(6, steps=[1, 2, 5, 10], integer=whole).tick_values(*span)
    assert charts._round_numbers(*span, 6, whole=whole) == pytest.approx(list(expected))


def test_a_charts_last_label_stays_within_the_picture():
    series = charts.Series("tries", ((0, 1), (4, 7)))
    sketch = charts.chart_sketch(charts.Chart("Chart", (series,), "x", ((0, "1"), (4, "10,000"))))
    [label] = [each for each in sketch.strokes if isinstance(each, Text) and each.text == "10,000"]
    assert label.x + lettering.text_width(label.text, label.size) <= sketch.width


def test_saved_pictures_carry_their_words():
    drawn = picture(BOARD, names=["<太郎>"])
    assert Image.open(io.BytesIO(drawn.to_bytes("png"))).text["Description"] == drawn.alt
    assert f"<title>{html.escape(drawn.alt, quote=False)}</title>" in drawn.to_bytes("svg").decode()
    assert PdfReader(io.BytesIO(drawn.to_bytes("pdf"))).metadata.subject == drawn.alt
    data, metadata = drawn._repr_mimebundle_()
    assert metadata["image/png"]["alt"] == drawn.alt
    assert f'alt="{html.escape(drawn.alt)}"' in data["text/html"]
