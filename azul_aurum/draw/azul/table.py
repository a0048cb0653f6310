"""Factories, the centre, the bag, and the whole Azul table."""

from collections.abc import Sequence
from itertools import groupby

from azul_aurum.azul import Game, View, spots
from azul_aurum.azul.tiles import MARKER, tiles_name
from azul_aurum.core.language import _, get_language, is_you, labelled, sentences
from azul_aurum.core.overlays import Overlays, of_seat, split_seat
from azul_aurum.draw.azul.board import board_sketch
from azul_aurum.draw.azul.tiles import spoken_tiles, tile, tray
from azul_aurum.draw.colours import INK, NAVY, PAPER, SAND, SOFT_INK, WHITE, mix
from azul_aurum.draw.layout import Folding, Panel
from azul_aurum.draw.reuse import reusing
from azul_aurum.draw.shapes import Box, circle, petal, placed, rosette
from azul_aurum.draw.sketch import FINGER, SMALL, WIDEST, Sketch

_SIDE = 66
"""The width and height of a factory, five of which fit across a phone."""
_TITLE = 44
"""The width of the centre's first column, which has its name over the marker."""
_PLATE_RIM = rosette(petal(0.86, 0.98, 0.05), 32)
_PLATE = circle(0, 0, 1)


def table_rows(
    game: Game | View,
    names: Sequence[str],
    overlays: Overlays,
    focus: int | None = None,
    beside: int | None = None,
) -> list[list[Panel]]:
    """Return the panels of the whole table, in two rows: the tiles on offer, and the boards.

    Every board but that of seat `focus` may shrink to a thumbnail when room is short. The centre leaves room on its
    line for the panels that come before it, of which `beside` gives the number.
    """
    has_viewer = focus is not None
    language, focus = get_language(), _focus(game, overlays) if focus is None else focus
    offer = [
        Panel(spots.source(n), factory_sketch(tiles, n, language)) for n, tiles in enumerate(game.factories)
    ]
    marker = game.marker is None and game.phase in ("take", "deal")
    offer.append(Panel("bag", _bag(game.round, len(game.bag), len(game.lid), language)))
    beside = len(offer) if beside is None else beside
    offer.append(Panel(spots.CENTRE, _centre(game.centre, marker, beside % 5, language)))
    corners = dict(reversed(overlays.labels))
    boards = [
        Panel(
            f"board {seat}",
            board_sketch(board._replace(score=score), seat, names[seat], overlays.ghosts),
            seat == game.to_move,
            Folding(
                names[seat],
                str(score),
                focus=seat == focus,
                note=corners.get(of_seat(seat, spots.NAME), ""),
                is_own=has_viewer and is_you(names[seat]),
            ),
        )
        for seat, (board, score) in enumerate(zip(game.boards, game.scores, strict=True))
    ]
    return [offer, boards]


def _focus(game: Game | View, overlays: Overlays) -> int:
    """Return the seat whose board matters most: the one that is taking tiles, or else the one being explained."""
    if game.to_move is not None and (game.centre or any(game.factories)):
        return game.to_move
    marked = [*overlays.highlight, *(pair[0] for pair in (*overlays.runs, *reversed(overlays.labels)))]
    return next((seat for seat, _part in map(split_seat, marked) if seat is not None), game.to_move or 0)


@reusing(latest=128)
def factory_sketch(tiles: str, factory: int, _language: str) -> Sketch:
    alt = _("Factory {number}: {tiles}.", number=factory + 1, tiles=spoken_tiles(tiles))
    sketch, middle = Sketch(_SIDE, _SIDE, PAPER, alt), _SIDE / 2
    blue = NAVY if tiles else mix(NAVY, PAPER, 0.72)
    sketch.shape(placed(_PLATE, middle, middle, 32.4), mix(blue, WHITE, 0.86), blue, 1)
    sketch.shape(placed(_PLATE_RIM, middle, middle, 32.4), blue)
    sketch.shape(placed(_PLATE, middle, middle, 27), mix(SAND, WHITE, 0.3 if tiles else 0.7), blue, 0.5)
    sketch.spot(spots.source(factory), Box(0, 0, _SIDE, _SIDE).grown(-1), alt)
    for n, colour in enumerate(tiles):
        right, low = n % 2, n // 2
        box = Box(middle - 26 + right * 27, middle - 26 + low * 27, 25, 25)
        tile(sketch, box, colour)
        spoken = _(
            "Factory {number}: {tiles}.", number=factory + 1, tiles=tiles_name(colour, tiles.count(colour))
        )
        # A label goes on the outer corner, where it can mean no other tile.
        quarter, corner = Box(right * middle, low * middle, middle, middle), (right * _SIDE, low * _SIDE)
        sketch.spot(spots.tiles(factory, colour), box, spoken, quarter, (*corner, "centre"))
    sketch.shape(placed(_PLATE, middle, middle, 7.2), WHITE, blue, 0.8)
    sketch.text((middle, middle), str(factory + 1), SMALL, NAVY, bold=True)
    sketch.foreground = 2
    return sketch


@reusing(latest=32)
def _centre(tiles: str, marker: bool, beside: int, _language: str) -> Sketch:
    """Draw the centre. Each colour has columns of two tiles, which overlap when there are too many."""
    alt = _("Centre: {tiles}.", tiles=spoken_tiles(tiles))
    marker_here = _("The first-player marker is in the centre.")
    heaps = ["".join(heap) for _colour, heap in groupby(tiles)]
    extra = sum((len(heap) - 1) // 2 for heap in heaps)
    least = _TITLE + FINGER * len(heaps)
    width = WIDEST - (_SIDE + 2) * beside
    if beside > 2 or width < least + 8 * extra:
        width = WIDEST
    sketch = Sketch(width, _SIDE, PAPER, sentences(alt, marker_here if marker else ""))
    area = Box(0, 0, width, _SIDE).grown(-0.5)
    tray(sketch, area)
    sketch.text((_TITLE / 2 + 1, 16), _("Centre"), SMALL, SOFT_INK, room=_TITLE - 4)
    sketch.spot(spots.CENTRE, area, alt)

    def piece(name: str, colour: str, x: float, row: int, spoken: str) -> None:
        reach = Box(x, 1 + row * FINGER, FINGER, FINGER)
        tile(sketch, reach.grown(-2), colour)
        sketch.spot(name, reach.grown(-2), spoken, reach, (reach.middle[0], _SIDE / 2 + 2, "centre"))

    if marker:
        piece(MARKER, MARKER, (_TITLE - FINGER) / 2, 1, marker_here)
    x, step = float(_TITLE), min(FINGER, (width - least) / max(1, extra))
    for heap in heaps:
        spoken = _("Centre: {tiles}.", tiles=tiles_name(heap[0], len(heap)))
        for n, colour in enumerate(heap):
            piece(spots.tiles(None, colour), colour, x + n // 2 * step, n % 2, spoken)
        x += FINGER + (len(heap) - 1) // 2 * step
    return sketch


@reusing(latest=16)
def _bag(round_number: int, bag: int, lid: int, _language: str) -> Sketch:
    alt = _(
        "Round {round}. Tiles in the bag: {bag}. Tiles in the lid: {lid}.",
        round=round_number,
        bag=bag,
        lid=lid,
    )
    sketch = Sketch(_SIDE, _SIDE, PAPER, alt)
    sketch.text((_SIDE / 2, 9), _("Round {number}", number=round_number), 13, NAVY, bold=True, room=_SIDE - 2)
    for y, spot, name, count in ((19, "bag", _("Bag"), bag), (43, "lid", _("Lid"), lid)):
        box = Box(1, y, _SIDE - 2, 22)
        tray(sketch, box, 5)
        sketch.text((5, y + 11), name, SMALL, SOFT_INK, "left", room=30)
        sketch.text((box.right - 4, y + 11), str(count), 13, INK, "right", bold=True, room=24)
        sketch.spot(spot, box, labelled(name, count))
    return sketch
