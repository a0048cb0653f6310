"""The pictures that stand for Azul and for its lessons."""

from azul_aurum.draw.azul.tiles import tile
from azul_aurum.draw.colours import NAVY, PAPER, SHADOW, WHITE, mix
from azul_aurum.draw.shapes import Box, Point, circle, petal, placed, rosette
from azul_aurum.draw.sketch import Sketch

GROUND = "#17437e"
"""The colour behind these pictures."""
_PLATE_RIM = rosette(petal(0.82, 0.97, 0.07), 16)


def draw_cover(sketch: Sketch) -> None:
    """Draw a factory in front of a wall that is being tiled."""
    draw_mosaic(sketch, "-BYR/ WB-/ -WB/  RY", (108, 60), 23)
    _draw_factory(sketch, (47, 73), 39)


def draw_factory_icon(sketch: Sketch) -> None:
    _draw_factory(sketch, (sketch.width / 2, sketch.height / 2), sketch.width * 0.43)


def draw_mosaic(sketch: Sketch, rows: str, middle: Point, side: float) -> None:
    """Draw a square of tiles from rows such as "BY/R-". A dash is an empty space, and a blank is nothing at all."""
    lines, pitch = rows.split("/"), side * 1.1
    left, top = (at - (len(lines) * pitch - (pitch - side)) / 2 for at in middle)
    for down, line in enumerate(lines):
        for across, letter in enumerate(line):
            box = Box(left + across * pitch, top + down * pitch, side, side)
            if letter == "-":
                sketch.rect(box, mix(GROUND, WHITE, 0.16), radius=3)
            elif letter != " ":
                tile(sketch, box, letter)


def _draw_factory(sketch: Sketch, middle: Point, radius: float) -> None:
    x, y = middle
    sketch.shape(circle(x + radius * 0.04, y + radius * 0.07, radius * 1.02), SHADOW)
    sketch.shape(circle(x, y, radius), PAPER)
    sketch.shape(placed(_PLATE_RIM, x, y, radius), mix(NAVY, WHITE, 0.3))
    draw_mosaic(sketch, "RY/KR", middle, radius * 0.55)
