"""Blocks of text and pictures, set on pages and written as a PDF."""

import io
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties

from azul_aurum.core.language import _, get_language
from azul_aurum.core.overlays import Scene
from azul_aurum.draw import lettering
from azul_aurum.draw.azul.tiles import GLAZES, square_ground
from azul_aurum.draw.colours import (
    FELT,
    HIGHLIGHT,
    HOLLOW,
    INK,
    NAVY,
    NONE,
    PAPER,
    RUN,
    SAND,
    SOFT_INK,
    WHITE,
    mix,
)
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.draw.shapes import Box, Point, polyline
from azul_aurum.draw.sketch import PIXELS_PER_INCH, Align, Sketch

MARGIN = 48
BODY = 12.5
RULE = "#b5b5b5"
_FOOTER = 14
# A tinted ground wastes ink, and comes out of a photocopier as mud.
_ON_PAPER = {PAPER: NONE, SAND: NONE, FELT: NONE, HOLLOW: WHITE}
# Grey squares would be hard to tell from yellow tiles.
_ON_PAPER |= {square_ground(colour): mix(square_ground(colour), WHITE, 0.65) for colour in GLAZES}
# In grey, the screen's marks are no darker than the tiles that they frame.
_ON_PAPER |= {HIGHLIGHT: "#003d1f", RUN: "#43086b"}


class Paper(NamedTuple):
    """In CSS pixels, as sketches are."""

    width: float
    height: float

    @property
    def room(self) -> Box:
        return Box(MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - 2 * MARGIN - _FOOTER)


PAPERS = {
    "a4": Paper(210 / 25.4 * PIXELS_PER_INCH, 297 / 25.4 * PIXELS_PER_INCH),
    "letter": Paper(8.5 * PIXELS_PER_INCH, 11 * PIXELS_PER_INCH),
}


class Run(NamedTuple):
    """Letters of one font, from a point on their baseline."""

    x: float
    y: float
    text: str
    size: float
    colour: str
    font: str


class Block(Sketch):
    """A sketch whose words stay text, so that a PDF is small and can be searched. It grows downwards."""

    def __init__(self, width: float, height: float = 0) -> None:
        super().__init__(width, height, NONE)
        self.runs: list[Run] = []

    def text(
        self,
        at: Point,
        text: str,
        size: float = BODY,
        colour: str = INK,
        align: Align = "centre",
        *,
        bold: bool = False,
        room: float | None = None,
    ) -> float:
        width = lettering.text_width(text, size, bold)
        if room is not None and width > room:
            size, width = size * room / width, room
        x = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        for font, letters in groupby(text, lambda letter: lettering.font_file(letter, bold)):
            run = Run(x, at[1] + size * 0.365, "".join(letters), size, colour, font)
            self.runs.append(run)
            x += lettering.text_width(run.text, size, bold)
        return width

    def paste(self, other: Sketch, x: float, y: float, scale: float = 1) -> None:
        super().paste(other, x, y, scale)
        if isinstance(other, Block):
            self.runs += [
                run._replace(x=x + run.x * scale, y=y + run.y * scale, size=run.size * scale)
                for run in other.runs
            ]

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

    def figure(self) -> Figure:
        figure = super().figure()
        for x, y, text, size, colour, font in self.runs:
            figure.text(
                x / self.width,
                1 - y / self.height,
                text,
                color=colour,
                fontproperties=FontProperties(fname=Path(font), size=size * 72 / PIXELS_PER_INCH),
                parse_math=False,
                usetex=False,
            )
        return figure


def beside(width: float, *parts: tuple[float, Sketch]) -> Block:
    """Sketches side by side, each at its own distance from the left."""
    block = Block(width, max(part.height for _x, part in parts))
    for x, part in parts:
        block.paste(part, x, 0)
    return block


def ruled(block: Block, space: float = 9) -> Block:
    """With a thin line and some air above it."""
    whole = Block(block.width, space)
    whole.line(0, block.width, 0)
    whole.add(block)
    whole.height += space
    return whole


def heading(width: float, title: str, aside: str = "") -> Block:
    block = Block(width, 38)
    taken = block.text((width, 15), aside, 15, NAVY, "right", bold=True)
    block.text((0, 13), title, 23, NAVY, "left", bold=True, room=width - taken - 16)
    block.line(0, width, 32, NAVY, 2)
    return block


@lru_cache(maxsize=64)
def _printed(scene: Scene, wrap: float, _language: str) -> Sketch:
    sheet = scene_picture(scene).sheet(wrap)
    sheet.background = NONE
    sheet.strokes = [
        stroke._replace(edge=RULE, width=1, fill=NONE)
        if stroke.fill == SAND and stroke.edge == NONE and stroke.path.get_extents().width > 100
        else stroke._replace(
            fill=_ON_PAPER.get(stroke.fill, stroke.fill), edge=_ON_PAPER.get(stroke.edge, stroke.edge)
        )
        for stroke in sheet.strokes
    ]
    return sheet


def printed(scene: Scene, wrap: float = 1040) -> Sketch:
    """A scene without its tinted grounds, and without arrows, which in grey hide what they cross."""
    return _printed(Scene(scene.subject, scene.overlays._replace(arrows=())), wrap, get_language())


def paginate(blocks: Iterable[Block], paper: Paper, footer: str) -> list[Block]:
    """No block is split between pages."""
    room, bodies = paper.room, [Block(paper.room.width)]
    for block in blocks:
        if bodies[-1].height and bodies[-1].height + block.height > room.height:
            bodies.append(Block(room.width))
        bodies[-1].add(block, scale=min(1, room.height / block.height))
    pages = []
    for number, body in enumerate(bodies, 1):
        page, y = Block(*paper), room.bottom + _FOOTER
        page.paste(body, room.x, room.y)
        place = _("Page {number} of {count}", number=number, count=len(bodies)) * (len(bodies) > 1)
        taken = page.text((room.right, y), place, 9.5, SOFT_INK, "right")
        page.text((room.x, y), footer, 9.5, SOFT_INK, "left", room=room.width - taken - 16)
        pages.append(page)
    return pages


def pdf(pages: Sequence[Block], title: str) -> bytes:
    """It carries no date, so the same pages give the same bytes."""
    file = io.BytesIO()
    with PdfPages(file, metadata={"Title": title, "Creator": "azul-aurum", "CreationDate": None}) as document:
        for page in pages:
            figure = page.figure()
            # Named outright, or the user's own matplotlib settings could crop or tint the page.
            document.savefig(figure, bbox_inches=figure.bbox_inches.frozen(), facecolor=WHITE)
    return file.getvalue()
