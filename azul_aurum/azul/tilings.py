"""Every way to tile a board. The coloured wall has one; the grey wall gives a choice of columns."""

from collections.abc import Mapping

from azul_aurum.azul.board import Board
from azul_aurum.azul.scoring import LineStep, RoundScore, check_column, pay_floor, tile_line
from azul_aurum.azul.words import describe_step
from azul_aurum.core.errors import InvalidInput


def placings(board: Board, line: int) -> list[LineStep]:
    """Return a step for each square that a full line's tile may take, from the left.

    If no square can take it, the only step is the line's fall to the floor.
    """
    columns = board.wall.columns_for(line, board.lines[line][0]) or (None,)
    return [tile_line(board, line, column) for column in columns]


def tilings(board: Board, columns: Mapping[int, int] | None = None) -> list[RoundScore]:
    """Score each way to finish a board's round. `columns` fixes some lines' columns, and is refused if no way fits."""
    ways: list[tuple[Board, tuple[LineStep, ...]]] = [(board, ())]
    for line in board.full_lines:
        first = ways[0][0]
        ways = [(step.after, (*steps, step)) for before, steps in ways for step in placings(before, line)]
        if columns and line in columns:
            ways = [way for way in ways if (tile := way[1][-1].tile) and tile.column == columns[line]]
            if not ways:
                _refuse(first, line, columns[line])
    return [pay_floor(*way) for way in ways]


def _refuse(board: Board, line: int, column: int) -> None:
    step = placings(board, line)[0]
    if step.tile is None:
        raise InvalidInput(describe_step(step))
    check_column(board, line, column)
