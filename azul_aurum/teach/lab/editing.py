"""What a click does to a lab's board or to an Aurum side. Each edit is checked as typed text would be."""

from collections.abc import Sequence

from azul_aurum.aurum.cards import GOLDS, plus
from azul_aurum.aurum.rules import Rules
from azul_aurum.aurum.scoring import SideScore
from azul_aurum.azul.board import MAX_SCORE, Board, check_line, make_board
from azul_aurum.azul.tiles import MARKER, colour_name
from azul_aurum.azul.wall import EMPTY, Wall, printed_colour
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.text import whole_number
from azul_aurum.teach.lab.aurum.round import RoundScenario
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
    """Fills a line or the floor as far as an empty space, or empties it from a filled one onwards."""
    board = scenario.board
    held = board.floor if line is None else board.lines[line]
    if space < len(held):
        tiles = held[:space]
    elif line is None:
        tiles = held + MARKER if brush == MARKER else held.ljust(space + 1, brush)
    else:
        colour = held[:1] or _a_colour(brush)
        check_line(board, colour, line)
        tiles = colour * (space + 1)
    if line is None:
        return _rebuilt(scenario, board._replace(floor=tiles))
    return _rebuilt(scenario, board._replace(lines=(*board.lines[:line], tiles, *board.lines[line + 1 :])))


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


def with_field(
    sides: Sequence[SideScore], at: int, field: str, value: int, rules: Rules
) -> tuple[SideScore, ...]:
    """Sets a side's "bid" or "tricks", or gives it one more "gold" of a rank or, if there is no more, none."""
    side = sides[at]

    def checked(new: SideScore) -> tuple[SideScore, ...]:
        return RoundScenario((*sides[:at], new, *sides[at + 1 :])).checked(rules).sides

    if field != "gold":
        return checked(side._replace(bid=value) if field == "bid" else side._replace(tricks=value))
    card = GOLDS[value]
    try:
        return checked(side._replace(gold=plus(side.gold, card)))
    except InvalidInput:
        if card in side.gold:
            return checked(side._replace(gold=tuple(other for other in side.gold if other != card)))
        if any(card in other.gold for other in sides):
            raise InvalidInput(
                _("Every gold {rank} is already held. Take one from another side first.", rank=value)
            ) from None
        raise
