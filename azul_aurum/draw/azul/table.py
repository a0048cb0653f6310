"""Factories, the centre, the bag, and the whole Azul table."""

from collections.abc import Sequence
from functools import lru_cache

from azul_aurum.azul import Game, View, spots
from azul_aurum.azul.tiles import MARKER, tiles_name
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.core.overlays import Pairs
from azul_aurum.draw.azul.board import board_sketch
from azul_aurum.draw.azul.tiles import spoken_tiles, tile, tray
from azul_aurum.draw.colours import INK, NAVY, PAPER, SAND, SHADOW, SOFT_INK, WHITE, mix
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import Box, circle, petal, placed, rosette
from azul_aurum.draw.sketch import Sketch

_HEIGHT = 104
_PLATE_RIM = rosette(petal(0.86, 0.98, 0.05), 32)
_PLATE = circle(0, 0, 1)


def table_rows(game: Game | View, names: Sequence[str], ghosts: Pairs) -> list[list[Panel]]:
    language = get_language()
    offer = [
        Panel(spots.source(n), factory_sketch(tiles, n, language)) for n, tiles in enumerate(game.factories)
    ]
    marker = game.marker is None and game.phase in ("take", "deal")
    offer.append(Panel(spots.CENTRE, _centre(game.centre, marker, language)))
    offer.append(Panel("bag", _bag(game.round, len(game.bag), len(game.lid), language)))
    boards = [
        Panel(
            f"board {seat}",
            board_sketch(board._replace(score=score), seat, names[seat], ghosts),
            seat == game.to_move,
        )
        for seat, (board, score) in enumerate(zip(game.boards, game.scores, strict=True))
    ]
    return [offer, boards]


def _tile_spot(sketch: Sketch, name: str, box: Box, spoken: str) -> None:
    """A label sits on the tile itself: on a corner, it would seem to mean the colour beside it."""
    sketch.spot(name, box, spoken, box.grown(1.5), (box.middle[0], box.bottom - 9, "centre"))


@lru_cache(maxsize=128)
def factory_sketch(tiles: str, factory: int, _language: str) -> Sketch:
    alt = _("Factory {number}: {tiles}.", number=factory + 1, tiles=spoken_tiles(tiles))
    sketch, middle = Sketch(_HEIGHT, _HEIGHT, PAPER, alt), _HEIGHT / 2
    blue = NAVY if tiles else mix(NAVY, PAPER, 0.72)
    if tiles:
        sketch.shape(placed(_PLATE, middle + 0.5, middle + 1.2, 50), SHADOW)
    sketch.shape(placed(_PLATE, middle, middle, 50), mix(blue, WHITE, 0.86), blue, 1.3)
    sketch.shape(placed(_PLATE_RIM, middle, middle, 50), blue)
    sketch.shape(placed(_PLATE, middle, middle, 41), mix(SAND, WHITE, 0.3 if tiles else 0.7), blue, 0.7)
    sketch.spot(spots.source(factory), Box(3, 3, _HEIGHT - 6, _HEIGHT - 6), alt)
    for n, colour in enumerate(tiles):
        box = Box(middle - 33.5 + n % 2 * 35, middle - 33.5 + n // 2 * 35, 32, 32)
        tile(sketch, box, colour)
        spoken = _(
            "Factory {number}: {tiles}.", number=factory + 1, tiles=tiles_name(colour, tiles.count(colour))
        )
        _tile_spot(sketch, spots.tiles(factory, colour), box, spoken)
    sketch.shape(placed(_PLATE, 10, 10, 9), blue)
    sketch.text((10, 10), str(factory + 1), 11, WHITE if tiles else INK, bold=True)
    return sketch


@lru_cache(maxsize=32)
def _centre(tiles: str, marker: bool, _language: str) -> Sketch:
    alt = _("Centre: {tiles}.", tiles=spoken_tiles(tiles))
    marker_here = _("The first-player marker is in the centre.")
    sketch = Sketch(292, _HEIGHT, PAPER, sentences(alt, marker_here if marker else ""))
    area = Box(2, 2, 288, _HEIGHT - 4)
    tray(sketch, area, 12)
    sketch.text((11, 13), _("Centre"), 12, SOFT_INK, "left")
    sketch.spot(spots.CENTRE, area, alt)
    pieces = MARKER + tiles if marker else tiles
    across, pitch = (8, 35.0) if len(pieces) <= 16 else (max(11, -(-len(pieces) // 3)), 26.0)
    pitch = min(pitch, 286 / across)
    for n, colour in enumerate(pieces):
        box = Box(
            7.5 + n % across * pitch, (26 if across == 8 else 22) + n // across * pitch, pitch - 3, pitch - 3
        )
        tile(sketch, box, colour)
        if colour == MARKER:
            _tile_spot(sketch, MARKER, box, marker_here)
        else:
            spoken = _("Centre: {tiles}.", tiles=tiles_name(colour, tiles.count(colour)))
            _tile_spot(sketch, spots.tiles(None, colour), box, spoken)
    return sketch


@lru_cache(maxsize=16)
def _bag(round_number: int, bag: int, lid: int, _language: str) -> Sketch:
    alt = _(
        "Round {round}. Tiles in the bag: {bag}. Tiles in the lid: {lid}.",
        round=round_number,
        bag=bag,
        lid=lid,
    )
    sketch = Sketch(96, _HEIGHT, PAPER, alt)
    sketch.text((48, 16), _("Round {number}", number=round_number), 14, NAVY, bold=True, room=90)
    for y, spot, name, count in ((32, "bag", _("Bag"), bag), (68, "lid", _("Lid"), lid)):
        box = Box(3, y, 90, 32)
        tray(sketch, box)
        sketch.text((11, y + 16), name, 12, SOFT_INK, "left", room=42)
        sketch.text((86, y + 16), str(count), 15, INK, "right", bold=True)
        sketch.spot(spot, box, _("{name}: {count}", name=name, count=count))
    return sketch
