"""What the labs' panels share, and the itemised score."""

from functools import lru_cache

from azul_aurum.core.language import _, sentences, signed
from azul_aurum.draw.colours import INK, NAVY, RIM, SAND, SOFT_INK, WHITE, WRONG, mix
from azul_aurum.draw.shapes import Box, Point
from azul_aurum.draw.sketch import FINGER, SMALL, WIDEST, Sketch
from azul_aurum.teach.lab.items import Difference, Item

HEADER = 24
_COLUMNS = (216, 270, 332)


def header(sketch: Sketch, title: str, figure: str = "", *, spare: float = 0) -> None:
    sketch.rect(Box(0, 0, sketch.width, HEADER), NAVY, radius=0)
    width = sketch.text((sketch.width - 7, HEADER / 2), figure, 18, WHITE, "right", bold=True)
    sketch.text((7, HEADER / 2), title, 13, WHITE, "left", bold=True, room=sketch.width - width - 19 - spare)


def chip(sketch: Sketch, box: Box, text: str, spot: str, spoken: str, *, chosen: bool) -> None:
    """Draw one button of a row of numbers to choose from."""
    sketch.rect(box, NAVY if chosen else mix(SAND, WHITE, 0.7), NAVY if chosen else RIM, 0.8, radius=6)
    sketch.text(box.middle, text, 14, WHITE if chosen else INK, bold=chosen, room=box.width - 3)
    sketch.spot(spot, box, sentences(spoken, _("Chosen.") if chosen else ""), box.grown(1))


def chip_box(left: float, top: float, width: float, place: int, across: int) -> Box:
    """Return the box of the button at this place, in a grid of this width that has `across` buttons to a row."""
    row, column = divmod(place, across)
    return Box(left + column * width / across, top + row * FINGER, width / across, FINGER).grown(-1)


def item_spot(key: str) -> str:
    return f"item {key}"


@lru_cache(maxsize=16)
def items_sketch(rows: tuple[Item | Difference, ...], height: float, _language: str) -> Sketch:
    """Draw a score item by item or, given differences, two scores side by side."""
    comparing, down = isinstance(rows[0], Difference), int((height - HEADER - 3) // FINGER)
    # A long score takes two columns, so that the board beside it keeps its size.
    halved = len(rows) > down and not comparing
    down = max(down, -(-len(rows) // 2) if halved else len(rows))
    sketch = Sketch(WIDEST, max(height, HEADER + 3 + FINGER * down), mix(SAND, WHITE, 0.6))
    header(sketch, _("Item") if comparing else _("Where the points come from"))
    if comparing:
        for x, title in zip(_COLUMNS, (_("Pinned"), _("Now"), _("Change")), strict=True):
            sketch.text((x, HEADER / 2), title, SMALL, WHITE, "right", room=52)
    width = (WIDEST - 4) / (2 if halved else 1)
    for at, row in enumerate(rows):
        item = row.now if isinstance(row, Difference) else row
        box = Box(2 + at // down * width, HEADER + 2 + at % down * FINGER, width, FINGER).grown(-1)
        sketch.rect(box, SAND if item.is_total else WHITE)
        spoken = _difference(sketch, box, row) if isinstance(row, Difference) else _item(sketch, box, row)
        sketch.spot(item_spot(item.key), box, spoken, box.grown(1))
    sketch.alt = sentences(*(spot.spoken for spot in sketch.spots))
    return sketch


def _figure(sketch: Sketch, at: Point, figure: str, *, bold: bool) -> float:
    return sketch.text(at, figure, 14, WRONG if "−" in figure else INK, "right", bold=bold)


def _item(sketch: Sketch, box: Box, item: Item) -> str:
    """Draw one item's row, and return what a screen reader says for it."""
    x, y = box.x + 5, box.middle[1]
    room = box.width - 13 - _figure(sketch, (box.right - 5, y), item.figure, bold=True)
    sketch.text((x, y - 7 if item.working else y), item.label, 13, INK, "left", bold=item.is_total, room=room)
    sketch.text((x, y + 7), item.working, SMALL, SOFT_INK, "left", room=room)
    return _("{name}: {values}.", name=item.label, values=item.figure)


def _difference(sketch: Sketch, box: Box, row: Difference) -> str:
    """Draw one compared item's row, and return what a screen reader says for it."""
    now, y = row.now, box.middle[1]
    sketch.text((box.x + 5, y), now.label, 13, INK, "left", bold=now.is_total, room=170)
    figures = row.pinned.figure, now.figure, signed(row.change) if row.change else ""
    for x, figure in zip(_COLUMNS, figures, strict=True):
        _figure(sketch, (x, y), figure, bold=x == _COLUMNS[-1])
    return _("{item}: pinned {pinned}, now {now}.", item=now.label, pinned=row.pinned.figure, now=now.figure)
