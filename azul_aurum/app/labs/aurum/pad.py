"""One round of Aurum, in the score keeper and the round lab: click each side's bid, tricks and gold."""

from collections.abc import Callable, Iterator, Sequence

from azul_aurum.aurum import words
from azul_aurum.aurum.cards import GOLDS, SUPPLIES, with_cards
from azul_aurum.aurum.scoring import SideScore, unearned_gold
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.core.overlays import split_seat
from azul_aurum.core.values import replaced
from azul_aurum.draw.aurum.lab import MANY_TRICKS, side_sketch
from azul_aurum.draw.layout import Panel
from azul_aurum.records import ScoreSheet
from azul_aurum.teach.lab.aurum.round import players_for

Sides = tuple[SideScore, ...]


def blank(sheet: ScoreSheet) -> Sides:
    return (SideScore(1, 0, (), sheet.rules.overbid),) * len(sheet.sides)


def side_panels(sides: Sides, names: Sequence[str], winners: Sequence[int]) -> list[Panel]:
    players, language = players_for(len(sides)), get_language()
    return [
        Panel(f"side {at}", side_sketch(side, at, name, players, at in winners, language))
        for at, (side, name) in enumerate(zip(sides, names, strict=True))
    ]


def panels(sheet: ScoreSheet, index: int, *, begun: bool) -> list[Panel]:
    return side_panels(sheet.entries[index], sheet.sides, sheet.results[index].winners if begun else ())


def advice(sheet: ScoreSheet, index: int, *, begun: bool) -> str:
    if begun:
        result = sheet.results[index]
        return sentences(
            *words.describe_nugget(result, sheet.sides), words.describe_other_nugget(result, sheet.sides)
        )
    return sentences(
        _("Click each side's bid, the tricks that it won and the gold that it still holds."),
        _("A team's bid is the higher of its two.") if len(sheet.sides) < sheet.players else "",
    )


def doubt(entries: Sequence[SideScore]) -> str:
    if not any(side.tricks for side in entries):
        return _("No tricks have been entered for this round.")
    return sentences(*unearned_gold(entries))


def changes(sheet: ScoreSheet, index: int, spot: str) -> Iterator[Sides]:
    yield after_click(sheet.entries[index], spot, lambda sides: sheet.with_entries(sides, index))


def after_click(sides: Sides, spot: str, check: Callable[[Sides], object]) -> Sides:
    """Sets a side's bid or tricks, or gives it one more gold of a rank or, if there is no more, none."""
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
