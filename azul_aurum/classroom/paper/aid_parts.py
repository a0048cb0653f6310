"""What both games' table aids are made of."""

from collections.abc import Sequence
from typing import NamedTuple

from azul_aurum.classroom.paper.pages import Block, beside, printed
from azul_aurum.core.overlays import Scene
from azul_aurum.draw.colours import SOFT_INK

FIGURE = 320
"""The width of the examples beside the rules."""


class Section(NamedTuple):
    title: str
    rules: Sequence[str]
    figure: Block


def example(scene: Scene, caption: str, scale: float, width: float = FIGURE) -> Block:
    block = Block(width)
    block.add(printed(scene), scale=scale)
    caption_block = Block(width - 4)
    if caption:
        caption_block.write(caption, 10.5, SOFT_INK)
    block.add(caption_block, 4)
    return block


def captioned(scene: Scene, caption: str, width: float) -> Block:
    """A picture of this width, with its caption to the right."""
    words = Block(FIGURE - width - 8, 4)
    words.write(caption, 10.5, SOFT_INK)
    return beside(FIGURE, (0, example(scene, "", 1, width)), (width + 8, words))


def table(rows: Sequence[tuple[str, Sequence[object]]]) -> Block:
    """Rows of a title and some numbers. The first is the heading."""
    block, columns = Block(FIGURE), len(rows[0][1])
    pitch = min(46, 210 / columns)
    for number, (title, cells) in enumerate(rows):
        y, left = block.height + 12, FIGURE - columns * pitch
        block.text((4, y), title, 11.5, align="left", bold=not number, room=left - 8)
        for place, cell in enumerate(cells):
            block.text((left + (place + 0.5) * pitch, y), str(cell), 12, align="centre", bold=not number)
        block.height += 24
        block.line(4, FIGURE, block.height)
    return block
