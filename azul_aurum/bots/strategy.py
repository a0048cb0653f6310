"""What the built-in bots need of each game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from azul_aurum.bots.solver import Solver
from azul_aurum.core.protocol import Game, Move

V = TypeVar("V")
G = TypeVar("G", bound=Game)


@dataclass(frozen=True)
class Strategy(Generic[V, G]):
    """One game's bots, for its kind of view, and its solver."""

    gentle: Callable[[V, Random], Move]
    greedy: Callable[[V, Random], Move]
    choose: Callable[[V, Random, int], Move]
    evaluate: Callable[[V, Random, int, Callable[[], object]], Sequence[tuple[Move, float]]]
    """Its last argument is called every so often, and can stop it by raising."""
    effort: int
    solver: Callable[[G], Solver[G, Any] | None]
    """Gives a solver, which sees every hand, for a position that is near enough to its end, and otherwise None."""
