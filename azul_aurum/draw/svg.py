"""Painting sketches as SVG, with the standard library alone.

There are no ids, so any number of pictures can share a page. Lengths are whole tenths of a pixel, and an outline is
written in steps from its first point: copies of it are then the same short text, which compresses well.
"""

import html
import re
from collections.abc import Iterable
from functools import lru_cache

from azul_aurum.draw.colours import NONE
from azul_aurum.draw.lettering import left_to_right, text_width
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import Role, Shape, Sketch, Stroke, Text

LATIN, JAPANESE = "Azul Aurum Latin", "Azul Aurum Japanese"
"""The names of a site's own fonts. Elsewhere a line is fitted to its width in whatever font there is."""

_UNITS = 10
_TIGHT = 0.9
_TEXT_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_STYLE = (
    f'font-family="{LATIN},{JAPANESE},DejaVu Sans,Verdana,sans-serif" text-rendering="geometricPrecision" '
    'stroke-linecap="round" stroke-linejoin="round"'
)
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# SVG drops spaces at the ends of a line and after one another.
_LOST_SPACES = re.compile(r"^ | $|(?<= ) |[^\S \u3000]")


def inline(sketch: Sketch) -> str:
    """Paint a sketch as an `<svg>` element for a page."""
    return _svg(sketch, f'role="img" aria-label="{_escaped(sketch.alt)}"', "")


def to_file(sketch: Sketch) -> bytes:
    """Paint a sketch as an SVG file, which refers to nothing outside itself."""
    drawn = _svg(sketch, 'xmlns="http://www.w3.org/2000/svg"', f"<title>{_escaped(sketch.alt)}</title>")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawn}\n'.encode()


def cropped(strokes: Iterable[Stroke], box: Box, background: str = NONE) -> str:
    """Return an `<svg>` element of what some strokes draw within a box. It stretches to any size."""
    x, y, width, height = map(_units, box)
    return (
        f'<svg viewBox="{x} {y} {width} {height}" preserveAspectRatio="none" {_STYLE}>'
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}"{_paint("fill", background)}/>'
        f"{''.join(map(_element, strokes))}</svg>"
    )


def _svg(sketch: Sketch, attributes: str, title: str) -> str:
    width, height = _units(sketch.width), _units(sketch.height)
    return (
        f'<svg {attributes} width="{sketch.width:g}" height="{sketch.height:g}" viewBox="0 0 {width} {height}" '
        f'{_STYLE}>{title}<rect width="{width}" height="{height}"{_paint("fill", sketch.background)}/>'
        f"{''.join(map(_element, sketch.strokes))}</svg>"
    )


@lru_cache(maxsize=8192)
def _element(stroke: Stroke) -> str:
    return _text(stroke) if isinstance(stroke, Text) else _shape(stroke)


def _shape(shape: Shape) -> str:
    path = shape.path
    x, y, steps = _outline(path.data, path.scale)
    edge = f'{_paint("stroke", shape.edge)} stroke-width="{_units(shape.width)}"' if shape.width else ""
    look = _paint("fill", shape.fill) + edge + (' class="aa-label"' if shape.role == Role.LABEL else "")
    return f'<path d="M{x + _units(path.x)} {y + _units(path.y)}{steps}"{look}/>'


@lru_cache(maxsize=1024)
def _outline(data: str, scale: float) -> tuple[int, int, str]:
    """Return where an outline starts, and its steps from there as SVG path data."""
    steps, start, at = [], (0, 0), (0, 0)
    first = None
    for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", data):
        values = [_units(float(number) * scale) for number in numbers.replace(",", " ").split()]
        points = list(zip(values[::2], values[1::2], strict=True))
        if command == "M":
            start = points[0]
        if first is None:
            first = start
        elif command != "L" or points != [at]:
            steps.append(command.lower() + " ".join(f"{x - at[0]} {y - at[1]}" for x, y in points))
        at = points[-1] if points else start
    return *(first or start), "".join(steps).replace(" -", "-")


def _text(line: Text) -> str:
    bold = ' font-weight="bold"' if line.bold else ""
    width = _units(text_width(line.text, line.size * line.squeeze, line.bold))
    natural = len(line.text) == 1 and line.squeeze == 1
    fitted = "" if natural else f' textLength="{width}" lengthAdjust="spacingAndGlyphs"'
    x, text = line.x, line.text
    if line.unmeasured:
        text = left_to_right(text)
        # Stretching it to a guessed width would distort a name, so that is done only where room is tight.
        if width < _TIGHT * _UNITS * line.unmeasured.room:
            x, fitted = line.unmeasured.x, f' text-anchor="{_TEXT_ANCHORS[line.unmeasured.align]}"'
    letters = _escaped(_LOST_SPACES.sub("\xa0", text))
    return (
        f'<text x="{_units(x)}" y="{_units(line.y)}" font-size="{_units(line.size)}"'
        f"{bold}{fitted}{_paint('fill', line.colour)}>{letters}</text>"
    )


def _paint(part: str, colour: str) -> str:
    """Return the SVG attributes for a fill or a stroke.

    Opacity gets its own attribute, because drawing programs do not read it from a colour.
    """
    if colour == NONE:
        return f' {part}="none"'
    solid, opacity = colour[:7], colour[7:]
    faded = f' {part}-opacity="{int(opacity, 16) / 255:.2f}"' if opacity else ""
    return f' {part}="{solid}"{faded}'


def _units(pixels: float) -> int:
    return round(pixels * _UNITS)


def _escaped(text: str) -> str:
    return html.escape(_NOT_IN_XML.sub("", text))
