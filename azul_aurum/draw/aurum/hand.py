"""The hand of the player at the bottom of an Aurum table. Each card keeps its place through the round."""

from collections.abc import Sequence
from math import ceil

from azul_aurum.aurum import Card, View, spots
from azul_aurum.aurum.rules import HAND_SIZE
from azul_aurum.core.language import _, get_language, ngettext
from azul_aurum.core.overlays import of_seat
from azul_aurum.draw.aurum.cards import card_back, card_face, card_spot, spoken_card
from azul_aurum.draw.aurum.seats import OWN_GOLD_PLACES, card_names
from azul_aurum.draw.colours import PAPER
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.reuse import reusing
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import WIDEST, Sketch

_MOST_IN_ONE_LINE = 7
_PITCH, _HEIGHT = 51, 66
_LOWERED = 14
_FACE_DOWN = "face down"
_Place = Card | str | None
"""A card, `_FACE_DOWN`, or None for an empty place."""


def _metals_played(view: View, seat: int) -> list[Card]:
    tricks = [(trick.cards, trick.leader) for trick in view.tricks] + [(view.trick, view.leader)]
    return [
        card
        for cards, leader in tricks
        for place, card in enumerate(cards)
        if (leader + place) % view.players == seat and not card.is_gold
    ]


def most_cards_dealt(view: View) -> int:
    """Return the number of metals that the largest hand began with, which stays the same through a round."""
    return max(
        view.hand_sizes[seat] + len(_metals_played(view, seat)) + view.has_bid[seat]
        for seat in range(view.players)
    )


def _hand_places(
    view: View, seat: int, hand: Sequence[Card], laid_bid: Card | None
) -> tuple[Card | None, ...]:
    """Return a hand in order, with None in the place of each card that has left it."""
    gone = _metals_played(view, seat)
    # A position that begins in the middle of a round never had its bid card in the hand.
    if (bid := view.bids[seat]) and len(hand) + len(gone) + 1 == HAND_SIZE:
        gone.append(laid_bid if laid_bid and laid_bid not in (*hand, *gone) else bid)
    return tuple(card if card in hand else None for card in sorted([*hand, *gone]))


def hand_panels(
    view: View, hand: Sequence[Card] | None, laid_bid: Card | None, raised: Card | None = None
) -> list[Panel]:
    """Return the hand of `view.seat` in one or two panels, which share a line on a wide screen.

    A `hand` of None is drawn face down. Gold that does not fit on the table takes the places of played cards.
    """
    seat = view.seat
    places: list[_Place] = (
        [_FACE_DOWN] * view.hand_sizes[seat] if hand is None else [*_hand_places(view, seat, hand, laid_bid)]
    )
    for gold in view.gold[seat][OWN_GOLD_PLACES:]:
        if None in places:
            places[places.index(None)] = gold
        else:
            places.append(gold)
    lines = [places]
    if (count := max(most_cards_dealt(view), len(places))) > _MOST_IN_ONE_LINE:
        half = ceil(max(count, HAND_SIZE) / 2)
        places += [None] * (2 * half - len(places))
        lines = [places[:half], places[half:]]
    width = WIDEST if len(lines) == 1 else HAND_SIZE / 2 * _PITCH
    return [
        Panel(f"hand {number}", _line_of_cards(tuple(line), seat, width, raised, get_language()))
        for number, line in enumerate(lines)
    ]


@reusing(16)
def _line_of_cards(
    places: tuple[_Place, ...], seat: int, width: float, raised: Card | None, _language: str
) -> Sketch:
    spoken = _("Hand: {cards}.", cards=card_names(tuple(each for each in places if isinstance(each, Card))))
    if backs := places.count(_FACE_DOWN):
        spoken = ngettext("{n} face-down card.", "{n} face-down cards.", backs)
    sketch = Sketch(width, _HEIGHT, PAPER, spoken)
    pitch = min(_PITCH, width / max(1, len(places)))
    left = (width - pitch * len(places)) / 2
    for number, card in enumerate(places):
        box = Box(left + number * pitch + 1.25, 2, pitch - 2.5, _HEIGHT - 4)
        sketch.rect(box, "#0000000a", radius=5)
        if isinstance(card, Card):
            # There is no room above the hand, so a card is raised by lowering the others.
            drop = _LOWERED if raised and card != raised else 0
            card_face(sketch, box._replace(y=box.y + drop, height=box.height - drop), card)
            card_spot(sketch, spots.held(card, seat), box, spoken_card(card))
        elif card:
            card_back(sketch, box)
    sketch.spot(of_seat(seat, "hand"), Box(1, 2, width - 2, _HEIGHT - 4), spoken)
    return sketch
