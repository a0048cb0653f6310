"""An Aurum scenario: each side's bid, tricks and gold at the end of a round."""

import re
from collections import Counter
from typing import NamedTuple

from azul_aurum.aurum import words
from azul_aurum.aurum.cards import (
    DECKS,
    GOLDS,
    METALS,
    SUPPLIES,
    Card,
    card_name,
    check_box,
    highest_bid,
    without_card,
    write_cards,
)
from azul_aurum.aurum.rules import OVERBID, SIDES, Rules, players_of
from azul_aurum.aurum.scoring import RoundResult, SideScore, award_nugget, read_side, score_round, side_bid
from azul_aurum.core.errors import InvalidInput, Problems, refusing_at
from azul_aurum.core.language import _, player_name, sentences, signed
from azul_aurum.core.text import read_fields, read_word, tidy, whole_number, write_fields
from azul_aurum.records import aurum_sheet
from azul_aurum.teach.lab.items import Item


class RoundScenario(NamedTuple):
    """The end of a round, for two teams, three players, or one side on its own."""

    sides: tuple[SideScore, ...]

    @staticmethod
    def parse(text: str) -> "RoundScenario":
        return read_round(text)[0]

    def checked(self, rules: Rules) -> "RoundScenario":
        """Return the scenario itself, or refuse it if it is impossible under these rules."""
        for side in self.sides:
            read_side(aurum_sheet.write_entry(side, rules), players_for(len(self.sides)), rules)
        if len(self.sides) > 1:
            score_round(self.sides)
        return self

    def resized(self, count: int) -> "RoundScenario":
        """Return the scenario for another number of sides, without the cards that such a game lacks."""
        players = players_for(count)
        box = Counter(SUPPLIES[players])
        sides = []
        for side in (*self.sides, *[SideScore(1, 0, (), self.overbid)] * count)[:count]:
            held = Counter(side.gold) & (box + Counter({GOLDS[0]: len(SIDES[players][0])}))
            box -= held
            bid = min(side.bid, highest_bid(players))
            sides.append(side._replace(bid=bid, gold=tuple(sorted(held.elements()))))
        return RoundScenario(tuple(sides))

    @property
    def names(self) -> list[str]:
        return side_names(len(self.sides))

    @property
    def overbid(self) -> str:
        return self.sides[0].overbid

    def result(self) -> RoundResult:
        return award_nugget(self.sides)

    def items(self) -> list[Item]:
        return [
            item._replace(key=f"{at + 1}:{item.key}")
            for at, (name, side) in enumerate(zip(self.names, self.sides, strict=True))
            for item in side_items(side, name)
        ]

    def lines(self) -> list[str]:
        """Say who takes the nugget, with a sentence for each tie-break step."""
        if len(self.sides) == 1:
            return []
        result = self.result()
        lines = [*words.describe_nugget(result, self.names), words.describe_other_nugget(result, self.names)]
        return [line for line in lines if line]

    def facts(self) -> dict[str, object]:
        sides = [
            {
                "bid": side.bid,
                "tricks": side.tricks,
                "gold": [str(card) for card in side.gold],
                "bid_points": side.bid_points,
                "gold_points": side.gold_points,
                "total": side.total,
                "other_rule_total": side.other_rule.total,
            }
            for side in self.sides
        ]
        facts: dict[str, object] = {"overbid": self.overbid, "sides": sides}
        if len(sides) == 1:
            return facts
        result = self.result()
        return {**facts, "nugget": [side + 1 for side in result.winners], "decided_by": result.decided_by}

    def __str__(self) -> str:
        sides = [
            f"bid={side.bid} tricks={side.tricks} {write_fields(gold=write_cards(side.gold))}".strip()
            for side in self.sides
        ]
        return " | ".join(sides) + ("" if self.overbid == OVERBID[0] else f" overbid={self.overbid}")


def read_round(text: str, **defaults: str) -> tuple[RoundScenario, list[tuple[Card, ...]]]:
    """Read a round's text, and return its scenario and each side's bid cards. `defaults` fill missing fields."""
    parts, problems = [part for part in tidy(text).split("|") if part.strip()], Problems()
    read, overbids = [], set()
    for part in parts:
        fields = read_fields(part, (*aurum_sheet.FIELDS, "overbid"), problems)
        if "overbid" in fields:
            overbids.add(read_word(fields, "overbid", OVERBID, problems))
        if set(fields) != {"overbid"}:
            read.append(defaults | fields)
    if len(overbids) > 1:
        problems.add(_("Everyone must play by the same rule for beating the bid."))
    if not 1 <= len(read) <= 3:
        problems.add(_("A round has 2 teams or 3 players, not {count}.", count=len(read)))
        problems.check()
    rules, players = Rules(overbid=min(overbids, default=OVERBID[0])), players_for(len(read))
    sides, bids, spare = [], [], list(DECKS[max(SIDES)])
    for name, fields in zip(side_names(len(read)), read, strict=True):
        with problems.at(name if len(read) > 1 else ""):
            if "bid" in fields:
                bids.append(_bid_cards(fields["bid"], spare, players))
                fields["bid"] = str(side_bid(card.rank for card in bids[-1]))
            sides.append(read_side(fields, players, rules))
    check_box([card for cards in bids for card in cards], max(SIDES), problems)
    if len(sides) > 1:
        with problems.at():
            score_round(sides)
    problems.check()
    return RoundScenario(tuple(sides)), bids


def _bid_cards(text: str, spare: list[Card], players: int) -> tuple[Card, ...]:
    """Read a side's bid cards, and take them out of `spare`. A bare rank gets a metal that has not been used."""
    cards: list[Card] = []
    with refusing_at("bid"):
        for word in re.findall(r"[^\W\d]+\s*\d*|[^\s,]+", text):
            if word[0].isalpha():
                cards.append(Card.parse(word))
            else:
                rank = whole_number(word, 1, highest_bid(players))
                cards.append(next((card for card in spare if card.rank == rank), Card(METALS[0], rank)))
            spare[:] = sorted(
                (card for card in spare if card not in cards), key=lambda c: c.suit == cards[-1].suit
            )
        if not 1 <= len(cards) <= 2 or any(card.is_gold for card in cards):
            raise InvalidInput(_("Give one bid, like bid=3, or one for each partner, like bid=C2 S5."))
    return tuple(cards)


class Spending(NamedTuple):
    """How a side's score would change if it spent one gold card.

    `change_bid` is None if the bid cannot be made exact.
    """

    win_trick: int
    change_bid: int | None


def spending(side: SideScore, gold: Card, players: int) -> Spending:
    """Compare keeping a gold with using it to win one more trick, or to change the bid to the tricks won."""
    poorer = side._replace(gold=without_card(side.gold, gold))
    can_bid = side.tricks != side.bid and 1 <= side.tricks <= highest_bid(players)
    return Spending(
        poorer._replace(tricks=side.tricks + 1).total - side.total,
        poorer._replace(bid=side.tricks).total - side.total if can_bid else None,
    )


def describe_spending(side: SideScore, gold: Card, players: int) -> str:
    """Say whether spending a gold would score more than keeping it, and by how much."""
    win_trick, change_bid = spending(side, gold, players)
    pays = max(win_trick, change_bid or 0) > 0
    return sentences(
        _("Spending {gold} pays.", gold=card_name(gold))
        if pays
        else _("Spending {gold} does not pay.", gold=card_name(gold)),
        _("Winning one more trick with it changes the score by {change}.", change=signed(win_trick)),
        ""
        if change_bid is None
        else _(
            "Changing the bid to {bid} changes it by {change}.", bid=side.tricks, change=signed(change_bid)
        ),
    )


def side_items(side: SideScore, name: str) -> list[Item]:
    """Return one side's points for tricks and for gold, and then its total under its name."""
    return [
        Item("bid", _("Tricks"), side.bid_points, words.describe_bid_points(side)),
        Item("gold", _("Gold"), side.gold_points, words.describe_gold_points(side)),
        Item("total", name, side.total, is_total=True),
    ]


def players_for(sides: int) -> int:
    """Return the number of players for this many sides. One side alone is taken to be a team."""
    return players_of(max(2, sides))


def side_names(count: int) -> list[str]:
    if count == 1:
        return [_("Total")]
    return [player_name(n) if count == 3 else _("Team {number}", number=n + 1) for n in range(count)]
