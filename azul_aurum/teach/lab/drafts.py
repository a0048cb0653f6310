"""A draft is as much of a position as someone has said. The rest is filled in, and the engine judges the whole."""

from typing import Generic, NamedTuple, Protocol, TypeVar

from azul_aurum.core.protocol import Game

G = TypeVar("G", bound=Game, covariant=True)


class Filled(NamedTuple, Generic[G]):
    game: G
    guesses: tuple[str, ...]
    """What was left unsaid, as phrases for a list."""
    seat: int
    """The one that its author most likely sits in."""
    open_hands: bool = False
    """Whether every card in every hand was given."""


class Draft(Protocol):
    """`str` gives its line, which holds only what was said."""

    @property
    def table(self) -> Game:
        """The pieces as they were laid out, which may not yet make a position."""

    def filled(self) -> Filled[Game]:
        """Always the same for the same line. Raises InvalidInput if it is impossible."""
