import io
import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from azul_aurum import InvalidInput, aurum, azul
from azul_aurum.draw import lettering, picture
from azul_aurum.draw.aurum.cards import card_sketch
from tests.games import MODULES, positions

BOARD = azul.Board.parse("wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12")


def grey(sketch, box=None):
    image = sketch.image(1).convert("L")
    return np.asarray(image.crop((box.x, box.y, box.right, box.bottom)) if box else image, dtype=float)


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
    assert all(map(lettering.has_glyph, "太郎の壁↓−"))
    assert lettering.wrapped("あいうえ。おか", 10, 45) == ["あいう", "え。おか"]


def test_drawing_leaves_pyplot_and_rcparams_alone():
    code = (
        "import sys, matplotlib; before = matplotlib.rcParams.copy(); from azul_aurum import azul, draw; "
        "draw.picture(azul.Game.new(), names=['太郎', '']).to_bytes('png'); "
        "print(dict.__eq__(matplotlib.rcParams, before), 'matplotlib.pyplot' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["True", "False"]
