"""Draw Azul as it lies on a real table: what is in the box, and how to set it out."""

from dataclasses import replace
from math import cos, pi, sin, tau

from azul_aurum.azul import Board, Game
from azul_aurum.azul.rules import FACTORIES
from azul_aurum.azul.tiles import ALL_TILES, COLOURS, MARKER
from azul_aurum.core.language import _
from azul_aurum.draw.azul.board import board_sketch
from azul_aurum.draw.azul.cover import GROUND, draw_mosaic
from azul_aurum.draw.azul.tiles import tile
from azul_aurum.draw.box_contents import BoxItem, contents_sketch, draw_label
from azul_aurum.draw.colours import HOLLOW, INK, NAVY, PAPER, RIM, SAND, WHITE, mix
from azul_aurum.draw.shapes import Box, Path, Point, circle, petal, placed, polyline, rosette
from azul_aurum.draw.sketch import WIDEST, Sketch

_BAG = Path(
    "M-0.3,-0.55 L-0.55,-1 L-0.15,-0.88 L0.1,-1 L0.55,-0.95 L0.3,-0.55 "
    "C1,-0.1 1.15,1 0.5,1 L-0.5,1 C-1.15,1 -1,-0.1 -0.3,-0.55 Z"
)
_EMBLEM = rosette(petal(0.1, 1, 0.42), 8)
_PLATE_RIM = rosette(petal(0.82, 0.97, 0.07), 16)
_HEIGHT = 300
_RING_RADIUS = 50


def box_sketch() -> Sketch:
    """Draw each kind of piece that is in the box."""
    players, factories = max(FACTORIES.items())
    items = (
        BoxItem(_("{count} tiles", count=len(ALL_TILES)), _draw_tiles),
        BoxItem(_("{count} factories", count=factories), lambda sketch, at: _draw_factory(sketch, at, 66)),
        BoxItem(_("{count} boards", count=players), _draw_board),
        BoxItem(_("Bag"), _draw_bag),
        BoxItem(_("{count} score markers", count=players), _draw_score_marker),
        BoxItem(_("First-player marker"), lambda sketch, at: tile(sketch, Box(*at, 0, 0).grown(19), MARKER)),
    )
    return contents_sketch(items, GROUND)


def set_up_sketch(game: Game) -> Sketch:
    """Draw a table that is ready for its first turn: the factories in a ring, a board each, the bag and the lid."""
    alt = _(
        "A table for {players} players. {count} factories lie in a ring, round the first-player marker. "
        "Each player has a board, and the bag and the box lid are at the side.",
        players=game.players,
        count=len(game.factories),
    )
    sketch, (x, y) = Sketch(WIDEST, _HEIGHT, GROUND, alt), (WIDEST / 2, _HEIGHT / 2)
    far = game.players // 2
    for count, down in ((far, 40), (game.players - far, _HEIGHT - 40)):
        for place in range(count):
            _draw_board(sketch, (x + (place - (count - 1) / 2) * 104, down))
    side = min(48, 2 * _RING_RADIUS * sin(pi / len(game.factories)) - 1)
    for number, tiles in enumerate(game.factories):
        angle = tau * number / len(game.factories)
        _draw_factory(sketch, (x + _RING_RADIUS * sin(angle), y + 2 - _RING_RADIUS * cos(angle)), side, tiles)
    tile(sketch, Box(x, y + 2, 0, 0).grown(12), MARKER)
    _draw_bag(sketch, (48, y - 10))
    draw_label(sketch, (48, y + 34), _("Bag"), 84)
    _draw_lid(sketch, (WIDEST - 48, y - 10))
    draw_label(sketch, (WIDEST - 48, y + 34), _("Box lid"), 84)
    return sketch


def _draw_board(sketch: Sketch, middle: Point) -> None:
    """Draw an empty board, too small for its lettering."""
    board = replace(board_sketch(Board.parse("")).without_text(), spots=[])
    scale = 96 / board.width
    sketch.paste(board, middle[0] - board.width * scale / 2, middle[1] - board.height * scale / 2, scale)


def _draw_factory(sketch: Sketch, middle: Point, width: float, tiles: str = "") -> None:
    sketch.shape(circle(*middle, width / 2), PAPER)
    sketch.shape(placed(_PLATE_RIM, *middle, width / 2), mix(NAVY, WHITE, 0.3))
    draw_mosaic(sketch, f"{tiles[:2]}/{tiles[2:]}", middle, width * 0.28)


def _draw_tiles(sketch: Sketch, middle: Point) -> None:
    for colour, (across, down) in zip(COLOURS, ((-2, -1), (0, -1), (2, -1), (-1, 1), (1, 1)), strict=True):
        tile(sketch, Box(middle[0] + across * 15, middle[1] + down * 15, 0, 0).grown(13.5), colour)


def _draw_bag(sketch: Sketch, middle: Point) -> None:
    x, y = middle
    sketch.shape(placed(_BAG, x, y, 30), SAND, RIM)
    sketch.shape(polyline((x - 11, y - 16), (x + 11, y - 16), (x + 21, y - 9)), edge=RIM, width=3)
    sketch.shape(placed(_EMBLEM, x, y + 10, 13), NAVY)


def _draw_lid(sketch: Sketch, middle: Point) -> None:
    lid = Box(*middle, 0, 0).grown(29)
    sketch.rect(lid, SAND, RIM)
    sketch.rect(lid.grown(-5), HOLLOW, RIM, radius=2)


def _draw_score_marker(sketch: Sketch, middle: Point) -> None:
    """Draw the marker on the first few spaces of a score track."""
    spaces = [Box(middle[0] + across * 28, middle[1], 0, 0).grown(13) for across in (-1, 0, 1)]
    for points, space in enumerate(spaces):
        sketch.rect(space, SAND, RIM)
        sketch.text(space.middle, str(points) if points else "", colour=INK)
    sketch.rect(spaces[0].grown(-4), INK, WHITE, radius=2)
