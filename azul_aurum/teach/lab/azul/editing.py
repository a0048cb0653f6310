"""What a click does to the lab's board. Each edit is checked as typed text would be."""

from azul_aurum.azul.board import MAX_SCORE, Board, closed_by, make_board
from azul_aurum.azul.tiles import MARKER, colour_name
from azul_aurum.azul.wall import EMPTY, Wall, printed_colour
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _, sentences
from azul_aurum.core.text import whole_number
from azul_aurum.core.values import replaced
from azul_aurum.teach.lab.azul.board import BoardScenario


def at_square(scenario: BoardScenario, row: int, column: int, brush: str) -> BoardScenario:
    """Takes a tile off the wall or puts one on. On the grey wall, a full line's own colour chooses its column."""
    board = scenario.board
    wall, line = board.wall, board.lines[row]
    if wall.at(row, column) != EMPTY:
        return _rebuilt(scenario, board._replace(wall=wall.with_tile(row, column, EMPTY)))
    colour = _a_colour(brush) if wall.grey else printed_colour(row, column)
    if wall.grey and row in board.full_lines and colour in line:
        chosen = BoardScenario(board, tuple(sorted({**dict(scenario.columns), row: column}.items())))
        chosen.score()
        return chosen
    if colour in line:
        raise InvalidInput(
            _(
                "Line {line} holds {colour}, so its wall row cannot have that colour yet. Empty the line first.",
                line=row + 1,
                colour=colour_name(colour),
            )
        )
    if column not in wall.columns_for(row, colour):
        raise InvalidInput(_("This row or column already has a {colour} tile.", colour=colour_name(colour)))
    return _rebuilt(scenario, board._replace(wall=wall.with_tile(row, column, colour)))


def at_space(scenario: BoardScenario, line: int | None, space: int, brush: str) -> BoardScenario:
    """Puts the chosen tile on a space, and on any empty ones before it. If it is there already, takes it off."""
    board = scenario.board
    if line is None:
        return _rebuilt(scenario, board._replace(floor=_on_floor(board.floor, space, brush)))
    held, colour = board.lines[line], _a_colour(brush)
    tiles = held[:space] if held[space : space + 1] == colour else colour * (space + 1)
    if tiles and closed_by(line, "", board.wall.row(line), colour):
        raise InvalidInput(
            sentences(
                _(
                    "Wall row {line} already has {colour}, so line {line} cannot take it.",
                    line=line + 1,
                    colour=colour_name(colour),
                ),
                _("To take tiles off a line, pick their own colour first.") if held else "",
            )
        )
    return _rebuilt(scenario, board._replace(lines=replaced(board.lines, line, tiles)))


def _on_floor(floor: str, space: int, brush: str) -> str:
    if floor[space : space + 1] == brush:
        return floor[:space] + floor[space + 1 :]
    if brush != MARKER:
        return floor[:space].ljust(space + 1, brush) + floor[space + 1 :]
    # There is one marker, so it moves.
    return floor[:space].replace(MARKER, "") + MARKER + floor[space + 1 :].replace(MARKER, "")


def with_score(scenario: BoardScenario, text: str) -> BoardScenario:
    return _rebuilt(scenario, scenario.board._replace(score=whole_number(text.strip() or 0, 0, MAX_SCORE)))


def turned_over(scenario: BoardScenario) -> BoardScenario:
    """The other side of the board. Tiles that do not match the printed colours come off."""
    board = scenario.board
    squares = [c if c == printed_colour(*divmod(at, 5)) else EMPTY for at, c in enumerate(board.wall.squares)]
    return _rebuilt(BoardScenario(board), board._replace(wall=Wall("".join(squares), not board.wall.grey)))


def cleared(scenario: BoardScenario) -> BoardScenario:
    return BoardScenario(make_board(Wall(grey=scenario.board.wall.grey)))


def _a_colour(brush: str) -> str:
    if brush == MARKER:
        raise InvalidInput(_("The marker goes only on the floor. Choose a colour under the board first."))
    return brush


def _rebuilt(scenario: BoardScenario, board: Board) -> BoardScenario:
    """Keeps the chosen columns as long as they still fit."""
    board = Board.parse(str(board))
    kept = BoardScenario(board, tuple(pair for pair in scenario.columns if pair[0] in board.full_lines))
    try:
        kept.score()
    except (IllegalMove, InvalidInput):
        return BoardScenario(board)
    return kept
