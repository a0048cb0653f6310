"""Parts of a table, for scenes that would be crowded with the whole of it."""

from typing import NamedTuple

from azul_aurum import azul
from azul_aurum.aurum.cards import Card


class Nothing(NamedTuple):
    """For a question that is words alone."""


class AzulPart(NamedTuple):
    """Some factories (None is the centre) and some seats' boards. Spots are those of the whole table."""

    game: azul.Game
    sources: tuple[int | None, ...]
    seats: tuple[int, ...]


class Laid(NamedTuple):
    """A card on show. None is a won trick, face down."""

    card: Card | None
    spot: str
    caption: str = ""
    played_by: int | None = None
    """The seat that played it, if it is in a trick."""


class CardGroup(NamedTuple):
    title: str
    cards: tuple[Laid, ...]
    small: bool = False
    room: int = 0
    """Places to draw, if more than there are cards."""
    spot: str = ""
    """A name for the group as a whole."""


class CardGroups(NamedTuple):
    """Rows of titled groups of Aurum cards."""

    rows: tuple[tuple[CardGroup, ...], ...]
