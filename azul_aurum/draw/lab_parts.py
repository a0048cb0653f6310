"""What the labs' panels share, and the itemised score."""

from functools import lru_cache

from azul_aurum.core.language import _, sentences, signed
from azul_aurum.draw.colours import INK, NAVY, RIM, SAND, SOFT_INK, WHITE, WRONG, mix
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import FINGER, SMALL, WIDEST, Sketch
from azul_aurum.teach.lab.items import Difference, Item

HEADER = 24


def header(sketch: Sketch, title: str, figure: str = "", *, spare: float = 0) -> None:
    sketch.rect(Box(0, 0, sketch.width, HEADER), NAVY, radius=0)
    width = sketch.text((sketch.width - 7, HEADER / 2), figure, 18, WHITE, "right", bold=True)
    sketch.text((7, HEADER / 2), title, 13, WHITE, "left", bold=True, room=sketch.width - width - 19 - spare)


def chip(sketch: Sketch, box: Box, text: str, spot: str, spoken: str, *, chosen: bool) -> None:
    """One of a row of numbers to choose from."""
    sketch.rect(box, NAVY if chosen else mix(SAND, WHITE, 0.7), NAVY if chosen else RIM, 0.8, radius=6)
    sketch.text(box.middle, text, 14, WHITE if chosen else INK, bold=chosen, room=box.width - 3)
    sketch.spot(spot, box, sentences(spoken, _("Chosen.") if chosen else ""), box.grown(1))


def chip_box(left: float, top: float, width: float, place: int, across: int) -> Box:
    """In a grid of this width."""
    row, column = divmod(place, across)
    return Box(left + column * width / across, top + row * FINGER, width / across, FINGER).grown(-1)


def item_spot(key: str) -> str:
    return f"item {key}"


@lru_cache(maxsize=16)
def items_sketch(rows: tuple[Item | Difference, ...], height: float, _language: str) -> Sketch:
    """A score item by item or, given differences, two scores side by side."""
    sketch = Sketch(WIDEST, max(height, HEADER + 3 + FINGER * len(rows)), mix(SAND, WHITE, 0.6))
    comparing = isinstance(rows[0], Difference)
    header(sketch, _("Item") if comparing else _("Where the points come from"))
    columns = (216, 270, 332)
    if comparing:
        for x, title in zip(columns, (_("Pinned"), _("Now"), _("Change")), strict=True):
            sketch.text((x, HEADER / 2), title, SMALL, WHITE, "right", room=52)
    for at, row in enumerate(rows):
        item = row.now if isinstance(row, Difference) else row
        box = Box(3, HEADER + 3 + at * FINGER, sketch.width - 6, FINGER - 2)
        y = box.middle[1]
        sketch.rect(box, SAND if item.is_total else WHITE)
        room = 170 if comparing else 280 if item.is_total else 92
        sketch.text((8, y), item.label, 13, INK, "left", bold=item.is_total, room=room)
        if isinstance(row, Difference):
            figures = [row.pinned.figure, item.figure, signed(row.change) if row.change else ""]
            spoken = _(
                "{item}: pinned {pinned}, now {now}.", item=item.label, pinned=figures[0], now=figures[1]
            )
        else:
            figures = ["", "", item.figure]
            spoken = _("{name}: {values}.", name=item.label, values=item.figure)
            sketch.text((104, y), item.working, SMALL, SOFT_INK, "left", room=194)
        for x, figure in zip(columns, figures, strict=True):
            sketch.text((x, y), figure, 14, WRONG if "−" in figure else INK, "right", bold=x == columns[-1])
        sketch.spot(item_spot(item.key), box, spoken, box.grown(1))
    sketch.alt = sentences(*(spot.spoken for spot in sketch.spots))
    return sketch
