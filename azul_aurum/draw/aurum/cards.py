"""Drawing Aurum's cards: a big rank, the metal's alchemical sign and its name. A gold has a star for each point."""

from collections.abc import Sequence
from functools import lru_cache

from azul_aurum.aurum import Card
from azul_aurum.aurum.cards import card_name, suit_name
from azul_aurum.core.language import _, get_language, ngettext
from azul_aurum.draw.colours import INK, NAVY, PAPER, RIM, SHADOW, WHITE, mix
from azul_aurum.draw.lettering import text_width
from azul_aurum.draw.shapes import Box, Path, arc, circle, joined, placed, polygon, polyline, star
from azul_aurum.draw.sketch import SMALL, Sketch, Spot

CARD_WIDTH, CARD_HEIGHT = 46, 68
"""The size of a full card, seven of which fit across a phone."""
_BAND = 15
GOLD_FACE, GOLD_INK = "#f6c945", "#553600"
INKS = {"B": "#7437ad", "C": "#b04a12", "P": "#1d7a3c", "S": "#4d5866", "Z": "#1565b0", "G": GOLD_INK}

SIGNS = {
    "B": joined(circle(0, 0.42, 0.52), arc(0, -0.64, 0.54, -35, 215)),
    "C": joined(circle(0, -0.42, 0.53), polyline((0, 0.11), (0, 1)), polyline((-0.42, 0.58), (0.42, 0.58))),
    "P": joined(
        polygon((0, -0.98), (0.66, 0.1), (-0.66, 0.1)),
        polyline((0, 0.1), (0, 1)),
        polyline((-0.42, 0.58), (0.42, 0.58)),
    ),
    "S": Path("M-0.5,-0.92 C1.15,-0.95 1.15,0.95 -0.5,0.92 C0.4,0.5 0.4,-0.5 -0.5,-0.92 Z"),
    "Z": joined(
        polyline((-0.62, -0.82), (0.62, -0.82), (-0.62, 0.82), (0.62, 0.82)), polyline((-0.45, 0), (0.45, 0))
    ),
    "G": joined(circle(0, 0, 0.85), circle(0, 0, 0.1)),
}
_STAR = star(5, 1, 0.45)
"""The star that stands for one point of a gold's worth. Nothing else in Aurum has a star."""
_LOZENGE = polygon((0, -1), (0.62, 0), (0, 1), (-0.62, 0))
_INGOT = polygon((-1, 0.5), (-0.66, -0.5), (0.66, -0.5), (1, 0.5))


def card_face(sketch: Sketch, box: Box, card: Card, played_by: int | None = None) -> None:
    """Draw a card face up, as a piece that can move."""
    with sketch.piece(str(card), box, played_by):
        _face(sketch, box, card)


def _face(sketch: Sketch, box: Box, card: Card) -> None:
    """Draw a card's face. A small card leaves out the name, and keeps the rank and sign large."""
    ink, x, unit = INKS[card.suit], box.middle[0], box.height / CARD_HEIGHT
    named, radius, rank = box.width >= CARD_WIDTH, 5 * unit, str(card.rank)
    sketch.rect(box.moved(0.3, 1), SHADOW, radius=radius)
    sketch.rect(box, GOLD_FACE if card.is_gold else mix(WHITE, ink, 0.05), ink, 1.1, radius)
    rank_y, sign_y, sign = (17, 40, 9.5) if named else (18, 49, 13)
    if card.is_gold:
        rank_y, sign_y, sign = (17, 36, 6) if named else (17, 41, 8)
    size = (24 if named else 29) * unit
    sketch.text((x, box.y + rank_y * unit), rank, size, ink, bold=True, room=box.width - 4)
    sketch.shape(
        placed(SIGNS[card.suit], x, box.y + sign_y * unit, sign * unit), edge=ink, width=max(1.4, 2 * unit)
    )
    if card.is_gold:
        y, pitch = (48, 10) if named else (59, 14)
        _stars(sketch, card, x, box.y + y * unit, min(pitch * unit, box.width / 3.3), ink)
    if named:
        band = Box(box.x, box.bottom - _BAND, box.width, _BAND)
        sketch.rect(band, ink, radius=radius)
        sketch.rect(band._replace(height=_BAND / 2), ink, radius=0)
        name = suit_name(card.suit)
        room = max(box.width - 6, sketch.narrowest_text * text_width(name, SMALL))
        sketch.text((x, band.middle[1] - 0.5), name, SMALL, WHITE, room=room)


def _stars(sketch: Sketch, card: Card, x: float, y: float, pitch: float, colour: str) -> None:
    for n in range(card.points):
        sketch.shape(placed(_STAR, x + (n - (card.points - 1) / 2) * pitch, y, pitch * 0.52), colour)


def card_back(sketch: Sketch, box: Box) -> None:
    """Draw a card face down, as a piece that can move."""
    unit = box.height / CARD_HEIGHT
    with sketch.piece("", box):
        sketch.rect(box.moved(0.3, 1), SHADOW, radius=5 * unit)
        sketch.rect(box, NAVY, WHITE, 0.8, 5 * unit)
        sketch.rect(box.grown(-4 * unit), edge=GOLD_FACE, width=0.7, radius=3 * unit)
        sketch.shape(placed(_LOZENGE, *box.middle, 14 * unit), edge=GOLD_FACE, width=0.7)


def card_place(sketch: Sketch, box: Box) -> None:
    """Draw an empty place for a card."""
    sketch.rect(box, "#0000000c", RIM, 0.8, 5 * box.height / CARD_HEIGHT)


def nugget(sketch: Sketch, x: float, y: float, *, won: bool, size: float = 9) -> None:
    """Draw a gold nugget or, if it is not won yet, its outline. `size` is half its width."""
    outline = placed(_INGOT, x, y, size)
    sketch.shape(outline, GOLD_FACE if won else "#00000008", INK if won else RIM, 1.3 if won else 0.8)
    if won:
        sketch.shape(placed(_INGOT, x, y, size / 3), INK)


def spoken_card(card: Card) -> str:
    """Return what a screen reader says for a card."""
    if card.is_gold:
        return ngettext(
            "{card}, worth {n} point", "{card}, worth {n} points", card.points, card=card_name(card)
        )
    return card_name(card)


def card_spot(sketch: Sketch, name: str, box: Box, spoken: str, margin: float = 1) -> None:
    """Add a card's spot, placing any label so that it hides neither rank nor sign.

    The label takes the place of a large card's name, and stands over a small card. A finger may miss a small card
    by `margin`.
    """
    x = box.middle[0]
    if box.width >= CARD_WIDTH:
        sketch.spots.append(Spot(name, box, spoken, None, (x, box.bottom - _BAND / 2, "centre"), box.width))
    else:
        sketch.spot(name, box, spoken, box.grown(margin), (x, box.y - 3, "centre"))


def card_row(sketch: Sketch, area: Box, cards: Sequence[Card], names: Sequence[str | None]) -> None:
    """Draw cards side by side, as tall as the area. When room is short they get narrower, and at last overlap."""
    step = min(area.height * CARD_WIDTH / CARD_HEIGHT + 2, (area.width + 2) / max(1, len(cards)))
    width = max(step - 2, 15)
    step = min(step, (area.width - width) / max(1, len(cards) - 1))
    for n, (card, name) in enumerate(zip(cards, names, strict=True)):
        box = Box(area.x + n * step, area.y, width, area.height)
        card_face(sketch, box, card)
        if name:
            card_spot(sketch, name, box, spoken_card(card))


def card_sketch(card: Card | None, spot: str) -> Sketch:
    """Return a sketch of one card, or of a face-down card for None."""
    return _card_sketch(card, spot, get_language())


@lru_cache(maxsize=128)
def _card_sketch(card: Card | None, spot: str, _language: str) -> Sketch:
    spoken = spoken_card(card) if card else _("a face-down card")
    sketch, box = (
        Sketch(CARD_WIDTH + 0.8, CARD_HEIGHT + 4, PAPER, spoken),
        Box(0.4, 2, CARD_WIDTH, CARD_HEIGHT),
    )
    if card:
        card_face(sketch, box, card)
        card_spot(sketch, spot, box, spoken)
    else:
        card_back(sketch, box)
    return sketch
