"""A draft is as much of a position as someone has said. The rest is filled in, and the engine judges the whole."""

from typing import Generic, NamedTuple, Protocol, TypeVar

from azul_aurum.core.protocol import Game

G = TypeVar("G", bound=Game, covariant=True)


class Filled(NamedTuple, Generic[G]):
    """A whole position that was made from a draft."""

    game: G
    guesses: tuple[str, ...]
    """What had to be guessed, as phrases for a list."""
    seat: int
    """The seat in which the draft's author most likely sits."""
    open_hands: bool = False
    """Whether every card in every hand was given."""


class Draft(Protocol):
    """As much of a position as someone has said. `str` gives its notation, which holds only what was said."""

    @property
    def table(self) -> Game:
        """The pieces as they were laid out, which may not yet make a position."""

    def filled(self) -> Filled[Game]:
        """Guess the rest, and return a whole position.

        The same draft always gives the same one. Raises `InvalidInput` if the draft is impossible.
        """
