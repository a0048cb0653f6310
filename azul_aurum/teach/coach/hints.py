"""Hints: the best few moves for a seat, with reasons. The reasons use only that seat's view, so they tell no secret."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from azul_aurum.core.protocol import Game
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.findings import Findings, Pulse, examine, with_lines
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view

HINTS = 3


class Advice(NamedTuple):
    """A move explained for the screen, with its reasons and the spots to light up."""

    what: str
    """The move as a sentence."""
    reasons: tuple[str, ...]
    spots: tuple[str, ...]


def advise(game: Game, move: str, names: Sequence[str], *, solved: bool = False) -> Advice:
    """Explain one move of a position."""
    coach, view, read = coach_for(game), mover_view(game), game.read_move(move)
    return Advice(
        coach.describe(view, read, names[view.seat]),
        tuple(filter(None, coach.reasons(view, read, names, solved))),
        coach.spots(read, view.seat),
    )


def hints(game: Game, findings: Findings) -> list[str]:
    """Return the best few moves.

    Of moves that come to the same thing, as from two like factories, only one is given.
    """
    view, distinct = mover_view(game), dict[Hashable, str]()
    for move, _lead in findings.leads:
        distinct.setdefault(coach_for(game).effect(view, game.read_move(move)), move)
    return list(distinct.values())[:HINTS]


def find_hints(game: Game, pulse: Pulse, *, open_hands: bool = False) -> Findings:
    """Find what each move is worth, with the hints' lines of play unless those would show a secret hand."""
    findings = examine(game, pulse, open_hands=open_hands)
    if kind_of(game).secret_hands and not open_hands:
        return findings
    return with_lines(game, findings, hints(game, findings))
