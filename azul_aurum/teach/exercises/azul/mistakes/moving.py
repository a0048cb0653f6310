"""Mistakes about where tiles go: taking them, finding their square, clearing up and refilling."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from azul_aurum.azul import spots
from azul_aurum.azul.board import Board, closed_by
from azul_aurum.azul.game import Game
from azul_aurum.azul.moves import Move
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.scoring import LineStep, RoundScore, floor_tiles
from azul_aurum.azul.wall import EMPTY, printed_column
from azul_aurum.core.language import N_
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.model import keys
from azul_aurum.teach.exercises.procedures import Method, Procedure, ProcedureStep
from azul_aurum.teach.exercises.subjects import AzulPart


class Taking(NamedTuple):
    """A move that takes tiles, with the positions before and after it."""

    game: Game
    move: Move
    seat: int
    after: Game
    """The position straight after the move, before any wall is tiled."""

    @property
    def board(self) -> Board:
        return self.game.boards[self.seat]

    @property
    def marks(self) -> Overlays:
        tiles, line = spots.tiles(self.move.factory, self.move.colour), spots.line(self.move.line, self.seat)
        return Overlays(highlight=(tiles, line), arrows=((tiles, line),))

    def line_spots(self, lines: Iterable[int | None]) -> tuple[str, ...]:
        return tuple(spots.line(line, self.seat) for line in lines)

    def on_wall(self, lines: Iterable[int]) -> tuple[str, ...]:
        """Return the spots at which these wall rows already have the move's colour."""
        wall, colour = self.board.wall, self.move.colour
        rows = [row for row in lines if colour in wall.row(row)]
        return tuple(spots.square(row, wall.row(row).index(colour), self.seat) for row in rows)


SLIDING = ProcedureStep[Taking, Callable[[Taking], int]](lambda taking: len(taking.after.centre))
CENTRE = Procedure(lambda taking, method: SLIDING.by(method)(taking), SLIDING)

SLIDING.mistake(
    "leaves-rest",
    N_("Leaves tiles on the factory"),
    N_("{answer} is what you would get if the other tiles stayed on the factory."),
    N_("You are leaving the other tiles on the factory."),
    N_("A factory is always left empty: its other tiles slide to the centre."),
    lambda taking: len((taking.after if taking.move.factory is None else taking.game).centre),
    picture=lambda taking, method: Overlays((spots.CENTRE,), wrong=(spots.source(taking.move.factory),)),
)

ROW_CHECK = ProcedureStep[Taking, Callable[[int, str, str], bool]](
    lambda line, row, colour: not closed_by(line, "", row, colour)
)
LINE_CHECK = ProcedureStep[Taking, Callable[[int, str, str], bool]](
    lambda line, tiles, colour: not closed_by(line, tiles, "", colour)
)
CHOOSING = ProcedureStep[Taking, Callable[[Taking, list[int]], list[int]]](lambda taking, lines: lines)


def _open_lines(taking: Taking, method: Method) -> list[int]:
    board, colour = taking.board, taking.move.colour
    lines = [line for line in range(SIZE) if ROW_CHECK.by(method)(line, board.wall.row(line), colour)]
    lines = [line for line in lines if LINE_CHECK.by(method)(line, board.lines[line], colour)]
    return CHOOSING.by(method)(taking, lines)


def _lines_with_colour(taking: Taking) -> list[int]:
    return [line for line, tiles in enumerate(taking.board.lines) if taking.move.colour in tiles]


def _closed_lines(taking: Taking, method: Method) -> Overlays:
    closed = [line for line in _open_lines(taking, method) if line not in _open_lines(taking, {})]
    return Overlays(taking.on_wall(closed), wrong=taking.line_spots(closed))


LINES = Procedure(
    lambda taking, method: keys(*taking.line_spots(_open_lines(taking, method))),
    ROW_CHECK,
    LINE_CHECK,
    CHOOSING,
)

ROW_CHECK.mistake(
    "ignores-wall",
    N_("Forgets to check the wall"),
    N_("That is what you would get if you did not look at the wall."),
    N_("You are choosing lines without checking the wall."),
    N_("A line cannot take a colour that its wall row already has."),
    lambda line, row, colour: True,
    picture=_closed_lines,
    drills={"lines": ["taking"]},
)
LINE_CHECK.mistake(
    "mixes-colours",
    N_("Mixes colours on a line"),
    N_("That is what you would get if a line could hold two colours."),
    N_("You are putting two colours on one line."),
    N_("Once a line has a tile, it takes only that colour."),
    lambda line, tiles, colour: closed_by(line, tiles, "", colour) != "line-full",
    picture=_closed_lines,
    drills={"lines": ["taking"]},
)
CHOOSING.mistake(
    "one-line-a-colour",
    N_("Keeps a colour to one line"),
    N_("That is what you would get if a colour could be on only one line at a time."),
    N_("You are keeping each colour to a single line."),
    N_("The same colour may be on several lines at once."),
    # A new line may be started once the first is full, or not even then.
    lambda taking, lines: [line for line in lines if line in _lines_with_colour(taking)] or lines,
    lambda taking, lines: [line for line in lines if line in (_lines_with_colour(taking) or lines)],
    picture=lambda taking, method: Overlays(taking.line_spots(_open_lines(taking, {}))),
    drills={"lines": ["taking"]},
)

SPARE_TILES = ProcedureStep[Taking, Callable[[Taking, int], int]](lambda taking, spare: spare)
FLOOR_ROOM = ProcedureStep[Taking, Callable[[int, int], int]](min)


def _fallen(taking: Taking, method: Method) -> int:
    preview = taking.game.preview(taking.move)
    spare = SPARE_TILES.by(method)(taking, preview.on_floor + preview.to_lid)
    return FLOOR_ROOM.by(method)(spare, preview.on_floor)


def _other_lines(taking: Taking) -> list[int]:
    return [
        line for line in taking.board.open_lines(taking.move.colour) if taking.move.line not in (None, line)
    ]


def _left_after(taking: Taking, spare: int, lines: Iterable[int]) -> int:
    """Count the spare tiles that would not fit on these lines either."""
    return max(0, spare - sum(line + 1 - len(taking.board.lines[line]) for line in lines))


FALLS = Procedure(_fallen, SPARE_TILES, FLOOR_ROOM)

SPARE_TILES.mistake(
    "spills-over",
    N_("Spills into another line"),
    N_("{answer} is what you would get if the spare tiles went on another line."),
    N_("You are putting spare tiles on another line."),
    N_("One turn's tiles go on one line. What does not fit falls to the floor."),
    # They go on every line that can take them, or on one more line only.
    lambda taking, spare: _left_after(taking, spare, _other_lines(taking)),
    lambda taking, spare: min(
        (_left_after(taking, spare, [line]) for line in _other_lines(taking)), default=spare
    ),
    picture=lambda taking, method: taking.marks._replace(wrong=taking.line_spots(_other_lines(taking))),
    drills={"falls": ["taking"]},
)
FLOOR_ROOM.mistake(
    "endless-floor",
    N_("Overfills the floor"),
    N_("{answer} is what you would get if the floor had room for every spare tile."),
    N_("You are putting more tiles on the floor than it has spaces."),
    N_("Once its last space is filled, the rest go to the box lid."),
    lambda spare, room: spare,
    picture=lambda taking, method: Overlays(taking.line_spots([None])),
)

COLUMN = ProcedureStep[RoundScore, Callable[[LineStep], int]](
    lambda step: printed_column(step.line, step.colour)
)


def _square(score: RoundScore, method: Method) -> str:
    return spots.square(score.steps[0].line, COLUMN.by(method)(score.steps[0]))


SQUARE = Procedure(lambda score, method: keys(_square(score, method)), COLUMN)

COLUMN.mistake(
    "first-free-square",
    N_("Uses the first free square"),
    N_("That is what you would get if a tile went to the first free square of its row."),
    N_("You are moving each tile to the first free square."),
    N_("A tile goes on the square printed in its own colour."),
    lambda step: step.before.wall.row(step.line).index(EMPTY),
    picture=lambda score, method: Overlays(wrong=(_square(score, method),)),
    drills={"square": ["wall"]},
)

CLEARING_LINES = ProcedureStep[RoundScore, Callable[[RoundScore], str]](
    lambda score: "".join(step.to_lid for step in score.steps)
)
CLEARING_FLOOR = ProcedureStep[RoundScore, Callable[[Board], str]](floor_tiles)
LID = Procedure(
    lambda score, method: len(CLEARING_LINES.by(method)(score) + CLEARING_FLOOR.by(method)(score.before)),
    CLEARING_LINES,
    CLEARING_FLOOR,
)


def unfinished_lines(score: RoundScore) -> tuple[str, ...]:
    return tuple(spots.line(line) for line, tiles in enumerate(score.after.lines) if tiles)


CLEARING_LINES.mistake(
    "clears-all-lines",
    N_("Clears unfinished lines"),
    N_("{answer} is what you would get if you cleared the unfinished lines too."),
    N_("You are clearing the unfinished lines too."),
    N_("An unfinished line keeps its tiles for the next round."),
    lambda score: CLEARING_LINES.right(score) + "".join(score.after.lines),
    picture=lambda score, method: Overlays(wrong=unfinished_lines(score)),
)
CLEARING_FLOOR.mistake(
    "marker-to-lid",
    N_("Puts the marker in the lid"),
    N_("{answer} is what you would get if you counted the marker."),
    N_("You are putting the marker in the lid."),
    N_("The marker is not a tile: its owner keeps it to start the next round."),
    lambda board: board.floor,
    picture=lambda score, method: Overlays(highlight=(spots.FLOOR,)),
)


class Dealing(NamedTuple):
    """A deal, with the position before it (`game`) and after it (`dealt`)."""

    position: str
    game: Game
    dealt: Game

    @property
    def tiles(self) -> int:
        return len("".join(self.dealt.factories))


def factories(game: Game) -> Scene:
    return Scene(AzulPart(game, tuple(range(len(game.factories))), ()))


FROM_BAG = ProcedureStep[Dealing, Callable[[Game], int]](lambda game: len(game.bag))
REFILL = Procedure(lambda dealing, method: dealing.tiles - FROM_BAG.by(method)(dealing.game), FROM_BAG)

FROM_BAG.mistake(
    "lid-first",
    N_("Refills the bag too soon"),
    N_("{answer} is what you would get if you poured the lid in before the bag was empty."),
    N_("You are pouring the lid in before the bag is empty."),
    N_("Draw the bag's last tile first, even in the middle of a factory."),
    lambda game: 0,
    picture=lambda dealing, method: factories(dealing.dealt),
)
