"""The picture that stands for Aurum: three metals and a gold."""

from azul_aurum.aurum.cards import Cards
from azul_aurum.draw.aurum.cards import card_face
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import Sketch


def cover(sketch: Sketch) -> None:
    for place, card in enumerate(Cards.parse("C6 S9 B3 G7")):
        card_face(sketch, Box(7 + 39.5 * place, 35 if card.is_gold else 45, 36, 54), card)
