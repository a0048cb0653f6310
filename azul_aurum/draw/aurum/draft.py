"""Panels for copying an Aurum table: one seat, the cards that have gone, and the deck to pick from."""

from collections.abc import Sequence
from functools import lru_cache

from azul_aurum.aurum import Card, spots
from azul_aurum.aurum.cards import card_name
from azul_aurum.core.language import _, labelled, listed, ngettext, sentences
from azul_aurum.draw.aurum.cards import card_back, card_face, card_place, spoken_card
from azul_aurum.draw.aurum.lab import deck_box, deck_cards, deck_face, deck_spot
from azul_aurum.draw.aurum.pad import MANY_TRICKS
from azul_aurum.draw.colours import NAVY, SAND, SOFT_INK, WHITE
from azul_aurum.draw.lab_parts import chip, chip_box
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import SMALL, WIDEST, Sketch

BID, HAND, GOLD, FACE_UP, PLAYED = "bid", "hand", "gold", spots.FACE_UP, "played"
"""The spots of the areas that hold cards."""

HEIGHT = 142
Held = tuple[Card | None, ...]
"""The cards of one area. None stands for a card that was not given, and will be guessed."""


def won_spot(tricks: int) -> str:
    return f"won {tricks}"


@lru_cache(maxsize=16)
def seat_sketch(bid: Held, hand: Held, gold: Held, won: int, _language: str) -> Sketch:
    """Draw one seat's bid, hand and gold, with buttons for its tricks won."""
    sketch = Sketch(WIDEST, HEIGHT, SAND)
    _area(sketch, BID, _("Bid"), Box(4, 17, 34, 42), bid)
    _area(sketch, HAND, _("Hand"), Box(44, 17, 292, 42), hand)
    _area(sketch, GOLD, _("Gold"), Box(4, 77, 110, 42), gold)
    sketch.text((122, 68), _("Tricks won"), SMALL, SOFT_INK, "left")
    for tricks in range(MANY_TRICKS + 1):
        text = str(tricks) if tricks < MANY_TRICKS else f"{max(tricks, won)}+"
        box, spoken = chip_box(121, 76, 216, tricks, 6), _("Tricks won: {count}.", count=text)
        chip(sketch, box, text, won_spot(tricks), spoken, chosen=tricks == min(won, MANY_TRICKS))
    sketch.alt = sentences(sketch.alt, _("Tricks won: {count}.", count=won))
    return sketch


@lru_cache(maxsize=8)
def gone_sketch(face_up: Held | None, played: Held, _language: str) -> Sketch:
    """Draw the cards that are out of play. `face_up` is None with three players, who have no cards face up."""
    sketch = Sketch(WIDEST, HEIGHT, SAND)
    if face_up is not None:
        _area(sketch, FACE_UP, _("Face up"), Box(4, 17, 42, 122), face_up)
    left = 4 if face_up is None else 54
    _area(sketch, PLAYED, _("Played in earlier tricks"), Box(left, 17, 336 - left, 122), played)
    return sketch


def _area(sketch: Sketch, spot: str, title: str, area: Box, cards: Sequence[Card | None]) -> None:
    """Draw a titled area with its cards in one row or, if it is tall, in two."""
    unknown = cards.count(None)
    named = [card_name(card) for card in cards if card]
    named += [ngettext("{n} unknown card", "{n} unknown cards", unknown)] if unknown else []
    spoken = _("{title}: {cards}.", title=title, cards=listed(named) or _("none"))
    sketch.text((area.x, area.y - 9), title, SMALL, SOFT_INK, "left", room=area.width + 4)
    card_place(sketch, area)
    rows = area.height // 40
    across = max(-(-len(cards) // rows), area.width // 28)
    step, height = (area.width - 2) / across, area.height / rows - 4
    for at, card in enumerate(cards):
        box = Box(area.x + 2 + at % across * step, area.y + 2 + at // across * (height + 4), step - 2, height)
        if card:
            card_face(sketch, box, card)
        else:
            card_back(sketch, box)
    sketch.spot(spot, area, spoken)
    sketch.alt = sentences(sketch.alt, spoken)


@lru_cache(maxsize=8)
def picking_sketch(players: int, places: tuple[tuple[Card, str, str], ...], _language: str) -> Sketch:
    """Draw every card of the game, to pick from.

    `places` lists each card that is already on the table, with a short tag and the tag's meaning. Those are faded.
    """
    sketch, placed = (
        Sketch(WIDEST, 210, SAND, _("The cards to choose from.")),
        {each[0]: each for each in places},
    )
    for card in deck_cards(players):
        box, spoken = deck_box(card, 0), spoken_card(card)
        deck_face(sketch, box, card, faded=card in placed)
        if card in placed:
            _card, tag, meaning = placed[card]
            badge = Box(box.right - 14, box.bottom - 16, 14, 15)
            sketch.rect(badge, NAVY, radius=8)
            sketch.text(badge.middle, tag, SMALL, WHITE, bold=True, room=12)
            spoken = labelled(spoken, meaning)
        sketch.spot(deck_spot(card), box, spoken, box.grown(1))
    return sketch
