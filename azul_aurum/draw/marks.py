"""Painting overlays on the spots of a sketch."""

import math
from collections import Counter
from functools import lru_cache

from azul_aurum.core.overlays import Overlays
from azul_aurum.draw import lettering
from azul_aurum.draw.colours import HIGHLIGHT, NAVY, RUN, WHITE, WRONG
from azul_aurum.draw.shapes import Box, Point, around, joined, placed, polygon, polyline
from azul_aurum.draw.sketch import ANCHORS, SMALL, Role, Sketch, Spot

_LABEL_HEIGHT = 15


def marked(sketch: Sketch, overlays: Overlays) -> Sketch:
    """Return the sketch with the overlays that fall on it painted. Ghost tiles are not, since a board draws those."""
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


@lru_cache(maxsize=24)
def _marked(plain: Sketch, overlays: Overlays) -> Sketch:
    sketch = plain.copy()
    for first, last in overlays.runs:
        _frame(sketch, around(boxes(plain, first) + boxes(plain, last)).grown(1.5), RUN, 2.5)
    for name in overlays.highlight:
        for box in boxes(plain, name):
            _frame(sketch, box.grown(0.5), HIGHLIGHT, 2.5)
    sketch.strokes += plain.strokes[len(plain.strokes) - plain.foreground :]
    for name in overlays.wrong:
        for box in boxes(plain, name):
            _cross(sketch, box)
    for start, end in overlays.arrows:
        arrow(sketch, start, end)
    stacked = Counter[str]()
    for name, text in overlays.labels:
        spot = next(spot for spot in plain.spots if spot.name == name)
        _label(sketch, spot, text, stacked[name])
        stacked[name] += 1
    return sketch


def boxes(sketch: Sketch, name: str) -> list[Box]:
    """Return the box of each spot that has this name."""
    return [spot.box for spot in sketch.spots if spot.name == name]


def _frame(sketch: Sketch, box: Box, colour: str, width: float) -> None:
    # The white halo keeps a frame visible on any tile, and in greyscale.
    sketch.rect(box, edge=WHITE, width=width + 2, radius=5)
    sketch.rect(box, edge=colour, width=width, radius=5, role=Role.MARK)


def _cross(sketch: Sketch, box: Box) -> None:
    """Draw a frame with a cross on its corner, which leaves the thing itself readable."""
    _frame(sketch, box.grown(0.5), WRONG, 2.2)
    x, y = max(box.x + 2, 7), max(box.y + 2, 7)
    sketch.rect(Box(x, y, 0, 0).grown(6.5), WRONG, WHITE, 1, radius=7)
    cross = joined(polyline((-1, -1), (1, 1)), polyline((1, -1), (-1, 1)))
    sketch.shape(placed(cross, x, y, 2.5), edge=WHITE, width=1.8)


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
    """Draw a label on a spot's edge, clear of the symbol in its middle. One that reaches leftwards wraps to fit."""
    x, y, align = spot.label_at or (spot.box.right - 2, spot.box.y, "centre")
    lines = (align == "right" and lettering.wrapped(text, SMALL, max(x - 7, 26), True)) or [text]
    longest = max(lettering.text_width(line, SMALL, True) for line in lines)
    width, height = min(max(longest + 6, spot.label_width), sketch.width - 2), _LABEL_HEIGHT * len(lines)
    left = x - width * ANCHORS[align]
    top = min(max(y - height / 2, 0.5), sketch.height - height - 0.5)
    top += stacked * (height + 1) * (-1 if top > sketch.height / 2 else 1)
    box = Box(min(max(left, 1), sketch.width - width - 1), top, width, height)
    sketch.rect(box, WRONG if "−" in text else NAVY, WHITE, 1, radius=6, role=Role.LABEL)
    for number, line in enumerate(lines):
        at = (box.middle[0], top + (number + 0.5) * _LABEL_HEIGHT)
        sketch.text(at, line, SMALL, WHITE, bold=True, room=width - 4)
