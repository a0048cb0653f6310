"""Painting overlays on the spots of a sketch."""

import math
from collections import Counter
from functools import lru_cache

from azul_aurum.core.overlays import Overlays
from azul_aurum.draw import lettering
from azul_aurum.draw.colours import HIGHLIGHT, NAVY, RUN, WHITE, WRONG
from azul_aurum.draw.shapes import Box, Point, around, joined, polygon, polyline
from azul_aurum.draw.sketch import ANCHORS, Role, Sketch, Spot

_LABEL_SIZE = 12
_LABEL_HEIGHT = 18


def marked(sketch: Sketch, overlays: Overlays) -> Sketch:
    """The sketch with those overlays that fall on it. Ghost tiles are part of a board, and drawn with it."""
    if not any(overlays):
        return sketch
    here = {spot.name for spot in sketch.spots}
    mine = Overlays(
        highlight=tuple(spot for spot in overlays.highlight if spot in here),
        wrong=tuple(spot for spot in overlays.wrong if spot in here),
        runs=tuple(pair for pair in overlays.runs if here.issuperset(pair)),
        arrows=tuple(pair for pair in overlays.arrows if here.issuperset(pair)),
        labels=tuple(label for label in overlays.labels if label[0] in here),
    )
    return _marked(sketch, mine) if any(mine) else sketch


@lru_cache(maxsize=48)
def _marked(plain: Sketch, overlays: Overlays) -> Sketch:
    sketch = plain.copy()
    for first, last in overlays.runs:
        _frame(sketch, around(boxes(plain, first) + boxes(plain, last)).grown(3), RUN, 3)
    for name in overlays.highlight:
        for box in boxes(plain, name):
            _frame(sketch, box.grown(0.5), HIGHLIGHT, 3)
    for name in overlays.wrong:
        for box in boxes(plain, name):
            _cross(sketch, box)
    for start, end in overlays.arrows:
        arrow(sketch, start, end)
    stacked = Counter[str]()
    for name, text in overlays.labels:
        spot = next(spot for spot in plain.spots if spot.name == name)
        _label(sketch, spot, sketch.legible(text), stacked[name])
        stacked[name] += 1
    return sketch


def boxes(sketch: Sketch, name: str) -> list[Box]:
    return [spot.box for spot in sketch.spots if spot.name == name]


def _frame(sketch: Sketch, box: Box, colour: str, width: float) -> None:
    # The white halo keeps a frame visible on any tile, and in greyscale.
    sketch.rect(box, edge=WHITE, width=width + 2.5, radius=6)
    sketch.rect(box, edge=colour, width=width, radius=6, role=Role.MARK)


def _cross(sketch: Sketch, box: Box) -> None:
    """A frame with a cross on its corner, which leaves the thing itself readable."""
    _frame(sketch, box.grown(1), WRONG, 2.5)
    x, y = max(box.x + 3, 9), max(box.y + 3, 9)
    sketch.rect(Box(x, y, 0, 0).grown(8), WRONG, WHITE, 1.2, radius=8)
    cross = joined(polyline((x - 3, y - 3), (x + 3, y + 3)), polyline((x + 3, y - 3), (x - 3, y + 3)))
    sketch.shape(cross, edge=WHITE, width=2.2)


def arrow(sketch: Sketch, start: str, end: str) -> None:
    first, last = boxes(sketch, start)[0], boxes(sketch, end)[0]
    angle = math.atan2(last.middle[1] - first.middle[1], last.middle[0] - first.middle[0])
    dx, dy = math.cos(angle), math.sin(angle)
    tail, tip = _towards_edge(first, dx, dy), _towards_edge(last, -dx, -dy)
    neck = (tip[0] - 11 * dx, tip[1] - 11 * dy)
    head = polygon(tip, (neck[0] - 6 * dy, neck[1] + 6 * dx), (neck[0] + 6 * dy, neck[1] - 6 * dx))
    for colour, width in ((WHITE, 3.0), (RUN, 0.1)):
        sketch.shape(polyline(tail, neck), edge=colour, width=3 + width)
        sketch.shape(head, colour, colour, width)


def _towards_edge(box: Box, dx: float, dy: float) -> Point:
    reach = min(box.width / 2 / max(abs(dx), 1e-6), box.height / 2 / max(abs(dy), 1e-6))
    reach = max(0, reach - 6)
    return box.middle[0] + dx * reach, box.middle[1] + dy * reach


def _label(sketch: Sketch, spot: Spot, text: str, stacked: int) -> None:
    x, y, align = spot.label_at or (spot.box.right - 4, spot.box.y + 2, "centre")
    width = min(lettering.text_width(text, _LABEL_SIZE, True) + 10, sketch.width - 2)
    left = x - width * ANCHORS[align]
    top = min(max(y - _LABEL_HEIGHT / 2, 1), sketch.height - _LABEL_HEIGHT - 1)
    top += stacked * (_LABEL_HEIGHT + 1) * (-1 if top > sketch.height / 2 else 1)
    box = Box(min(max(left, 1), sketch.width - width - 1), top, width, _LABEL_HEIGHT)
    sketch.rect(box, WRONG if "−" in text else NAVY, WHITE, 1.2, radius=9)
    sketch.text(box.middle, text, _LABEL_SIZE, WHITE, bold=True, room=width - 6)
