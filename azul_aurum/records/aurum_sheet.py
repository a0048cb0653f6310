"""An Aurum score sheet holds each side's bid, tricks and gold. The engine scores them."""

from collections.abc import Mapping, Sequence
from typing import Any

from azul_aurum.aurum.cards import DECKS, GOLDS, check_box, write_cards
from azul_aurum.aurum.rules import MAX_TRICKS, SIDES, Rules
from azul_aurum.aurum.scoring import RoundResult, SideScore, award, check_round, match_winners, read_gold
from azul_aurum.aurum.words import side_names as side_names
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import quoted, whole_number

FIELDS = ("bid", "tricks", "gold")


def highest_bid(players: int) -> int:
    return max(card.rank for card in DECKS[players])


def players_of(sides: int) -> int:
    return next(players for players, seats in SIDES.items() if len(seats) == sides)


def read_entry(fields: Mapping[str, Any], players: int, rules: Rules) -> SideScore:
    problems, numbers = Problems(), {}
    for name, low, high in (("bid", 1, highest_bid(players)), ("tricks", 0, MAX_TRICKS)):
        if name not in fields:
            problems.add(_("The field {name} is missing.", name=quoted(name)))
            continue
        with problems.at(name):
            numbers[name] = whole_number(fields[name], low, high)
    with problems.at("gold"):
        given = fields.get("gold", "")
        gold = read_gold([given] if type(given) is int else given)
        check_box(gold, players, problems, starting_gold=rules.starting_gold)
        if gold.count(GOLDS[0]) > len(SIDES[players][0]):
            problems.add(_("Each player starts with one gold 0, and nobody can gain another."))
    problems.check()
    return SideScore(numbers["bid"], numbers["tricks"], gold, rules.overbid)


def write_entry(entry: SideScore, rules: Rules) -> dict[str, Any]:
    return {"bid": entry.bid, "tricks": entry.tricks, "gold": write_cards(entry.gold)}


def score_entries(
    earlier: Sequence[RoundResult], entries: Sequence[SideScore], sides: Sequence[str], rules: Rules
) -> RoundResult:
    check_round(entries, players_of(len(entries)))
    return award(entries)


def totals(results: Sequence[RoundResult]) -> tuple[int, ...]:
    """Nuggets by side."""
    return tuple(sum(side in result.winners for result in results) for side in range(len(results[0].sides)))


def winners(results: Sequence[RoundResult]) -> tuple[int, ...]:
    return match_winners(totals(results)) if results else ()
