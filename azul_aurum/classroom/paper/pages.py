"""Lay out blocks of text and pictures on pages."""

from collections.abc import Iterable
from functools import lru_cache
from typing import ClassVar, NamedTuple

from azul_aurum.core.language import _, get_language
from azul_aurum.core.overlays import Scene
from azul_aurum.draw.colours import INK, NAVY, NONE, SOFT_INK, WHITE, mix
from azul_aurum.draw.layout import SHEET_WIDTH
from azul_aurum.draw.lettering import wrapped
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.draw.shapes import Box, polyline
from azul_aurum.draw.sketch import PIXELS_PER_INCH, Role, Shape, Sketch, Stroke

MARGIN = 48
BODY = 12.5
RULE = "#b5b5b5"
_FOOTER = 20
_FOOTER_LINE = 11


class Paper(NamedTuple):
    """The size of a sheet of paper, in CSS pixels."""

    width: float
    height: float

    @property
    def room(self) -> Box:
        """The part of the page between the margins and above the footer."""
        return Box(MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - 2 * MARGIN - _FOOTER)


PAPERS = {
    "a4": Paper(210 / 25.4 * PIXELS_PER_INCH, 297 / 25.4 * PIXELS_PER_INCH),
    "letter": Paper(8.5 * PIXELS_PER_INCH, 11 * PIXELS_PER_INCH),
}


class Block(Sketch):
    """A sketch whose words stay text, so that a PDF is small and can be searched. It grows downwards."""

    text_role: ClassVar = Role.PROSE
    smallest_text: ClassVar = 0.0
    narrowest_text: ClassVar = 1.0

    def __init__(self, width: float, height: float = 0) -> None:
        super().__init__(width, height, NONE)

    def write(
        self, text: str, size: float = BODY, colour: str = INK, *, bold: bool = False, indent: float = 0
    ) -> None:
        """Add a paragraph at the foot."""
        self.height += self.paragraph(
            (indent, self.height), text, self.width - indent, size, colour, bold=bold
        )
        self.height += size / 4

    def item(self, mark: str, text: str, size: float = BODY, *, indent: float = 12) -> None:
        """Add a paragraph with a bullet or a number hanging before it."""
        self.text((0, self.height + size * 0.675), mark, size, align="left", bold=True)
        self.write(text, size, indent=indent)

    def add(self, other: Sketch, x: float = 0, scale: float = 1) -> None:
        """Add a sketch at the foot, shrunk if it is too wide."""
        scale = min(scale, (self.width - x) / other.width)
        self.paste(other, x, self.height, scale)
        self.height += other.height * scale

    def line(self, left: float, right: float, y: float, colour: str = RULE, width: float = 0.8) -> None:
        self.shape(polyline((left, y), (right, y)), edge=colour, width=width)


def beside(width: float, *parts: tuple[float, Sketch]) -> Block:
    """Return a block of sketches side by side, each at its own distance from the left."""
    block = Block(width, max(part.height for _x, part in parts))
    for x, part in parts:
        block.paste(part, x, 0)
    return block


def ruled(block: Block, space: float = 9) -> Block:
    """Return a block with a thin line above it, and some space above and below."""
    whole = Block(block.width, space)
    whole.line(0, block.width, 0)
    whole.add(block)
    whole.height += space
    return whole


def heading(width: float, title: str, aside: str = "") -> Block:
    """Return a page's title, underlined, with `aside` at its right."""
    block = Block(width, 38)
    taken = block.text((width, 15), aside, 15, NAVY, "right", bold=True)
    block.text((0, 13), title, 23, NAVY, "left", bold=True, room=width - taken - 16)
    block.line(0, width, 32, NAVY, 2)
    return block


def _for_print(stroke: Stroke) -> Stroke:
    """Return a stroke recoloured so that it reads well in black and white."""
    match stroke:
        # A tinted ground wastes ink, and comes out of a photocopier as mud.
        case Shape(role=Role.GROUND):
            return stroke._replace(fill=NONE)
        case Shape(role=Role.PANEL):
            return stroke._replace(fill=NONE, edge=RULE, width=1)
        case Shape(role=Role.HOLLOW):
            return stroke._replace(fill=WHITE)
        # Grey squares would be hard to tell from yellow tiles.
        case Shape(role=Role.SQUARE):
            return stroke._replace(fill=mix(stroke.fill, WHITE, 0.65))
        # In grey, the screen's marks are no darker than the tiles that they frame.
        case Shape(role=Role.MARK):
            return stroke._replace(edge=mix(stroke.edge, "#000000", 0.55))
    return stroke


@lru_cache(maxsize=64)
def _cached_printed(scene: Scene, wrap: float, _language: str) -> Sketch:
    sheet = scene_picture(scene).sheet(wrap)
    return Sketch(sheet.width, sheet.height, NONE, strokes=[_for_print(stroke) for stroke in sheet.strokes])


def printed(scene: Scene, wrap: float = SHEET_WIDTH) -> Sketch:
    """Draw a scene for printing: without tinted backgrounds, and without arrows, which in grey hide what they cross."""
    return _cached_printed(Scene(scene.subject, scene.overlays._replace(arrows=())), wrap, get_language())


def paginate(blocks: Iterable[Block], paper: Paper, footer: str) -> list[Block]:
    """Put blocks on as many pages as they need, each with the footer and its number. No block is split."""
    room, bodies = paper.room, [Block(paper.room.width)]
    for block in blocks:
        if bodies[-1].height and bodies[-1].height + block.height > room.height:
            bodies.append(Block(room.width))
        bodies[-1].add(block, scale=min(1, room.height / block.height))
    pages = []
    for number, body in enumerate(bodies, 1):
        page, y = Block(*paper), room.bottom + _FOOTER
        page.paste(body, room.x, room.y)
        place = _("Page {number} of {count}", number=number, count=len(bodies)) if len(bodies) > 1 else ""
        taken = page.text((room.right, y), place, 9.5, SOFT_INK, "right")
        # A long footer is wrapped, never cut: a key's footer is a command to type.
        lines = wrapped(footer, 9.5, room.width - taken - 16)
        for row, line in enumerate(lines, 1):
            page.text((room.x, y - _FOOTER_LINE * (len(lines) - row)), line, 9.5, SOFT_INK, "left")
        pages.append(page)
    return pages
