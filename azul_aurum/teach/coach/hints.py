"""The best few moves for a seat, with reasons. Only a view comes in, so no secret can come out."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from azul_aurum import bots
from azul_aurum.core.protocol import Game, Move, View
from azul_aurum.records.games import kind_of

HINTS = 3
CLOSE = 1.0
"""Estimates less than this many points apart do not tell two moves apart."""

Values = dict[Move, float]
"""By move, best first: the mover's estimated lead."""

V = TypeVar("V")
M = TypeVar("M")


@dataclass
class Coach(Generic[V, M]):
    """What the coach knows of one game."""

    effort: int
    describe: Callable[[V, M, str], str]
    reasons: Callable[[V, M, Sequence[str]], Iterable[str]]
    spots: Callable[[M, int], tuple[str, ...]]
    effect: Callable[[V, M], Hashable]
    """Equal for moves that come to the same thing."""
    price: Callable[[V, M], int]
    """The points that a move costs at once. It orders moves that are estimated alike."""
    recurring: M | None = None
    """A move that is offered turn after turn."""


class Advice(NamedTuple):
    move: Move
    what: str
    """The move as a sentence."""
    reasons: tuple[str, ...]
    spots: tuple[str, ...]
    loss: float
    """How many points worse than the best move it is estimated to be."""


def estimate(view: View, *, quickly: bool = False) -> Values:
    """Always the same for the same view, so a review never faults a move for following a hint."""
    coach = coach_for(view)
    values = bots.evaluate(view, Random(0), effort=None if quickly else coach.effort)
    return dict(sorted(values, key=lambda pair: (-pair[1], coach.price(view, pair[0]))))


def advise(view: View, move: Move, values: Values, names: Sequence[str]) -> Advice:
    coach = coach_for(view)
    return Advice(
        move,
        coach.describe(view, move, names[view.seat]),
        tuple(filter(None, coach.reasons(view, move, names))),
        coach.spots(move, view.seat),
        max(values.values()) - values[move],
    )


def hints(view: View, values: Values, names: Sequence[str]) -> list[Advice]:
    """Of moves that come to the same thing, such as those from two like factories, only one is given."""
    distinct: dict[Hashable, Move] = {}
    for move in values:
        distinct.setdefault(coach_for(view).effect(view, move), move)
    return [advise(view, move, values, names) for move in list(distinct.values())[:HINTS]]


def coach_for(subject: Game | View) -> Coach[View, Move]:
    return kind_of(subject).part(Coach)
