"""Tiling the wall, paying the floor and the end bonuses, all itemised."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from azul_aurum.azul import rules
from azul_aurum.azul.board import Board, floor_points, put_tiles, with_line
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.tiles import COLOURS, MARKER, colour_name
from azul_aurum.azul.wall import EMPTY, Wall, square_name
from azul_aurum.core.errors import IllegalMove, InvalidInput, refusing_at
from azul_aurum.core.language import _, either, sentences
from azul_aurum.core.text import instance_of, mapping_of, whole_number
from azul_aurum.core.values import build


class TileScore(NamedTuple):
    """What one tile scores on the wall.

    `across` has the columns of the unbroken run through it, and `down` the rows.
    """

    row: int
    column: int
    across: range
    down: range
    points: int


class LineStep(NamedTuple):
    """What became of one full line. `tile` is None if the grey wall had no space and it fell to the floor."""

    line: int
    colour: str
    tile: TileScore | None
    before: Board
    after: Board
    to_lid: str


class RoundScore(NamedTuple):
    """The scoring of one board at the end of a round: each full line from the top, then the floor."""

    before: Board
    steps: tuple[LineStep, ...]
    floor: int
    """The floor's points, 0 or less. This is the whole charge, even if the score stops at 0."""
    after: Board

    @property
    def tiles(self) -> tuple[TileScore, ...]:
        return tuple(step.tile for step in self.steps if step.tile)

    @property
    def tiled(self) -> Board:
        """The board with its wall tiled and its floor not yet paid."""
        return self.steps[-1].after if self.steps else self.before

    @property
    def forgiven(self) -> int:
        """The part of the floor's charge that was not paid, because a score cannot go below 0."""
        return self.score - self.tiled.score - self.floor

    @property
    def score(self) -> int:
        return self.after.score

    def __repr__(self) -> str:
        tiles = [tile.points for tile in self.tiles]
        return f"RoundScore(start={self.before.score}, tiles={tiles}, floor={self.floor}, score={self.score})"


class RoundResult(NamedTuple):
    """The scoring of one finished round, for every board."""

    round: int
    boards: tuple[RoundScore, ...]

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score after the round, without the end bonuses."""
        return tuple(board.score for board in self.boards)

    @property
    def points(self) -> tuple[int, ...]:
        """What this round added to each seat's score."""
        return tuple(board.score - board.before.score for board in self.boards)


class Bonus(NamedTuple):
    """The complete rows, columns and colours of a wall."""

    rows: tuple[int, ...]
    columns: tuple[int, ...]
    colours: tuple[str, ...]

    @property
    def points(self) -> tuple[int, int, int]:
        """The bonus points for rows, for columns and for colours."""
        return bonus_points(len(self.rows), len(self.columns), len(self.colours))

    @property
    def total(self) -> int:
        return sum(self.points)


class Result(NamedTuple):
    """How a game ended. `reason` is "row", "no-tiles" or "last-round"; `tied` share the top score."""

    reason: str
    bonuses: tuple[Bonus, ...]
    scores: tuple[int, ...]
    tied: tuple[int, ...]
    winners: tuple[int, ...]


def score_tile(wall: Wall, row: int, column: int) -> TileScore:
    """Score a tile at a `row` and `column`, each from 0 to 4, of an `azul.Wall` given as `wall`.

    The result has its `points`, and its runs `across` and `down`.

    >>> azul.score_tile(azul.Wall.parse("xx.../..x../...../...../....."), 0, 2).points
    5
    """
    instance_of(wall, Wall, "azul.Wall")
    row, column = whole_number(row, 0, SIZE - 1), whole_number(column, 0, SIZE - 1)
    return _score_tile(row, column, wall.row(row), wall.column(column))


@lru_cache(maxsize=8192)
def _score_tile(row: int, column: int, in_row: str, in_column: str) -> TileScore:
    across, down = _run(in_row, column), _run(in_column, row)
    wide, tall = len(across), len(down)
    return TileScore(row, column, across, down, (wide if wide > 1 else 0) + (tall if tall > 1 else 0) or 1)


def _run(squares: str, at: int) -> range:
    """Return the unbroken run of tiles through place `at` of one row or column, counting that place as filled."""
    return range(squares.rfind(EMPTY, 0, at) + 1, (squares + EMPTY).find(EMPTY, at + 1))


def tile_line(board: Board, line: int, column: int | None) -> LineStep:
    """Move a full line's tile to a legal column or, with None, the whole line to the floor."""
    wall, lines, floor, score, _mask = board
    tiles = lines[line]
    if column is None:
        after, to_lid = put_tiles(with_line(board, line, "", wall, floor, score), tiles, None, False)
        return LineStep(line, tiles[0], None, board, after, to_lid)
    tile = _score_tile(line, column, wall.row(line), wall.column(column))
    after = with_line(board, line, "", wall.with_tile(line, column, tiles[0]), floor, score + tile.points)
    return build(LineStep, (line, tiles[0], tile, board, after, tiles[1:]))


def check_column(board: Board, line: int, column: int) -> None:
    """Refuse a wall square that cannot take a full line's tile, saying why and which columns can."""
    wall, colour = board.wall, board.lines[line][0]
    allowed = wall.columns_for(line, colour)
    if column in allowed:
        return
    if wall.at(line, column) != EMPTY:
        rule, why = (
            "square-taken",
            _("There is already a tile at {square}.", square=square_name(line, column)),
        )
    elif wall.grey:
        rule = "column-has-colour"
        why = _(
            "Column {column} already has {colour}, and a column takes each colour once.",
            column=column + 1,
            colour=colour_name(colour),
        )
    else:
        rule, why = "printed-colour", _("On the coloured wall a tile goes on the square of its own colour.")
    instead = _("Choose column {columns}.", columns=either(c + 1 for c in allowed))
    raise IllegalMove(rule, sentences(why, instead))


def after_floor(score: int, floor: int) -> int:
    """Return a score once the floor's points are added to it. It never goes below 0."""
    return max(0, score + floor)


def pay_floor(board: Board, steps: tuple[LineStep, ...]) -> RoundScore:
    """Finish the round of a board whose full lines went through `steps`."""
    wall, lines, floor, score, mask = board
    points = floor_points(len(floor))
    after = build(Board, (wall, lines, "", after_floor(score, points), mask))
    return build(RoundScore, (steps[0].before if steps else board, steps, points, after))


def floor_tiles(board: Board) -> str:
    return board.floor.replace(MARKER, "")


def score_round(board: Board, *, columns: Mapping[int, int] | None = None) -> RoundScore:
    """Tile the wall of a `board` from the top line down, then pay the floor.

    On the grey wall, `columns` maps each full line that has a choice to its column, both from 0 to 4.
    The result has `tiles`, `floor`, `forgiven` by the stop at 0, `score`, and the board `after`.

    >>> azul.score_round(azul.Board.parse("lines=B/WW/././. floor=M score=3"))
    RoundScore(start=3, tiles=[1, 2], floor=-1, score=5)
    """
    instance_of(board, Board, "azul.Board")
    chosen, steps = _read_columns(columns) if columns else {}, []
    for line in board.full_lines:
        steps.append(tile_line(board, line, _chosen_column(board, line, chosen)))
        board = steps[-1].after
    return pay_floor(board, tuple(steps))


def _read_columns(columns: object) -> dict[int, int]:
    with refusing_at("columns"):
        pairs = mapping_of(columns).items()
        return {whole_number(line, 0, SIZE - 1): whole_number(column, 0, SIZE - 1) for line, column in pairs}


def _chosen_column(board: Board, line: int, columns: Mapping[int, int]) -> int | None:
    allowed = board.wall.columns_for(line, board.lines[line][0])
    if allowed and line in columns:
        check_column(board, line, columns[line])
        return columns[line]
    if len(allowed) > 1:
        raise InvalidInput(
            _(
                "On the grey wall, line {line} needs a column: {columns}.",
                line=line + 1,
                columns=either(c + 1 for c in allowed),
            )
        )
    return allowed[0] if allowed else None


def bonus_points(rows: int, columns: int, colours: int) -> tuple[int, int, int]:
    return rows * rules.ROW_BONUS, columns * rules.COLUMN_BONUS, colours * rules.COLOUR_BONUS


def score_bonus(wall: Wall) -> Bonus:
    """Return the bonuses that a `wall` would get if the game ended now: `rows`, `columns`, `colours` and `total`.

    >>> azul.score_bonus(azul.Wall.parse("xxxxx/x..../x..../x..../x....")).total
    9
    """
    instance_of(wall, Wall, "azul.Wall")
    return Bonus(
        wall.full_rows,
        tuple([column for column in range(SIZE) if EMPTY not in wall.column(column)]),
        tuple([colour for colour in COLOURS if wall.squares.count(colour) == SIZE]),
    )


def rank_players(scores: Sequence[int], rows: Sequence[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the seats with most points, and then the winners: those of them with most complete rows."""
    tied = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    most_rows = max(rows[seat] for seat in tied)
    return tied, tuple(seat for seat in tied if rows[seat] == most_rows)


def score_game(boards: Sequence[Board], reason: str) -> Result:
    """Add each board's end bonuses, and find the winners."""
    bonuses = tuple(score_bonus(board.wall) for board in boards)
    scores = tuple(board.score + bonus.total for board, bonus in zip(boards, bonuses, strict=True))
    return Result(reason, bonuses, scores, *rank_players(scores, [len(bonus.rows) for bonus in bonuses]))
