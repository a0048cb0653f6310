"""A drawing surface in CSS pixels that ends up as one PathCollection in a Figure without Axes."""

import io
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from PIL import Image

from azul_aurum.draw import lettering
from azul_aurum.draw.colours import INK, NONE, PAPER
from azul_aurum.draw.shapes import Box, Point, moved, placed, rounded

PIXELS_PER_INCH = 96
LINE_HEIGHT = 1.35

Align = Literal["left", "centre", "right"]
_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}
_rgba = lru_cache(maxsize=512)(to_rgba)


class Stroke(NamedTuple):
    path: Path
    fill: str
    edge: str
    width: float


class Spot(NamedTuple):
    """A named part of a picture. Several may share a name, as the red tiles of one factory do."""

    name: str
    box: Box
    spoken: str
    reach: Box | None = None
    """A roomier area for fingers."""
    label_at: tuple[float, float, Align] | None = None


class Sketch:
    """Draw on it, then leave it alone: finished sketches are cached and shared."""

    def __init__(self, width: float, height: float, background: str = PAPER, alt: str = "") -> None:
        self.width, self.height, self.background, self.alt = width, height, background, alt
        self.strokes: list[Stroke] = []
        self.spots: list[Spot] = []

    def copy(self) -> "Sketch":
        twin = Sketch(self.width, self.height, self.background, self.alt)
        twin.strokes, twin.spots = list(self.strokes), list(self.spots)
        return twin

    def shape(self, path: Path, fill: str = NONE, edge: str = NONE, width: float = 1) -> None:
        if len(path):
            self.strokes.append(Stroke(path, fill, edge, 0 if edge == NONE else width))

    def rect(self, box: Box, fill: str = NONE, edge: str = NONE, width: float = 1, radius: float = 4) -> None:
        self.shape(rounded(box, radius), fill, edge, width)

    def banner(self, height: float, fill: str) -> None:
        """A band across the top, following the panel's round corners."""
        self.rect(Box(0, 0, self.width, height), fill, radius=8)
        self.rect(Box(0, height / 2, self.width, height / 2), fill, radius=0)

    def text(
        self,
        at: Point,
        text: str,
        size: float = 13,
        colour: str = INK,
        align: Align = "centre",
        *,
        bold: bool = False,
        room: float | None = None,
    ) -> float:
        """One line, centred vertically on `at`. It shrinks, then is cut, to fit `room`. Returns its width."""
        if room is not None and (full := lettering.text_width(text, size, bold)) > room:
            size = max(size * 0.7, size * room / full)
            text = lettering.shortened(text, size, bold, room)
        width = lettering.text_width(text, size, bold)
        self.shape(
            placed(lettering.outline(text, bold), at[0] - width * _ANCHOR[align], at[1] + size * 0.365, size),
            colour,
        )
        return width

    def paragraph(
        self, at: Point, text: str, width: float, size: float = 14, colour: str = INK, *, bold: bool = False
    ) -> float:
        """Wrapped text with its top left corner at `at`. Returns its height."""
        lines = lettering.wrapped(text, size, width, bold)
        for number, line in enumerate(lines):
            self.text(
                (at[0], at[1] + (number + 0.5) * size * LINE_HEIGHT),
                line,
                size,
                colour,
                "left",
                bold=bold,
                room=width,
            )
        return len(lines) * size * LINE_HEIGHT

    def spot(
        self,
        name: str,
        box: Box,
        spoken: str,
        reach: Box | None = None,
        label_at: tuple[float, float, Align] | None = None,
    ) -> None:
        self.spots.append(Spot(name, box, spoken, reach, label_at))

    def paste(self, other: "Sketch", x: float, y: float, scale: float = 1) -> None:
        """Another sketch, with its background and spots."""
        self.rect(Box(0, 0, other.width, other.height).moved(x, y, scale), other.background, radius=8 * scale)
        self.strokes += [
            Stroke(moved(path, x, y, scale), fill, edge, width * scale)
            for path, fill, edge, width in other.strokes
        ]
        self.spots += [Spot(spot.name, spot.box.moved(x, y, scale), spot.spoken) for spot in other.spots]

    def figure(self) -> Figure:
        size = (self.width / PIXELS_PER_INCH, self.height / PIXELS_PER_INCH)
        figure = Figure(figsize=size, dpi=PIXELS_PER_INCH, facecolor=self.background, frameon=True)
        figure.set_layout_engine("none")
        downwards = Affine2D().scale(1 / self.width, -1 / self.height).translate(0, 1)
        collection = PathCollection(
            [stroke.path for stroke in self.strokes],
            facecolors=np.reshape([_rgba(stroke.fill) for stroke in self.strokes], (-1, 4)),
            edgecolors=np.reshape([_rgba(stroke.edge) for stroke in self.strokes], (-1, 4)),
            transform=downwards + figure.transFigure,
            capstyle="round",
            joinstyle="round",
            antialiaseds=True,
            snap=False,
        )
        collection.set_linewidth([stroke.width * 72 / PIXELS_PER_INCH for stroke in self.strokes] or [0])
        figure.add_artist(collection)
        return figure

    def image(self, scale: float) -> Image.Image:
        return self._pixels(scale).convert("RGB")

    def _pixels(self, scale: float) -> Image.Image:
        figure = self.figure()
        figure.set_dpi(PIXELS_PER_INCH * scale)
        canvas = FigureCanvasAgg(figure)
        canvas.draw()  # type: ignore[no-untyped-call]
        pixels = canvas.buffer_rgba()  # type: ignore[no-untyped-call]
        image = Image.frombuffer("RGBX", (pixels.shape[1], pixels.shape[0]), pixels, "raw", "RGBX", 0, 1)
        # A figure is full of cycles, so its pixels would otherwise wait for the garbage collector.
        del canvas.renderer
        return image

    @cached_property
    def jpeg(self) -> bytes:
        """At twice the size, for every move: it looks the same as a PNG, and takes a sixth as long to encode."""
        file = io.BytesIO()
        self._pixels(2).save(file, "jpeg", quality=90, subsampling="4:4:4")
        return file.getvalue()

    def small_png(self) -> bytes:
        """Few colours and bounded pixels, for saving in a notebook."""
        scale, file = min(2, max(1, (400_000 / (self.width * self.height)) ** 0.5)), io.BytesIO()
        self.image(scale).quantize(96, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(file, "png")
        return file.getvalue()
