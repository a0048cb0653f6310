"""Painting sketches with matplotlib. Nothing else in `draw` needs more than the standard library.

Letters are painted as outlines, so that they need no font on the reader's machine and `$x$` is never mathematics.
Pixels come straight from the Agg renderer: `matplotlib.figure` is slow to import, and only files need it.
"""

import io
import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path as FilePath
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, IdentityTransform, Transform
from numpy.typing import NDArray
from PIL import Image

from azul_aurum.core.language import _, both
from azul_aurum.core.text import instance_of, quoted
from azul_aurum.draw.colours import NONE, SOFT_INK, WHITE
from azul_aurum.draw.fonts import FONT_SIZE, SECOND_STRIKE, font_files, has_font, outline
from azul_aurum.draw.lettering import shortened, text_width
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import ANCHORS, PIXELS_PER_INCH, SMALL, Role, Sketch, Stroke, Text, replace_names

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_POINTS = 72 / PIXELS_PER_INCH
_FONT_LOCK = threading.Lock()
_CODES = {"M": Path.MOVETO, "L": Path.LINETO, "Q": Path.CURVE3, "C": Path.CURVE4, "Z": Path.CLOSEPOLY}
_DESCRIBED_IN = {"png": ["Description"], "svg": ["Title", "Description"], "pdf": ["Subject"]}
_Pixels = NDArray[np.uint32]
_rgba = lru_cache(maxsize=512)(to_rgba)


@cache
def _fonts(bold: bool) -> list[FT2Font]:
    fonts = [FT2Font(file) for file in font_files(bold)]
    for font in fonts:
        font.set_size(FONT_SIZE, 72)
    return fonts


if hasattr(os, "register_at_fork"):
    # An open font is an open file, whose position two processes would move under each other.
    os.register_at_fork(after_in_child=_fonts.cache_clear)


def _font(letter: str, bold: bool) -> FT2Font:
    return next((font for font in _fonts(bold) if font.get_char_index(ord(letter))), _fonts(bold)[0])


@lru_cache(maxsize=4096)
def _glyph(letter: str, bold: bool) -> Path:
    """Return a letter's outline, one unit tall with y downwards."""
    with _FONT_LOCK:
        font = _font(letter, bold)
        font.load_char(ord(" " if letter.isspace() else letter), flags=LoadFlags.NO_HINTING)
        vertices, codes = font.get_path()
    shape = Path(np.reshape(vertices, (-1, 2)) * (1 / FONT_SIZE, -1 / FONT_SIZE), codes)
    if bold and len(shape) and font is not _fonts(bold)[0]:
        return Path.make_compound_path(shape, Path(np.add(shape.vertices, SECOND_STRIKE), codes))
    return shape


@lru_cache(maxsize=1024)
def _line(text: str, bold: bool) -> Path:
    vertices, codes, x = [], [], 0.0
    for letter in text:
        glyph = _glyph(letter, bold)
        vertices.append(np.add(glyph.vertices, (x, 0)))
        codes.append(np.asarray(glyph.codes))
        x += text_width(letter, 1, bold)
    return Path(np.concatenate(vertices), np.concatenate(codes))


@lru_cache(maxsize=1024)
def _outline(data: str) -> Path:
    vertices, codes, code = [], [], Path.MOVETO
    for word in data.split():
        code = _CODES.get(word[0], code)
        x, _comma, y = word.lstrip("MLQCZ").partition(",")
        vertices.append((float(x or 0), float(y or 0)))
        codes.append(code)
    return Path(np.reshape(vertices, (-1, 2)), codes)


def _placed(line: Text) -> tuple[Path, float, float]:
    """Return a line's outline, its left end, and how much to scale it across."""
    if not line.unmeasured:
        return _line(line.text, line.bold), line.x, line.size * line.squeeze
    path, width = outline(line.text, line.bold)
    across = min(line.size, line.unmeasured.room / width) if width else line.size
    return path, line.unmeasured.x - width * across * ANCHORS[line.unmeasured.align], across


def with_stand_ins(sketch: Sketch) -> tuple[Sketch, dict[str, str]]:
    """Replace whatever this computer has no font for: a name by its stand-in, and other letters by an ellipsis.

    Returns the sketch, and what now stands for each thing that was replaced.
    """
    names = {name: stand_in for name, stand_in in sketch.stand_ins.items() if not has_font(name)}
    replaced, strokes = dict(names), list(sketch.strokes)
    for place, line in enumerate(strokes):
        if isinstance(line, Text) and line.unmeasured and not has_font(line.unmeasured.whole):
            text = ""
            for found, letters in groupby(replace_names(line.unmeasured.whole, names), has_font):
                run = "".join(letters)
                text += run if found else replaced.setdefault(run, "…")
            narrowest = line.size * sketch.narrowest_text
            strokes[place] = line._replace(text=shortened(text, narrowest, line.bold, line.unmeasured.room))
    return (replace(sketch, strokes=strokes) if replaced else sketch), replaced


def _with_font_note(sketch: Sketch) -> Sketch:
    """Prepare a sketch that leaves the screen. It has no caption there, so it says itself what it could not show."""
    shown, replaced = with_stand_ins(sketch)
    if not replaced:
        return sketch
    note = _(
        "This computer has no font for some names or words here, so they are shown as {stand_ins}. "
        "To show them, install a font for their language, such as Noto Sans, and start the program again.",
        stand_ins=both(map(quoted, sorted(set(replaced.values())))),
    )
    shown.height += shown.paragraph((8, shown.height), note, shown.width - 16, SMALL, SOFT_INK) + 6
    return shown


class _Batch(NamedTuple):
    """Strokes as matplotlib takes them: a column for each property, with widths in points."""

    paths: list[Path]
    matrices: NDArray[np.float64]
    fills: NDArray[np.float64]
    edges: NDArray[np.float64]
    widths: list[float]


def _batch(strokes: Iterable[Stroke]) -> _Batch:
    paths, widths = [], []
    matrices, fills, edges = list[float](), list[float](), list[float]()
    for stroke in strokes:
        if isinstance(stroke, Text):
            path, x, across = _placed(stroke)
            paths.append(path)
            y, scale, fill, edge, width = stroke.y, stroke.size, stroke.colour, NONE, 0.0
        else:
            (data, x, y, scale), fill, edge, width, _role = stroke
            paths.append(_outline(data))
            across = scale
        matrices += (across, 0, x, 0, scale, y, 0, 0, 1)
        fills += _rgba(fill)
        edges += _rgba(edge)
        widths.append(width * _POINTS)
    colours = np.array([fills, edges], np.float64).reshape(2, -1, 4)
    return _Batch(paths, np.array(matrices, np.float64).reshape(-1, 3, 3), colours[0], colours[1], widths)


def _pixels(size: tuple[int, int], scale: float, under: _Pixels, strokes: Iterable[Stroke]) -> _Pixels:
    """Paint strokes over `under`, which is either one pixel to fill the ground with or a whole image."""
    renderer: Any = RendererAgg(*size, PIXELS_PER_INCH * scale)  # type: ignore[no-untyped-call]
    pixels = np.asarray(renderer.buffer_rgba()).view(np.uint32)
    pixels[:] = under
    pen, batch = renderer.new_gc(), _batch(strokes)
    pen.set_capstyle("round")
    pen.set_joinstyle("round")
    pen.set_snap(False)
    downwards = Affine2D().scale(scale, -scale).translate(0, renderer.height)
    renderer.draw_path_collection(
        *(pen, downwards, batch.paths, batch.matrices, np.zeros((1, 2)), IdentityTransform()),
        *(batch.fills, batch.edges, batch.widths, [(0, None)], [True], [None], "screen"),
        hatchcolors=np.zeros((0, 4)),
    )
    return pixels


@lru_cache(maxsize=5)
def _backdrop(size: tuple[int, int], scale: float, colour: str, strokes: tuple[Stroke, ...]) -> _Pixels:
    return _pixels(size, scale, _pixel(colour), strokes)


def _pixel(colour: str) -> _Pixels:
    return np.frombuffer(bytes.fromhex(f"{colour}ff"[1:9]), np.uint32)


def image(sketch: Sketch, scale: float) -> Image.Image:
    sketch, _replaced = with_stand_ins(sketch)
    size, under = (int(sketch.width * scale), int(sketch.height * scale)), _pixel(sketch.background)
    if sketch.backdrop:
        under = _backdrop(size, scale, sketch.background, tuple(sketch.strokes[: sketch.backdrop]))
    pixels = _pixels(size, scale, under, sketch.strokes[sketch.backdrop :])
    return Image.frombuffer("RGBX", size, pixels, "raw", "RGBX", 0, 1)


def jpeg(sketch: Sketch, scale: float) -> bytes:
    """Return the JPEG that is shown after a move. It looks the same as a PNG, and takes a sixth as long to encode."""
    if scale not in sketch.jpegs:
        file = io.BytesIO()
        image(sketch, scale).save(file, "jpeg", quality=90, subsampling="4:2:0")
        sketch.jpegs[scale] = file.getvalue()
    return sketch.jpegs[scale]


def small_png(sketch: Sketch) -> bytes:
    """Paint a sketch as a PNG with few colours and a limited size, for saving in a notebook."""
    scale, file = min(2, max(1, (270_000 / (sketch.width * sketch.height)) ** 0.5)), io.BytesIO()
    pixels = image(sketch, scale).convert("RGB")
    pixels.quantize(96, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(file, "png", optimize=True)
    return file.getvalue()


def _runs(line: Text) -> Iterator[tuple[float, str, FilePath]]:
    """Split a line into stretches of one font, and yield where each starts, its letters, and the font's file."""
    x = line.x
    for font, letters in groupby(line.text, lambda letter: _font(letter, line.bold)):
        run = "".join(letters)
        yield x, run, FilePath(str(font.fname))
        x += text_width(run, line.size, line.bold)


class _Strokes(PathCollection):
    """A matplotlib artist whose lines thicken with its size, as its shapes do. matplotlib would keep them in points."""

    def __init__(self, strokes: Iterable[Stroke], transform: Transform) -> None:
        batch = _batch(strokes)
        super().__init__(
            [
                path.transformed(Affine2D(matrix))
                for path, matrix in zip(batch.paths, batch.matrices, strict=True)
            ],
            facecolors=batch.fills,
            edgecolors=batch.edges,
            transform=transform,
            linestyles="solid",
            capstyle="round",
            joinstyle="round",
            antialiaseds=True,
            snap=False,
        )
        self._full_widths = np.array(batch.widths or [0])

    def draw(self, renderer: RendererBase) -> None:
        (left, _y), (right, _y) = self.get_transform().transform([(0, 0), (1, 0)])
        self.set_linewidth(list(self._full_widths * abs(right - left) / renderer.points_to_pixels(_POINTS)))
        super().draw(renderer)


def plot(sketch: Sketch, ax: "Axes | None") -> "Axes":
    """Draw a sketch in an Axes, whose data are then the sketch's pixels with y downwards. Its title and labels stay."""
    from matplotlib.axes import Axes

    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.gca()
    instance_of(ax, Axes, "matplotlib.axes.Axes")
    sketch = _with_font_note(sketch)
    grounded = Sketch(sketch.width, sketch.height)
    grounded.rect(Box(0, 0, sketch.width, sketch.height), sketch.background, radius=8)
    ax.add_collection(_Strokes(grounded.strokes + sketch.strokes, ax.transData), autolim=False)
    ax.set(xlim=(0, sketch.width), ylim=(sketch.height, 0), aspect="equal", frame_on=False)
    ax.set(xticks=[], yticks=[])
    return ax


def figure(sketch: Sketch) -> "Figure":
    """Draw a sketch on a new figure that has no Axes, and that pyplot does not know of."""
    from matplotlib.figure import Figure

    sketch = _with_font_note(sketch)
    size = (sketch.width / PIXELS_PER_INCH, sketch.height / PIXELS_PER_INCH)
    ground = WHITE if sketch.background == NONE else sketch.background
    made = Figure(figsize=size, dpi=PIXELS_PER_INCH, facecolor=ground, frameon=True)
    made.set_layout_engine("none")
    downwards = Affine2D().scale(1 / sketch.width, -1 / sketch.height).translate(0, 1) + made.transFigure
    made.add_artist(_Strokes((stroke for stroke in sketch.strokes if stroke.role != Role.PROSE), downwards))
    for line in sketch.strokes:
        if isinstance(line, Text) and line.role == Role.PROSE:
            for x, run, file in _runs(line):
                font = FontProperties(fname=file, size=line.size * _POINTS)
                text = made.text(x, line.y, run, color=line.colour, font=font, parse_math=False, usetex=False)
                text.set_transform(downwards)
    return made


def _as_drawn(drawn: "Figure") -> dict[str, Any]:
    """Return `savefig` options that keep the user's own matplotlib settings from cropping or tinting the file."""
    return {"bbox_inches": drawn.bbox_inches.frozen(), "facecolor": drawn.get_facecolor()}


def to_file(sketch: Sketch, kind: str) -> bytes:
    """Paint a sketch as a PNG, SVG or PDF file, with the sketch's words as its description."""
    file, drawn = io.BytesIO(), figure(sketch)
    metadata = dict.fromkeys(_DESCRIBED_IN[kind], sketch.alt)
    drawn.savefig(file, format=kind, dpi=3 * PIXELS_PER_INCH, metadata=metadata, **_as_drawn(drawn))
    return file.getvalue()


def pdf(pages: Sequence[Sketch], title: str) -> bytes:
    """Paint sketches as the pages of a PDF. It carries no date, so the same pages give the same bytes."""
    from matplotlib.backends.backend_pdf import PdfPages

    file = io.BytesIO()
    with PdfPages(file, metadata={"Title": title, "Creator": "azul-aurum", "CreationDate": None}) as document:
        for drawn in map(figure, pages):
            document.savefig(drawn, **_as_drawn(drawn))
    return file.getvalue()
