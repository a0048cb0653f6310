"""The 5 x 5 wall, on either side of the board."""

import re
from typing import NamedTuple

from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.tiles import COLOURS, colour_name, not_a_tile, split_rows
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _
from azul_aurum.core.text import whole_number, yes_or_no
from azul_aurum.core.values import build

EMPTY = "."

_FULL_ROW = re.compile(r"(?:.....)*?[^.]{5}")


def printed_colour(row: int, column: int) -> str:
    """Return the colour that is printed on a square of the coloured wall."""
    return COLOURS[(column - row) % SIZE]


def printed_column(row: int, colour: str) -> int:
    """Return the column in which a row of the coloured wall has this colour."""
    return (COLOURS.index(colour) + row) % SIZE


def square_name(row: int, column: int) -> str:
    return _("row {row}, column {column}", row=row + 1, column=column + 1)


class Wall(NamedTuple):
    """A player's 5 x 5 wall. Get one from `parse` or `board.wall`.

    >>> print(azul.Wall.parse("xx.../x..../...../...../....."))
    BY.../W..../...../...../.....
    """

    squares: str = EMPTY * SIZE * SIZE
    grey: bool = False

    @staticmethod
    def parse(text: str, *, grey: bool = False) -> "Wall":
        """Read a wall from a `text` of five rows with / between them. A square is a colour's letter, or . if empty.

        Unless the wall is `grey`, x stands for the square's own colour.

        >>> azul.Wall.parse("xxxxx/W..../...../...../.....").full_rows
        (0,)
        """
        rows = [re.sub("[_-]", EMPTY, row) for row in split_rows(text)]
        grey = yes_or_no(grey or False, "grey")
        if rows in ([""], [EMPTY]):
            return Wall(grey=grey)
        if len(rows) == 1 and len(rows[0]) == SIZE * SIZE:
            rows = [rows[0][start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)]
        if len(rows) != SIZE:
            raise InvalidInput(
                _(
                    "A wall has 5 rows with / between them, like {example}, not {count}.",
                    example="BY.../...../...../...../.....",
                    count=len(rows),
                )
            )
        problems, wall = Problems(), Wall(grey=grey)
        for row, letters in enumerate(rows):
            if len(letters) != SIZE:
                problems.add(
                    _(
                        "Row {row} needs 5 squares, not {count}. Write . for an empty one.",
                        row=row + 1,
                        count=len(letters),
                    )
                )
                continue
            for column, letter in enumerate(letters):
                if letter != EMPTY:
                    with problems.at(square_name(row, column)):
                        wall = wall.with_tile(row, column, wall._read_square(row, column, letter))
        problems.check()
        return wall

    def _read_square(self, row: int, column: int, letter: str) -> str:
        if letter == "X":
            if self.grey:
                raise InvalidInput(
                    _("The grey wall has no printed colours, so write the tile's letter, not x.")
                )
            return printed_colour(row, column)
        if letter not in COLOURS:
            raise InvalidInput(not_a_tile(letter))
        if not self.grey and letter != printed_colour(row, column):
            raise InvalidInput(
                _(
                    "This square is for {printed}, not {colour}.",
                    printed=colour_name(printed_colour(row, column)),
                    colour=colour_name(letter),
                )
            )
        if letter in self.row(row) or letter in self.column(column):
            raise InvalidInput(
                _("This row or column already has a {colour} tile.", colour=colour_name(letter))
            )
        return letter

    def at(self, row: int, column: int) -> str:
        """Return the colour's letter at a `row` and `column`, each from 0 to 4, or "." if the square is empty.

        >>> azul.Wall.parse("xx.../...../...../...../.....").at(0, 1)
        'Y'
        """
        return self.squares[whole_number(row, 0, SIZE - 1) * SIZE + whole_number(column, 0, SIZE - 1)]

    def row(self, row: int) -> str:
        return self.squares[row * SIZE : row * SIZE + SIZE]

    def column(self, column: int) -> str:
        return self.squares[column::SIZE]

    @property
    def tiles(self) -> str:
        return self.squares.replace(EMPTY, "")

    @property
    def full_rows(self) -> tuple[int, ...]:
        """The complete rows, from 0."""
        squares = self.squares
        return tuple([row for row in range(SIZE) if EMPTY not in squares[row * SIZE : row * SIZE + SIZE]])

    @property
    def has_full_row(self) -> bool:
        return _FULL_ROW.match(self.squares) is not None

    def columns_for(self, row: int, colour: str) -> tuple[int, ...]:
        """Return the columns in which a tile of this colour may go in this row."""
        if colour in self.squares[row * SIZE : row * SIZE + SIZE]:
            return ()
        if not self.grey:
            return (printed_column(row, colour),)
        return tuple(
            [c for c, tile in enumerate(self.row(row)) if tile == EMPTY and colour not in self.column(c)]
        )

    def with_tile(self, row: int, column: int, colour: str) -> "Wall":
        """Return the wall with one square set, without checking that the tile may go there."""
        at, squares = row * SIZE + column, self.squares
        return build(Wall, (squares[:at] + colour + squares[at + 1 :], self.grey))

    def __str__(self) -> str:
        return "/".join(map(self.row, range(SIZE)))

    def __repr__(self) -> str:
        return f"azul.Wall.parse({str(self)!r}{', grey=True' if self.grey else ''})"
