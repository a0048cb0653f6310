"""Hints: the best few ideas for a seat. Unless the hands are open they use only its view, so they tell no secret."""

from collections.abc import Hashable

from azul_aurum.core.protocol import Game
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.findings import CLOSE, Findings, Pulse
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view
from azul_aurum.teach.coach.search import examine, with_causes, with_lines

HINTS = 3


def hints(game: Game, findings: Findings) -> list[str]:
    """Return the best move of each of the best few ideas. With only one idea, return its best two moves."""
    view, by_idea = mover_view(game), dict[Hashable, str]()
    moves = [move for move, _lead in findings.leads if findings.has_looked_at(move)]
    for move in moves:
        by_idea.setdefault(coach_for(game).idea(view, game.read_move(move)), move)
    return list(by_idea.values())[:HINTS] if len(by_idea) > 1 else moves[:2]


def runner_up(game: Game, findings: Findings) -> str | None:
    """Return the best of the hints that is clearly worse than the first, which is what the first is compared with."""
    return next((move for move in hints(game, findings) if findings.loss(move) >= CLOSE), None)


def find_hints(game: Game, pulse: Pulse, *, open_hands: bool = False, depth: int = 0) -> Findings:
    """Find what each move is worth, with the hints' causes, and their lines of play unless those would show a hand."""
    findings = examine(game, pulse, open_hands=open_hands, depth=depth)
    moves = hints(game, findings)
    findings = with_causes(game, findings, moves, pulse)
    return findings if kind_of(game).secret_hands and not open_hands else with_lines(game, findings, moves)


def can_look_deeper(game: Game, findings: Findings, depth: int) -> bool:
    return not findings.exact and len(findings.leads) > 1 and depth + 1 < len(coach_for(game).efforts)
