"""A QR code as a picture."""

from collections.abc import Sequence
from itertools import groupby

from azul_aurum.draw.colours import WHITE
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import joined, polygon
from azul_aurum.draw.sketch import Sketch

_SIDE = 200
_QUIET_ZONE = 4
"""How many squares wide the blank border is, as the standard asks."""


def qr_panel(squares: Sequence[Sequence[int]], alt: str) -> Panel:
    """Draw a code from its rows of squares, in which 1 is dark."""
    sketch, size = Sketch(_SIDE, _SIDE, WHITE, alt), _SIDE / (len(squares) + 2 * _QUIET_ZONE)
    runs = []
    for row, dark_or_light in enumerate(squares, _QUIET_ZONE):
        column, top, bottom = _QUIET_ZONE, row * size, (row + 1) * size
        for is_dark, run in groupby(dark_or_light):
            left, column = column * size, column + len(list(run))
            if is_dark:
                runs.append(
                    polygon((left, top), (column * size, top), (column * size, bottom), (left, bottom))
                )
    # As one shape, it has no hairlines between its rows.
    sketch.shape(joined(*runs), "#000000")
    return Panel("code", sketch)
