"""A QR code as a picture."""

from functools import lru_cache
from itertools import groupby

from azul_aurum.draw.colours import WHITE
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import joined, polygon
from azul_aurum.draw.sketch import Sketch

_SIDE = 320
_QUIET_ZONE = 4
"""How many squares wide the blank border is, as the standard asks."""


@lru_cache(maxsize=8)
def qr_panel(address: str) -> Panel:
    """Draw the code of an address."""
    # Imported here, since few screens have a code.
    import segno

    squares = segno.make_qr(address).matrix
    sketch, size = Sketch(_SIDE, _SIDE, WHITE, address), _SIDE / (len(squares) + 2 * _QUIET_ZONE)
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
