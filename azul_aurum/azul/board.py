"""One player's board, and putting taken tiles on it."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from azul_aurum.azul.rules import FLOOR_COSTS, SIZE, WALLS
from azul_aurum.azul.tiles import (
    COLOURS,
    MARKER,
    check_supply,
    colour_name,
    read_colour,
    read_tiles,
    split_rows,
)
from azul_aurum.azul.wall import Wall
from azul_aurum.core.errors import IllegalMove, InvalidInput, Problems
from azul_aurum.core.language import _, either, sentences
from azul_aurum.core.text import list_of, read_fields, read_number, read_word, tidy, whole_number
from azul_aurum.core.values import build

FLOOR_SIZE = len(FLOOR_COSTS)
MAX_SCORE = 9999
NO_LINES = ("",) * SIZE

SHIFTS = {colour: SIZE * index for index, colour in enumerate(COLOURS)}
"""Where each colour's five bits start in `Board.open_mask`."""

_FIELDS = ("wall", "lines", "floor", "score", "side")
_LETTERS = tuple(COLOURS)
_FLOOR_POINTS = tuple(-cost for cost in accumulate(FLOOR_COSTS, initial=0))
_OTHER_LINES = [~(0b00001_00001_00001_00001_00001 << line) for line in range(SIZE)]


class Board(NamedTuple):
    """One player's `wall`, `lines` and `floor` (strings of tile letters), and `score` without the end bonuses.

    >>> azul.Board.parse("lines=B/RR/././. floor=M").lines
    ('B', 'RR', '', '', '')
    """

    wall: Wall
    lines: tuple[str, ...]
    floor: str
    score: int
    # Bit 5 * colour + line says that the line takes the colour. Kept because listing moves is the hot path.
    open_mask: int

    @staticmethod
    def parse(text: str) -> "Board":
        """Read a board from a `text` with any of wall=, lines=, floor=, score= and side=grey.

        Tiles are B, Y, R, K and W.

        >>> azul.Board.parse("wall=BY.K./...../...../...../..... lines=W/RR/./KK/. floor=MY score=12").full_lines
        (0, 1)
        """
        return read_board(tidy(text))

    def replace(
        self,
        *,
        wall: Wall | str | Mapping[tuple[int, int], str] | None = None,
        lines: str | Sequence[str] | Mapping[int, str] | None = None,
        floor: str | None = None,
        score: int | None = None,
    ) -> "Board":
        """Return a copy with some parts changed, checked as `parse` would check it.

        `wall` is a Wall, its notation, or some squares: {(row, column): "x"}, with a colour's letter or "." to
        empty one. `lines` is their notation, all five, or some: {line: "RR"}. Rows, columns and lines count from
        0 to 4. `floor` is up to seven tiles, such as "MRR", and `score` is 0 or more.

        >>> board = azul.Board.parse("lines=W/R/././. score=12")
        >>> board.replace(lines={1: "RR"}, wall={(0, 3): "x"})
        azul.Board.parse('wall=...K./...../...../...../..... lines=W/RR/././. score=12')
        """
        problems = Problems()
        with problems.at("wall"):
            new_wall = self.wall if wall is None else _changed_wall(self.wall, wall)
        problems.check()
        with problems.at("lines"):
            new_lines = _read_lines(_changed_lines(self.lines, {} if lines is None else lines), new_wall)
        with problems.at("floor"):
            floor = _read_floor(self.floor if floor is None else floor)
        with problems.at("score"):
            points = self.score if score is None else whole_number(score, 0, MAX_SCORE)
        problems.check()
        board = make_board(new_wall, new_lines, floor or "", points)
        check_supply(board.tiles, problems)
        problems.check()
        return board

    def open_lines(self, colour: str) -> tuple[int, ...]:
        """Return the pattern lines, from 0, that can take a `colour`: "B", "Y", "R", "K" or "W".

        >>> azul.Board.parse("lines=B/R/././.").open_lines("Y")
        (2, 3, 4)
        """
        bits = self.open_mask >> SHIFTS[colour if colour in _LETTERS else read_colour(colour)]
        return tuple(line for line in range(SIZE) if bits >> line & 1)

    @property
    def full_lines(self) -> tuple[int, ...]:
        """The pattern lines, from 0, that will send a tile to the wall."""
        return _full_lines(*map(len, self.lines))

    @property
    def tiles(self) -> str:
        return self.wall.tiles + "".join(self.lines) + self.floor.replace(MARKER, "")

    def __str__(self) -> str:
        lines = "/".join(tiles or "." for tiles in self.lines)
        floor = f" floor={self.floor}" if self.floor else ""
        side = "side=grey " if self.wall.grey else ""
        return f"{side}wall={self.wall} lines={lines}{floor} score={self.score}"

    def __repr__(self) -> str:
        return f"azul.Board.parse({str(self)!r})"


def make_board(wall: Wall, lines: tuple[str, ...] = NO_LINES, floor: str = "", score: int = 0) -> Board:
    """Make a board from its parts, without checking them."""
    mask = sum(_open_bits(line, tiles, wall.row(line)) for line, tiles in enumerate(lines))
    return Board(wall, lines, floor, score, mask)


def with_line(board: Board, line: int, tiles: str, wall: Wall, floor: str, score: int) -> Board:
    """Return the board after a change to one pattern line and, perhaps, to the wall row beside it."""
    lines, start = list(board.lines), line * SIZE
    lines[line] = tiles
    mask = board.open_mask & _OTHER_LINES[line] | _open_bits(line, tiles, wall.squares[start : start + SIZE])
    return build(Board, (wall, tuple(lines), floor, score, mask))


def floor_points(spaces: int) -> int:
    """Return what this many filled floor spaces score, which is 0 or less."""
    return _FLOOR_POINTS[spaces if spaces < FLOOR_SIZE else FLOOR_SIZE]


def put_tiles(board: Board, tiles: str, line: int | None, marker: bool) -> tuple[Board, str]:
    """Put tiles of one colour on an open line, or on the floor if `line` is None.

    Returns the new board, and the tiles that found no room on the floor and so go to the lid.
    """
    wall, lines, floor, score, mask = board
    if marker and len(floor) < FLOOR_SIZE:
        floor += MARKER
    if line is None:
        floor += tiles
        return build(Board, (wall, lines, floor[:FLOOR_SIZE], score, mask)), floor[FLOOR_SIZE:]
    tiles += lines[line]
    floor += tiles[line + 1 :]
    return with_line(board, line, tiles[: line + 1], wall, floor[:FLOOR_SIZE], score), floor[FLOOR_SIZE:]


def closed_by(line: int, tiles: str, wall_row: str, colour: str) -> str | None:
    """Return the id of the rule that keeps a colour off a pattern line, or None if the line can take it."""
    if len(tiles) > line:
        return "line-full"
    if tiles and tiles[0] != colour:
        return "line-colour"
    return "wall-has-colour" if colour in wall_row else None


@cache
def _full_lines(*counts: int) -> tuple[int, ...]:
    return tuple(line for line, count in enumerate(counts) if count > line)


@cache
def _open_bits(line: int, tiles: str, wall_row: str) -> int:
    """Return one line's part of `Board.open_mask`: a bit for each colour that the line can take."""
    return sum(
        1 << SIZE * index + line
        for index, colour in enumerate(COLOURS)
        if not closed_by(line, tiles, wall_row, colour)
    )


def check_line(board: Board, colour: str, line: int) -> None:
    """Refuse a line that cannot take the colour, saying why and where the tiles can go instead."""
    tiles, name = board.lines[line], colour_name(colour)
    rule = closed_by(line, tiles, board.wall.row(line), colour)
    if rule is None:
        return
    if rule == "line-full":
        why = _("Line {line} is full.", line=line + 1)
    elif rule == "line-colour":
        why = _(
            "Line {line} holds {held}, and a line takes only one colour.",
            line=line + 1,
            held=colour_name(tiles[0]),
        )
    else:
        why = wall_has_colour_message(line, colour)
    if others := [other + 1 for other in board.open_lines(colour)]:
        instead = _("Put {colour} on line {lines}, or on the floor.", colour=name, lines=either(others))
    else:
        instead = _("No line can take {colour}, so it must go on the floor.", colour=name)
    raise IllegalMove(rule, sentences(why, instead))


def wall_has_colour_message(line: int, colour: str) -> str:
    """Return the sentence that says that a line cannot take a colour because its wall row has it."""
    return _(
        "Wall row {line} already has {colour}, so line {line} cannot take it.",
        line=line + 1,
        colour=colour_name(colour),
    )


def read_board(text: str, *, grey: bool = False, max_score: int = MAX_SCORE) -> Board:
    problems = Problems()
    bare = "wall" if "/" in text and "WALL" not in text else ""
    fields = read_fields(text, _FIELDS, problems, bare=bare, one_word=("score", "side"))
    if "side" in fields:
        grey = read_word(fields, "side", WALLS, problems) == "grey"
    wall, lines, floor = Wall(grey=grey), NO_LINES, ""
    with problems.at("wall"):
        wall = Wall.parse(fields.get("wall", ""), grey=grey)
    with problems.at("lines"):
        lines = _read_lines(fields.get("lines", ""), wall)
    with problems.at("floor"):
        floor = _read_floor(fields.get("floor", ""))
    board = make_board(wall, lines, floor, read_number(fields, "score", 0, max_score, 0, problems))
    check_supply(board.tiles, problems)
    problems.check()
    return board


def _changed_wall(wall: Wall, change: Wall | str | Mapping[tuple[int, int], str]) -> Wall:
    if isinstance(change, Wall):
        return change
    if isinstance(change, str) or not isinstance(change, Mapping):
        return Wall.parse(change, grey=wall.grey)
    rows = [list(wall.row(row)) for row in range(SIZE)]
    for square, tile in change.items():
        if not (isinstance(square, tuple) and len(square) == 2):
            raise InvalidInput(
                _("Name a square by its row and column, like {example}.", example='{(0, 3): "x"}')
            )
        row, column = (whole_number(each, 0, SIZE - 1) for each in square)
        rows[row][column] = tidy(tile) or "."
    return Wall.parse("/".join(map(" ".join, rows)), grey=wall.grey)


def _changed_lines(lines: Sequence[str], change: str | Sequence[str] | Mapping[int, str]) -> str:
    if isinstance(change, str):
        return change
    if isinstance(change, Mapping):
        changed = {whole_number(line, 0, SIZE - 1): tiles for line, tiles in change.items()}
        change = [changed.get(line, tiles) for line, tiles in enumerate(lines)]
    return "/".join(tidy(tiles) or "." for tiles in list_of(change))


def _read_lines(text: str, wall: Wall) -> tuple[str, ...]:
    if (parts := split_rows(text)) in ([""], ["."]):
        return NO_LINES
    if len(parts) != SIZE:
        raise InvalidInput(
            _(
                "A board has 5 pattern lines with / between them, like {example}, not {count}.",
                example="W/RR/./KK/.",
                count=len(parts),
            )
        )
    problems, lines = Problems(), []
    for line, part in enumerate(parts):
        tiles = ""
        with problems.at(_("line {line}", line=line + 1)):
            tiles = read_tiles(part)
        if len(tiles) > line + 1:
            problems.add(_("Line {line} has room for {line}, not {count}.", line=line + 1, count=len(tiles)))
        if len(set(tiles)) > 1:
            problems.add(_("Line {line} mixes colours, but a line takes only one.", line=line + 1))
        elif tiles and tiles[0] in wall.row(line):
            problems.add(wall_has_colour_message(line, tiles[0]))
        lines.append(tiles)
    problems.check()
    return tuple(lines)


def _read_floor(text: str) -> str:
    floor, problems = read_tiles(text, marker=True), Problems()
    if len(floor) > FLOOR_SIZE:
        problems.add(_("The floor has {most} spaces, not {count}.", most=FLOOR_SIZE, count=len(floor)))
    if floor.count(MARKER) > 1:
        problems.add(one_marker_message())
    problems.check()
    return floor


def one_marker_message() -> str:
    """Return the sentence that says that there is only one first-player marker."""
    return _("There is only one first-player marker (M).")
