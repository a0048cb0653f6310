"""A picture is rows of panels. A widget lets the browser wrap them; here they are laid out on one sheet."""

import base64
import io
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import Problems
from azul_aurum.core.language import _
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays
from azul_aurum.core.text import one_of
from azul_aurum.draw.colours import PAPER, TURN
from azul_aurum.draw.marks import arrow, marked
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import PIXELS_PER_INCH, Sketch
from azul_aurum.records.files import FilePath, write_file

GAP = 6
FORMATS = {"png": "image/png", "svg": "image/svg+xml", "pdf": "application/pdf"}


class Panel(NamedTuple):
    name: str
    """The same from move to move, so that a browser keeps the panel's buttons and their focus."""
    sketch: Sketch
    active: bool = False
    """Framed, as the player to move is."""


class Picture:
    """Shows itself at the end of a cell, and saves as PNG, SVG or PDF."""

    def __init__(self, rows: Iterable[Iterable[Panel]], overlays: Overlays = NO_OVERLAYS) -> None:
        self._plain = tuple(panels for row in rows if (panels := tuple(row)))
        self.overlays = overlays
        self.rows = tuple(
            tuple(Panel(name, marked(sketch, overlays), active) for name, sketch, active in row)
            for row in self._plain
        )

    @property
    def panels(self) -> list[Panel]:
        return [panel for row in self.rows for panel in row]

    @property
    def spots(self) -> set[str]:
        return {spot.name for panel in self.panels for spot in panel.sketch.spots}

    @property
    def alt(self) -> str:
        """The picture in words."""
        return "\n".join(panel.sketch.alt for panel in self.panels)

    @property
    def digest(self) -> str:
        """Changes with the position and overlays, but not with fonts or library versions."""
        return f"{seed_from(self.alt, self.overlays):012x}"[:8]

    def split_arrows(self) -> list[tuple[str, str]]:
        """The arrows that lead from one panel to another."""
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

    def sheet(self, width: float = 1040) -> Sketch:
        """All the panels on one sketch, wrapped to a width."""
        lines = [line for row in self.rows for line in _wrapped(row, width)]
        widths = [sum(panel.sketch.width + GAP for panel in line) + GAP for line in lines]
        heights = [max(panel.sketch.height for panel in line) + GAP for line in lines]
        sheet, y = Sketch(max(widths, default=GAP), sum(heights) + GAP, PAPER, self.alt), float(GAP)
        for line, line_width, height in zip(lines, widths, heights, strict=True):
            x = (sheet.width - line_width) / 2 + GAP
            for _name, sketch, active in line:
                sheet.paste(sketch, x, y)
                if active:
                    sheet.rect(
                        Box(x, y, sketch.width, sketch.height).grown(1.5), edge=TURN, width=3.5, radius=9
                    )
                x += sketch.width + GAP
            y += height
        for start, end in self.split_arrows():
            arrow(sheet, start, end)
        return sheet

    def figure(self) -> Figure:
        """A new matplotlib figure, unknown to pyplot."""
        return self.sheet().figure()

    def to_bytes(self, kind: str) -> bytes:
        file = io.BytesIO()
        figure = self.figure()
        figure.savefig(file, format=one_of(kind, FORMATS), dpi=2 * PIXELS_PER_INCH, facecolor=PAPER)
        return file.getvalue()

    def save(self, path: FilePath) -> None:
        """The name's ending chooses the format: .png, .svg or .pdf."""
        problems = Problems()
        with problems.at(_("the file name's ending")):
            kind = one_of(PurePath(str(path)).suffix[1:], FORMATS)
        problems.check()
        write_file(path, self.to_bytes(kind))

    def __repr__(self) -> str:
        return f"<Picture {self.digest}>"

    def _repr_mimebundle_(self, **_options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return png_bundle(self.sheet(), repr(self))


def png_bundle(sheet: Sketch, text: str) -> tuple[dict[str, Any], dict[str, Any]]:
    data = {"image/png": base64.b64encode(sheet.small_png()).decode(), "text/plain": text}
    return data, {"image/png": {"width": round(sheet.width)}}


def _wrapped(row: Sequence[Panel], width: float) -> list[list[Panel]]:
    lines: list[list[Panel]] = [[]]
    for panel in row:
        if lines[-1] and sum(other.sketch.width + GAP for other in (*lines[-1], panel)) + GAP > width:
            lines.append([])
        lines[-1].append(panel)
    return lines
