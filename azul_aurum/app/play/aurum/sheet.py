"""An Aurum round's itemised score sheet."""

from collections.abc import Sequence

from azul_aurum.app.base.screen import Sheet
from azul_aurum.aurum import words
from azul_aurum.aurum.scoring import RoundResult, SideScore
from azul_aurum.core.language import _


def round_sheet(result: RoundResult, sides: Sequence[str]) -> Sheet:
    """Return the score table for one finished round, with a column for each side."""
    scores = result.sides
    rows = (
        (_("Tricks won"), *(words.won_of_bid(side.tricks, side.bid) for side in scores)),
        (_("Trick points"), *map(_trick_points, scores)),
        (_("Gold points"), *(str(side.gold_points) for side in scores)),
        (_("Total"), *map(str, result.points)),
    )
    return Sheet(("", *sides), rows, (len(rows) - 1,))


def _trick_points(side: SideScore) -> str:
    if side.exact:
        return f"{side.tricks} × 2 = {side.bid_points}"
    return str(side.bid_points)
