"""One trick by itself, with its cards in a row, as the labs show it."""

from functools import lru_cache

from azul_aurum.aurum import Card, spots
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.words import describe_play
from azul_aurum.core.language import _, sentences
from azul_aurum.draw.aurum.cards import CARD_HEIGHT, CARD_WIDTH, card_face, card_place, card_spot
from azul_aurum.draw.colours import FELT, INK, SOFT_INK, mix
from azul_aurum.draw.shapes import Box, placed, polygon
from azul_aurum.draw.sketch import SMALL, Sketch

_ARROWHEAD = polygon((-2, -4), (2, 0), (-2, 4))


@lru_cache(maxsize=24)
def trick_sketch(cards: tuple[Card, ...], names: tuple[str, ...], leader: int, _language: str) -> Sketch:
    """Draw a trick in playing order, with a name under each card and an empty place for each card to come."""
    seats = [(leader + place) % len(names) for place in range(len(names))]
    players = [names[seat] for seat in seats]
    title = _("Trick, in playing order")
    played = [describe_play(name, card_name(card)) for name, card in zip(players, cards, strict=False)]
    sketch = Sketch(212, 106, FELT, sentences(_("{title}:", title=title), *(played or [_("No card yet.")])))
    sketch.text((6, 9), title, SMALL, SOFT_INK, "left", room=200)
    pitch = 208 / len(players)
    for place, name in enumerate(players):
        x = 2 + (place + 0.5) * pitch
        box = Box(x - CARD_WIDTH / 2, 20, CARD_WIDTH, CARD_HEIGHT)
        sketch.introduce(name, seats[place])
        sketch.text((x, 97), name, SMALL, INK, room=pitch - 3)
        if place:
            sketch.shape(placed(_ARROWHEAD, x - pitch / 2, box.middle[1]), mix(FELT, INK, 0.4))
        if place < len(cards):
            card_face(sketch, box, cards[place], seats[place])
            card_spot(sketch, spots.in_trick(place), box, played[place])
            if not cards[place].is_gold:
                card_spot(sketch, str(cards[place]), box, played[place])
        else:
            card_place(sketch, box)
            sketch.text(box.middle, str(place + 1), 18, mix(FELT, INK, 0.3), bold=True)
            card_spot(sketch, spots.in_trick(place), box, _("{player} has not played yet.", player=name))
    return sketch
