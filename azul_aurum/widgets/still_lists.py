"""The front page's cards and lists as a picture, for a notebook that has not been run."""

from azul_aurum.app.base.controls import Link, Remark, Row
from azul_aurum.draw.colours import NAVY, NONE, SOFT_INK, WHITE, mix
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import WIDEST, Sketch

_GAP = 20
_ICON_SCALE = 0.8


def draw_lists(rows: tuple[Row, ...]) -> Sketch:
    """Draw the rows that have links with pictures, side by side in two columns."""
    sketch, bottoms = Sketch(0, 0, NONE), [0.0, 0.0]
    for row in rows:
        if any(isinstance(each, Link) and each.picture for each in row):
            column = bottoms.index(min(bottoms))
            x = column * (WIDEST + _GAP)
            bottoms[column] = _draw_row(sketch, row, x, bottoms[column]) + _GAP / 2
            sketch.width, sketch.height = max(sketch.width, x + WIDEST), max(bottoms)
    links = (each for row in rows for each in row if isinstance(each, Link) and each.picture)
    sketch.alt = "\n".join(link.label for link in links)
    return sketch


def _draw_row(sketch: Sketch, row: Row, x: float, y: float) -> float:
    """Draw one card or list from `y` down, and return where it ends."""
    for control in row:
        if isinstance(control, Remark):
            sketch.text((x, y + 14), control.label, 13, SOFT_INK, "left", bold=True, room=WIDEST)
            y += 30
        elif isinstance(control, Link) and (picture := control.picture):
            draw = _draw_card if control.style == "game-card" else _draw_item
            y += draw(sketch, control, picture, x, y) + 6
    buttons = [each for each in row if each.style == "card-button"]
    for place, button in enumerate(buttons):
        pitch = (WIDEST + 6) / len(buttons)
        box = Box(x + place * pitch, y, pitch - 6, 34)
        sketch.rect(box, mix(WHITE, NAVY, 0.12), radius=8)
        sketch.text(box.middle, button.label, 14, bold=True)
    return y + 34 if buttons else y


def _draw_card(sketch: Sketch, link: Link, picture: Sketch, x: float, y: float) -> float:
    sketch.rect(Box(x, y, WIDEST, picture.height), picture.background, radius=8)
    sketch.paste(picture, x + WIDEST - picture.width, y)
    sketch.text((x + 14, y + 28), link.label, 24, WHITE, "left", bold=True)
    sketch.paragraph((x + 14, y + 50), link.detail, WIDEST - picture.width - 14, 13, WHITE)
    return picture.height


def _draw_item(sketch: Sketch, link: Link, picture: Sketch, x: float, y: float) -> float:
    side = picture.width * _ICON_SCALE
    left, room = x + side + 12, WIDEST - side - 12
    sketch.paste(picture, x, y, _ICON_SCALE)
    sketch.text((left, y + 13), link.label, 15, align="left", bold=True, room=room)
    sketch.text((left, y + 33), link.detail, 13, SOFT_INK, "left", room=room)
    return side
