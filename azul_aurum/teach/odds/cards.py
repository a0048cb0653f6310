"""The chances of who holds the Aurum cards that a seat has not seen."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb
from random import Random

from azul_aurum import aurum
from azul_aurum.aurum.cards import Card, card_name
from azul_aurum.aurum.legality import check_move
from azul_aurum.aurum.rules import side_of
from azul_aurum.aurum.tricks import judge_trick, playable
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, ngettext
from azul_aurum.core.text import instance_of
from azul_aurum.teach.odds.model import MOST_BY_HAND, Method, Odds, Try, one_after_another


@dataclass(frozen=True, repr=False)
class CardOdds(Odds):
    """The chance that an opponent who plays after this card holds a metal that beats it."""

    view: aurum.View
    card: Card

    @cached_property
    def rivals(self) -> tuple[int, ...]:
        """The opponents who play after this card."""
        view = self.view
        later = [(view.seat + step) % view.players for step in range(1, view.players - len(view.trick))]
        return tuple(seat for seat in later if side_of(seat, view.players) != view.side)

    @cached_property
    def threats(self) -> frozenset[Card]:
        """The unseen metals that could be played straight after the card, and would beat it."""
        trick = (*self.view.trick, self.card)
        return frozenset(
            card
            for card in playable(trick, self.view.unseen)
            if judge_trick((*trick, card), ()).winner == len(trick)
        )

    @cached_property
    def chance(self) -> Fraction:
        view, rivals = self.view, self.rivals
        room, traded = list(view.hand_sizes), list[Card]()
        team: tuple[int, ...] = ()
        for card, seats in view.known:
            if len(seats) > 1:
                # After a face-down trade, the card is with either one of the other team.
                traded, team = [*traded, card], seats
            elif seats[0] in rivals and card in self.threats:
                return Fraction(1)
            else:
                room[seats[0]] -= 1
        pile = set(view.unseen) - {card for card, _seats in view.known}
        places, team_places = sum(room[seat] for seat in rivals), sum(room[seat] for seat in team)
        shared = sum(room[seat] for seat in team if seat in rivals)
        safe = Fraction(0)
        for n in range(min(len(traded), shared) + 1):
            if ways := comb(len(set(traded) - self.threats), n) * comb(team_places - len(traded), shared - n):
                rest = Fraction(comb(len(pile - self.threats), places - n), comb(len(pile), places - n))
                safe += Fraction(ways, comb(team_places, shared)) * rest
        return 1 - safe

    @property
    def method(self) -> Method:
        if self.view.known or len(self.threats) > MOST_BY_HAND or self.chance in (0, 1):
            return ""
        return "count" if len(self.threats) == 1 else "none"

    @property
    def _held(self) -> int:
        return sum(self.view.hand_sizes[seat] for seat in self.rivals)

    @property
    def unseen_facts(self) -> str:
        return _(
            "The opponents after you hold {held} of the other {unseen} cards.",
            held=self._held,
            unseen=len(self.view.unseen),
        )

    def _single_chance(self) -> Fraction:
        """Return the chance that one unseen card is with an opponent who plays later."""
        return Fraction(self._held, len(self.view.unseen))

    def by_adding(self) -> Fraction:
        return len(self.threats) * self._single_chance() if self.method else self.chance

    def by_putting_back(self) -> Fraction:
        return 1 - (1 - self._single_chance()) ** len(self.threats) if self.method else self.chance

    @property
    def question(self) -> str:
        return _(
            "You play {card}. What is the chance that an opponent after you holds a metal that beats it?",
            card=card_name(self.card),
        )

    @property
    def working(self) -> tuple[str, ...]:
        view, threats = self.view, len(self.threats)
        if not self.rivals:
            return (_("No opponent plays after you."),)
        if not threats:
            return (_("No metal that you have not seen can beat it."),)
        unseen, held = len(view.unseen), self._held
        counts = ngettext(
            "{n} of the {unseen} unseen cards beats it. The opponents after you hold {held} of the {unseen}.",
            "{n} of the {unseen} unseen cards beat it. The opponents after you hold {held} of the {unseen}.",
            threats,
            unseen=unseen,
            held=held,
        )
        if view.known:
            return counts, _("You saw some cards go into a hand, so we know where those are.")
        if threats > unseen - held:
            return counts, _("They cannot all be somewhere else.")
        if threats == 1:
            return counts, _("That card is as likely to be in one place as in any other.")
        product = one_after_another(unseen - held, unseen, threats)
        return counts, _(
            "The chance that they are all somewhere else is {product}. Take that from 1.", product=product
        )

    def _try(self, rng: Random) -> Try:
        hands = self.view.sample(rng).hands
        return Try(any(not self.threats.isdisjoint(hands[seat]) for seat in self.rivals), hands)


def card_odds(view: aurum.View, card: Card | str) -> Odds:
    """Return the chance that an opponent still to play holds a metal that beats a `card`, such as "S9".

    `view` is the Aurum view of the player who holds the card.

    Between tricks, the card is led. Every deal that fits the view counts as equally likely. Gold lies face up, so
    it is no matter of chance.

    >>> game = aurum.Game.parse("trick=C4 | hand=B1 bid=B2 | hand=S7 C2 bid=P3 | hand=P9 P1 bid=S1")
    >>> teach.card_odds(game.view(1), "S7").chance
    Fraction(2, 3)
    """
    instance_of(view, aurum.View, "aurum.Game.view(…)")
    card = card if isinstance(card, Card) else Card.parse(card)
    if view.trick and view.to_move != view.seat:
        raise InvalidInput(_("In the middle of a trick, give the view of the player whose turn it is."))
    check_move(aurum.Move("play", card), "play", view.hand, view.gold[view.seat], view.trick, None)
    if (best := judge_trick((*view.trick, card), ()).winner) < len(view.trick):
        raise InvalidInput(
            _("{card} is already beaten by {other}.", card=card_name(card), other=card_name(view.trick[best]))
        )
    return CardOdds(view, card)
