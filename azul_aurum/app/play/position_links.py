"""Links to one position of a game. Such a link opens in the position lab, on top of whatever its step holds."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, Protocol

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.screen import Share
from azul_aurum.app.base.snapshots import Data
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.protocol import Game
from azul_aurum.records.games import GAMES, GameKind

LAB_LINK = b"position "
"""Begins what a link holds if that is a position, and not a saved game."""


class AnalysisLab(Protocol):
    """The position lab, as Analyse or a link opens it. It is in `app/labs`, which this folder does not import."""

    def at_position(self, game: Game, seats: Collection[int]) -> Controller[Any]:
        """Return the lab, set to as much of a position as those seats may see."""

    def at_link(self, content: bytes) -> Controller[Any]: ...

    def at_snapshot(self, snapshot: Data) -> Controller[Any]: ...


def share_position(game: Game, file_name: str = "position") -> Share:
    """Return how to share a position. It has a link, which holds every hand, only if someone is to move."""
    link = None if game.to_move is None else lambda: LAB_LINK + str(game).encode()
    return Share(f"{game.name}-{file_name}", link=link)


def open_position(
    lab: Callable[[GameKind], AnalysisLab], expected: GameKind, content: bytes, stored_as: str = ""
) -> Open:
    """Open a link's position. Only a position of the `expected` game is stored with the step's work.

    A link does not name its game, and a replay or Past games can show either one, so each game may try to read it.
    """
    try:
        return Open(lab(expected).at_link(content), stored_as=stored_as)
    except InvalidInput:
        for kind in GAMES.values():
            with suppress(InvalidInput):
                return Open(lab(kind).at_link(content))
        raise
