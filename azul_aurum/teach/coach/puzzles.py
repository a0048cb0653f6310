"""Endless puzzles: endings from games between bots, in which search proves one idea clearly best."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random

from azul_aurum import bots
from azul_aurum.bots.players import solver_for
from azul_aurum.bots.solver import POINT, SearchLimitReached, points
from azul_aurum.core.chance import seed_from
from azul_aurum.core.protocol import Game
from azul_aurum.records.games import GameKind
from azul_aurum.teach.coach.findings import Findings, Pulse
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view
from azul_aurum.teach.coach.search import solve

LEVELS = ("easy", "medium", "hard")
MARGIN = 6
"""The fewest points by which a puzzle's best idea must beat any other that also wins."""
_MOST_POSITIONS = 20_000
# A position that takes longer than this to tell from a puzzle is not worth the wait.
_PROOF = 5_000


@dataclass(frozen=True)
class Puzzle:
    """A solved position in which the learner must find the best move."""

    position: str
    findings: Findings
    missed: str = ""
    """The move that the learner played, if the puzzle is a win that they missed in their own game."""


def find_puzzle(kind: GameKind, level: str, seed: int, pulse: Pulse) -> Puzzle:
    """Search games between bots for a puzzle of this level. The same seed gives the same puzzle."""
    for game in _self_play(kind, seed_from(level, seed)):
        coach = coach_for(game)
        if coach.size(game) in coach.puzzle_sizes[LEVELS.index(level)]:
            pulse()
            with suppress(SearchLimitReached):
                if _has_one_idea(game, level) and (findings := solve(game, pulse, _MOST_POSITIONS)):
                    return Puzzle(str(game), findings)
    raise AssertionError("self-play has no end")


def missed_win(game: Game, move: str, findings: Findings, pulse: Pulse) -> Puzzle | None:
    """Return a puzzle if the move let a forced win go, and otherwise None. It looks at every hand."""
    solved = findings if findings.exact else None
    if not solved and (solver := solver_for(game)):
        solver.limit = _PROOF
        with suppress(SearchLimitReached):
            if solver.reaches(solver.start, 1) and not solver.reaches(solver.start.play(move), 1):
                solved = solve(game, pulse, _MOST_POSITIONS)
    return (
        Puzzle(str(game), solved, move)
        if solved and solved.wins(solved.best) and not solved.wins(move)
        else None
    )


def _self_play(kind: GameKind, seed: int) -> Iterator[Game]:
    bot, rng = bots.make(kind.name, "greedy"), Random(seed)
    for number in count():
        game: Game = kind.game.new(seed=seed_from(seed, number))
        while not game.is_over:
            yield game
            game = game.play(bot(mover_view(game), rng))


def _has_one_idea(game: Game, level: str) -> bool:
    """Return whether the mover can win, and just one of three or more ideas wins, or wins by far the most.

    The greedy bot must find that idea at the first level, and miss it at the others.
    """
    coach, view, solver = coach_for(game), mover_view(game), solver_for(game)
    ideas = {move: coach.idea(view, move) for move in game.legal_moves()}
    if not solver or len(set(ideas.values())) < 3:
        return False
    solver.limit, game = _PROOF, solver.start
    if not solver.reaches(game, 1):
        return False
    obvious = bots.make(game.name, "greedy")(view, Random(0))
    # An idea that reaches this value is nearly as good: it wins too, and by not much less.
    close = max(1, POINT * (points(solver.value(game)) - MARGIN) + POINT // 2)
    if solver.reaches(game.play(obvious), close) != (level == LEVELS[0]):
        return False
    best = solver.best(game)
    if best == coach.recurring:
        return False
    return not any(solver.reaches(game.play(move), close) for move in ideas if ideas[move] != ideas[best])
