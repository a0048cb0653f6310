"""Panels of the Azul lab and score keeper: a board whose every space can be clicked, and walls with figures."""

from dataclasses import replace
from functools import lru_cache

from azul_aurum.azul import Board, Wall, spots
from azul_aurum.azul.board import FLOOR_SIZE, floor_points
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.scoring import RoundScore, TileScore, score_bonus
from azul_aurum.azul.tiles import COLOURS, MARKER
from azul_aurum.azul.wall import square_name
from azul_aurum.core.language import _, labelled, listed, sentences, signed
from azul_aurum.core.overlays import Overlays, Pairs, of_seat
from azul_aurum.draw.azul.board import board_sketch, wall_sketch
from azul_aurum.draw.azul.tiles import spoken_piece, tile
from azul_aurum.draw.colours import HEAT, INK, NAVY, NONE, PAPER, RIM, SAND, SOFT_INK, WHITE, mix
from azul_aurum.draw.lab_parts import HEADER, chip, chip_box, header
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


def floor_spot(seat: int, spaces: int) -> str:
    return of_seat(seat, f"floor {spaces}")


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
def pinned_board(board: Board, overlays: Overlays, _language: str) -> Sketch:
    sketch = marked(board_sketch(board, None, _("Pinned"), overlays.ghosts), overlays).copy()
    sketch.spots = []
    return sketch


@lru_cache(maxsize=8)
def heat_wall(wall: Wall, tiles: tuple[TileScore, ...], _language: str) -> Sketch:
    """Draw a wall with what the next tile would score on each empty square. Darker squares score more."""
    title, plain = _("Points for the next tile"), wall_sketch(wall)
    told = [labelled(square_name(t.row, t.column), t.points) for t in tiles]
    sketch = Sketch(240, HEIGHT, SAND, sentences(_("{title}:", title=title), listed(told)))
    sketch.paste(plain, 2, HEADER + 4, 1.27)
    header(sketch, title)
    top = max([4, *(tile.points for tile in tiles)])
    for row, column, _across, _down, points in tiles:
        [box] = boxes(sketch, spots.square(row, column))
        sketch.rect(box, mix(WHITE, HEAT, 0.85 * (points - 1) / (top - 1)), RIM, 0.8)
        sketch.text(box.middle, str(points), 13 if points == 1 else 20, INK, bold=points > 1)
    sketch.spots = []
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
    sketch.paragraph((5, 200), _("Large: the round. Small: its points."), HALF - 10, SMALL, SOFT_INK)
    sketch.text(
        (5, 243), _("Tiles: {sum}", sum=" + ".join(map(str, by_round))), SMALL, INK, "left", room=HALF - 10
    )
    sketch.text((5, 260), _("Bonuses: {points}", points=bonus), SMALL, INK, "left", room=HALF - 10)
    sketch.alt = sentences(*told)
    return sketch


def _order_box(row: int, column: int) -> Box:
    return Box(5.5 + column * FINGER, HEADER + 4 + row * 34, 30, 32)


@lru_cache(maxsize=16)
def keeper_wall(score: RoundScore, seat: int, name: str, ended: bool, _language: str) -> Sketch:
    """Draw one player's round for the score keeper: the wall with its new tiles marked, the floor, and the bonuses."""
    wall, filled = score.after.wall, len(score.tiled.floor)
    plain, bonus = wall_sketch(wall), score_bonus(wall)
    working = _(
        "{before} before, wall {wall}, floor {floor}",
        before=score.before.score,
        wall=signed(sum(tile.points for tile in score.tiles)),
        floor=signed(score.floor),
    )
    if ended:
        total, standing = score.score + bonus.total, _("bonuses {points}", points=signed(bonus.total))
    else:
        total, standing = score.score, _("bonuses to come {points}", points=signed(bonus.total))
    stopped = _("The score stops at 0.") if score.forgiven else ""
    alt = sentences(labelled(name, total), listed([working, standing]), stopped, plain.alt)
    sketch = Sketch(HALF, 302, SAND, alt)
    # Two of these share a phone's line, so the squares get the whole width, without their numbers.
    sketch.paste(replace(plain.without_text(), background=NONE), -14, HEADER - 16)
    sketch.spots = [
        spot._replace(name=of_seat(seat, spot.name), reach=spot.box.grown(1.5)) for spot in sketch.spots
    ]
    sketch.introduce(name, seat)
    header(sketch, name, str(total))
    # The note takes the title's place, so that the buttons do not move under a finger.
    if stopped:
        sketch.text((5, 195), _("Floor: the score stops at 0"), SMALL, INK, "left", bold=True, room=HALF - 10)
    else:
        sketch.text((5, 195), _("Floor spaces filled"), SMALL, SOFT_INK, "left", room=HALF - 10)
    for spaces in range(FLOOR_SIZE + 1):
        spoken = _(
            "{player}, floor spaces filled: {count} ({points}).",
            player=name,
            count=spaces,
            points=signed(floor_points(spaces)),
        )
        box = chip_box(4, 203, HALF - 8, spaces, 4)
        chip(sketch, box, str(spaces), floor_spot(seat, spaces), spoken, chosen=spaces == filled)
    sketch.rect(Box(0, 270, HALF, 32), mix(SAND, PAPER, 0.6), radius=0)
    sketch.text((HALF / 2, 279), working, SMALL, INK, room=HALF - 6)
    sketch.text(
        (HALF / 2, 294),
        standing,
        SMALL,
        INK if bonus.total else SOFT_INK,
        bold=bonus.total > 0,
        room=HALF - 6,
    )
    new = [(spots.square(tile.row, tile.column, seat), signed(tile.points)) for tile in score.tiles]
    frames = spots.bonus_overlays(wall, bonus, seat).runs
    return marked(sketch, Overlays(tuple(spot for spot, _points in new), runs=frames, labels=tuple(new)))
