"""A round's points and its nugget, itemised."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from azul_aurum.aurum.cards import CARD_WORDS, GOLD, GOLDS, Card, check_box, highest_bid, read_cards
from azul_aurum.aurum.rules import (
    HAND_SIZE,
    MAX_TRICKS,
    NUGGETS_TO_WIN,
    SIDES,
    Rules,
    players_of,
    rules_or_default,
)
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, ngettext
from azul_aurum.core.text import instance_of, list_of, quoted, tidy, whole_number


class SideScore(NamedTuple):
    """One side's round: its bid, the tricks that it won and the gold that it holds, with the points for them."""

    bid: int
    tricks: int
    gold: tuple[Card, ...]
    overbid: str

    @property
    def exact(self) -> bool:
        return self.tricks == self.bid

    @property
    def bid_points(self) -> int:
        if self.tricks <= self.bid:
            return 2 * self.tricks if self.exact else 0
        return self.tricks if self.overbid == "tricks" else self.bid

    @property
    def gold_points(self) -> int:
        return sum(card.points for card in self.gold)

    @property
    def total(self) -> int:
        return self.bid_points + self.gold_points

    @property
    def other_rule(self) -> "SideScore":
        """The same round under the other over-bid rule."""
        return self._replace(overbid="bid" if self.overbid == "tricks" else "tricks")

    def __repr__(self) -> str:
        return f"SideScore(bid_points={self.bid_points}, gold_points={self.gold_points}, total={self.total})"


class RoundResult(NamedTuple):
    """The scoring of one finished round. `tied` are the sides with most points, and `winners` take a nugget."""

    sides: tuple[SideScore, ...]
    tied: tuple[int, ...]
    decided_by: str
    """What settled the round: "points", or else the tie-break step "exact", "gold" or "shared"."""
    winners: tuple[int, ...]

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(side.total for side in self.sides)

    @property
    def other_rule(self) -> "RoundResult":
        """The same round under the other over-bid rule."""
        return award_nugget([side.other_rule for side in self.sides])


def side_bid(ranks: Iterable[int]) -> int:
    """Return a side's bid from the ranks of its bid cards. Partners' bids are not added: the higher one counts."""
    return max(ranks)


def read_gold(gold: object) -> tuple[Card, ...]:
    """Read gold cards from ranks, from cards, or from text such as "G2 G7" or "2, 7"."""
    problems, cards = Problems(), list[Card]()
    if isinstance(gold, str):
        ranks = CARD_WORDS.in_notation(gold).replace(GOLD, " ")
        gold = re.findall(r"[A-Z]\s*[0-9]+|[-+]?[0-9]+(?:\.[0-9]+)?|[^\s,.;/-]+", ranks)
    for item in problems.few(list_of(gold)):
        with problems.at():
            if isinstance(item, Card) or (isinstance(item, str) and tidy(item)[:1].isalpha()):
                cards += read_cards([item])
            elif item not in (".", "-"):
                cards.append(GOLDS[whole_number(item, 0, len(GOLDS) - 1)])
    for card in cards:
        if not card.is_gold:
            problems.add(_("{card} is not a gold card.", card=card))
    problems.check()
    return tuple(sorted(cards))


def score_side(
    bid: int, tricks: int, gold: str | Sequence[int | str | Card] = (), rules: Rules | None = None
) -> SideScore:
    """Score one side, from its `bid` (1 to 10), the `tricks` that it won (0 to 17) and the `gold` that it holds.

    Gold is text such as "G2 G7", or a list of cards or of ranks from 0 to 8. `rules` is an `aurum.Rules`.
    The result has `exact`, `bid_points`, `gold_points`, `total`, and the same under the `other_rule`.

    >>> aurum.score_side(bid=3, tricks=5, gold="G2 G7")
    SideScore(bid_points=5, gold_points=4, total=9)
    """
    return read_side({"bid": bid, "tricks": tricks, "gold": gold}, max(SIDES), rules_or_default(rules))


def read_side(
    fields: Mapping[str, object], players: int, rules: Rules, max_tricks: int = MAX_TRICKS
) -> SideScore:
    """Read and check one side's round from the fields "bid", "tricks" and, if it has any, "gold"."""
    problems, numbers = Problems(), {}
    for name, low, high in (("bid", 1, highest_bid(players)), ("tricks", 0, max_tricks)):
        if name not in fields:
            problems.add(_("The field {name} is missing.", name=quoted(name)))
            continue
        with problems.at(name):
            numbers[name] = whole_number(fields[name], low, high)
    with problems.at("gold"):
        given = fields.get("gold", "")
        gold = read_gold([given] if type(given) is int else given)
        check_box(gold, players, problems, starting_gold=rules.starting_gold)
        problems.add(*too_many_zeros(gold, len(SIDES[players][0])))
    problems.check()
    return SideScore(numbers["bid"], numbers["tricks"], gold, rules.overbid)


def score_round(sides: Sequence[SideScore]) -> RoundResult:
    """Work out who takes the nugget. `sides` is a list of `score_side` results, for two teams or three players.

    The result has `sides`, `points`, `tied`, `winners`, the same under the `other_rule`, and `decided_by`:
    "points", "exact", "gold" or "shared".

    >>> result = aurum.score_round([aurum.score_side(3, 6), aurum.score_side(3, 3)])
    >>> result.winners, result.decided_by
    ((1,), 'exact')
    """
    scores = [instance_of(side, SideScore, "aurum.score_side(…)") for side in list_of(sides)]
    if len(scores) not in (2, 3):
        raise InvalidInput(_("A round has 2 teams or 3 players, not {count}.", count=len(scores)))
    problems, players = Problems(), players_of(len(scores))
    for side in scores:
        with problems.at():
            read_side(side._asdict(), players, Rules())
    problems.check()
    check_box([card for side in scores for card in side.gold], players, problems)
    problems.add(*round_overcounts(scores, Rules()), *unearned_gold(scores))
    problems.check()
    return award_nugget(scores)


def round_overcounts(sides: Sequence[SideScore], rules: Rules) -> list[str]:
    """Report it if the sides have won more tricks between them than the cards allow."""
    players, gold = players_of(len(sides)), sum(len(side.gold) for side in sides)
    return too_many_tricks(sum(side.tricks for side in sides), gold, players, rules)


def too_many_tricks(tricks: int, held: int, players: int, rules: Rules) -> list[str]:
    """Report it if the deal cannot make this many tricks and still leave `held` cards besides the bids."""
    cards = players * (HAND_SIZE - 1 + rules.starting_gold)
    # A trick uses a card a player and brings at most one gold, which the last trick brings too late to play.
    most = (cards - max(held, 1)) // (players - 1)
    if tricks <= most:
        return []
    if most < 0:
        return [_("The players hold {count} cards, more than were dealt and won.", count=held + players)]
    return [
        ngettext(
            "That makes {n} trick in all, but the cards allow at most {most}.",
            "That makes {n} tricks in all, but the cards allow at most {most}.",
            tricks,
            most=most,
        )
    ]


def unearned_gold(sides: Sequence[SideScore]) -> list[str]:
    """Report it if the sides hold more gold than their tricks could have given out.

    Use this only on a whole round. While one is being entered, another side's tricks may be still to come.
    """
    return too_much_gold([card for side in sides for card in side.gold], sum(side.tricks for side in sides))


def too_much_gold(cards: Iterable[Card], tricks: int) -> list[str]:
    """Report it if these cards have more gold, besides gold 0, than this many tricks could have given out."""
    taken = sum(card.is_gold and card.rank > 0 for card in cards)
    if taken <= tricks:
        return []
    return [
        _(
            "There is too much gold, since a trick gives one at most. Tricks won: {tricks}. Golds taken: {taken}.",
            tricks=tricks,
            taken=taken,
        )
    ]


def too_many_zeros(gold: Sequence[Card], holders: int) -> list[str]:
    """Report it if this many players hold more than one gold 0 each."""
    if gold.count(GOLDS[0]) <= holders:
        return []
    return [_("Each player starts with one gold 0, and nobody can gain another.")]


def award_nugget(sides: Sequence[SideScore]) -> RoundResult:
    """Work out which sides take a nugget, breaking any tie. Unlike `score_round`, this checks nothing."""
    totals = [side.total for side in sides]
    tied = tuple(n for n, total in enumerate(totals) if total == max(totals))
    if len(tied) == 1:
        return RoundResult(tuple(sides), tied, "points", tied)
    exact = tuple(n for n in tied if sides[n].exact)
    if len(exact) == 1:
        return RoundResult(tuple(sides), tied, "exact", exact)
    best = {n: max((card.rank for card in sides[n].gold), default=-1) for n in tied}
    richest = tuple(n for n in tied if best[n] == max(best.values()))
    return RoundResult(tuple(sides), tied, "gold" if len(richest) == 1 else "shared", richest)


def match_winners(nuggets: Sequence[int]) -> tuple[int, ...]:
    """Return the places in `nuggets` that have enough to win the match."""
    return tuple(n for n, count in enumerate(nuggets) if count >= NUGGETS_TO_WIN)
