"""Cards, the deck and the gold supply."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from azul_aurum.aurum.rules import GOLD_POINTS
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import N_, _
from azul_aurum.core.text import Vocabulary, list_of, quoted, tidy

METALS = "BCPSZ"
GOLD = "G"

_NAMES = {
    "B": N_("bismuth"),
    "C": N_("copper"),
    "P": N_("phosphorus"),
    "S": N_("silver"),
    "Z": N_("zinc"),
    "G": N_("gold"),
}
CARD_WORDS = Vocabulary(
    {
        "B": "bismuth Bi ビスマス",
        "C": "copper bronze Cu 銅 銅色 どう カッパー",
        "P": "phosphorus phosphorous phosphor リン りん 燐",
        "S": "silver Ag 銀 銀色 ぎん シルバー",
        "Z": "zinc Zn 亜鉛 あえん ジンク",
        GOLD: "gold golden Au 金 金色 黄金 きん ゴールド",
        ".": "none なし",
        " ": "and と の",
    }
)


class Card(NamedTuple):
    """A card. Its `suit` is a metal's letter, or "G" for gold, and its `rank` a number.

    >>> aurum.Card.parse("G7").points
    3
    """

    suit: str
    rank: int

    @staticmethod
    def parse(text: str) -> "Card":
        """Read a card from a `text`: B, C, P, S or Z with a rank from 1 to 10, or G with one from 0 to 8.

        A metal's name will do in place of its letter.

        >>> aurum.Card.parse("copper 7")
        <Card C7>
        """
        card = _BY_TEXT.get(re.sub(r"\s", "", CARD_WORDS.in_notation(text)).removesuffix("."))
        if card is None:
            raise InvalidInput(
                _(
                    "{text} is not a card. Write B, C, P, S or Z with a rank from 1 to 10, like C7, "
                    "or G with a rank from 0 to 8 for gold.",
                    text=quoted(text),
                )
            )
        return card

    @property
    def is_gold(self) -> bool:
        """Whether the card is gold, and not one of the five metals."""
        return self.suit == GOLD

    @property
    def points(self) -> int:
        """What the card scores if it is still held when the round ends."""
        return GOLD_POINTS[self.rank] if self.suit == GOLD else 0

    def __str__(self) -> str:
        return f"{self.suit}{self.rank}"

    def __repr__(self) -> str:
        return f"<Card {self}>"


class Cards(tuple[Card, ...]):
    """A row of cards, such as a hand. It is a tuple.

    >>> max(card.rank for card in aurum.Cards.parse("B10 C3 G2"))
    10
    """

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> "Cards":
        """Read a `text` of cards, each as for `Card.parse`, with spaces or commas between them.

        >>> print(aurum.Cards.parse("b10, c3, gold 2"))
        B10 C3 G2
        """
        return Cards(read_cards(text))

    def __str__(self) -> str:
        return write_cards(self)

    def __repr__(self) -> str:
        return f"aurum.Cards.parse({str(self)!r})"


GOLDS = tuple(Card(GOLD, rank) for rank in range(len(GOLD_POINTS)))
"""One gold card of each rank, indexed by its rank."""
DECKS = {
    3: tuple(Card(suit, rank) for suit in METALS[:4] for rank in range(1, 10)),
    4: tuple(Card(suit, rank) for suit in METALS for rank in range(1, 11)),
}
"""The metals that are dealt, for each number of players."""
SUPPLIES = {
    3: tuple(GOLDS[rank] for rank in (1, 1, 2, 2, 3, 3, 4, 5, 6, 7)),
    4: tuple(GOLDS[rank] for rank in (1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8)),
}
"""The gold supply at the start of a round, for each number of players."""

_BY_TEXT = {str(card): card for card in DECKS[4] + GOLDS}


def suit_name(suit: str) -> str:
    return _(_NAMES[suit])


def card_name(card: Card) -> str:
    return _("{suit} {rank}", suit=suit_name(card.suit), rank=card.rank)


def highest_bid(players: int) -> int:
    return DECKS[players][-1].rank


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def card_words(text: str) -> list[str]:
    """Split text into the words that should each be a card, dropping whatever was typed between them."""
    return re.findall(r"[A-Z]\s*[0-9]+|[^\s,.;/>-]+", CARD_WORDS.in_notation(text))


def read_cards(given: object) -> tuple[Card, ...]:
    """Read cards in the order given, from text or from a list of cards or of their texts."""
    words = card_words(given) if isinstance(given, str) else list_of(given)
    problems, cards = Problems(), []
    for word in problems.few(words):
        with problems.at():
            cards.append(Card.parse(str(word) if isinstance(word, Card) else tidy(word)))
    problems.check()
    return tuple(cards)


def without_card(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """Return the cards without one copy of `card`."""
    rest = list(cards)
    rest.remove(card)
    return tuple(rest)


def with_cards(cards: tuple[Card, ...], *more: Card) -> tuple[Card, ...]:
    """Return the cards with more added, sorted."""
    return tuple(sorted(cards + more))


def all_but(cards: Iterable[Card], taken: Iterable[Card]) -> tuple[Card, ...]:
    """Return the cards that are left once `taken` are removed, copy for copy."""
    return tuple((Counter(cards) - Counter(taken)).elements())


def box_of(players: int) -> frozenset[Card]:
    """Return the set of cards that a game for this many players uses."""
    return frozenset((*DECKS[players], GOLDS[0], *SUPPLIES[players]))


def check_box(cards: Iterable[Card], players: int, problems: Problems, *, starting_gold: bool = True) -> None:
    """Note a problem for each card that a game for this many players lacks, or has fewer copies of."""
    box = Counter(DECKS[players] + SUPPLIES[players])
    box[GOLDS[0]] = players if starting_gold else 0
    for card, count in Counter(cards).items():
        if not box[card]:
            problems.add(
                _("{card} is not used in this game for {players} players.", card=card, players=players)
            )
        elif count > box[card]:
            problems.add(
                _(
                    "{card} appears {count} times, but the game has only {most}.",
                    card=card,
                    count=count,
                    most=box[card],
                )
            )
