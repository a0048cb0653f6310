"""The built-in bots by name, and their opinion of every move."""

from dataclasses import dataclass
from random import Random
from typing import Any

from azul_aurum import aurum, azul
from azul_aurum.bots.aurum import greedy as aurum_greedy
from azul_aurum.bots.aurum import search as aurum_search
from azul_aurum.bots.azul import greedy as azul_greedy
from azul_aurum.bots.azul import search as azul_search
from azul_aurum.core.chance import pick
from azul_aurum.core.errors import IllegalMove, InvalidInput, Problems
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Bot
from azul_aurum.core.text import instance_of, one_of, quoted, whole_number

NAMES = ("random", "greedy", "strong")
MAX_EFFORT = 10_000_000

_VIEWS = {"azul": azul.View, "aurum": aurum.View}
_GREEDY: dict[str, Bot] = {"azul": azul_greedy.greedy, "aurum": aurum_greedy.greedy}
_SEARCH = {"azul": azul_search, "aurum": aurum_search}


@dataclass(frozen=True)
class BuiltIn:
    """A bot that remembers nothing between moves, so one can sit in any number of seats."""

    game: str
    name: str
    effort: int | None = None

    def __call__(self, view: Any, rng: Random) -> Any:
        instance_of(view, _VIEWS[self.game], f"{self.game}.View")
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
        if self.name == "greedy":
            return _GREEDY[self.game](view, rng)
        search = _SEARCH[self.game]
        return search.choose(view, rng, self.effort or search.EFFORT)

    def __repr__(self) -> str:
        effort = f", effort={self.effort}" if self.effort else ""
        return f"bots.make({self.game!r}, {self.name!r}{effort})"


def make(game: str, name: str, *, effort: int | None = None) -> Bot:
    """The "random", "greedy" or "strong" bot for "azul" or "aurum".

    `effort` is about how many positions the strong bot looks at for each move.
    """
    problems = Problems()
    with problems.at("game"):
        game = one_of(game, _VIEWS)
    with problems.at("name"):
        name = one_of(name, NAMES)
        if effort is not None and name != "strong":
            problems.add(_("Only the strong bot takes an effort."))
    with problems.at():
        effort = _read_effort(effort)
    problems.check()
    return BuiltIn(game, name, effort)


def evaluate(view: Any, rng: Random, *, effort: int | None = None) -> list[tuple[Any, float]]:
    """Every legal move, best first, with an estimate of the mover's lead in points over the best rival.

    In Azul that is the lead at the game's end; in Aurum, the side's lead in this round.
    """
    game = next((name for name, kind in _VIEWS.items() if isinstance(view, kind)), None)
    if game is None:
        raise InvalidInput(_("Expected a view, such as game.view(0), but got {value}.", value=quoted(view)))
    instance_of(rng, Random, "random.Random")
    search = _SEARCH[game]
    effort = _read_effort(effort) or search.EFFORT
    if not view.legal_moves():
        return []
    return sorted(search.evaluate(view, rng, effort), key=lambda pair: -pair[1])


def _read_effort(effort: int | None) -> int | None:
    problems = Problems()
    with problems.at("effort"):
        effort = None if effort is None else whole_number(effort, 1, MAX_EFFORT)
    problems.check()
    return effort
