"""What the coach knows of one game."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from azul_aurum.core.overlays import Scene
from azul_aurum.core.protocol import Bot, Game, View

G = TypeVar("G")
V = TypeVar("V")
M = TypeVar("M")

Lesson = tuple[str, str]
"""The start of a lesson's path, and the id of a step."""


class Figure(NamedTuple):
    """One number of a round's result."""

    player: str
    title: str
    number: int
    sign: int = 0
    """1 if it adds to the lead of the seat under review, and -1 if it takes from it."""
    contrast: str = ""
    """A catalogue entry that compares the figure as `{played}` with the `{better}` one, for the `{player}`."""
    lesson: Lesson | None = None
    cancelled: int = 0
    """The part of `number` that made no difference, since a score stops at 0."""
    is_rare: bool = False
    """Whether to leave it out of a table in which it is always 0."""


@dataclass(kw_only=True)
class Coach(Generic[G, V, M]):
    """What the shared coach needs from one game: its settings, and the functions that explain its moves."""

    effort: int
    player: Bot
    """The bot that plays out a line that cannot be solved."""
    describe: Callable[[V, M, str], str]
    reasons: Callable[[V, M, Sequence[str], bool], Iterable[str]]
    """Gives sentences about a move. Its last argument says that the position is solved, so nothing need be guessed."""
    spots: Callable[[M, int], tuple[str, ...]]
    effect: Callable[[V, M], Hashable]
    """Gives a value that is equal for moves that come to the same thing."""
    idea: Callable[[V, M], Hashable]
    """Gives a value that is equal for moves that differ only in a detail."""
    price: Callable[[V, M], int]
    """Gives the points that a move costs at once. It puts moves that are valued alike in order."""
    recurring: M | None = None
    """A move that is offered turn after turn."""
    figures: Callable[[G, G, Sequence[str]], Iterable[Figure]]
    """Gives the figures of the mover and their rivals, from a position and its round's end. Each total comes last."""
    outlook: Callable[[G, G], float] | None = None
    """Estimates the mover's lead from the same two positions. A game whose rounds have luck in them has none."""
    lesson: Callable[[V, M, M], Lesson]
    """Gives the lesson on why the first move is worse than the second, for when no figure has one."""
    last_scene: Callable[[G, G], Scene]
    """Gives the picture of a round's end, from the positions on either side of its last move."""
    size: Callable[[G], int]
    """Gives a measure of how much is left to play in the round."""
    puzzle_sizes: tuple[range, range, range]
    """The sizes that a puzzle may have, at each level."""


def mover_view(game: Game) -> View:
    assert game.to_move is not None
    return game.view(game.to_move)
