"""A widget's first screen as one picture, for a notebook that has not been run."""

from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Screen
from azul_aurum.core.language import _, paragraphs
from azul_aurum.draw import lettering
from azul_aurum.draw.colours import PAPER, RIM, SAND, SOFT_INK
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import WIDEST, Sketch
from azul_aurum.widgets.still_lists import draw_lists

_MARGIN = 10
_NOTE_HEIGHT = 38


def still(screen: Screen) -> Sketch:
    """Draw a screen's words, picture and buttons as one sketch, with a note that says how to start the lesson."""
    picture = screen.picture.sheet() if screen.picture else draw_lists(screen.rows.form)
    alt = paragraphs(screen.heading, screen.message, picture.alt)
    width = picture.width if screen.picture else picture.width + 2 * _MARGIN
    sketch = Sketch(max(width, WIDEST + 2 * _MARGIN), 0, PAPER, alt)
    sketch.stand_ins |= picture.stand_ins
    room, y = sketch.width - 2 * _MARGIN, float(_MARGIN)
    for text, size, bold in ((screen.heading, 16, True), (screen.message, 14, False)):
        if text:
            y += sketch.paragraph((_MARGIN, y), text, room, size, bold=bold) + 4
    if picture.height:
        sketch.paste(picture, (sketch.width - picture.width) / 2, y)
        y += picture.height
    if screen.sheet:
        rows = [screen.sheet.header, *screen.sheet.rows]
        y += sketch.paragraph((_MARGIN, y), "\n".join("   ".join(row) for row in rows if row), room, 13) + 4
    x = float(_MARGIN)
    buttons = [
        each
        for each in screen.rows.tabs + screen.rows.answers + screen.rows.actions
        if isinstance(each, Button)
    ]
    for action in buttons:
        width = lettering.text_width(action.label, 12) + 20
        if x + width > sketch.width:
            x, y = _MARGIN, y + 30
        box = Box(x, y + 2, width, 24)
        sketch.rect(box, SAND, RIM, 0.8, radius=6)
        sketch.text(box.middle, action.label, 12, SOFT_INK)
        x += width + 6
    y += 32 if buttons else 0
    note = _("This is only a picture. Choose Start at the top of the page to use it.")
    sketch.paragraph((_MARGIN, y), note, room, 12, SOFT_INK)
    sketch.height = y + _NOTE_HEIGHT
    return sketch
