"""One round of Aurum, in the score keeper and the round lab: each side's bid, tricks and gold.

This module is a `keeper.pads.Pad`.
"""

from collections.abc import Callable, Iterator, Sequence

from azul_aurum.app.base.controls import Choices
from azul_aurum.aurum import words
from azul_aurum.aurum.cards import GOLDS, SUPPLIES, with_cards
from azul_aurum.aurum.scoring import SideScore, unearned_gold
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.core.overlays import split_seat
from azul_aurum.core.values import replaced
from azul_aurum.draw.aurum.pad import MANY_TRICKS, pad_sketch
from azul_aurum.draw.sketch import Sketch
from azul_aurum.records import ScoreSheet
from azul_aurum.teach.lab.aurum.round import players_for

Sides = tuple[SideScore, ...]


def blank(sheet: ScoreSheet) -> Sides:
    return (SideScore(1, 0, (), sheet.rules.overbid),) * len(sheet.sides)


def draw(sheet: ScoreSheet, index: int, side: int, *, is_finished: bool) -> Sketch:
    winners = sheet.results[index].winners if is_finished else ()
    return pad_sketch(sheet.entries[index], side, sheet.sides, winners, get_language())


def describe(sheet: ScoreSheet, index: int, side: int) -> str:
    entry = sheet.entries[index][side]
    if entry != blank(sheet)[side]:
        return sentences(words.describe_bid_points(entry), words.describe_gold_points(entry))
    return sentences(
        _("Choose the bid, the tricks won and the gold still held for {side}.", side=sheet.sides[side]),
        _("A team's bid is the higher of its two.") if len(sheet.sides) < sheet.players else "",
    )


def doubt(entries: Sequence[SideScore]) -> str:
    if not any(side.tricks for side in entries):
        return _("No tricks have been entered for this round.")
    return sentences(*unearned_gold(entries))


def changes(sheet: ScoreSheet, index: int, spot: str) -> Iterator[Sides]:
    yield after_click(sheet.entries[index], spot, lambda sides: sheet.with_entries(sides, index))


def edition_choices(overbid: str, on_change: Callable[[str], object]) -> Choices:
    """Return the choice between the two editions. Its action is given the value of `Rules.overbid`."""
    editions = {"bid": _("In the box"), "tricks": _("Online game")}
    return Choices("overbid", _("Rules"), value=overbid, options=editions, on_change=on_change)


def after_click(sides: Sides, spot: str, check: Callable[[Sides], object]) -> Sides:
    """Return the sides with a bid or a number of tricks chosen, or with one more gold of a rank.

    If a side can have no more of that gold, it puts back all that it has. `check` refuses what is impossible.
    """
    at, part = split_seat(spot)
    assert at is not None
    side, field, value = sides[at], part.split()[0], int(part.split()[1])

    def checked(new: SideScore) -> Sides:
        check(changed := replaced(sides, at, new))
        return changed

    if field == "bid":
        return checked(side._replace(bid=value))
    if field == "tricks":
        return checked(side._replace(tricks=max(value, side.tricks + 1) if value == MANY_TRICKS else value))
    card = GOLDS[value]
    try:
        return checked(side._replace(gold=with_cards(side.gold, card)))
    except InvalidInput:
        if card in side.gold:
            return checked(side._replace(gold=tuple(other for other in side.gold if other != card)))
        if 0 < SUPPLIES[players_for(len(sides))].count(card) <= sum(each.gold.count(card) for each in sides):
            raise InvalidInput(
                _("Every gold {rank} is already held. Take one from another side first.", rank=value)
            ) from None
        raise
