"""Scoring a tile and a round by each wrong rule, with marks that show what was counted."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from azul_aurum.azul import spots
from azul_aurum.azul.board import Board, make_board
from azul_aurum.azul.rules import FLOOR_COSTS, SIZE
from azul_aurum.azul.scoring import RoundScore, after_floor, floor_tiles, score_tile
from azul_aurum.azul.wall import EMPTY, Wall, printed_column
from azul_aurum.core.language import signed
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.azul import mistakes
from azul_aurum.teach.exercises.model import Mistake, WrongAnswer, with_question_marks

Square = tuple[int, int]
Counted = tuple[int, Overlays]
TileRule = Callable[[Wall, int, int], Counted]
"""Scores the tile on a square of a wall that already holds it."""


def _names(squares: Iterable[Square]) -> tuple[str, ...]:
    return tuple(spots.square(*square) for square in squares)


def _filled(wall: Wall, squares: Iterable[Square]) -> list[Square]:
    return [(r, c) for r, c in squares if 0 <= r < SIZE and 0 <= c < SIZE and wall.at(r, c) != EMPTY]


def _neighbours(wall: Wall, row: int, column: int) -> list[Square]:
    return _filled(wall, [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)])


def _two_runs(across: Sequence[Square], down: Sequence[Square]) -> Counted:
    runs = [run for run in (across, down) if len(run) > 1]
    frames = tuple((spots.square(*run[0]), spots.square(*run[-1])) for run in runs)
    return sum(map(len, runs)) or 1, Overlays(runs=frames)


def _rightly(wall: Wall, row: int, column: int) -> Counted:
    tile = score_tile(wall, row, column)
    return tile.points, Overlays(runs=spots.tile_overlays(tile).runs)


def _empty_direction(wall: Wall, row: int, column: int) -> Counted:
    tile, (points, marks) = score_tile(wall, row, column), _rightly(wall, row, column)
    if len(marks.runs) != 1:
        return points, marks
    spot = spots.square(row, column)
    return len(tile.across) + len(tile.down), marks.plus(Overlays(runs=((spot, spot),)))


def _across_gap(wall: Wall, row: int, column: int) -> Counted:
    across = _filled(wall, [(row, c) for c in range(SIZE)])
    down = _filled(wall, [(r, column) for r in range(SIZE)])
    tile, (points, marks) = score_tile(wall, row, column), _two_runs(across, down)
    beyond = [(r, c) for r, c in across + down if r not in tile.down or c not in tile.across]
    return points, marks._replace(wrong=_names(beyond))


def _once_in_cross(wall: Wall, row: int, column: int) -> Counted:
    points, marks = _rightly(wall, row, column)
    return points - (len(marks.runs) == 2), marks


def _only_neighbours(wall: Wall, row: int, column: int) -> Counted:
    near = sorted([(row, column), *_neighbours(wall, row, column)])
    return _two_runs([s for s in near if s[0] == row], [s for s in near if s[1] == column])


def _diagonals(wall: Wall, row: int, column: int) -> Counted:
    corners = _filled(wall, [(row + r, column + c) for r in (-1, 1) for c in (-1, 1)])
    points, marks = _rightly(wall, row, column)
    return points + len(corners), marks._replace(wrong=_names(corners))


def _whole_cluster(wall: Wall, row: int, column: int) -> Counted:
    cluster = [(row, column)]
    for square in cluster:
        cluster += [near for near in _neighbours(wall, *square) if near not in cluster]
    tile = score_tile(wall, row, column)
    runs = [(row, c) for c in tile.across] + [(r, column) for r in tile.down]
    extra = [square for square in cluster if square not in runs]
    if not extra:
        return _rightly(wall, row, column)
    return len(cluster), Overlays(highlight=_names(cluster), wrong=_names(extra))


def _leaves_itself_out(wall: Wall, row: int, column: int) -> Counted:
    points, marks = _rightly(wall, row, column)
    return points - len(marks.runs), marks._replace(wrong=_names([(row, column)]))


TILE_RULES: dict[Mistake, TileRule] = {
    mistakes.EMPTY_DIRECTION: _empty_direction,
    mistakes.ACROSS_GAP: _across_gap,
    mistakes.ONCE_IN_CROSS: _once_in_cross,
    mistakes.ONLY_NEIGHBOURS: _only_neighbours,
    mistakes.DIAGONALS: _diagonals,
    mistakes.WHOLE_CLUSTER: _whole_cluster,
    mistakes.LEAVES_ITSELF_OUT: _leaves_itself_out,
}


def _tiled(board: Board, lines: Sequence[int], rule: TileRule) -> tuple[int, Scene]:
    """The points for tiling these lines in this order, each marked on its tile."""
    wall, total, marks = board.wall, 0, Overlays()
    for line in lines:
        colour = board.lines[line][0]
        column = printed_column(line, colour)
        wall = wall.with_tile(line, column, colour)
        points, counted = rule(wall, line, column)
        if points != _rightly(wall, line, column)[0]:
            marks = marks.plus(counted)
        marks = marks.plus(Overlays(labels=((spots.square(line, column), signed(points)),)))
        total += points
    left = tuple(
        "" if line in lines and len(tiles) > line else tiles for line, tiles in enumerate(board.lines)
    )
    return total, with_question_marks(Scene(make_board(wall, left, board.floor, board.score), marks))


def tile_wrong_answers(board: Board, line: int) -> Iterator[WrongAnswer]:
    for mistake, rule in TILE_RULES.items():
        yield WrongAnswer(mistake, *_tiled(board, [line], rule))


def floor_wrong_answers(board: Board) -> Iterator[WrongAnswer]:
    """Each answer is the points lost, as a positive number."""
    costs = FLOOR_COSTS[: len(board.floor)]
    for mistake, paid in (
        (mistakes.FLAT_FLOOR, (1,) * len(costs)),
        (mistakes.LAST_SPACE, costs[-1:]),
        (mistakes.FREE_MARKER, costs[: len(floor_tiles(board))]),
    ):
        label = "".join(signed(-cost) for cost in paid) or "0"
        marks = Overlays(wrong=(spots.FLOOR,), labels=((spots.FLOOR, label),))
        yield WrongAnswer(mistake, sum(paid), with_question_marks(Scene(board, marks)))


def round_wrong_answers(score: RoundScore) -> Iterator[WrongAnswer]:
    board, full = score.before, score.before.full_lines
    started = [line for line, tiles in enumerate(board.lines) if tiles]
    tilings = [(mistakes.BOTTOM_FIRST, _tiled(board, full[::-1], _rightly))]
    tilings += [(mistake, _tiled(board, full, rule)) for mistake, rule in TILE_RULES.items()]
    points, (tiled, marks) = _tiled(board, started, _rightly)
    unfinished = tuple(spots.line(line) for line in started if line not in full)
    tilings.append((mistakes.UNFINISHED_LINE, (points, Scene(tiled, marks._replace(wrong=unfinished)))))
    for mistake, (points, scene) in tilings:
        yield WrongAnswer(mistake, after_floor(board.score + points, score.floor), scene)
    for slip in floor_wrong_answers(score.tiled):
        assert isinstance(slip.answer, int)
        yield slip._replace(answer=after_floor(score.tiled.score, -slip.answer))
    unstopped = score.tiled.score + score.floor
    labels = ((spots.FLOOR, signed(score.floor)), (spots.SCORE, f"{signed(unstopped)}?"))
    yield WrongAnswer(mistakes.BELOW_ZERO, unstopped, Scene(score.tiled, Overlays(labels=labels)))
    unpaid = Overlays(highlight=(spots.FLOOR,), labels=labels[:1])
    yield WrongAnswer(mistakes.FORGETS_FLOOR, score.tiled.score, Scene(score.tiled, unpaid))
    if board.score and unstopped >= board.score:
        earlier = Scene(board, Overlays(highlight=(spots.SCORE,)))
        yield WrongAnswer(mistakes.FORGETS_SCORE, unstopped - board.score, earlier)
