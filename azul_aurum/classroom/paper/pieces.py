"""Each game's pieces with their names, so that a question still makes sense in black and white."""

from azul_aurum.aurum.cards import GOLD, METALS, suit_name
from azul_aurum.azul.tiles import COLOURS, MARKER, colour_name
from azul_aurum.classroom.paper.pages import Block
from azul_aurum.core.language import _
from azul_aurum.draw.aurum.cards import INKS, SIGNS
from azul_aurum.draw.azul.tiles import tile
from azul_aurum.draw.shapes import Box, placed
from azul_aurum.draw.sketch import Sketch

_SIZE = 24


def _tile(colour: str) -> Sketch:
    sketch = Block(_SIZE, _SIZE)
    tile(sketch, Box(0, 0, _SIZE, _SIZE), colour)
    return sketch


def _sign(suit: str) -> Sketch:
    sketch = Block(_SIZE - 4, _SIZE)
    sketch.shape(placed(SIGNS[suit], _SIZE / 2 - 2, _SIZE / 2, 9), edge=INKS[suit], width=1.8)
    return sketch


def legend(game: str, width: float) -> Block:
    if game == "azul":
        pieces = [(_tile(colour), colour_name(colour)) for colour in COLOURS]
        pieces.append((_tile(MARKER), _("first-player marker")))
    else:
        pieces = [(_sign(suit), suit_name(suit)) for suit in METALS + GOLD]
    row = Block(0, _SIZE + 8)
    for picture, name in pieces:
        row.paste(picture, row.width, 1)
        row.width += picture.width + 6
        row.width += row.text((row.width, _SIZE / 2 + 1), name, 12, align="left") + 20
    block = Block(width)
    block.add(row)
    return block
