"""What may be played to a trick, and what comes of it."""

import warnings
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from azul_aurum.aurum.cards import (
    GOLD,
    GOLDS,
    SUPPLIES,
    Card,
    all_but,
    box_of,
    card_name,
    check_box,
    read_cards,
    write_cards,
)
from azul_aurum.aurum.rules import SIDES
from azul_aurum.core.errors import IllegalMove, InvalidInput, Problems
from azul_aurum.core.language import _, either
from azul_aurum.core.values import build


class Trick(NamedTuple):
    """A finished trick. `winner` and `lowest` count along `cards`, which are in playing order."""

    cards: tuple[Card, ...]
    winner: int
    lowest: int
    """The place of the lowest metal. Whoever played it leads next."""
    gold: Card | None
    """What the lowest metal took from the supply."""
    leader: int = 0

    def seat(self, place: int) -> int:
        """Return the seat that played the card at this place in the trick."""
        return (self.leader + place) % len(self.cards)

    def __str__(self) -> str:
        return write_cards(self.cards)

    def __repr__(self) -> str:
        return f"<Trick {self}: winner {self.winner}, lowest {self.lowest}, takes {self.gold}>"


def playable(trick: Sequence[Card], hand: Iterable[Card]) -> list[Card]:
    """Return the metals of a hand that may join a trick."""
    used = [card.suit for card in trick]
    return [card for card in hand if card.suit not in used]


def blocker(trick: Sequence[Card], card: Card) -> Card | None:
    """Return the card in the trick that forbids this one, or None if there is none."""
    if card.suit != GOLD:
        for played in trick:
            if played.suit == card.suit:
                return played
    return None


def check_play(trick: Sequence[Card], card: Card) -> None:
    """Refuse a card that cannot join the trick. It knows no hand, so it says why but not what to play instead."""
    if card.suit == GOLD and not trick:
        raise IllegalMove("gold-lead", _("Gold cannot lead a trick."))
    if played := blocker(trick, card):
        raise IllegalMove(
            "must-not-follow",
            _(
                "You cannot play {card}: {played} is already in the trick, and each metal may appear only once.",
                card=card_name(card),
                played=card_name(played),
            ),
        )


def judge_trick(cards: tuple[Card, ...], supply: Sequence[Card], leader: int = 0) -> Trick:
    """Find a trick's winner, its lowest metal and the gold that it gives, without checking the cards.

    It also tells who is ahead in an unfinished trick.
    """
    winner = lowest = 0
    high, low = (False, 0), cards[0].rank
    for place, (suit, rank) in enumerate(cards):
        gold = suit == GOLD
        # Equal ranks pass both tests, so the later card counts.
        if (gold, rank) >= high:
            winner, high = place, (gold, rank)
        if rank <= low and not gold:
            lowest, low = place, rank
    prize = GOLDS[low] if low < len(GOLDS) and GOLDS[low] in supply else None
    return build(Trick, (cards, winner, lowest, prize, leader))


def resolve_trick(
    cards: str | Sequence[Card | str], *, supply: str | Sequence[Card | str] | None = None
) -> Trick:
    """Work out who wins a trick, and who takes gold and leads next.

    Give its three or four `cards` in playing order, as text or as a list.

    The `supply` is full, but for gold in the trick, unless you list it, like "G1 G4". The result has the
    `cards`, the places from 0 of the `winner` and the `lowest`, and the `gold` taken.

    >>> aurum.resolve_trick("B10 C3 S10 Z3")
    <Trick B10 C3 S10 Z3: winner 2, lowest 3, takes G3>
    """
    played, problems = read_cards(cards), Problems()
    if len(played) not in SIDES:
        raise InvalidInput(
            _("A trick has 3 or 4 cards, one from each player, not {count}.", count=len(played))
        )
    left = all_but(SUPPLIES[len(played)], played) if supply is None else read_cards(supply)
    if not all(card.is_gold for card in left):
        problems.add(_("The supply holds only gold."))
    if GOLDS[0] in left:
        problems.add(_("Gold 0 is never in the supply."))
    check_box(played + left, max(SIDES), problems)
    problems.check()
    for place, card in enumerate(played):
        check_play(played[:place], card)
    if doubt := four_player_warning(played + left, len(played)):
        warnings.warn(doubt, stacklevel=2)
    return judge_trick(played, left)


def four_player_warning(cards: Iterable[Card], players: int) -> str:
    """Return a warning if a trick of three has cards that only a game for four uses, or else "".

    It is not an error, since the three cards may be part of a trick of four.
    """
    if not (strays := [card_name(card) for card in cards if card not in box_of(players)]):
        return ""
    return _(
        "A game for three has no {cards}. If four are playing, this trick needs one more card.",
        cards=either(strays),
    )
