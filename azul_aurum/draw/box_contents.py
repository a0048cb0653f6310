"""Lay out what is in a game's box: a small drawing of each kind of piece, with its name under it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from azul_aurum.core.language import _, listed
from azul_aurum.draw import lettering
from azul_aurum.draw.colours import WHITE
from azul_aurum.draw.shapes import Point
from azul_aurum.draw.sketch import LINE_HEIGHT, WIDEST, Sketch

_COLUMNS = 3
_CELL_WIDTH, _CELL_HEIGHT = 110, 116
_LABEL_SIZE = 13


class BoxItem(NamedTuple):
    """One kind of piece, such as the tiles."""

    name: str
    draw: Callable[[Sketch, Point], None]
    """Draws the piece round a point, at most 96 wide and 66 high."""


def contents_sketch(items: Sequence[BoxItem], background: str) -> Sketch:
    """Draw the items in rows of three, on a dark background."""
    rows = [items[first : first + _COLUMNS] for first in range(0, len(items), _COLUMNS)]
    alt = _("In the box: {items}.", items=listed(item.name for item in items))
    sketch = Sketch(WIDEST, len(rows) * _CELL_HEIGHT + 14, background, alt)
    for down, row in enumerate(rows):
        for across, item in enumerate(row):
            x, y = WIDEST / 2 + (across - (len(row) - 1) / 2) * _CELL_WIDTH, 50 + down * _CELL_HEIGHT
            item.draw(sketch, (x, y))
            draw_label(sketch, (x, y + 47), item.name)
    return sketch


def draw_label(sketch: Sketch, at: Point, text: str, width: float = _CELL_WIDTH - 4) -> None:
    """Write a piece's name in white, centred on `at`. If it is too long, it goes on underneath."""
    for number, line in enumerate(lettering.wrapped(text, _LABEL_SIZE, width, True)):
        y = at[1] + number * _LABEL_SIZE * LINE_HEIGHT
        sketch.text((at[0], y), line, _LABEL_SIZE, WHITE, bold=True, room=width)
