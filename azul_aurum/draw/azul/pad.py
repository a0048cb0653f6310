"""The score keeper's pad for Azul: everyone's score, over one player's wall and floor."""

from dataclasses import replace
from functools import lru_cache

from azul_aurum.azul import spots
from azul_aurum.azul.board import FLOOR_SIZE, floor_points
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.scoring import RoundResult, RoundScore
from azul_aurum.core.language import _, sentences, signed
from azul_aurum.core.overlays import Overlays, of_seat
from azul_aurum.draw.azul.board import wall_sketch
from azul_aurum.draw.colours import NAVY, NONE, SAND, SOFT_INK, WHITE
from azul_aurum.draw.lab_parts import TABS_HEIGHT, SideTab, chip, chip_box, side_tabs
from azul_aurum.draw.marks import boxes, marked
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import FINGER, WIDEST, Sketch

_SQUARE = 52
_WALL_TOP = TABS_HEIGHT + 10
_FLOOR_TOP = _WALL_TOP + SIZE * _SQUARE + 22
_FLOOR_HEIGHT = 50


def floor_spot(seat: int, spaces: int) -> str:
    return of_seat(seat, f"floor {spaces}")


@lru_cache(maxsize=16)
def pad_sketch(result: RoundResult, seat: int, names: tuple[str, ...], _language: str) -> Sketch:
    """Draw one player's round, with each new wall tile marked with its points."""
    sketch, score = Sketch(WIDEST, _FLOOR_TOP + _FLOOR_HEIGHT + 3, SAND), result.boards[seat]
    for each, name in enumerate(names):
        sketch.introduce(name, each)
    gains = [board.score - board.before.score for board in result.boards]
    notes = [signed(gain) if gain else "" for gain in gains]
    side_tabs(sketch, list(map(SideTab, names, result.scores, notes)), seat)
    _wall(sketch, score, seat)
    _floor(sketch, len(score.tiled.floor), seat, names[seat])
    new = {spots.square(tile.row, tile.column, seat): tile.points for tile in score.tiles}
    sketch = marked(sketch, Overlays(highlight=tuple(new))).copy()
    for square, points in new.items():
        [box] = boxes(sketch, square)
        badge = Box(box.right - 27, box.y - 5, 32, 22)
        sketch.rect(badge, NAVY, WHITE, 1.2, radius=11)
        sketch.text(badge.middle, signed(points), 15, WHITE, bold=True, room=28)
    return sketch


def _wall(sketch: Sketch, score: RoundScore, seat: int) -> None:
    """Draw the wall large enough for a thumb, without its row and column numbers."""
    wall, scale, first = wall_sketch(score.after.wall), _SQUARE / FINGER, len(sketch.spots)
    corner, gap = wall.spots[0].box, _SQUARE - wall.spots[0].box.width * scale
    left = (WIDEST - SIZE * _SQUARE + gap) / 2
    bare = replace(wall.without_text(), background=NONE)
    sketch.paste(bare, left - corner.x * scale, _WALL_TOP - corner.y * scale, scale)
    sketch.spots[first:] = [
        spot._replace(name=of_seat(seat, spot.name), reach=spot.box.grown(gap / 2))
        for spot in sketch.spots[first:]
    ]
    sketch.alt = sentences(sketch.alt, wall.alt)


def _floor(sketch: Sketch, filled: int, seat: int, name: str) -> None:
    sketch.text((7, _FLOOR_TOP - 10), _("Floor spaces filled"), 13, SOFT_INK, "left", room=WIDEST - 14)
    for spaces in range(FLOOR_SIZE + 1):
        cost = signed(floor_points(spaces))
        spoken = _(
            "{player}, floor spaces filled: {count} ({points}).", player=name, count=spaces, points=cost
        )
        box = chip_box(3, _FLOOR_TOP, WIDEST - 6, spaces, FLOOR_SIZE + 1, _FLOOR_HEIGHT)
        spot, note = floor_spot(seat, spaces), cost if spaces else ""
        chip(sketch, box, str(spaces), spot, spoken, chosen=spaces == filled, note=note)
