"""The picture and caption that go with a rule answer. The engine works them out from a position."""

from typing import NamedTuple

from azul_aurum.azul import Board, score_round, spots
from azul_aurum.azul.rules import SIZE
from azul_aurum.core.language import _
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.making import walk
from azul_aurum.teach.exercises.model import Step


def _grey_choice(position: str) -> Step:
    """Mark the squares of a grey wall that a red tile from line 2 may and may not take."""
    wall = Board.parse(position).wall
    free = wall.columns_for(1, "R")
    marks = Overlays(
        highlight=tuple(spots.square(1, column) for column in free),
        wrong=tuple(spots.square(1, column) for column in range(SIZE) if column not in free),
    )
    return Step(_("A red tile from line 2 may go on any of the framed squares."), Scene(wall, marks))


def _grey_fall(position: str) -> Step:
    """Show a grey board after line 2 has fallen to the floor, because its last square was barred."""
    score = score_round(Board.parse(position))
    marks = Overlays(highlight=(spots.FLOOR,), wrong=(spots.square(1, SIZE - 1),))
    caption = _("The last column already has red, so both tiles of line 2 have fallen.")
    return Step(caption, Scene(score.tiled, marks))


# No walk-through shows the grey wall, so its examples are drawn here.
_GREY_WALL_KINDS = {"grey choice": _grey_choice, "grey fall": _grey_fall}


class Example(NamedTuple):
    """One step of a walk-through. The first four fields are the arguments of `widgets.walk`."""

    game: str
    kind: str
    position: str
    moves: str = ""
    step: int = -1
    """Which step to show, counted as in a Python list."""

    def work_out(self) -> Step:
        """Return the caption and the scene."""
        if self.kind in _GREY_WALL_KINDS:
            return _GREY_WALL_KINDS[self.kind](self.position)
        return walk(self.game, self.kind, self.position, moves=self.moves).steps[self.step]
