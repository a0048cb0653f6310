"""What every move of a position is worth, and the lines of play that follow."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random

from azul_aurum import bots
from azul_aurum.bots.players import solver_for
from azul_aurum.bots.solver import INFINITY, POINT, SearchLimitReached
from azul_aurum.core.protocol import Game
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view

CLOSE = 1.0
"""Estimates less than this many points apart do not tell two moves apart."""

Line = tuple[str, ...]
"""A line of play: moves in notation, up to the end of the round."""
Pulse = Callable[[], object]
"""A function that is called now and then during a long search. It can stop the search by raising an exception."""


@dataclass(frozen=True)
class Findings:
    """What each move of one position is worth, either `exact` or estimated."""

    leads: tuple[tuple[str, float], ...] = ()
    """Each move, best first, with the mover's lead after it. An exact lead's hundredths are the tie-break."""
    exact: bool = False
    lines: tuple[Line, ...] = ()
    """The line of play after each move if the leads are exact, and otherwise after the moves that were asked for."""

    @property
    def best(self) -> str:
        return self.leads[0][0]

    def lead(self, move: str) -> float:
        return dict(self.leads)[move]

    def loss(self, move: str) -> float:
        """Return how many points worse a move is than the best. Losing only a tie-break counts as one point."""
        top, lead = self.lead(self.best), self.lead(move)
        if not self.exact:
            return top - lead
        return max(round(top) - round(lead), int(top > lead and top >= 0 >= lead))

    def wins(self, move: str) -> bool:
        """Return whether the move is proved to leave the mover ahead."""
        return self.exact and self.lead(move) > 0

    def line(self, move: str) -> Line:
        return next((line for line in self.lines if line[0] == move), ())


def examine(game: Game, pulse: Pulse, *, open_hands: bool = False, quickly: bool = False) -> Findings:
    """Find what each move is worth: exactly if the position can be solved, and otherwise by estimate.

    Unless `open_hands` is set, it uses only what the mover can see.
    """
    may_look = open_hands or not kind_of(game).secret_hands
    return (solve(game, pulse) if may_look else None) or estimate(game, quickly=quickly)


def estimate(game: Game, *, quickly: bool = False) -> Findings:
    """Estimate what each move is worth, from the mover's view.

    The same view always gives the same result, so a review never faults a move for following a hint.
    """
    coach, view = coach_for(game), mover_view(game)
    leads = bots.evaluate(view, Random(0), effort=None if quickly else coach.effort)
    leads.sort(key=lambda pair: (-pair[1], coach.price(view, pair[0])))
    return Findings(tuple((str(move), float(lead)) for move, lead in leads))


def solve(game: Game, pulse: Pulse, limit: int = INFINITY) -> Findings | None:
    """Find exactly what each move is worth, with every hand in sight.

    Returns None if the position is too large, or if its worth depends on a later round.
    """
    if not (solver := solver_for(game)):
        return None
    solver.pulse, solver.limit, game = pulse, min(limit, solver.limit), solver.start
    try:
        values = solver.values(game)
    except SearchLimitReached:
        return None
    solver.limit = INFINITY
    coach, view = coach_for(game), mover_view(game)
    moves = sorted(values, key=lambda move: (-values[move], coach.price(view, move)))
    lines = tuple(tuple(map(str, (move, *solver.line(game.play(move))))) for move in moves)
    leads = tuple((str(move), values[move] / POINT) for move in moves)
    return Findings(leads, True, lines) if solver.exact else None


def with_lines(game: Game, findings: Findings, moves: Iterable[str]) -> Findings:
    """Return the findings with a likely line of play for each of these moves that has none.

    The lines are played on the real hands.
    """
    lines = [_likely_line(game, move) for move in dict.fromkeys(moves) if not findings.line(move)]
    return replace(findings, lines=(*findings.lines, *lines))


def _likely_line(game: Game, move: str) -> Line:
    """Return the line of play that follows a move when the coach's bot plays every seat."""
    game, line, rng = play_moves(game, [move]), [move], Random(0)
    while game.to_move is not None:
        line.append(str(coach_for(game).player(mover_view(game), rng)))
        game = game.play(line[-1])
    return tuple(line)


def play_moves(game: Game, moves: Iterable[str]) -> Game:
    """Play the moves, and stop before the next round is dealt."""
    game = game.with_dealer(manual=True)
    for move in moves:
        game = game.play(move)
    return game
