"""Parts of a table, for scenes that would be crowded with the whole of it."""

from typing import NamedTuple

from azul_aurum import aurum, azul
from azul_aurum.aurum.cards import Card


class Nothing(NamedTuple):
    """The subject of a question that is words alone, with no picture."""


class AzulPart(NamedTuple):
    """Part of an Azul table: some factories (None is the centre) and some boards. Spots keep their usual names.

    With no factories and no centre, it shows the end of a game: just each player's wall and score.
    """

    game: azul.Game
    sources: tuple[int | None, ...]
    seats: tuple[int, ...]
    learner: int | None = None
    """The seat that is called "You"."""
    focus: int | None = None
    """The seat that the words are about. Its board is framed, and stays large when there is room for only one."""


class BoxContents(NamedTuple):
    """The pieces that come in a game's box."""

    game: str


class RealTable(NamedTuple):
    """A new game as people set it out on a real table, with pieces that the rules do not track, such as the bag."""

    game: azul.Game | aurum.Game


class AurumTable(NamedTuple):
    """An Aurum table in its short form for lessons, with the seat whose view it is at the bottom."""

    view: aurum.View
    names: tuple[str, ...]
    open_hands: tuple[tuple[Card, ...], ...]
    """Every hand, if they lie face up."""
    shows_bids: bool
    shows_last_trick: bool = False


class ShownCard(NamedTuple):
    """One card on show, with its spot and caption. A `card` of None is drawn face down."""

    card: Card | None
    spot: str
    caption: str = ""
    played_by: int | None = None
    """The seat that played it, if it is in a trick."""


class CardGroup(NamedTuple):
    """Some Aurum cards under a title, such as a hand or a trick."""

    title: str
    cards: tuple[ShownCard, ...]
    small: bool = False
    room: int = 0
    """How many places to draw, if that is more than there are cards."""
    spot: str = ""
    """The spot of the group as a whole, if it has one."""


class CardGroups(NamedTuple):
    """Rows of titled groups of Aurum cards."""

    rows: tuple[tuple[CardGroup, ...], ...]


def names_of(subject: object) -> tuple[str, ...]:
    """Return the players' names that a subject is drawn with, or nothing if they are "Player 1" and so on."""
    return subject.names if isinstance(subject, AurumTable) else ()
