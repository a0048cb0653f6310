"""Describing a board between rounds, so that the strong bot can put a value on it.

Each thing that matters about a board, such as an unfinished line that lacks two tiles, picks one *cell* of a small
table. Each cell has a weight in weights.json, and `value` adds up the weights of a board's cells.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from azul_aurum.azul import Game, Wall, score_bonus, score_tile
from azul_aurum.azul.board import closed_by
from azul_aurum.azul.rules import FACTORIES, FACTORY_SIZE, SIZE
from azul_aurum.azul.tiles import COLOURS
from azul_aurum.azul.wall import EMPTY, printed_colour

TABLES = {
    "row": (5, 5),  # wall row, by its tiles
    "square": (5, 8),  # each empty square: its row, by what a tile would score there
    "best square": (5, 8),  # the same for each row's best
    "line": (4, 4),  # each unfinished line, by the tiles that it lacks
    "target": (4, 8),  # the tiles that it lacks, by what it would score
    "supply": (4, 8),  # the tiles that it lacks, by how many of that colour the next deal should bring
    "column": (5, 12),  # each unfinished column: the squares that it lacks, by the tiles needed to fill them
    "slow column": (5, 12),  # the same when one of those squares cannot be filled next round
    "colour": (5, 12),
    "slow colour": (5, 12),
    "room": (1, 6),  # each colour, by the most tiles of it that one line can take
    "busy": (1, 5),  # the number of unfinished lines
    "stuck": (1, 5),  # grey wall: each colour that a row can no longer take, by row
    "doomed": (1, 5),  # grey wall: each unfinished line whose tile has nowhere to go
    "marker": (1, 1),
}
"""The height and width of each table."""

*_STARTS, CELLS = accumulate((height * width for height, width in TABLES.values()), initial=0)
_LAYOUT = {name: (start, TABLES[name][1]) for name, start in zip(TABLES, _STARTS, strict=True)}
MOST_TO_GO = 4
"""The number of sets of tables. There is one for each least number of rounds to go, from 1 up."""

Supply = tuple[int, ...]
# What a column or colour still needs from one row, packed so that adding up five rows counts each part.
_SQUARE, _SLOW, _LOST = 16, 128, 1024

# The engine's answers, kept under just the part of a wall that they depend on. There are a few thousand at most.
_SHAPE = str.maketrans(COLOURS, "x" * SIZE)
_POINTS: dict[tuple[int, int, str, str], int] = {}
_HOMES: dict[tuple[int, str, str, tuple[bool, ...] | None], tuple[int, ...]] = {}


def cell(table: str, row: int, column: int) -> int:
    """Return the index of a table's cell in the flat list of weights. A column past the last counts as the last."""
    start, width = _LAYOUT[table]
    return start + row * width + min(column, width - 1)


MARKER = cell("marker", 0, 0)


class WallFacts(NamedTuple):
    """What can be worked out from a wall alone, whatever is on the lines beside it."""

    cells: tuple[int, ...]
    bonus: int
    to_go: int
    """The fewest rounds in which this wall could end the game."""
    targets: tuple[dict[str, tuple[int, int]], ...]
    """The points and the column of the best square for a tile, by row and colour."""
    lost: tuple[tuple[int, ...], ...]
    """The columns (0 to 4) and colours (5 to 9) that each row of a grey wall can never help to complete."""


@lru_cache(maxsize=4096)
def wall_facts(wall: Wall) -> WallFacts:
    columns = [wall.column(column) for column in range(SIZE)]
    downs = [column.translate(_SHAPE) for column in columns]
    held = (
        {colour: tuple([colour in column for column in columns]) for colour in COLOURS} if wall.grey else {}
    )
    cells: list[int] = []
    targets, lost, to_go = [], [], MOST_TO_GO
    for row in range(SIZE):
        squares = wall.row(row)
        across, points, homes = squares.translate(_SHAPE), {}, {}
        for column, down in enumerate(downs):
            if squares[column] == EMPTY:
                if (runs := (row, column, across, down)) not in _POINTS:
                    _POINTS[runs] = score_tile(wall, row, column).points
                points[column] = _POINTS[runs]
        for colour in COLOURS:
            if colour not in squares:
                if (gaps := (row, colour, across, held.get(colour))) not in _HOMES:
                    _HOMES[gaps] = wall.columns_for(row, colour)
                homes[colour] = _HOMES[gaps]
        targets.append(
            {colour: max([(points[c], c) for c in home]) for colour, home in homes.items() if home}
        )
        lost.append(_lost(points, homes) if wall.grey else ())
        if lost[row]:
            cells += [cell("stuck", 0, row) for home in homes.values() if not home]
        else:
            to_go = min(to_go, len(points))
        cells += _wall_cells(row, *points.values())
    return WallFacts(tuple(cells), score_bonus(wall).total, to_go, tuple(targets), tuple(lost))


def _lost(empty: Iterable[int], homes: dict[str, tuple[int, ...]]) -> tuple[int, ...]:
    usable = set().union(*homes.values())
    colours = [SIZE + COLOURS.index(colour) for colour, home in homes.items() if not home]
    return (*[column for column in empty if column not in usable], *colours)


@lru_cache(maxsize=16384)
def _wall_cells(row: int, *points: int) -> list[int]:
    if not points:
        return []
    squares = [cell("square", row, score - 1) for score in points]
    return [*squares, cell("row", row, SIZE - len(points)), cell("best square", row, max(points) - 1)]


def next_supply(game: Game) -> Supply:
    """Return how many tiles of each colour the next deal should bring, scaled to a two-player table."""
    wanted, bag, scale = len(game.factories) * FACTORY_SIZE, game.bag, FACTORIES[2] * FACTORY_SIZE
    poured = max(0, wanted - len(bag))
    return tuple(round(scale * (bag.count(c) + poured / SIZE) / (len(bag) + poured)) for c in COLOURS)


def line_cells(wall: Wall, lines: tuple[str, ...], supply: Supply) -> list[int]:
    """Return the cells that depend on the unfinished lines. With the wall's own cells, they describe a board."""
    facts, cells, needs, rooms = wall_facts(wall), [], [], []
    for row, tiles in enumerate(lines):
        target = facts.targets[row].get(tiles[0]) if tiles else None
        own, need, room = _row_facts(row, wall.row(row), tiles, target, facts.lost[row], wall.grey, supply)
        cells += own
        needs.append(need)
        rooms.append(room)
    cells += [_ROOM + most for most in map(max, *rooms)]
    for table, total in zip(_GOALS, map(sum, zip(*needs, strict=True)), strict=True):
        if 0 < total < _LOST:
            cells.append(table[total])
    cells.append(_BUSY + SIZE - lines.count(""))
    return cells


@lru_cache(maxsize=16384)
def _row_facts(
    row: int,
    squares: str,
    tiles: str,
    target: tuple[int, int] | None,
    lost: tuple[int, ...],
    grey: bool,
    supply: Supply,
) -> tuple[list[int], list[int], list[int]]:
    """Return one row's own cells, what each column and colour needs from it, and its room for each colour."""
    lacks, cells = row + 1 - len(tiles), list[int]()
    if target:
        cells += cell("line", row - 1, lacks - 1), cell("target", lacks - 1, target[0] - 1)
        cells.append(cell("supply", lacks - 1, supply[COLOURS.index(tiles[0])]))
    elif tiles:
        cells.append(cell("doomed", 0, row))
    rooms = [0 if closed_by(row, tiles, squares, colour) else lacks for colour in COLOURS]
    colours = [
        0 if colour in squares else _SQUARE + (room or row + 1) + _SLOW * (not 0 < room <= coming)
        for colour, room, coming in zip(COLOURS, rooms, supply, strict=True)
    ]
    if grey:
        waiting = _SQUARE + row + 1 + _SLOW * bool(tiles)
        columns = [waiting if square == EMPTY else 0 for square in squares]
        if target:
            columns[target[1]] = colours[COLOURS.index(tiles[0])]
    else:
        columns = [colours[COLOURS.index(printed_colour(row, column))] for column in range(SIZE)]
    return cells, [_LOST if n in lost else need for n, need in enumerate(columns + colours)], rooms


def _goal_cells(table: str) -> dict[int, int]:
    return {
        _SLOW * slow + _SQUARE * squares + tiles: cell(
            f"slow {table}" if slow else table, squares - 1, tiles - 1
        )
        for slow in range(SIZE + 1)
        for squares in range(1, SIZE + 1)
        for tiles in range(1, _SQUARE)
    }


_ROOM, _BUSY = cell("room", 0, 0), cell("busy", 0, 0)
_GOALS = [_goal_cells("column")] * SIZE + [_goal_cells("colour")] * SIZE
