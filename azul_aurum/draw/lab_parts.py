"""Parts that the labs and the score keeper draw alike: headers, rows of numbers, tabs, and an itemised score."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from azul_aurum.core.language import _, labelled, sentences
from azul_aurum.core.overlays import of_seat
from azul_aurum.draw.colours import HEAT, INK, NAVY, RIM, SAND, SOFT_INK, WHITE, WRONG, mix
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import FINGER, SMALL, WIDEST, Sketch
from azul_aurum.teach.lab.items import Item

HEADER = 24
TABS_HEIGHT = 66
TAB = "tab"
"""The spot of a side's tab, after the side's number."""

_PALE = mix(SAND, WHITE, 0.7)
_CHANGED = mix(WHITE, HEAT, 0.22)


def header(sketch: Sketch, title: str, figure: str = "") -> None:
    """Draw a dark band across the top of a sketch, with a title on the left and a figure on the right."""
    sketch.rect(Box(0, 0, sketch.width, HEADER), NAVY, radius=0)
    width = sketch.text((sketch.width - 7, HEADER / 2), figure, 18, WHITE, "right", bold=True)
    sketch.text((7, HEADER / 2), title, 13, WHITE, "left", bold=True, room=sketch.width - width - 19)


def chip(
    sketch: Sketch, box: Box, text: str, spot: str, spoken: str, *, chosen: bool, note: str = ""
) -> None:
    """Draw one button of a row of numbers to choose from. A `note` is written small, under the number."""
    x, y = box.middle
    sketch.rect(box, NAVY if chosen else _PALE, NAVY if chosen else RIM, 0.8, radius=8)
    size = 18 if box.height > FINGER else 14
    ink = WHITE if chosen else INK
    sketch.text((x, y - 8 if note else y), text, size, ink, bold=chosen, room=box.width - 3)
    sketch.text((x, y + 12), note, SMALL, WHITE if chosen else SOFT_INK, room=box.width - 3)
    sketch.spot(spot, box, sentences(spoken, _("Chosen.") if chosen else ""), box.grown(1.5))


def chip_box(left: float, top: float, width: float, place: int, across: int, height: float = FINGER) -> Box:
    """Return the box of the button at this place, in a grid of this width that has `across` buttons to a row."""
    row, column = divmod(place, across)
    return Box(left + column * width / across, top + row * height, width / across, height).grown(-1.5)


class SideTab(NamedTuple):
    """What one side's tab shows."""

    name: str
    points: int
    note: str


def side_tabs(sketch: Sketch, tabs: Sequence[SideTab], open_side: int) -> list[Box]:
    """Draw a tab for each side across the top of a sketch, so that all the scores are in view. Return their boxes."""
    boxes = [chip_box(3, 3, WIDEST - 6, side, len(tabs), TABS_HEIGHT - 3) for side in range(len(tabs))]
    for side, ((name, points, note), box) in enumerate(zip(tabs, boxes, strict=True)):
        is_open, x, room = side == open_side, box.middle[0], box.width - 8
        ink = WHITE if is_open else INK
        sketch.rect(box, NAVY if is_open else _PALE, NAVY if is_open else RIM, 0.8, radius=8)
        sketch.text((x, box.y + 11), name, 13, ink, bold=is_open, room=room)
        sketch.text((x, box.y + 30), str(points), 22, ink, bold=True, room=room)
        sketch.text((x, box.y + 50), note, SMALL, WHITE if is_open else SOFT_INK, room=room)
        spoken = _("{name}: {values}.", name=name, values=points)
        sketch.spot(
            of_seat(side, TAB), box, sentences(spoken, _("Chosen.") if is_open else ""), box.grown(1.5)
        )
        sketch.alt = sentences(sketch.alt, spoken)
    return boxes


def item_spot(key: str) -> str:
    return f"item {key}"


@lru_cache(maxsize=16)
def items_sketch(items: tuple[Item, ...], earlier: tuple[Item, ...], _language: str) -> Sketch:
    """Draw a score item by item, in two columns. An item that differs from its `earlier` self says what it was."""
    down = -(-len(items) // 2)
    sketch = Sketch(WIDEST, FINGER * down + 2, SAND)
    for at, (item, old) in enumerate(zip(items, earlier or items, strict=True)):
        column, row = divmod(at, down)
        box = Box(1 + column * 140, 1 + row * FINGER, 198 if column else 140, FINGER).grown(-1)
        spoken = _("{name}: {values}.", name=item.label, values=item.figure)
        ground = WHITE if item.why or item.is_total else mix(SAND, WHITE, 0.45)
        if old.points != item.points:
            item, ground = item._replace(working=_("was {points}", points=old.figure)), _CHANGED
            spoken = _("{name}: {values}.", name=labelled(item.label, item.figure), values=item.working)
        _item(sketch, box, item, ground)
        sketch.spot(item_spot(item.key), box, spoken, box.grown(1))
    sketch.alt = sentences(*(spot.spoken for spot in sketch.spots))
    return sketch


def _item(sketch: Sketch, box: Box, item: Item, ground: str) -> None:
    x, y = box.x + 6, box.middle[1]
    ink = INK if item.why or item.is_total else SOFT_INK
    sketch.rect(box, ground, radius=6)
    size, figure_ink = 18 if item.is_total else 15, WRONG if item.points < 0 else ink
    taken = sketch.text((box.right - 6, y), item.figure, size, figure_ink, "right", bold=ink == INK)
    room = box.width - 15 - taken
    sketch.text((x, y - 7 if item.working else y), item.label, 13, ink, "left", bold=item.is_total, room=room)
    sketch.text((x, y + 7), item.working, SMALL, SOFT_INK, "left", room=room)
