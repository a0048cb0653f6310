"""Find what each move of a position is worth: by solving it if that is possible, and otherwise by estimate."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from azul_aurum.bots import players
from azul_aurum.bots.solver import INFINITY, POINT, SearchLimitReached
from azul_aurum.core.protocol import Game
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.findings import Findings, Pulse, likely_line
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view


def examine(game: Game, pulse: Pulse, *, open_hands: bool = False, depth: int | None = 0) -> Findings:
    """Find what each move is worth. Unless `open_hands` is set, it uses only what the mover can see."""
    may_look = open_hands or not kind_of(game).secret_hands
    return (solve(game, pulse) if may_look else None) or estimate(game, pulse, depth)


def estimate(game: Game, pulse: Pulse = lambda: None, depth: int | None = 0) -> Findings:
    """Estimate what each move is worth, from the mover's view.

    `depth` says which of the coach's `efforts` to make, or with None, to look only as long as the strong bot does.
    The same view always gives the same result, so a review never faults a move for following a hint's first answer.
    """
    coach, view = coach_for(game), mover_view(game)
    leads = players.evaluate_with_pulse(
        view, Random(0), None if depth is None else coach.efforts[depth], pulse
    )
    leads.sort(key=lambda pair: (-pair[1], coach.price(view, pair[0])))
    return Findings(tuple((str(move), float(lead)) for move, lead in leads))


def solve(game: Game, pulse: Pulse, limit: int = INFINITY) -> Findings | None:
    """Find exactly what each move is worth, with every hand in sight.

    Returns None if the position is too large, or if its worth depends on a later round.
    """
    if not (solver := players.solver_for(game)):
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


def with_causes(game: Game, findings: Findings, moves: Iterable[str], pulse: Pulse) -> Findings:
    """Return the findings, ready to explain why each of these moves is worse than the best.

    An estimated loss becomes the sum of its causes, so that the figure on show is one that can be accounted for.
    """
    if findings.exact:
        return findings
    coach, best = coach_for(game), findings.best
    others = [move for move in dict.fromkeys(moves) if move != best]
    findings, leads = coach.look_ahead(game, findings, others, pulse), dict(findings.leads)
    for move in others:
        causes = coach.causes(game, findings, best, move, [""] * game.players)
        leads[move] = leads[best] - max(0, sum(cause.points for cause in causes))
    in_order = sorted(leads.items(), key=lambda pair: (pair[0] != best, -pair[1]))
    return replace(findings, leads=tuple(in_order))


def with_lines(game: Game, findings: Findings, moves: Iterable[str]) -> Findings:
    """Return the findings with a likely line of play, on the real hands, for each of these moves that has none."""
    player = coach_for(game).player
    lines = [likely_line(game, move, player) for move in dict.fromkeys(moves) if not findings.line(move)]
    return replace(findings, lines=(*findings.lines, *lines))
