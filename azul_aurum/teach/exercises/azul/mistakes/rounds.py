"""Mistakes in scoring a tile, a floor and a round. The case that they work on is the round as the rules score it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from azul_aurum.azul import spots
from azul_aurum.azul.board import Board, make_board
from azul_aurum.azul.rules import FLOOR_COSTS, SIZE
from azul_aurum.azul.scoring import RoundScore, after_floor, floor_tiles, score_tile
from azul_aurum.azul.tiles import MARKER
from azul_aurum.azul.wall import EMPTY, Wall, printed_column
from azul_aurum.core.language import N_, signed
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.procedures import (
    Illustrate,
    Method,
    Procedure,
    ProcedureStep,
    with_question_marks,
)
from azul_aurum.teach.retelling import floor_marks

Square = tuple[int, int]
Run = Sequence[Square]
TileOnWall = tuple[Wall, int, int]
"""The wall that a tile is scored on, and the tile's row and column."""
Placing = Callable[[Board, Sequence[int]], Iterable[TileOnWall]]


def _in_turn(board: Board, lines: Sequence[int]) -> Iterator[TileOnWall]:
    wall = board.wall
    for line in lines:
        colour = board.lines[line][0]
        column = printed_column(line, colour)
        wall = wall.with_tile(line, column, colour)
        yield wall, line, column


def _all_at_once(board: Board, lines: Sequence[int]) -> list[TileOnWall]:
    placed = list(_in_turn(board, lines))
    return [(placed[-1][0], row, column) for _wall, row, column in placed]


def _points(tile: TileOnWall) -> int:
    return score_tile(*tile).points


LINES = ProcedureStep[RoundScore, Callable[[RoundScore], Sequence[int]]](
    lambda score: [step.line for step in score.steps]
)
PLACING = ProcedureStep[RoundScore, Placing](_in_turn)
TILE_POINTS = ProcedureStep[RoundScore, Callable[[TileOnWall], int]](_points)
FLOOR_PRICES = ProcedureStep[RoundScore, Callable[[Board], Sequence[int]]](
    lambda board: FLOOR_COSTS[: len(board.floor)]
)
CARRYING = ProcedureStep[RoundScore, Callable[[int, int], int]](lambda before, change: before)
PAYING = ProcedureStep[RoundScore, Callable[[int, int, int], int]](
    lambda before, tiles, floor: after_floor(before + tiles, floor)
)


def _placed(score: RoundScore, method: Method) -> Iterable[TileOnWall]:
    return PLACING.by(method)(score.before, LINES.by(method)(score))


def _tile(score: RoundScore, method: Method) -> int:
    """Return what this method scores for one tile.

    The question points out the tile, so only its points can go wrong.
    """
    (placed,) = _placed(score, {})
    return TILE_POINTS.by(method)(placed)


def _tiles(score: RoundScore, method: Method) -> int:
    lines = tuple(LINES.by(method)(score))
    return _tile_total(score.before, lines, PLACING.by(method), TILE_POINTS.by(method))


@lru_cache(maxsize=256)
def _tile_total(
    board: Board, lines: tuple[int, ...], place: Placing, points: Callable[[TileOnWall], int]
) -> int:
    """Return the points of a board's new tiles.

    It is cached because a diagnosis tries hundreds of methods on a board, and most of them tile it alike.
    """
    return sum(map(points, place(board, lines)))


def _floor(score: RoundScore, method: Method) -> int:
    return sum(FLOOR_PRICES.by(method)(score.before))


def _round(score: RoundScore, method: Method) -> int:
    tiles, floor = _tiles(score, method), -_floor(score, method)
    return PAYING.by(method)(CARRYING.by(method)(score.before.score, tiles + floor), tiles, floor)


def _filled(wall: Wall, squares: Iterable[Square]) -> list[Square]:
    return [(r, c) for r, c in squares if 0 <= r < SIZE and 0 <= c < SIZE and wall.row(r)[c] != EMPTY]


def _runs(tile: TileOnWall, among: Iterable[Square] | None = None) -> list[Run]:
    """Return the tile's runs of two or more squares, across and down.

    With `among`, a run is instead those of the given squares that share the tile's row, or its column.
    """
    _wall, row, column = tile
    if among is None:
        scored = score_tile(*tile)
        among = {*((row, c) for c in scored.across), *((r, column) for r in scored.down)}
    squares = sorted(among)
    runs = [s for s in squares if s[0] == row], [s for s in squares if s[1] == column]
    return [run for run in runs if len(run) > 1]


def _total(runs: Iterable[Run]) -> int:
    return sum(map(len, runs)) or 1


def _near(wall: Wall, row: int, column: int) -> list[Square]:
    """Return the tile's own square and the filled squares that touch its sides."""
    return _filled(wall, [(row + r, column + c) for r, c in ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))])


def _in_line(wall: Wall, row: int, column: int) -> list[Square]:
    """Return every filled square in the tile's row and column, even past a gap."""
    return _filled(wall, {square for n in range(SIZE) for square in ((row, n), (n, column))})


def _in_line_with_neighbours(wall: Wall, row: int, column: int) -> list[Square]:
    """Return the tiles of the new tile's row and column, but only in a direction where one touches it."""
    touching = [square for square in _near(wall, row, column) if square != (row, column)]
    across, down = any(r == row for r, _c in touching), any(c == column for _r, c in touching)
    return [(r, c) for r, c in _in_line(wall, row, column) if (across and r == row) or (down and c == column)]


def _diagonal_runs(wall: Wall, row: int, column: int) -> list[Run]:
    """Return the unbroken diagonals of two or more tiles that pass through the new tile."""
    runs: list[Run] = []
    for slant in (-1, 1):
        run = [(row, column)]
        for way in (-1, 1):
            r, c = row + way, column + way * slant
            while _filled(wall, [(r, c)]):
                run.append((r, c))
                r, c = r + way, c + way * slant
        runs.append(run)
    return [run for run in runs if len(run) > 1]


def _corners(wall: Wall, row: int, column: int) -> list[Square]:
    return _filled(wall, [(row + r, column + c) for r in (-1, 1) for c in (-1, 1)])


def _cluster(wall: Wall, row: int, column: int) -> list[Square]:
    """Return every square that is joined to this one by a path of tiles."""
    cluster = [(row, column)]
    for square in cluster:
        cluster += [near for near in _near(wall, *square) if near not in cluster]
    return cluster


def _itself(wall: Wall, row: int, column: int) -> list[Square]:
    return [(row, column)]


def _outside_runs(tile: TileOnWall, squares: Iterable[Square]) -> list[Square]:
    return sorted(set(squares).difference(_itself(*tile), *_runs(tile)))


def _marks(runs: Iterable[Run], wrong: Iterable[Square] = (), lit: Iterable[Square] = ()) -> Overlays:
    return Overlays(
        highlight=tuple(spots.square(*square) for square in lit),
        wrong=tuple(spots.square(*square) for square in wrong),
        runs=tuple((spots.square(*run[0]), spots.square(*run[-1])) for run in runs),
    )


def _tiled(
    counted: Callable[[TileOnWall], Overlays] = lambda tile: _marks(_runs(tile)),
) -> Illustrate[RoundScore]:
    """Make a picture of the wall with each tile's points, marking what was `counted` for the first wrong one."""

    def picture(score: RoundScore, method: Method) -> Scene:
        board, wall, moved = score.before, score.before.wall, LINES.by(method)(score)
        marks = Overlays(wrong=tuple(spots.line(line) for line in moved if line not in board.full_lines))
        miscounted = []
        for tile in _placed(score, method):
            wall, row, column = tile
            if (points := TILE_POINTS.by(method)(tile)) != _points(tile):
                miscounted.append(tile)
            marks = marks.plus(Overlays(labels=((spots.square(row, column), signed(points)),)))
        if miscounted:
            marks = marks.plus(counted(miscounted[0]))
        return Scene(
            make_board(wall, score.tiled.lines, board.floor, board.score), with_question_marks(marks)
        )

    return picture


def _across_gaps(score: RoundScore, method: Method) -> Scene | Overlays:
    def counted(tile: TileOnWall) -> Overlays:
        squares = _in_line(*tile)
        if TILE_POINTS.by(method)(tile) != _total(_runs(tile, squares)):
            squares = _in_line_with_neighbours(*tile)
        return _marks(_runs(tile, squares), _outside_runs(tile, squares))

    return _tiled(counted)(score, method)


def _priced_floor(score: RoundScore, method: Method) -> Overlays:
    return Overlays(wrong=(spots.FLOOR,), labels=((spots.FLOOR, f"{signed(-_floor(score, method))}?"),))


def _unstopped(score: RoundScore, method: Method) -> Overlays:
    below = Overlays(labels=((spots.SCORE, f"{signed(_round(score, method))}?"),))
    return floor_marks(score, lit=False).plus(below)


def _paid_first(score: RoundScore, method: Method) -> Overlays:
    paid = Overlays(labels=((spots.SCORE, f"{after_floor(score.before.score, score.floor)}?"),))
    return floor_marks(score).plus(paid)


TILE = Procedure(_tile, TILE_POINTS, picture=_tiled())
FLOOR = Procedure(_floor, FLOOR_PRICES)
ROUND = Procedure(_round, PLACING, TILE_POINTS, LINES, FLOOR_PRICES, PAYING, CARRYING, picture=_tiled())

_TILES = {"tile": ("tiles", "scoring")}
_FLOORS = {"floor": ("floor", "scoring")}
_ROUNDS = {"round": ("rounds", "scoring")}

TILE_POINTS.mistake(
    "empty-direction",
    N_("Counts the empty direction"),
    N_("{answer} is what you would get if you added 1 for a direction with no neighbour."),
    N_("You are adding 1 for a direction with no neighbour."),
    N_("A direction scores only if the tile has a neighbour in it."),
    lambda tile: _points(tile) + (len(_runs(tile)) == 1),
    # A lone tile then scores 1 across and 1 down.
    lambda tile: sum(map(len, _runs(tile))) + 2 - len(_runs(tile)),
    picture=_tiled(lambda tile: _marks([*_runs(tile), _itself(*tile)])),
    drills=_TILES,
)
TILE_POINTS.mistake(
    "across-gap",
    N_("Counts across a gap"),
    N_("{answer} is what you would get if you counted across a gap."),
    N_("You are counting across gaps."),
    N_("A run stops at the first empty square."),
    lambda tile: _total(_runs(tile, _in_line(*tile))),
    lambda tile: _total(_runs(tile, _in_line_with_neighbours(*tile))),
    picture=_across_gaps,
    drills=_TILES,
)
TILE_POINTS.mistake(
    "once-in-cross",
    N_("Counts the new tile once in a cross"),
    N_("{answer} is what you would get if you counted the new tile only once."),
    N_("You are counting the new tile only once when it joins two runs."),
    N_("The new tile belongs to both runs, so it counts across and again down."),
    lambda tile: _points(tile) - (len(_runs(tile)) == 2),
    drills=_TILES,
)
TILE_POINTS.mistake(
    "only-neighbours",
    N_("Counts only touching neighbours"),
    N_("{answer} is what you would get if you counted only the tiles that touch the new one."),
    N_("You are counting only the tiles that touch the new one."),
    N_("Follow each run to its end."),
    lambda tile: _total(_runs(tile, _near(*tile))),
    # One for the tile, and one for each neighbour.
    lambda tile: len(_near(*tile)),
    picture=_tiled(lambda tile: _marks(_runs(tile, _near(*tile)))),
    drills=_TILES,
)
TILE_POINTS.mistake(
    "diagonals",
    N_("Counts diagonals"),
    N_("{answer} is what you would get if you counted tiles that touch at a corner."),
    N_("You are counting tiles that touch at a corner."),
    N_("Runs go only straight across and straight down."),
    lambda tile: _points(tile) + len(_corners(*tile)),
    lambda tile: _total([*_runs(tile), *_diagonal_runs(*tile)]),
    picture=_tiled(lambda tile: _marks(_runs(tile), _corners(*tile))),
    drills=_TILES,
)
TILE_POINTS.mistake(
    "whole-cluster",
    N_("Counts the whole cluster"),
    N_("{answer} is what you would get if you counted every tile that is joined to the new one."),
    N_("You are counting the whole cluster of tiles."),
    N_("Count the run across and the run down separately. A run never turns a corner."),
    lambda tile: len(cluster) if _outside_runs(tile, cluster := _cluster(*tile)) else _points(tile),
    lambda tile: len(_cluster(*tile)),
    picture=_tiled(lambda tile: _marks([], _outside_runs(tile, _cluster(*tile)), _cluster(*tile))),
    drills=_TILES,
)
TILE_POINTS.mistake(
    "leaves-itself-out",
    N_("Leaves out the new tile"),
    N_("{answer} is what you would get if you counted only the tiles that were already there."),
    N_("You are leaving the new tile out of its runs."),
    N_("The new tile always counts: alone, or as part of each run that it joins."),
    lambda tile: _points(tile) - len(_runs(tile)),
    # A lone tile then scores nothing.
    lambda tile: sum(len(run) - 1 for run in _runs(tile)),
    picture=_tiled(lambda tile: _marks(_runs(tile), _itself(*tile))),
    drills=_TILES,
)
TILE_POINTS.mistake(
    "longer-run-only",
    N_("Scores only the longer run"),
    N_("{answer} is what you would get if only the longer of a tile's two runs scored."),
    N_("You are scoring only the longer of a tile's two runs."),
    N_("Both runs score: add the one across to the one down."),
    lambda tile: max(map(len, _runs(tile)), default=1),
    picture=_tiled(lambda tile: _marks([max(_runs(tile), key=len)])),
    drills=_TILES,
)
PLACING.mistake(
    "bottom-first",
    N_("Scores the bottom line first"),
    N_("{answer} is what you would get if you started with the bottom line."),
    N_("You are scoring the lines from the bottom up."),
    N_("Work from the top, and score each tile before you move the next."),
    lambda board, lines: _in_turn(board, lines[::-1]),
    drills=_ROUNDS,
)
PLACING.mistake(
    "all-then-score",
    N_("Places every tile before scoring"),
    N_("{answer} is what you would get if you moved all the tiles before scoring any."),
    N_("You are moving all of a round's tiles before you score any."),
    N_("Score each tile as it lands. Tiles from lower lines are not on the wall yet."),
    _all_at_once,
    drills=_ROUNDS,
)
LINES.mistake(
    "unfinished-line",
    N_("Scores an unfinished line"),
    N_("{answer} is what you would get if you moved a tile from a line that is not full."),
    N_("You are scoring lines that are not full."),
    N_("An unfinished line scores nothing, and keeps its tiles for the next round."),
    lambda score: [line for line, tiles in enumerate(score.before.lines) if tiles],
    drills=_ROUNDS,
)
FLOOR_PRICES.mistake(
    "flat-floor",
    N_("One point a floor tile"),
    N_("{answer} is what you would get if each tile on the floor cost only 1."),
    N_("You are paying only 1 for each tile on the floor."),
    N_("Each space costs the number above it, and later spaces cost more."),
    lambda board: [1] * len(board.floor),
    lambda board: [1] * len(floor_tiles(board)),
    picture=_priced_floor,
    drills=_FLOORS,
)
FLOOR_PRICES.mistake(
    "last-space",
    N_("Pays only the last floor space"),
    N_("{answer} is what you would get if you paid for the last filled floor space only."),
    N_("You are paying for the last filled floor space only."),
    N_("Add up the numbers of all the filled spaces."),
    lambda board: FLOOR_PRICES.right(board)[-1:],
    picture=_priced_floor,
    drills=_FLOORS,
)
FLOOR_PRICES.mistake(
    "free-marker",
    N_("Takes the marker for free"),
    N_("{answer} is what you would get if the marker cost nothing."),
    N_("You are paying nothing for the marker."),
    N_("The marker fills a floor space and costs as much as a tile would."),
    # The tiles after the marker slide left, or they stay where they are.
    lambda board: FLOOR_COSTS[: len(floor_tiles(board))],
    lambda board: [cost for cost, piece in zip(FLOOR_COSTS, board.floor, strict=False) if piece != MARKER],
    picture=_priced_floor,
    drills=_FLOORS | _ROUNDS,
)
PAYING.mistake(
    "below-zero",
    N_("Goes below 0"),
    N_("{answer} is what you would get if a score could go below 0."),
    N_("You are letting the score go below 0."),
    N_("A score stops at 0, and the rest of the loss is forgotten."),
    lambda before, tiles, floor: before + tiles + floor,
    picture=_unstopped,
    drills=_ROUNDS,
)
PAYING.mistake(
    "forgets-floor",
    N_("Forgets the floor"),
    N_("{answer} is what you would get if you did not pay for the floor."),
    N_("You are leaving the floor out of the round's score."),
    N_("After the last line, subtract the number above each filled floor space."),
    lambda before, tiles, floor: before + tiles,
    picture=lambda score, method: floor_marks(score),
)
PAYING.mistake(
    "floor-first",
    N_("Pays for the floor first"),
    N_("{answer} is what you would get if you paid for the floor first, stopping at 0."),
    N_("You are paying for the floor before you tile the wall."),
    N_("Add the tiles' points first. The floor comes last, and can take those points too."),
    lambda before, tiles, floor: after_floor(before, floor) + tiles,
    picture=_paid_first,
    drills=_ROUNDS,
)
CARRYING.mistake(
    "forgets-score",
    N_("Forgets the earlier score"),
    N_("{answer} is what you would get if you counted this round alone."),
    N_("You are leaving out the score that the board already had."),
    N_("Add the round's points to the score that the board already had."),
    # A loss has to be taken from something, which reminds some people of their score.
    lambda before, change: 0 if change >= 0 else before,
    lambda before, change: 0,
    picture=lambda score, method: Overlays(highlight=(spots.SCORE,)),
)
