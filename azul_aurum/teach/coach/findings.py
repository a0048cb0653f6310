"""What every move of a position is worth, and the lines of play that follow, as plain data."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from azul_aurum.core.protocol import Bot, Game

G = TypeVar("G", bound=Game)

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
    averages: tuple[tuple[str, tuple[float, ...]], ...] = ()
    """In a game with secret hands, how the round ends on average after each move that was asked for."""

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

    def has_looked_at(self, move: str) -> bool:
        """Return whether a move can be explained. Until any has been looked at more closely, all count."""
        looked_at = dict(self.averages) or {line[0] for line in self.lines}
        return not looked_at or move in looked_at

    def line(self, move: str) -> Line:
        return next((line for line in self.lines if line[0] == move), ())


def play_moves(game: G, moves: Iterable[str]) -> G:
    """Play the moves, and stop before the next round is dealt."""
    game = game.with_dealer(manual=True)
    for move in moves:
        game = game.play(move)
    return game


def likely_line(game: Game, move: str, player: Bot, pulse: Pulse = lambda: None) -> Line:
    """Return the line of play that follows a move when this bot plays every seat."""
    game, line, rng = play_moves(game, [move]), [move], Random(0)
    while game.to_move is not None:
        pulse()
        line.append(str(player(game.view(game.to_move), rng)))
        game = game.play(line[-1])
    return tuple(line)
