"""What the coach knows of one game."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from azul_aurum.core.language import _
from azul_aurum.core.overlays import Scene
from azul_aurum.core.protocol import Bot, Game, View
from azul_aurum.teach.coach.findings import Findings, Pulse

G = TypeVar("G")
V = TypeVar("V")
M = TypeVar("M")

REST = "rest"
"""The kind of whatever part of a difference cannot be shown on the board. It is no cause."""


class Cause(NamedTuple):
    """One fact that makes one move better than another, or worse if its points are negative."""

    kind: str
    """A key of the coach's `kinds`, or `REST`. Past games are stored with it, so it never changes."""
    points: float
    say: Callable[[str], str] = lambda subject: ""
    """Returns the fact as a sentence about the move that it favours, given what to call that move."""
    spots: tuple[str, ...] = ()


class CauseKind(NamedTuple):
    """A kind of cause, with the step that teaches it."""

    title: str
    """What it is called when it costs a player points, as a catalogue entry."""
    lesson: str
    """The start of a lesson's path."""
    step: str


@dataclass(kw_only=True)
class Coach(Generic[G, V, M]):
    """What the shared coach needs from one game: its settings, and the functions that explain its moves."""

    efforts: tuple[int, ...]
    """The effort of a hint's first answer, and of each longer look that follows while it is open."""
    player: Bot
    """The bot that plays out a line that cannot be solved."""
    describe: Callable[[V, M, str], str]
    """Says what a named player does with a move."""
    advise: Callable[[V, M], str]
    """Tells the player to make a move, as in "Take the yellow for line 2.\""""
    compare: Callable[[V, M, M], str]
    """Says that the first move was better than the second."""
    merit: Callable[[V, M], str]
    """Says what is plainly good about a move, for when no other is clearly worse. It may be ""."""
    look_ahead: Callable[[G, Findings, Sequence[str], Pulse], Findings]
    """Adds to estimated findings what `causes` needs, for the best move and for these others."""
    causes: Callable[[G, Findings, str, str, Sequence[str]], list[Cause]]
    """Splits the difference between a better move and a worse one into parts, given the players' names."""
    kinds: Mapping[str, CauseKind]
    spots: Callable[[M, int], tuple[str, ...]]
    idea: Callable[[V, M], Hashable]
    """Gives a value that is equal for moves that differ only in a detail."""
    price: Callable[[V, M], int]
    """Gives the points that a move costs at once. It puts moves that are valued alike in order."""
    recurring: M | None = None
    """A move that is offered turn after turn."""
    last_scene: Callable[[G, G], Scene]
    """Gives the picture of a round's end, from the positions on either side of its last move."""
    size: Callable[[G], int]
    """Gives a measure of how much is left to play in the round."""
    puzzle_sizes: tuple[range, range, range]
    """The sizes that a puzzle may have, at each level."""


def mover_view(game: Game) -> View:
    assert game.to_move is not None
    return game.view(game.to_move)


Fact = tuple[Callable[[str], str], tuple[str, ...]]
"""A cause's sentence and its spots."""
Outcome = TypeVar("Outcome")


def cause_of(
    kind: str, points: float, fact: Callable[[Outcome, Outcome], Fact | None], better: Outcome, worse: Outcome
) -> Cause:
    """Return one part of a difference. `fact` is given the outcome that the part favours, and then the other.

    If it finds nothing on the board to show for the part, the part is no cause.
    """
    found = fact(*((better, worse) if points > 0 else (worse, better))) if points else None
    return Cause(kind, points, *found) if found else Cause(REST, points)


def saying(message: str, **facts: object) -> Callable[[str], str]:
    """Return a cause's `say`, given a catalogue entry that calls the move `{move}`."""
    return lambda subject: _(message, move=subject, **facts)
