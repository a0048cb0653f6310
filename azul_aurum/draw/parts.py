"""Parts of a table, as exercises show them."""

from collections.abc import Sequence
from functools import lru_cache

from azul_aurum.azul import spots
from azul_aurum.core.language import _, get_language, listed
from azul_aurum.draw import lettering
from azul_aurum.draw.aurum.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    card_back,
    card_face,
    card_place,
    card_spot,
    spoken_card,
)
from azul_aurum.draw.colours import FELT, INK, NAVY, PAPER, RIM
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import Role, Sketch
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, Laid

_PAD, _TITLE, _CAPTION = 9, 20, 19
_SMALL = 0.56


def azul_rows(
    table: list[list[Panel]], sources: Sequence[int | None], seats: Sequence[int]
) -> list[list[Panel]]:
    panels = {panel.name: panel for row in table for panel in row}
    boards = [panels[f"board {seat}"] for seat in seats]
    offer = [panels[spots.source(source)] for source in sources]
    if not boards:
        # There is room for the factories to lie on both sides of the centre.
        plates, centre = (offer[:-1], offer[-1:]) if sources[-1] is None else (offer, [])
        half = (len(plates) + 1) // 2
        return [plates[:half], centre, plates[half:]]
    return [offer, [board._replace(active=board.active and len(boards) > 1) for board in boards]]


def card_rows(groups: CardGroups) -> list[list[Panel]]:
    return [
        [Panel(f"cards {down},{across}", _group(group, get_language())) for across, group in enumerate(row)]
        for down, row in enumerate(groups.rows)
    ]


def _spoken(laid: Laid) -> str:
    card = spoken_card(laid.card) if laid.card else _("a face-down card")
    return _("{player} ({card})", player=laid.caption, card=card) if laid.caption else card


@lru_cache(maxsize=64)
def _group(group: CardGroup, _language: str) -> Sketch:
    scale = _SMALL if group.small else 1
    width, height, pitch = CARD_WIDTH * scale, CARD_HEIGHT * scale, (CARD_WIDTH + 8) * scale
    top, places = _PAD + (_TITLE if group.title else 0), max(len(group.cards), group.room)
    captioned = bool(group.room) or any(laid.caption for laid in group.cards)
    cards = listed(map(_spoken, group.cards)) or _("no cards")
    sketch = Sketch(
        round(max(places * pitch - 8 * scale, lettering.text_width(group.title, 13, True), width) + 2 * _PAD),
        round(top + height + _PAD + (_CAPTION if captioned else 0)),
        PAPER,
        _("{title}: {cards}.", title=group.title, cards=cards) if group.title else cards,
    )
    sketch.rect(Box(0, 0, sketch.width, sketch.height).grown(-1), FELT, RIM, 0.8, radius=8, role=Role.GROUND)
    sketch.text((_PAD, 15), group.title, 13, NAVY, "left", bold=True)
    if group.spot:
        whole = Box(0, 0, sketch.width, sketch.height).grown(-3)
        sketch.spot(group.spot, whole, group.title, label_at=(whole.right - 3, whole.bottom - 12, "right"))
    for place in range(places):
        box = Box(_PAD + place * pitch, top, width, height)
        if place >= len(group.cards):
            card_place(sketch, box)
            continue
        laid = group.cards[place]
        if laid.card:
            card_face(sketch, box, laid.card)
        else:
            card_back(sketch, box)
        if captioned:
            card_spot(sketch, laid.spot, box, _spoken(laid))
        elif laid.spot:
            # Points go on the corner, clear of the points printed at a gold's foot.
            sketch.spot(laid.spot, box, _spoken(laid))
        sketch.text((box.middle[0], box.bottom + 14), laid.caption, 13, INK, room=pitch - 8)
    return sketch
