"""The names by which overlays and clicks point at parts of an Aurum picture.

A metal is its own name wherever it lies: "C7". Gold comes in copies, so it says where it is: "2:G3" is
Player 2's, "supply G3" is in the supply, and in a loose row of cards it is just "G3". "trick 2" is the
second place in the trick. "2:bid", "2:won", "2:gold" and "2:hand" are a player's areas.
"""

from azul_aurum.aurum.cards import Card
from azul_aurum.aurum.tricks import Trick
from azul_aurum.core.language import pgettext
from azul_aurum.core.overlays import Overlays, of_seat

SUPPLY = "supply"
FACE_UP = "face up"


def held(card: Card, seat: int | None = None) -> str:
    """Return the spot of a card that a player holds. Only gold needs the seat, since it comes in copies."""
    return of_seat(seat if card.is_gold else None, str(card))


def bid(seat: int) -> str:
    return of_seat(seat, "bid")


def in_supply(card: Card) -> str:
    return f"{SUPPLY} {card}"


def in_trick(place: int) -> str:
    return f"trick {place + 1}"


def trick_overlays(trick: Trick) -> Overlays:
    """Return the marks that label a trick's winning card and its lowest metal."""
    winner, lowest = in_trick(trick.winner), in_trick(trick.lowest)
    labels = ((winner, pgettext("on a card", "wins")), (lowest, pgettext("on a card", "lowest")))
    return Overlays(highlight=(winner,), labels=labels)
