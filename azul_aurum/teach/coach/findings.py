"""What every move of a position is worth, and the lines of play that follow."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random

from azul_aurum import bots
from azul_aurum.bots.players import solver_for
from azul_aurum.bots.solver import INFINITY, POINT, Spent
from azul_aurum.core.protocol import Game
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view

CLOSE = 1.0
"""Estimates less than this many points apart do not tell two moves apart."""

Line = tuple[str, ...]
"""Moves in notation, to the round's end."""
Pulse = Callable[[], object]
"""Called during a long search, which it may stop by raising."""


@dataclass(frozen=True)
class Findings:
    leads: tuple[tuple[str, float], ...] = ()
    """Each move in notation, best first, with the mover's lead. An exact one's hundredths are the tie-break."""
    exact: bool = False
    lines: tuple[Line, ...] = ()
    """For every move if they are exact, and otherwise for those that were asked for."""

    @property
    def best(self) -> str:
        return self.leads[0][0]

    def lead(self, move: str) -> float:
        return dict(self.leads)[move]

    def loss(self, move: str) -> float:
        """In points. To lose a tie-break counts as one."""
        top, lead = self.lead(self.best), self.lead(move)
        if not self.exact:
            return top - lead
        return max(round(top) - round(lead), int(top > lead and top >= 0 >= lead))

    def wins(self, move: str) -> bool:
        return self.exact and self.lead(move) > 0

    def line(self, move: str) -> Line:
        return next((line for line in self.lines if line[0] == move), ())


def examine(game: Game, pulse: Pulse, *, open_hands: bool = False, quickly: bool = False) -> Findings:
    """Exact if it can be. Unless hands are open, it goes by the mover's view alone."""
    may_look = open_hands or not kind_of(game).secret_hands
    return (solve(game, pulse) if may_look else None) or estimate(game, quickly=quickly)


def estimate(game: Game, *, quickly: bool = False) -> Findings:
    """Always the same for the same view, so a review never faults a move for following a hint."""
    coach, view = coach_for(game), mover_view(game)
    leads = bots.evaluate(view, Random(0), effort=None if quickly else coach.effort)
    leads.sort(key=lambda pair: (-pair[1], coach.price(view, pair[0])))
    return Findings(tuple((str(move), float(lead)) for move, lead in leads))


def solve(game: Game, pulse: Pulse, limit: int = INFINITY) -> Findings | None:
    """With every hand in sight. None if the position is too large, or its worth hangs on a later round."""
    if not (solver := solver_for(game)):
        return None
    solver.pulse, solver.limit, game = pulse, min(limit, solver.limit), solver.start
    try:
        values = solver.values(game)
    except Spent:
        return None
    solver.limit = INFINITY
    coach, view = coach_for(game), mover_view(game)
    moves = sorted(values, key=lambda move: (-values[move], coach.price(view, move)))
    lines = tuple(tuple(map(str, (move, *solver.line(game.play(move))))) for move in moves)
    leads = tuple((str(move), values[move] / POINT) for move in moves)
    return Findings(leads, True, lines) if solver.exact else None


def with_lines(game: Game, findings: Findings, moves: Iterable[str]) -> Findings:
    """With a likely line for each of these moves that has none. It is played on the real hands."""
    lines = [_likely(game, move) for move in dict.fromkeys(moves) if not findings.line(move)]
    return replace(findings, lines=(*findings.lines, *lines))


def _likely(game: Game, move: str) -> Line:
    game, line, rng = played(game, [move]), [move], Random(0)
    while game.to_move is not None:
        line.append(str(coach_for(game).player(mover_view(game), rng)))
        game = game.play(line[-1])
    return tuple(line)


def played(game: Game, moves: Iterable[str]) -> Game:
    """No new round is dealt."""
    game = game.with_dealer(manual=True)
    for move in moves:
        game = game.play(move)
    return game
