"""The names by which overlays and clicks point at parts of an Azul picture.

"3R" and "CR" are a colour at a factory or the centre, as in a move. The others read as they look:
"factory 3", "centre", "M", "line 2", "floor", "wall 2,3", "score" and "name".
"""

import re
from functools import cache

from azul_aurum.azul.moves import Move
from azul_aurum.azul.scoring import Bonus, TileScore
from azul_aurum.azul.wall import Wall
from azul_aurum.core.language import signed
from azul_aurum.core.overlays import Overlays, of_seat

FLOOR = "floor"
SCORE = "score"
NAME = "name"
CENTRE = "centre"


def source(factory: int | None) -> str:
    """Return the spot of a factory, or of the centre for None."""
    return CENTRE if factory is None else f"factory {factory + 1}"


@cache
def tiles(factory: int | None, colour: str) -> str:
    """Return the spot of one colour's tiles at a factory, or in the centre for None."""
    return str(Move(factory, colour, None))[:2]


@cache
def line(index: int | None, seat: int | None = None) -> str:
    """Return the spot of a pattern line, or of the floor for None."""
    return of_seat(seat, FLOOR if index is None else f"line {index + 1}")


def square(row: int, column: int, seat: int | None = None) -> str:
    return of_seat(seat, f"wall {row + 1},{column + 1}")


def read_tiles(spot: str) -> tuple[int | None, str] | None:
    """Return the factory and colour that a spot names, or None if the spot is not tiles on offer."""
    found = re.fullmatch(r"([1-9C])([BYRKW])", spot)
    return (None if found[1] == "C" else int(found[1]) - 1, found[2]) if found else None


def read_line(spot: str) -> int | None:
    found = re.fullmatch(r"line ([1-5])", spot)
    return int(found[1]) - 1 if found else None


def read_square(spot: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"wall ([1-5]),([1-5])", spot)
    return (int(found[1]) - 1, int(found[2]) - 1) if found else None


def tile_overlays(tile: TileScore, seat: int | None = None) -> Overlays:
    """Return the marks that show a tile's score: a highlight, a frame round each run that counted, and its points."""
    row, column, across, down, points = tile
    runs = []
    if len(across) > 1:
        runs.append((square(row, across[0], seat), square(row, across[-1], seat)))
    if len(down) > 1:
        runs.append((square(down[0], column, seat), square(down[-1], column, seat)))
    spot = square(row, column, seat)
    return Overlays(highlight=(spot,), runs=tuple(runs), labels=((spot, signed(points)),))


def bonus_overlays(wall: Wall, bonus: Bonus, seat: int | None = None) -> Overlays:
    """Return the marks that show the bonuses: frames round complete rows and columns, and complete colours lit."""
    rows = [(square(row, 0, seat), square(row, 4, seat)) for row in bonus.rows]
    columns = [(square(0, column, seat), square(4, column, seat)) for column in bonus.columns]
    lit = [square(*divmod(at, 5), seat) for at, colour in enumerate(wall.squares) if colour in bonus.colours]
    return Overlays(highlight=tuple(lit), runs=(*rows, *columns))
