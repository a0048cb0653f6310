"""An Aurum round's itemised score sheet."""

from collections.abc import Sequence

from azul_aurum.app.base.screen import Sheet
from azul_aurum.aurum import words
from azul_aurum.aurum.scoring import RoundResult, SideScore
from azul_aurum.core.language import _, listed


def round_sheet(result: RoundResult, sides: Sequence[str]) -> Sheet:
    scores = result.sides
    rows = [
        (_("Bid"), *(str(side.bid) for side in scores)),
        (_("Tricks won"), *(str(side.tricks) for side in scores)),
        (_("Points for tricks"), *map(_bid_points, scores)),
        (_("Gold held"), *(listed(card.rank for card in side.gold) or _("none") for side in scores)),
        (_("Points for gold"), *(str(side.gold_points) for side in scores)),
        (_("Total"), *map(str, result.points)),
    ]
    total = len(rows) - 1
    if (other := result.other_rule).points != result.points:
        title = _("Total if beating the bid scored {rule}", rule=words.overbid_name(other.sides[0].overbid))
        rows.append((title, *map(str, other.points)))
    return Sheet(("", *sides), tuple(rows), (total,))


def _bid_points(side: SideScore) -> str:
    if side.exact:
        return _("exact, so double: {points}", points=side.bid_points)
    if side.tricks < side.bid:
        return _("too few: {points}", points=side.bid_points)
    return _("over the bid: {points}", points=side.bid_points)
