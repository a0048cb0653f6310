"""What each seat remembers about cards in other hands."""

from typing import NamedTuple

from azul_aurum.aurum.cards import Card


class Sighting(NamedTuple):
    """A card that was seen to go into a hand, and the seats that may hold it now."""

    card: Card
    seats: tuple[int, ...]


Memories = tuple[tuple[Sighting, ...], ...]


def _told(memory: tuple[Sighting, ...], card: Card, seat: int) -> tuple[Sighting, ...]:
    return (*[seen for seen in memory if seen.card != card], Sighting(card, (seat,)))


def after_taking_back(memories: Memories, card: Card, seat: int) -> Memories:
    """Everyone sees an old bid card return to its hand."""
    return tuple([_told(memory, card, seat) for memory in memories])


def after_trade(memories: Memories, offerer: int, offered: Card, giver: int, given: Card) -> Memories:
    """The partners know both cards. To the others, any card seen on that side may have crossed over."""
    side = tuple(sorted((offerer, giver)))
    return tuple(
        _told(_told(memory, offered, giver), given, offerer)
        if seat in side
        else tuple(Sighting(card, side if seats[0] in side else seats) for card, seats in memory)
        for seat, memory in enumerate(memories)
    )
