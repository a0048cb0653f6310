"""The pictures that stand for Aurum and for its lessons."""

from math import copysign

from azul_aurum.aurum.cards import Card
from azul_aurum.draw.aurum.cards import GOLD_FACE, GOLD_INK, INKS, SIGNS, card_face
from azul_aurum.draw.colours import SHADOW, WHITE, mix
from azul_aurum.draw.shapes import Box, Path, Point, circle, placed, polygon, rounded, star, turned
from azul_aurum.draw.sketch import Sketch

GROUND = "#44215a"
"""The colour behind these pictures."""
_CARD = rounded(Box(-0.34, -1.4, 0.68, 1), 0.07)
"""A card of height 1, held a little above the point that a fan turns on."""
_INGOT = polygon((-1, 0.5), (-0.7, -0.5), (0.7, -0.5), (1, 0.5))
_SPARK = star(4, 1, 0.28)


def draw_cover(sketch: Sketch) -> None:
    """Draw a fan of metal cards, with a gold in front of them."""
    sketch.shape(circle(82, 60, 56), mix(GROUND, GOLD_FACE, 0.1), mix(GROUND, GOLD_FACE, 0.45), 0.8)
    for suit, height, degrees in (("Z", 66, -37), ("B", 66, 37), ("C", 69, -19), ("P", 69, 19)):
        _draw_turned_card(sketch, suit, (82, 122), height, degrees)
    card_face(sketch, Box(59.5, 20, 45, 78), Card.parse("G7"))
    for x, y, size in ((19, 21, 7), (30, 10, 3.5), (146, 101, 6), (142, 17, 4)):
        sketch.shape(placed(_SPARK, x, y, size), GOLD_FACE)


def draw_fan_icon(sketch: Sketch, suits: str) -> None:
    """Draw a fan of three cards with these suits: the left, the right, and the one in front."""
    for suit, degrees in zip(suits, (-22, 22, 0), strict=True):
        _draw_turned_card(sketch, suit, (sketch.width / 2, sketch.height), sketch.height * 0.55, degrees)


def draw_card_icon(sketch: Sketch, card: str) -> None:
    card_face(sketch, Box(sketch.width / 2 - 15, sketch.height / 2 - 21, 30, 42), Card.parse(card))


def draw_nuggets_icon(sketch: Sketch) -> None:
    for x, y in ((17, 37), (39, 37), (28, 25)):
        sketch.shape(placed(_INGOT, x, y, 11), GOLD_FACE, GOLD_INK)
    sketch.shape(placed(_SPARK, 43, 14, 6), WHITE)


def _draw_turned_card(sketch: Sketch, suit: str, pivot: Point, height: float, degrees: float) -> None:
    """Draw one card of a fan. It has only its metal's sign, since text cannot be turned."""

    def in_fan(path: Path) -> Path:
        return placed(turned(path, degrees), *pivot, height)

    ink = INKS[suit]
    sketch.shape(placed(in_fan(_CARD), 0, 1.5), SHADOW)
    sketch.shape(in_fan(_CARD), GOLD_FACE if suit == "G" else mix(WHITE, ink, 0.08), ink)
    # A card at the side has its sign in the corner that the next card leaves uncovered.
    x, y, size = (copysign(0.14, degrees), -1.17, 0.13) if degrees else (0, -0.9, 0.24)
    sign = placed(SIGNS[suit], x, y, size)
    sketch.shape(in_fan(sign), edge=ink, width=max(1.2, height / 34))
