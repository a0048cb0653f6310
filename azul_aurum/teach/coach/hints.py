"""The best few moves for a seat, with reasons. Only a view comes in, so no secret can come out."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from azul_aurum import azul, bots
from azul_aurum.teach.coach import aurum as aurum_reasons
from azul_aurum.teach.coach import azul as azul_reasons

HINTS = 3
CLOSE = 1.0
"""Estimates less than this many points apart do not tell two moves apart."""

Values = dict[Any, float]
"""By move, best first: the mover's estimated lead."""


class Advice(NamedTuple):
    move: Any
    what: str
    """The move as a sentence."""
    reasons: tuple[str, ...]
    spots: tuple[str, ...]
    loss: float
    """How many points worse than the best move it is estimated to be."""


def estimate(view: Any, *, quickly: bool = False) -> Values:
    """Always the same for the same view, so a review never faults a move for following a hint."""
    game = _reasons_for(view)
    values = bots.evaluate(view, Random(0), effort=None if quickly else game.EFFORT)
    return dict(sorted(values, key=lambda pair: (-pair[1], game.price(view, pair[0]))))


def advise(view: Any, move: Any, values: Values, names: Sequence[str]) -> Advice:
    game = _reasons_for(view)
    return Advice(
        move,
        game.describe(view, move, names[view.seat]),
        tuple(filter(None, game.reasons(view, move, names))),
        game.move_spots(move, view.seat),
        max(values.values()) - values[move],
    )


def hints(view: Any, values: Values, names: Sequence[str]) -> list[Advice]:
    """Of moves that come to the same thing, such as those from two like factories, only one is given."""
    distinct: dict[object, Any] = {}
    for move in values:
        distinct.setdefault(_reasons_for(view).effect(view, move), move)
    return [advise(view, move, values, names) for move in list(distinct.values())[:HINTS]]


def _reasons_for(view: Any) -> Any:
    return azul_reasons if isinstance(view, azul.View) else aurum_reasons
