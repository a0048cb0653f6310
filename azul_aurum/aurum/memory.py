"""What each seat remembers about cards in other hands."""

from typing import NamedTuple

from azul_aurum.aurum.cards import Card

EVERYONE = (0, 1, 2, 3)

Glimpse = tuple[Card | None, tuple[int, ...], tuple[int, ...]]
"""A card, the seats to one of which it went, and the seats that saw that. No card means a face-down trade."""


class KnownCard(NamedTuple):
    """A card that was seen to go into a hand, and the seats that may hold it now."""

    card: Card
    seats: tuple[int, ...]


def trade_glimpses(offerer: int, offered: Card, giver: int, given: Card) -> tuple[Glimpse, ...]:
    """Return what a trade shows: the partners see both cards, and the others only that two were traded."""
    side = tuple(sorted((offerer, giver)))
    others = tuple(seat for seat in EVERYONE if seat not in side)
    return (offered, (giver,), side), (given, (offerer,), side), (None, side, others)


def recall(glimpses: tuple[Glimpse, ...], seat: int) -> list[KnownCard]:
    """Return each card that a seat saw go into a hand, with the seats that may hold it now."""
    holders: dict[Card, tuple[int, ...]] = {}
    for card, seats, watchers in glimpses:
        if seat not in watchers:
            continue
        if card:
            holders[card] = seats
        else:
            # Any card that was seen on that side may have crossed over.
            holders.update({seen: seats for seen, held_by in holders.items() if held_by[0] in seats})
    return [KnownCard(*item) for item in sorted(holders.items())]
