"""Aurum's part of a score sheet, which holds each side's bid, tricks and gold. This module is a `games.Scorer`."""

from collections.abc import Mapping, Sequence

from azul_aurum.aurum import scoring
from azul_aurum.aurum.cards import check_box, write_cards
from azul_aurum.aurum.cards import highest_bid as highest_bid
from azul_aurum.aurum.rules import Rules, players_of
from azul_aurum.aurum.scoring import RoundResult, SideScore
from azul_aurum.aurum.words import side_names as side_names
from azul_aurum.core.errors import Problems

FIELDS: tuple[str, ...] = ("bid", "tricks", "gold")
# More than a deal allows, but sheets have been saved with so many.
_MAX_TRICKS = 20


def read_entry(fields: Mapping[str, object], players: int, rules: Rules) -> SideScore:
    return scoring.read_side(fields, players, rules, _MAX_TRICKS)


def write_entry(entry: SideScore, rules: Rules) -> dict[str, object]:
    return {"bid": entry.bid, "tricks": entry.tricks, "gold": write_cards(entry.gold)}


def score_entries(
    earlier: Sequence[RoundResult], entries: Sequence[SideScore], sides: Sequence[str], rules: Rules
) -> RoundResult:
    problems = Problems()
    check_box([card for side in entries for card in side.gold], players_of(len(entries)), problems)
    problems.check()
    return scoring.award_nugget(entries)


def overcounts(
    earlier: Sequence[Sequence[SideScore]], entries: Sequence[SideScore], rules: Rules
) -> list[str]:
    return scoring.round_overcounts(entries, rules)


def totals(results: Sequence[RoundResult]) -> tuple[int, ...]:
    """Return how many nuggets each side has won in these rounds."""
    return tuple(sum(side in result.winners for result in results) for side in range(len(results[0].sides)))


def winners(results: Sequence[RoundResult]) -> tuple[int, ...]:
    return scoring.match_winners(totals(results)) if results else ()
