"""The built-in bots by name, and their opinion of every move."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any

from azul_aurum.bots.solver import Solver
from azul_aurum.bots.strategy import Strategy
from azul_aurum.core.chance import pick
from azul_aurum.core.errors import IllegalMove, InvalidInput, Problems
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Bot, Game, Move, View
from azul_aurum.core.text import instance_of, one_of, quoted, whole_number
from azul_aurum.records.games import GAMES, kind_of

NAMES = ("random", "gentle", "greedy", "strong")
MAX_EFFORT = 10_000_000
_MOST_HURRY = 8
"""A hurried bot has at least one part in this many of its usual effort."""


@cache
def _strategies() -> dict[str, Strategy[Any, Any]]:
    # Imported at the first move, since most lessons never ask a bot for one.
    from azul_aurum.bots import aurum, azul

    return {"azul": azul.STRATEGY, "aurum": aurum.STRATEGY}


@dataclass(frozen=True)
class BuiltIn:
    """One of our own bots. It remembers nothing between moves, so one can sit in any number of seats."""

    game: str
    name: str
    effort: int | None = None

    def __call__(self, view: View, rng: Random) -> Move:
        kind = GAMES[self.game]
        instance_of(view, kind.view, f"{self.game}.View")
        moves = view.legal_moves()
        instance_of(rng, Random, "random.Random")
        if not moves:
            raise IllegalMove(
                "not-your-turn", _("This seat is not to move. Give the bot game.view(game.to_move).")
            )
        if self.name == "random":
            return pick(moves, rng)
        if len(moves) == 1:
            return moves[0]
        strategy = _strategies()[kind.name]
        if self.name == "gentle":
            return strategy.gentle(view, rng)
        if self.name == "greedy":
            return strategy.greedy(view, rng)
        return strategy.choose(view, rng, self.effort or strategy.effort)

    def __repr__(self) -> str:
        effort = f", effort={self.effort}" if self.effort else ""
        return f"bots.make({self.game!r}, {self.name!r}{effort})"


def make(game: str, name: str, *, effort: int | None = None) -> Bot:
    """Return a built-in bot for a `game` ("azul" or "aurum") by its `name`: "random", "gentle", "greedy" or "strong".

    `effort`, from 1 to 10,000,000, is about how many positions the strong bot looks at for each move.

    >>> from random import Random
    >>> bots.make("azul", "greedy")(azul.Game.parse("factories=RRRR").view(0), Random(1))
    <Move 1R4>
    """
    problems = Problems()
    with problems.at("game"):
        game = one_of(game, GAMES)
    with problems.at("name"):
        name = one_of(name, NAMES)
        if effort is not None and name != "strong":
            problems.add(_("Only the strong bot takes an effort."))
    with problems.at():
        effort = _read_effort(effort)
    problems.check()
    return BuiltIn(game, name, effort)


def hurried(bot: Bot, others_waiting: int) -> Bot:
    """Return the bot as it plays while other people wait for the same computer.

    The strong bot then shares its usual effort with them. Any other bot, or one with a chosen effort, is unchanged.
    """
    if not (others_waiting and isinstance(bot, BuiltIn) and bot.name == "strong" and bot.effort is None):
        return bot
    return replace(bot, effort=_strategies()[bot.game].effort // min(1 + others_waiting, _MOST_HURRY))


def evaluate(view: View, rng: Random, *, effort: int | None = None) -> list[tuple[Move, float]]:
    """Return every legal move of a `view`, best first, with the mover's lead in points over the best rival.

    In Azul that is the lead at the game's end; in Aurum, the side's lead in this round. It is an estimate, but
    for the last eight heaps of a two-player Azul game that is sure to end, which are solved whatever the effort.
    `rng` is a `random.Random`, and `effort` is as for `make`.

    >>> from random import Random
    >>> bots.evaluate(azul.Game.new(seed=1).view(0), Random(1), effort=500)
    [(<Move ...>, ...), ...]
    """
    if not any(isinstance(view, kind.view) for kind in GAMES.values()):
        raise InvalidInput(_("Expected a view, such as game.view(0), but got {value}.", value=quoted(view)))
    instance_of(rng, Random, "random.Random")
    return evaluate_with_pulse(view, rng, _read_effort(effort), lambda: None)


def evaluate_with_pulse(
    view: View, rng: Random, effort: int | None, pulse: Callable[[], object]
) -> list[tuple[Move, float]]:
    """Do what `evaluate` does, and call `pulse` every so often, so that a long search can be stopped."""
    strategy = _strategies()[kind_of(view).name]
    if not view.legal_moves():
        return []
    return sorted(strategy.evaluate(view, rng, effort or strategy.effort, pulse), key=lambda pair: -pair[1])


def solver_for(game: Game) -> Solver[Game, Any] | None:
    strategy = _strategies()[kind_of(game).name]
    return strategy.solver(game)


def _read_effort(effort: int | None) -> int | None:
    problems = Problems()
    with problems.at("effort"):
        effort = None if effort is None else whole_number(effort, 1, MAX_EFFORT)
    problems.check()
    return effort


def bot_name(bot: object) -> str:
    """Return a name to show for any bot: a built-in one, a function, a partial or an object."""
    if isinstance(bot, BuiltIn):
        return f"{bot.name} ({bot.effort})" if bot.effort else bot.name
    return str(getattr(getattr(bot, "func", bot), "__name__", type(bot).__name__)).strip("<>")
