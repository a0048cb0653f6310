"""Panels of the Azul lab: a board whose every space can be clicked, and walls with figures."""

from collections.abc import Sequence
from functools import lru_cache

from azul_aurum.azul import Board, spots
from azul_aurum.azul.board import FLOOR_SIZE
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.scoring import TileScore
from azul_aurum.azul.tiles import COLOURS, MARKER
from azul_aurum.azul.wall import square_name
from azul_aurum.core.language import _, labelled, listed, sentences, signed
from azul_aurum.core.overlays import Overlays, Pairs
from azul_aurum.draw.azul.board import board_sketch
from azul_aurum.draw.azul.tiles import spoken_piece, tile
from azul_aurum.draw.colours import HEAT, INK, NAVY, RIM, SAND, SOFT_INK, WHITE, mix
from azul_aurum.draw.lab_parts import HEADER, header
from azul_aurum.draw.marks import boxes, marked
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import FINGER, HALF, SMALL, WIDEST, Sketch
from azul_aurum.teach.lab.azul.orders import PlacingOrder

HEIGHT = 270


def space_spot(line: int | None, space: int) -> str:
    """Return the spot of one space. A line's spaces count from the right, as they fill; the floor's from the left."""
    return f"{spots.line(line)} space {space + 1}"


def brush_spot(colour: str) -> str:
    return f"brush {colour}"


@lru_cache(maxsize=16)
def editable_board(board: Board, ghosts: Pairs, _language: str, name: str = "") -> Sketch:
    """Draw a board with a spot for every space, over a row of tiles to place."""
    plain = board_sketch(board, None, name, ghosts)
    sketch = plain.copy()
    sketch.height = HEIGHT
    for line in [*range(SIZE), None]:
        [area], held = boxes(plain, spots.line(line)), board.floor if line is None else board.lines[line]
        count = FLOOR_SIZE if line is None else line + 1
        pitch = (area.width - area.height) / max(1, count - 1)
        for space in range(count):
            x = area.x + pitch * (space if line is None else count - 1 - space)
            box = Box(x, area.y, area.height, area.height)
            sketch.spot(space_spot(line, space), box, _space_spoken(line, space, held), box.grown(1.5))
    _palette(sketch, plain.height, _("Tile to place"), COLOURS + MARKER)
    return sketch


@lru_cache(maxsize=16)
def palette_sketch(title: str, _language: str) -> Sketch:
    sketch = Sketch(WIDEST, 44, SAND, title)
    _palette(sketch, 0, title, COLOURS)
    return sketch


def _palette(sketch: Sketch, top: float, title: str, pieces: str) -> None:
    """Draw a row of tiles to choose from, filling the sketch from `top` down."""
    area = Box(0, top, sketch.width, sketch.height - top)
    sketch.rect(area, mix(SAND, WHITE, 0.55), radius=0)
    sketch.text((6, area.middle[1]), title, SMALL, INK, "left", room=102)
    size = area.height - 10
    for at, colour in enumerate(pieces):
        box = Box(114 + at * (area.width - 114) / len(pieces), top + 5, size, size)
        tile(sketch, box, colour)
        sketch.spot(brush_spot(colour), box, _("Place {tile} next.", tile=spoken_piece(colour)), box.grown(3))


def _space_spoken(line: int | None, space: int, held: str) -> str:
    piece = spoken_piece(held[space]) if space < len(held) else _("empty")
    if line is None:
        return _("Floor, space {space}: {tile}.", space=space + 1, tile=piece)
    return _("Line {line}, space {space}: {tile}.", line=line + 1, space=space + 1, tile=piece)


@lru_cache(maxsize=4)
def earlier_board(board: Board, overlays: Overlays, _language: str) -> Sketch:
    """Draw the board that the one being edited is compared with."""
    sketch = marked(board_sketch(board, None, _("Earlier board"), overlays.ghosts), overlays).copy()
    sketch.spots = []
    return sketch


def with_heat(board: Sketch, tiles: Sequence[TileScore]) -> Sketch:
    """Return a board's sketch with what the next tile would score on each empty square. Darker squares score more."""
    sketch, most = board.copy(), max([4, *(tile.points for tile in tiles)])
    for row, column, _across, _down, points in tiles:
        [box] = boxes(sketch, spots.square(row, column))
        sketch.rect(box, mix(WHITE, HEAT, 0.85 * (points - 1) / (most - 1)), RIM, 0.8)
        sketch.text(box.middle, str(points), 13 if points == 1 else 18, INK, bold=points > 1)
    told = [labelled(square_name(tile.row, tile.column), tile.points) for tile in tiles]
    sketch.alt = sentences(sketch.alt, _("{title}:", title=_("Points for the next tile")), listed(told))
    return sketch


@lru_cache(maxsize=8)
def order_wall(title: str, order: PlacingOrder | None, bonus: int) -> Sketch:
    """Draw one order of building a wall. Each tile shows its round and its points, and later rounds are darker."""
    rounds = order.rounds if order else ()
    by_round = [sum(tile.points for tile in tiles) for tiles in rounds]
    total = sum(by_round) + bonus
    sketch = Sketch(HALF, HEIGHT, SAND, title)
    header(sketch, title, str(total) if order else "")
    for square in range(SIZE * SIZE):
        sketch.rect(_order_box(*divmod(square, SIZE)), mix(SAND, WHITE, 0.4))
    if not order:
        return sketch
    told = [labelled(title, total)]
    for number, tiles in enumerate(rounds, 1):
        shade = 0.9 * (number - 1) / max(1, len(rounds) - 1)
        # No shade is so middling that neither ink shows on it.
        ground, ink = (
            (mix(WHITE, NAVY, shade * 0.7), INK)
            if shade < 0.5
            else (mix(WHITE, NAVY, 0.4 + shade * 0.6), WHITE)
        )
        for row, column, _across, _down, points in tiles:
            box = _order_box(row, column)
            sketch.rect(box, ground, NAVY, 0.8)
            sketch.text((box.middle[0], box.y + 10), str(number), 16, ink, bold=True)
            sketch.text((box.middle[0], box.y + 24), signed(points), SMALL, ink, room=28)
        squares = [
            _("{item} ({points})", item=square_name(t.row, t.column), points=signed(t.points)) for t in tiles
        ]
        told.append(_("Round {number}: {tiles}.", number=number, tiles=listed(squares) or _("none")))
    sketch.paragraph(
        (5, 200),
        _("On each tile, the top number is its round, and the bottom one is its points."),
        HALF - 10,
        SMALL,
        SOFT_INK,
    )
    sketch.text(
        (5, 243), _("Tiles: {sum}", sum=" + ".join(map(str, by_round))), SMALL, INK, "left", room=HALF - 10
    )
    sketch.text((5, 260), _("Bonuses: {points}", points=bonus), SMALL, INK, "left", room=HALF - 10)
    sketch.alt = sentences(*told)
    return sketch


def _order_box(row: int, column: int) -> Box:
    return Box(5.5 + column * FINGER, HEADER + 4 + row * 34, 30, 32)
