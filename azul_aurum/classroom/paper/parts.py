"""The pieces that both games' worksheets and table aids are built from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from azul_aurum.classroom.paper.pages import Block, beside, printed
from azul_aurum.core.overlays import Scene
from azul_aurum.draw.colours import SOFT_INK

FIGURE = 320
"""The width of the examples beside the rules."""
PIECE = 24
"""The height of a piece in a legend."""


class GamePaper(NamedTuple):
    """What one game supplies for its worksheets and its table aid."""

    figures: Callable[[], list[Block]]
    """Returns the table aid's examples: one for each topic of the rules, except the variants."""
    pieces: Callable[[], list[tuple[Block, str]]]
    """Returns a picture and a name for each kind of piece, so that a page makes sense in black and white."""
    wide_kind: str
    """The kind of question that needs the page's whole width, since it compares players side by side."""
    note: Callable[[set[str]], str] = lambda kinds: ""
    """Returns what a pupil must be told in order to answer these kinds of question."""

    def legend(self, width: float) -> Block:
        """Return a row of the game's pieces with their names."""
        row = Block(0, PIECE + 8)
        for picture, name in self.pieces():
            row.paste(picture, row.width, 1)
            row.width += picture.width + 6
            row.width += row.text((row.width, PIECE / 2 + 1), name, 12, align="left") + 20
        block = Block(width)
        block.add(row)
        return block


def example(scene: Scene, caption: str, scale: float, width: float = FIGURE) -> Block:
    """Return a picture with its caption below."""
    block = Block(width)
    block.add(printed(scene), scale=scale)
    caption_block = Block(width - 4)
    if caption:
        caption_block.write(caption, 10.5, SOFT_INK)
    block.add(caption_block, 4)
    return block


def captioned(scene: Scene, caption: str, width: float) -> Block:
    """Return a picture of this width with its caption to the right."""
    words = Block(FIGURE - width - 8, 4)
    words.write(caption, 10.5, SOFT_INK)
    return beside(FIGURE, (0, example(scene, "", 1, width)), (width + 8, words))


def table(rows: Sequence[tuple[str, Sequence[object]]]) -> Block:
    """Return a table whose rows are each a title and some numbers. The first row is the heading."""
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
