"""Drawing Azul's tiles. Each colour has its own motif, so that none depends on colour alone."""

from typing import NamedTuple

from azul_aurum.azul.tiles import MARKER, colour_name, tiles_name
from azul_aurum.core.language import _, listed
from azul_aurum.draw.colours import HOLLOW, INK, NAVY, RIM, SAND, SHADOW, WHITE, mix
from azul_aurum.draw.reuse import stamped
from azul_aurum.draw.shapes import Box, Path, circle, joined, petal, placed, polygon, rosette, star
from azul_aurum.draw.sketch import Role, Sketch


class Glaze(NamedTuple):
    """The look of one colour of tile: its two colours and the outlines of its pattern."""

    ground: str
    paint: str
    motif: Path
    """The main outline, in a square from -1 to 1."""
    inlay: Path
    """An outline that is cut out of the motif, in the ground colour."""
    trim: Path


_CORNERS = rosette(polygon((0.86, 0.86), (0.5, 0.86), (0.86, 0.5)), 4)
_DOTS = rosette(circle(0.68, 0.68, 0.11), 4)

GLAZES = {
    # A quatrefoil.
    "B": Glaze(
        "#1f63b8",
        "#eaf3ff",
        rosette(circle(0.39, 0, 0.36), 4),
        rosette(petal(0.02, 0.6, 0.26), 4),
        _DOTS,
    ),
    # A sun.
    "Y": Glaze(
        "#f7bd2e",
        "#a3500a",
        star(8, 0.82, 0.44),
        circle(0, 0, 0.28),
        joined(_DOTS, circle(0, 0, 0.14)),
    ),
    # Four leaves on the diagonals.
    "R": Glaze(
        "#d0392b",
        "#ffeedd",
        rosette(petal(0.1, 1.1, 0.44), 4, 45),
        rosette(petal(0.34, 0.84, 0.1), 4, 45),
        rosette(circle(0.66, 0, 0.11), 4),
    ),
    # Nested lozenges.
    "K": Glaze(
        "#24272e", "#d9c9a0", star(2, 0.8, 0.8), star(2, 0.56, 0.56), joined(_CORNERS, star(2, 0.3, 0.3))
    ),
    # A ring of beads.
    "W": Glaze(
        "#ffffff",
        "#178a96",
        circle(0, 0, 0.42),
        circle(0, 0, 0.26),
        joined(rosette(circle(0.69, 0, 0.115), 10), circle(0, 0, 0.1)),
    ),
}


def tile(sketch: Sketch, box: Box, colour: str) -> None:
    """Draw a tile, or the first-player marker, as a piece that can move."""
    with sketch.piece(colour, box):
        _tile_shapes(sketch, box, colour)
        if colour == MARKER:
            sketch.text(box.middle, "1", box.width * 0.56, WHITE, bold=True)


@stamped
def _tile_shapes(sketch: Sketch, box: Box, colour: str) -> None:
    sketch.rect(box.moved(0.6, 1.6), SHADOW)
    if colour == MARKER:
        sketch.rect(box, "#fff8e3", INK, 1.1)
        sketch.rect(box.grown(-box.width * 0.12), NAVY, radius=box.width)
        return
    glaze = GLAZES[colour]
    sketch.rect(box, glaze.ground, mix(glaze.ground, INK, 0.7), 1.1)
    _motif(sketch, box, glaze, glaze.ground, glaze.paint, 0.47)


@stamped
def printed_square(sketch: Sketch, box: Box, colour: str) -> None:
    """Draw an empty wall square: flat and pale, with a small motif."""
    glaze = GLAZES[colour]
    hue = glaze.paint if colour == "W" else glaze.ground
    ground = mix(mix(SAND, WHITE, 0.45), glaze.ground, 0.17)
    paint = mix(ground, mix(hue, INK, 0.3 if colour == "Y" else 0), 0.46)
    sketch.rect(box, ground, role=Role.SQUARE)
    _motif(sketch, box, glaze, ground, paint, 0.31, Role.SQUARE)


def ghost(sketch: Sketch, box: Box, colour: str) -> None:
    """Draw a faint tile, where a move would put one."""
    if colour == MARKER:
        sketch.rect(box.grown(-3), mix(NAVY, WHITE, 0.55), radius=box.width)
        sketch.text(box.middle, "1", box.width * 0.56, WHITE, bold=True)
        return
    glaze = GLAZES[colour]
    ground = mix(glaze.ground, SAND, 0.5)
    sketch.rect(box.grown(-3), ground)
    _motif(sketch, box, glaze, ground, mix(glaze.paint, SAND, 0.4), 0.37)


def tray(sketch: Sketch, box: Box, radius: float = 8) -> None:
    sketch.rect(box, mix(SAND, WHITE, 0.35), RIM, 0.8, radius, Role.GROUND)


def spoken_piece(letter: str) -> str:
    return _("the marker") if letter == MARKER else colour_name(letter)


def spoken_tiles(tiles: str) -> str:
    return listed(tiles_name(colour, tiles.count(colour)) for colour in GLAZES if colour in tiles) or _(
        "no tiles"
    )


@stamped
def hollow(sketch: Sketch, box: Box) -> None:
    """Draw an empty space of a pattern line or of the floor."""
    sketch.rect(box, HOLLOW, RIM, 0.8, role=Role.HOLLOW)


def _motif(
    sketch: Sketch, box: Box, glaze: Glaze, ground: str, paint: str, share: float, role: Role = Role.INK
) -> None:
    """Draw a tile's pattern. `role` is that of the inlay, which has the ground's colour."""
    place = (*box.middle, box.width * share)
    sketch.shape(placed(glaze.motif, *place), paint)
    sketch.shape(placed(glaze.inlay, *place), ground, role=role)
    sketch.shape(placed(glaze.trim, *place), paint)
