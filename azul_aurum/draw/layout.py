"""A picture is rows of panels. A widget lets the browser wrap them; here they are laid out on one sheet."""

import base64
import html
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import refusing_at
from azul_aurum.core.language import _, labelled
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays
from azul_aurum.core.text import one_of
from azul_aurum.draw.colours import PAPER, TURN
from azul_aurum.draw.marks import arrow, marked
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import Sketch
from azul_aurum.records.files import FilePath, write_file

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

GAP = 5
SHEET_WIDTH = 720
SHOWN = 1.3
"""How much larger than on a phone a still picture is shown."""
FORMATS = {"png": "image/png", "svg": "image/svg+xml", "pdf": "application/pdf"}
Bundle = tuple[dict[str, str], dict[str, dict[str, object]]]
"""A notebook output's data and metadata."""


class Folding(NamedTuple):
    """The caption of a panel that may shrink to a thumbnail when room is short."""

    title: str
    figure: str
    focus: bool
    """Whether this is the one to leave large."""
    note: str = ""
    """A label on the panel that would be too small to read in the thumbnail."""
    is_own: bool = False
    """Whether it is the viewer's own. Where there is room, the other boards are then smaller and stand beside it."""


class Panel(NamedTuple):
    """A named sketch, which is one part of a picture, such as a factory or a board."""

    name: str
    """A name that is the same from move to move, so that a browser keeps the panel's buttons and their focus."""
    sketch: Sketch
    active: bool = False
    """Whether it is framed, as the panel of the player to move is."""
    folding: Folding | None = None
    places: int = 0
    """How many panels like this one its row keeps room for, so that nothing shifts as they go."""


class Picture:
    """A picture, as `draw.picture` returns it. It shows itself at the end of a cell.

    >>> sorted(draw.picture(aurum.Cards.parse("B10 C3")).spots)
    ['B10', 'C3']
    """

    def __init__(self, rows: Iterable[Iterable[Panel]], overlays: Overlays = NO_OVERLAYS) -> None:
        self.overlays = overlays
        marked_rows = (
            tuple(panel._replace(sketch=marked(panel.sketch, overlays)) for panel in row) for row in rows
        )
        self.rows = tuple(filter(None, marked_rows))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and (self.rows, self.overlays) == (other.rows, other.overlays)

    def __hash__(self) -> int:
        return hash(self.rows)

    @property
    def panels(self) -> list[Panel]:
        return [panel for row in self.rows for panel in row]

    @property
    def spots(self) -> set[str]:
        """The names of the parts that `draw.picture` can mark."""
        return {spot.name for panel in self.panels for spot in panel.sketch.spots}

    @property
    def alt(self) -> str:
        """The picture in words."""
        return "\n".join(panel.sketch.alt for panel in self.panels)

    @property
    def captions(self) -> tuple[str, ...]:
        """Name what matplotlib has no font for here, such as "Player 2: 민준". Show these as text beside its pixels."""
        from azul_aurum.draw import painter

        lines = (
            labelled(stand_in, name)
            for panel in self.panels
            for name, stand_in in painter.with_stand_ins(panel.sketch)[1].items()
        )
        return tuple(sorted(set(lines)))

    @property
    def digest(self) -> str:
        """A short code that changes with the position and the overlays, but not with fonts or library versions."""
        return f"{seed_from(self.alt, self.overlays):012x}"[:8]

    def split_arrows(self) -> list[tuple[str, str]]:
        """Return the arrows that lead from one panel to another."""
        names = (
            [{spot.name for spot in panel.sketch.spots} for panel in self.panels]
            if self.overlays.arrows
            else []
        )
        return [
            (start, end)
            for start, end in self.overlays.arrows
            if {start, end} <= self.spots and not any({start, end} <= here for here in names)
        ]

    def sheet(self, width: float = SHEET_WIDTH) -> Sketch:
        """Lay all the panels out on one sketch, wrapped to a width."""
        lines = [line for row in self.rows for line in _wrapped(row, width)]
        widths = [sum(panel.sketch.width + GAP for panel in line) + GAP for line in lines]
        heights = [max(panel.sketch.height for panel in line) + GAP for line in lines]
        sheet, y = Sketch(max(widths, default=GAP), sum(heights) + GAP, PAPER, self.alt), float(GAP)
        for line, line_width, height in zip(lines, widths, heights, strict=True):
            x = (sheet.width - line_width) / 2 + GAP
            for panel in line:
                sketch = panel.sketch
                sheet.paste(sketch, x, y)
                if panel.active:
                    sheet.rect(
                        Box(x, y, sketch.width, sketch.height).grown(1.5), edge=TURN, width=3, radius=9
                    )
                x += sketch.width + GAP
            y += height
        for start, end in self.split_arrows():
            arrow(sheet, start, end)
        return sheet

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw it as vectors in `ax`, a matplotlib Axes or by default pyplot's current one, and return that.

        It fills the Axes and keeps its shape. The Axes loses its frame and ticks, but takes a title as usual.

        >>> from matplotlib.figure import Figure
        >>> left, right = Figure().subplots(1, 2)
        >>> draw.picture(azul.Board.parse("lines=W/RR/././.")).plot(left).set_title("Before")
        Text(0.5, 1.0, 'Before')
        """
        from azul_aurum.draw import painter

        return painter.plot(self.sheet(), ax)

    def figure(self) -> "Figure":
        """Return a new matplotlib figure of the picture. pyplot does not know of it.

        >>> draw.picture(aurum.Card.parse("G7")).figure()
        <Figure ...>
        """
        from azul_aurum.draw import painter

        return painter.figure(self.sheet())

    def to_bytes(self, kind: str) -> bytes:
        from azul_aurum.draw import painter

        return painter.to_file(self.sheet(), one_of(kind, FORMATS))

    def save(self, path: FilePath) -> None:
        """Write it to `path`, whose ending chooses the format: .png, .svg or .pdf.

        >>> draw.picture(aurum.Card.parse("G7")).save("card.png")
        """
        with refusing_at(_("the file name's ending")):
            kind = one_of(PurePath(str(path)).suffix[1:], FORMATS)
        write_file(path, self.to_bytes(kind))

    def __repr__(self) -> str:
        return f"<Picture {self.digest}>"

    def _repr_mimebundle_(self, **_options: object) -> Bundle:
        data, metadata = png_bundle(sheet := self.sheet(), repr(self))
        # JupyterLab reads no alt text from the metadata, and a browser has fonts for the captions.
        source, alt = f"data:image/png;base64,{data['image/png']}", html.escape(self.alt)
        captions = "".join(f'<p class="mathjax_ignore">{html.escape(line)}</p>' for line in self.captions)
        data["text/html"] = f'<img src="{source}" width="{round(SHOWN * sheet.width)}" alt="{alt}">{captions}'
        return data, metadata


def png_bundle(sheet: Sketch, text: str) -> Bundle:
    from azul_aurum.draw import painter  # It needs matplotlib, which a site does not have.

    data = {"image/png": base64.b64encode(painter.small_png(sheet)).decode(), "text/plain": text}
    return data, {"image/png": {"width": round(SHOWN * sheet.width), "alt": sheet.alt}}


def _wrapped(row: Sequence[Panel], width: float) -> list[list[Panel]]:
    lines: list[list[Panel]] = [[]]
    for panel in row:
        if lines[-1] and sum(other.sketch.width + GAP for other in (*lines[-1], panel)) + GAP > width:
            lines.append([])
        lines[-1].append(panel)
    return lines
