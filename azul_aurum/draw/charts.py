"""Line and bar charts, drawn as sketches so that they redraw as fast as a board.

Each series has its own marker, dashes and lightness as well as its colour.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from azul_aurum.core.language import _, get_language, labelled, listed, sentences
from azul_aurum.draw import lettering
from azul_aurum.draw.colours import INK, NAVY, PAPER, RIM, SAND, SOFT_INK, WHITE, mix
from azul_aurum.draw.shapes import Box, Path, Point, circle, joined, placed, polygon, polyline, star
from azul_aurum.draw.sketch import SMALL, WIDEST, Sketch

_MOST_MARKERS = 24


class Series(NamedTuple):
    """One line, or one set of bars, in a chart."""

    name: str
    points: tuple[Point, ...]
    """Pairs of x and y. A bar chart's x counts its groups from 0."""
    ranges: tuple[tuple[float, float], ...] = ()
    """The interval to draw as a whisker at each point of a line."""
    seats: tuple[int, ...] = ()
    """The seats of the player or team that it is named after, if it is."""


class Chart(NamedTuple):
    """Everything that one chart shows. `chart_sketch` draws it."""

    title: str
    series: tuple[Series, ...]
    x_label: str
    ticks: tuple[tuple[float, str], ...]
    """The marks on the x axis, at least one, each an x and its label. Each is a spot named "at {x}"."""
    bars: bool = False
    cursor: float | None = None
    """An x to pick out."""
    y_span: tuple[float, float] = (0, 1)
    """A range that the y axis must cover, whatever the data."""
    unit: str = ""
    """Text to write after each y, such as "%"."""
    height: float = 220
    places: tuple[str, ...] = ()
    """What to call x = 0, 1, 2 ... aloud, where the ticks count something else."""


class _Style(NamedTuple):
    line: str
    fill: str
    marker: Path
    dash: tuple[float, float] | None


_STYLES = (
    _Style(NAVY, NAVY, circle(0, 0, 0.85), None),
    _Style("#c25400", "#ffd9a8", polygon((-1, -1), (1, -1), (1, 1), (-1, 1)), (6, 5)),
    _Style("#1d7a3c", "#58ad76", polygon((0, -1.2), (1.15, 0.9), (-1.15, 0.9)), (0.5, 4.5)),
    _Style("#7437ad", WHITE, star(2, 1.25, 1.25), (13, 5)),
)


class _Frame(NamedTuple):
    """The plotting area, with the ranges of x and y that it covers."""

    box: Box
    xs: tuple[float, float]
    ys: tuple[float, float]

    def at(self, x: float, y: float) -> Point:
        (left, right), (low, high) = self.xs, self.ys
        return (
            self.box.x + (x - left) / (right - left) * self.box.width,
            self.box.bottom - (y - low) / (high - low) * self.box.height,
        )


def tick_spot(x: float) -> str:
    return f"at {x:g}"


def chart_sketch(chart: Chart) -> Sketch:
    return _chart_sketch(chart, get_language())


@lru_cache(maxsize=24)
def _chart_sketch(chart: Chart, _language: str) -> Sketch:
    sketch = Sketch(WIDEST, chart.height, PAPER, _in_words(chart))
    top = _legend(sketch, chart, 13 + sketch.paragraph((6, 3), chart.title, WIDEST - 12, 13, NAVY, bold=True))
    frame = _axes(sketch, chart, top)
    # The first series goes on top: its marker is the smallest, so one beneath it still shows.
    for index, series in reversed(list(enumerate(chart.series))):
        style = _STYLES[index % len(_STYLES)]
        if chart.bars:
            _bars(sketch, frame, chart, index, style)
        else:
            _line(sketch, frame, series, style)
    reach = min(
        (b - a for a, b in pairwise(frame.at(x, 0)[0] for x, _label in chart.ticks)), default=frame.box.width
    )
    for x, label in chart.ticks:
        left = frame.at(x, 0)[0] - reach / 2
        column = Box(left, frame.box.y, min(reach, WIDEST - left), frame.box.height + 18)
        sketch.spot(tick_spot(x), column, labelled(chart.x_label, label))
    return sketch


def _figure(value: float, unit: str = "") -> str:
    return f"{round(value, 3) + 0:,g}{unit}".replace("-", "−")


def _round_numbers(low: float, high: float, most: int, *, whole: bool) -> list[float]:
    """Return the marks of an axis that covers `low` to `high`, in steps of 1, 2 or 5 times a power of ten."""
    high = high if high > low else low + 1
    least = max((high - low) / most, 1 if whole else 0)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= least)
    return [n * step for n in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]


def _legend(sketch: Sketch, chart: Chart, y: float) -> float:
    """Draw the legend, and return the y at which the plot may begin."""
    x = 8.0
    named = [(index, series) for index, series in enumerate(chart.series) if series.name]
    for index, series in named:
        if series.seats:
            sketch.introduce(series.name, *series.seats)
        style, room = _STYLES[index % len(_STYLES)], WIDEST / 2 - 30
        width = min(sketch.room_for(series.name, SMALL), room) + 42
        if x + width > WIDEST:
            x, y = 8, y + 16
        if chart.bars:
            sketch.rect(Box(x + 8, y - 6, 16, 12), style.fill, style.line, radius=2)
        else:
            sketch.shape(_dashed([(x, y), (x + 24, y)], style.dash), edge=style.line, width=2)
            _marker(sketch, (x + 12, y), style)
        sketch.text((x + 30, y), series.name, SMALL, INK, "left", room=room)
        x += width
    return y + 17 if named else y


def _axes(sketch: Sketch, chart: Chart, top: float) -> _Frame:
    xs = [x for series in chart.series for x, _y in series.points] + [x for x, _label in chart.ticks]
    ys = [y for series in chart.series for _x, y in series.points]
    ys += [y for series in chart.series for pair in series.ranges for y in pair]
    # A bar's figure needs room beyond its end.
    reach = [y * (1.08 if chart.bars else 1) for y in ys] + list(chart.y_span)
    levels = _round_numbers(min(reach), max(reach), 6, whole=all(y == round(y) for y in ys))
    left = 12 + max(lettering.text_width(_figure(y, chart.unit), SMALL) for y in levels)
    box = Box(left, top, WIDEST - left - 8, chart.height - top - 38)
    margin = 0.5 if chart.bars else (max(xs) - min(xs)) * 0.035 or 0.5
    frame = _Frame(box, (min(xs) - margin, max(xs) + margin), (levels[0], levels[-1]))
    sketch.rect(box, WHITE, radius=0)
    if chart.cursor is not None:
        half = box.width / (frame.xs[1] - frame.xs[0]) / 2 if chart.bars else 5
        band = Box(frame.at(chart.cursor, 0)[0] - half, box.y, 2 * half, box.height)
        sketch.rect(band, SAND, RIM, 0.8, radius=2)
    for level in levels:
        y = frame.at(0, level)[1]
        sketch.shape(
            polyline((box.x, y), (box.right, y)), edge=mix(RIM, WHITE, 0.55) if level else INK, width=0.8
        )
        sketch.text((left - 5, y), _figure(level, chart.unit), SMALL, SOFT_INK, "right")
    room = box.width / len(chart.ticks) + 4
    for x, label in chart.ticks:
        # A long last label moves left, to stay within the picture.
        furthest = WIDEST - min(room, lettering.text_width(label, SMALL)) / 2 - 2
        at = (min(frame.at(x, 0)[0], furthest), box.bottom + 11)
        sketch.text(at, label, SMALL, SOFT_INK, bold=x == chart.cursor, room=room)
    sketch.text((box.middle[0], chart.height - 10), chart.x_label, SMALL, INK, room=box.width)
    return frame


def _line(sketch: Sketch, frame: _Frame, series: Series, style: _Style) -> None:
    points = [frame.at(*point) for point in series.points]
    if len(points) > 1:
        sketch.shape(_dashed(points, style.dash), edge=style.line, width=2)
    for point, (low, high) in zip(points, series.ranges, strict=False):
        _whisker(sketch, point[0], frame.at(0, low)[1], frame.at(0, high)[1])
    for point in points[:: -(len(points) // _MOST_MARKERS + 1)]:
        _marker(sketch, point, style)


def _marker(sketch: Sketch, point: Point, style: _Style) -> None:
    sketch.shape(placed(style.marker, *point, 4.2), style.fill, style.line, 1.3)


def _bars(sketch: Sketch, frame: _Frame, chart: Chart, index: int, style: _Style) -> None:
    series, share = chart.series[index], 0.8 / len(chart.series)
    for x, y in series.points:
        left, base = frame.at(x - 0.4 + index * share, 0)
        right, end = frame.at(x - 0.4 + (index + 1) * share, y)
        bar = Box(left + 0.5, min(base, end), right - left - 1, abs(base - end))
        sketch.rect(bar, style.fill, style.line, radius=1)
        at, figure = (bar.middle[0], end + (8 if y < 0 else -8)), _figure(round(y, 1), chart.unit)
        sketch.text(at, figure, SMALL, INK, bold=True, room=max(bar.width + 1, 12))


def _whisker(sketch: Sketch, x: float, low: float, high: float) -> None:
    path = joined(polyline((x, low), (x, high)), *(polyline((x - 4, y), (x + 4, y)) for y in (low, high)))
    sketch.shape(path, edge=WHITE, width=3.6)
    sketch.shape(path, edge=INK, width=1.5)


def _dashed(points: Sequence[Point], dash: tuple[float, float] | None) -> Path:
    """Return a path through the points, cut into dashes here because a sketch has only solid strokes."""
    if dash is None:
        return polyline(*points)
    pieces, travelled = list[str](), 0.0
    for (x, y), (x2, y2) in pairwise(points):
        length = math.hypot(x2 - x, y2 - y) or 1e-9
        start = -(travelled % sum(dash))
        while start < length:
            if start + dash[0] > 0:
                shares = (max(start, 0) / length, min(start + dash[0], length) / length)
                pieces.append(polyline(*((x + (x2 - x) * at, y + (y2 - y) * at) for at in shares)).data)
            start += sum(dash)
        travelled += length
    return Path(" ".join(pieces))


def _in_words(chart: Chart) -> str:
    labels: dict[float, str] = dict(chart.ticks) | dict(enumerate(chart.places))
    told = []
    for series in chart.series:
        points = series.points[:: -(len(series.points) // _MOST_MARKERS + 1)][::-1]
        values = [
            _("{value} at {place}", value=_figure(y, chart.unit), place=labels.get(x, _figure(x)))
            for x, y in points
        ]
        told.append(_("{name}: {values}.", name=series.name or chart.title, values=listed(values)))
    return sentences(_("Chart: {title}.", title=chart.title), *told)
