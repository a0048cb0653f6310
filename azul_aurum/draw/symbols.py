"""Simple symbols that belong to neither game, such as a flask for a lab. Each fills a square of 56 pixels."""

from typing import NamedTuple

from azul_aurum.draw.colours import NONE, PAPER
from azul_aurum.draw.shapes import Box, Path, circle, joined, polygon, polyline, rounded
from azul_aurum.draw.sketch import Sketch

_YELLOW = "#f7bd2e"


class Symbol(NamedTuple):
    """A pale line drawing over one patch of yellow."""

    lines: Path
    patch: Path


SYMBOLS = {
    "flag": Symbol(polyline((18, 13), (18, 44)), polygon((20, 13), (43, 13), (37, 22), (43, 31), (20, 31))),
    "trophy": Symbol(
        Path("M17,17 L12,17 Q11,26 18,28 M39,17 L44,17 Q45,26 38,28 M28,36 L28,43 M20,43 L36,43"),
        Path("M18,12 L38,12 L38,24 C38,39 18,39 18,24 Z"),
    ),
    "target": Symbol(joined(circle(28, 28, 17), circle(28, 28, 10)), circle(28, 28, 5)),
    "play": Symbol(circle(28, 28, 17), polygon((23, 19), (38, 28), (23, 37))),
    "bulb": Symbol(
        Path("M23,39 L33,39 M25,44 L31,44"), Path("M23,35 C8,18 20,10 28,10 C36,10 48,18 33,35 Z")
    ),
    "flask": Symbol(
        Path("M21,12 L35,12 M24,12 L24,24 L14,41 Q13,44 16,44 L40,44 Q43,44 42,41 L32,24 L32,12"),
        polygon((20, 32), (36, 32), (42, 44), (14, 44)),
    ),
    "pencil": Symbol(
        Path("M28,15 L13,15 L13,43 L41,43 L41,28"), polygon((23, 33), (25, 25), (40, 10), (46, 16), (31, 31))
    ),
    "chart": Symbol(
        polyline((12, 13), (12, 43), (44, 43)),
        joined(*(rounded(Box(x, top, 7, 39 - top), 1) for x, top in ((17, 29), (27, 15), (37, 22)))),
    ),
    "die": Symbol(rounded(Box(13, 13, 30, 30), 6), joined(*(circle(at, at, 3.2) for at in (21, 28, 35)))),
    "robot": Symbol(
        joined(rounded(Box(13, 20, 30, 23), 6), Path("M28,20 L28,16 M23,37 L33,37")),
        joined(circle(22, 29, 3.2), circle(34, 29, 3.2), circle(28, 12, 3.5)),
    ),
    "book": Symbol(
        Path("M28,18 Q20,13 11,15 L11,39 Q20,37 28,42 Q36,37 45,39 L45,15 Q36,13 28,18 L28,42"),
        polygon((34, 15), (40, 14), (40, 29), (37, 26), (34, 29)),
    ),
}


def draw_symbol(sketch: Sketch, name: str) -> None:
    lines, patch = SYMBOLS[name]
    sketch.shape(patch, _YELLOW)
    sketch.shape(lines, NONE, PAPER, 2.6)
