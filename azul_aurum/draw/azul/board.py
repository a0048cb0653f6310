"""A player's board, and a wall on its own."""

from functools import lru_cache
from itertools import chain

from azul_aurum.azul import Board, Wall, spots
from azul_aurum.azul.rules import FLOOR_COSTS, SIZE
from azul_aurum.azul.tiles import colour_name, tiles_name
from azul_aurum.azul.wall import EMPTY, printed_colour, square_name
from azul_aurum.core.language import _, get_language, is_you, listed, ngettext, sentences, signed
from azul_aurum.core.overlays import Pairs, of_seat
from azul_aurum.draw.azul.tiles import ghost, hollow, printed_square, spoken_piece, tile
from azul_aurum.draw.colours import INK, NAVY, RIM, SAND, SOFT_INK, WHITE, WRONG, mix
from azul_aurum.draw.reuse import reusing
from azul_aurum.draw.shapes import Box, around, polygon
from azul_aurum.draw.sketch import FINGER, HALF, SMALL, WIDEST, Role, Sketch, Spot

HEIGHT = 230
_PITCH, _TILE = FINGER, 29
_TOP, _LINES_RIGHT, _WALL_LEFT, _FLOOR_TOP = 25, 160.5, 179.5, 199
_FLOOR = [Box(3.5 + n * _PITCH, _FLOOR_TOP, _TILE, _TILE) for n in range(len(FLOOR_COSTS))]
_LINES = [
    [Box(_LINES_RIGHT - _TILE - n * _PITCH, _TOP + line * _PITCH, _TILE, _TILE) for n in range(line + 1)]
    for line in range(SIZE)
]


def board_sketch(board: Board, seat: int | None = None, name: str = "", ghosts: Pairs = ()) -> Sketch:
    """Draw a player's board. With a seat, its spots carry that number. Ghosts on other boards are left out."""
    mine = tuple(pair for pair in ghosts if seat is None or pair[0].startswith(of_seat(seat, "")))
    return _board_sketch(board, seat, name, mine, get_language())


@lru_cache(maxsize=16)
def _backdrop(wall: Wall, seat: int | None, _language: str) -> Sketch:
    """Draw the parts of a board that stay as they are while tiles are taken."""
    sketch = Sketch(WIDEST, HEIGHT, SAND)
    sketch.text((_FLOOR[-1].right + 6, _FLOOR_TOP - 8), _("Floor"), SMALL, SOFT_INK, "left")
    for space, cost in zip(_FLOOR, FLOOR_COSTS, strict=True):
        sketch.text((space.middle[0], _FLOOR_TOP - 8), signed(-cost), SMALL, mix(WRONG, INK, 0.25), bold=True)
    for space in chain(_FLOOR, *_LINES):
        hollow(sketch, space)
    _wall(sketch, wall, _WALL_LEFT, _TOP, seat)
    sketch.backdrop = len(sketch.strokes)
    return sketch


@reusing(latest=24)  # In a kernel, each keeps its JPEG.
def _board_sketch(board: Board, seat: int | None, name: str, ghosts: Pairs, language: str) -> Sketch:
    sketch = _backdrop(board.wall, seat, language).copy()
    whose = _("Your board.") if is_you(name) else _("{player}'s board.", player=name)
    sketch.alt = sentences(name and whose, _alt(board))
    sketch.introduce(name, seat or 0)
    if name:
        sketch.rect(Box(0, 0, 176, 22), NAVY, radius=6, role=Role.LABEL)
        sketch.text((7, 11), name, 13, WHITE, "left", bold=True, room=164)
    squares, sketch.spots = sketch.spots, []  # The keyboard reaches spots in order, and the lines come first.
    _score(sketch, board.score, seat)
    coming = dict(ghosts)
    for line in range(SIZE):
        _line(sketch, board, line, seat, coming.get(spots.line(line, seat), ""))
    sketch.spots += squares
    _wall_ghosts(sketch, board.wall, squares, coming)
    _floor(sketch, board.floor, seat, coming.get(spots.line(None, seat), ""))
    if name:
        # Its labels fill the empty corner below it.
        sketch.spot(of_seat(seat, spots.NAME), Box(0, 0, 176, 22), name, label_at=(2, 31, "left"))
    return sketch


def _score(sketch: Sketch, score: int, seat: int | None) -> None:
    box = Box(286, 186, 51, 42)
    sketch.rect(box, NAVY, radius=6, role=Role.LABEL)
    sketch.text((box.right - 6, box.y + 10), _("Score"), SMALL, mix(NAVY, WHITE, 0.85), "right", room=41)
    with sketch.piece(str(score), Box(box.x, box.y + 17, box.width - 4, 24)):
        sketch.text((box.right - 6, box.y + 29), str(score), 20, WHITE, "right", bold=True, room=41)
    spoken = _("Score: {score}", score=score)
    sketch.spot(of_seat(seat, spots.SCORE), box, spoken, label_at=(box.x + 4, box.bottom - 8, "right"))


@lru_cache(maxsize=8)
def final_wall_sketch(wall: Wall, score: int, seat: int, name: str, _language: str) -> Sketch:
    """Draw just a player's wall and score, so that two fit side by side on a phone at the end of a game."""
    spoken_score = _("Score: {score}", score=score)
    alt = sentences(_("{player}'s board.", player=name), _wall_alt(wall), spoken_score)
    sketch = Sketch(HALF - 2, 236, SAND, alt)
    sketch.banner(22, NAVY)
    sketch.text((7, 11), name, 13, WHITE, "left", bold=True, room=sketch.width - 14)
    _wall(sketch, wall, 5, 44, seat)
    box = Box(5, 206, sketch.width - 10, 25)
    sketch.rect(box, NAVY, radius=6, role=Role.LABEL)
    sketch.text((box.x + 6, box.middle[1]), _("Score"), SMALL, WHITE, "left", room=41)
    sketch.text((box.right - 6, box.middle[1]), str(score), 15, WHITE, "right", bold=True)
    # A label has the whole sum, so it takes the place of the score.
    spot = Spot(of_seat(seat, spots.SCORE), box, spoken_score, label_at=(*box.middle, "centre"))
    sketch.spots.append(spot._replace(label_width=box.width - 6))
    return sketch


def wall_sketch(wall: Wall, ghosts: Pairs = ()) -> Sketch:
    return _wall_sketch(wall, ghosts, get_language())


@lru_cache(maxsize=16)
def _wall_sketch(wall: Wall, ghosts: Pairs, _language: str) -> Sketch:
    sketch = Sketch(184, 184, SAND, _wall_alt(wall))
    for row in range(SIZE):
        sketch.text((10, 20 + row * _PITCH + _TILE / 2), str(row + 1), SMALL, SOFT_INK)
    _wall(sketch, wall, 20, 20, None)
    _wall_ghosts(sketch, wall, sketch.spots, dict(ghosts))
    return sketch


def _line(sketch: Sketch, board: Board, line: int, seat: int | None, coming: str) -> None:
    y, tiles, spaces = _TOP + line * _PITCH, board.lines[line], _LINES[line]
    _fill(sketch, spaces, tiles, coming)
    x, middle, full = _LINES_RIGHT + 2.5, y + _TILE / 2, len(tiles) > line
    pointer = polygon(
        (x, middle - 9), (x + 10, middle - 9), (x + 15, middle), (x + 10, middle + 9), (x, middle + 9)
    )
    sketch.shape(pointer, NAVY if full else mix(SAND, RIM, 0.45))
    sketch.text((x + 6, middle), str(line + 1), SMALL, WHITE if full else INK, bold=True)
    box = around(spaces)
    reach = Box(0, y - 1.5, _WALL_LEFT - 2, _PITCH)
    sketch.spot(spots.line(line, seat), box, _line_spoken(line, tiles), reach, (box.x - 2, middle, "right"))


def _floor(sketch: Sketch, floor: str, seat: int | None, coming: str) -> None:
    _fill(sketch, _FLOOR, floor, coming)
    box = around(_FLOOR)
    reach = Box(0, _FLOOR_TOP - 15, box.right + 50, HEIGHT - _FLOOR_TOP + 15)
    sketch.spot(spots.line(None, seat), box, _floor_spoken(floor), reach, (box.right + 3, box.y + 6, "left"))


def _fill(sketch: Sketch, spaces: list[Box], tiles: str, coming: str) -> None:
    """Draw tiles in a row of spaces, followed by ghosts of the tiles that are `coming`."""
    for n, (space, colour) in enumerate(zip(spaces, tiles + coming, strict=False)):
        (tile if n < len(tiles) else ghost)(sketch, space, colour)


def _wall_ghosts(sketch: Sketch, wall: Wall, squares: list[Spot], coming: dict[str, str]) -> None:
    for square, colour in zip(squares, wall.squares, strict=True):
        if colour == EMPTY and square.name in coming:
            ghost(sketch, square.box, coming[square.name])


def _wall(sketch: Sketch, wall: Wall, left: float, top: float, seat: int | None) -> None:
    for column in range(SIZE):
        sketch.text((left + column * _PITCH + _TILE / 2, top - 11), str(column + 1), SMALL, SOFT_INK)
    for row in range(SIZE):
        for column in range(SIZE):
            box = Box(left + column * _PITCH, top + row * _PITCH, _TILE, _TILE)
            # A square shows while its tile is on the way.
            if wall.grey:
                sketch.rect(box, "#d3d0ca", "#aaa69e", 0.8)
            else:
                printed_square(sketch, box, printed_colour(row, column))
            if (colour := wall.at(row, column)) != EMPTY:
                tile(sketch, box, colour)
            sketch.spot(
                spots.square(row, column, seat), box, _square_spoken(wall, row, column), box.grown(1.5)
            )


def _line_spoken(line: int, tiles: str) -> str:
    if not tiles:
        return _("Line {line}: empty.", line=line + 1)
    return _("Line {line}: {tiles}.", line=line + 1, tiles=tiles_name(tiles[0], len(tiles)))


def _floor_spoken(floor: str) -> str:
    if not floor:
        return _("Floor: empty.")
    return _("Floor: {tiles}.", tiles=listed(map(spoken_piece, floor)))


def _square_spoken(wall: Wall, row: int, column: int) -> str:
    square, colour = square_name(row, column), wall.at(row, column)
    if colour != EMPTY:
        return _("Wall, {square}: a {colour} tile.", square=square, colour=colour_name(colour))
    if wall.grey:
        return _("Wall, {square}: empty.", square=square)
    return _(
        "Wall, {square}: empty, for {colour}.", square=square, colour=colour_name(printed_colour(row, column))
    )


def _wall_alt(wall: Wall) -> str:
    rows = [
        _("Wall row {row}: {tiles}.", row=row + 1, tiles=listed(tiles))
        for row in range(SIZE)
        if (
            tiles := [
                _("{colour} in column {column}", colour=colour_name(c), column=n + 1)
                for n, c in enumerate(wall.row(row))
                if c != EMPTY
            ]
        )
    ]
    return sentences(_("The wall is grey.") if wall.grey else "", *(rows or [_("The wall is empty.")]))


def _alt(board: Board) -> str:
    lines = [_line_spoken(line, tiles) for line, tiles in enumerate(board.lines) if tiles]
    return sentences(
        ngettext("{n} point.", "{n} points.", board.score),
        *lines,
        _floor_spoken(board.floor),
        _wall_alt(board.wall),
    )
