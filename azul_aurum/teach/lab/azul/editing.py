"""What a click does to a lab's board. The lab then reads the board again, so it is checked as typed text would be.

The `brush` is the colour, or the marker, that the user has picked to put down.
"""

from azul_aurum.azul.board import MAX_SCORE, Board, closed_by, make_board, wall_has_colour_message
from azul_aurum.azul.tiles import MARKER, colour_name
from azul_aurum.azul.wall import EMPTY, Wall, printed_colour
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _, sentences
from azul_aurum.core.text import whole_number
from azul_aurum.core.values import replaced
from azul_aurum.teach.lab.azul.board import BoardScenario


def click_square(scenario: BoardScenario, row: int, column: int, brush: str) -> BoardScenario:
    """Apply a click on a wall square.

    This is `toggle_wall_tile`, except on the grey wall when the brush has the colour of the row's full line. An empty
    square then becomes that line's column.
    """
    board = scenario.board
    if board.wall.grey and board.wall.at(row, column) == EMPTY and board.lines[row] == brush * (row + 1):
        chosen = BoardScenario(board, tuple(sorted({**dict(scenario.columns), row: column}.items())))
        chosen.score()
        return chosen
    return rebuilt(scenario, toggle_wall_tile(board, row, column, brush))


def toggle_wall_tile(board: Board, row: int, column: int, brush: str) -> Board:
    """Take the tile off a wall square or, if it is empty, put one on."""
    wall = board.wall
    if wall.at(row, column) != EMPTY:
        return board._replace(wall=wall.with_tile(row, column, EMPTY))
    colour = _a_colour(brush) if wall.grey else printed_colour(row, column)
    if colour in board.lines[row]:
        raise InvalidInput(
            _(
                "Line {line} holds {colour}, so its wall row cannot have that colour yet. Empty the line first.",
                line=row + 1,
                colour=colour_name(colour),
            )
        )
    if column not in wall.columns_for(row, colour):
        raise InvalidInput(_("This row or column already has a {colour} tile.", colour=colour_name(colour)))
    return board._replace(wall=wall.with_tile(row, column, colour))


def toggle_space(board: Board, line: int | None, space: int, brush: str) -> Board:
    """Put the brush's tile on a space of a line or the floor, and on any empty ones before it.

    If that tile is there already, take it off.
    """
    if line is None:
        return board._replace(floor=_on_floor(board.floor, space, brush))
    held, colour = board.lines[line], _a_colour(brush)
    tiles = held[:space] if held[space : space + 1] == colour else colour * (space + 1)
    if tiles and closed_by(line, "", board.wall.row(line), colour):
        raise InvalidInput(
            sentences(
                wall_has_colour_message(line, colour),
                _("To take tiles off a line, choose their own colour first.") if held else "",
            )
        )
    return board._replace(lines=replaced(board.lines, line, tiles))


def _on_floor(floor: str, space: int, brush: str) -> str:
    if floor[space : space + 1] == brush:
        return floor[:space] + floor[space + 1 :]
    if brush != MARKER:
        return floor[:space].ljust(space + 1, brush) + floor[space + 1 :]
    # There is one marker, so it moves.
    return floor[:space].replace(MARKER, "") + MARKER + floor[space + 1 :].replace(MARKER, "")


def with_score(board: Board, text: str) -> Board:
    return board._replace(score=whole_number(text.strip() or 0, 0, MAX_SCORE))


def turned_over(board: Board) -> Board:
    """Return the other side of the board. Tiles that do not match the printed colours come off."""
    squares = [c if c == printed_colour(*divmod(at, 5)) else EMPTY for at, c in enumerate(board.wall.squares)]
    return board._replace(wall=Wall("".join(squares), not board.wall.grey))


def cleared(scenario: BoardScenario) -> BoardScenario:
    return BoardScenario(make_board(Wall(grey=scenario.board.wall.grey)))


def _a_colour(brush: str) -> str:
    if brush == MARKER:
        raise InvalidInput(_("The marker goes only on the floor. Choose a colour under the board first."))
    return brush


def rebuilt(scenario: BoardScenario, board: Board) -> BoardScenario:
    """Check an edited board, and return its scenario. The chosen columns are kept if they still fit."""
    board = Board.parse(str(board))
    kept = BoardScenario(board, tuple(pair for pair in scenario.columns if pair[0] in board.full_lines))
    try:
        kept.score()
    except (IllegalMove, InvalidInput):
        return BoardScenario(board)
    return kept
