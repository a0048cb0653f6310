"""Boxes and outlines, as plain values. y grows downwards."""

import math
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]
_POINT = re.compile(r"([^A-Z ]+),(\S+)")


class Box(NamedTuple):
    """A rectangle, whose `x` and `y` are its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        x, y = point
        return 0 <= x - self.x <= self.width and 0 <= y - self.y <= self.height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, x: float, y: float, scale: float = 1) -> "Box":
        return Box(self.x * scale + x, self.y * scale + y, self.width * scale, self.height * scale)


def around(boxes: Iterable[Box]) -> Box:
    """Return the smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


class Path(NamedTuple):
    """An outline, scaled about the origin and then moved. Pictures share a few outlines, which a painter can cache."""

    data: str
    """SVG path data with only M, L, Q, C and Z, and a comma within each point, like `M0,0 Q1,2 3,0 Z`."""
    x: float = 0
    y: float = 0
    scale: float = 1


def placed(path: Path, x: float, y: float, scale: float = 1) -> Path:
    """Return the path scaled about the origin, and then moved by x and y."""
    return Path(path.data, path.x * scale + x, path.y * scale + y, path.scale * scale)


def _points(*points: Point) -> str:
    return " ".join(f"{x:.5g},{y:.5g}" for x, y in points)


def _mapped(path: Path, change: Callable[[float, float], Point] = lambda x, y: (x, y)) -> str:
    """Return the data of a path as it is placed, with each point changed."""

    def point(found: re.Match[str]) -> str:
        return _points(change(path.x + path.scale * float(found[1]), path.y + path.scale * float(found[2])))

    return _POINT.sub(point, path.data)


@lru_cache(maxsize=512)
def extent(data: str) -> tuple[float, float, float, float]:
    """Return the left, top, right and bottom of a path's points, before it is placed."""
    box = around(Box(float(x), float(y), 0, 0) for x, y in _POINT.findall(data))
    return box.x, box.y, box.right, box.bottom


def joined(*paths: Path) -> Path:
    return Path(" ".join(map(_mapped, paths)))


def polyline(*points: Point) -> Path:
    return Path("M" + " L".join(map(_points, points)))


def polygon(*points: Point) -> Path:
    return Path(polyline(*points).data + " Z")


def rounded(box: Box, radius: float) -> Path:
    return Path(_rounded(box.width, box.height, radius), box.x, box.y)


@lru_cache(maxsize=512)
def _rounded(right: float, bottom: float, radius: float) -> str:
    r = min(radius, right / 2, bottom / 2)
    k = r * 0.448  # Puts a cubic's handles where it best follows a quarter circle.
    corners = [
        [(right - r, 0), (right - k, 0), (right, k), (right, r)],
        [(right, bottom - r), (right, bottom - k), (right - k, bottom), (right - r, bottom)],
        [(r, bottom), (k, bottom), (0, bottom - k), (0, bottom - r)],
        [(0, r), (0, k), (k, 0), (r, 0)],
    ]
    return "M" + " L".join(f"{_points(start)} C{_points(*curve)}" for start, *curve in corners) + " Z"


def circle(x: float, y: float, radius: float) -> Path:
    return Path(_rounded(2, 2, 1), x - radius, y - radius, radius)


def arc(x: float, y: float, radius: float, start: float, end: float) -> Path:
    """Return an arc of a circle from one angle to another, in degrees."""
    angles = [math.radians(start + (end - start) * n / 24) for n in range(25)]
    return placed(polyline(*((math.cos(angle), math.sin(angle)) for angle in angles)), x, y, radius)


def star(points: int, outer: float, inner: float) -> Path:
    corners = [(inner if n % 2 else outer, math.pi * n / points) for n in range(2 * points)]
    return polygon(*((radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in corners))


def petal(start: float, end: float, width: float) -> Path:
    """Return a pointed leaf that lies along the x axis."""
    belly = start + (end - start) * 0.55
    return Path(f"M{start},0 Q{_points((belly, -width), (end, 0))} Q{_points((belly, width), (start, 0))} Z")


def turned(path: Path, degrees: float) -> Path:
    """Return a path turned clockwise round the origin."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Path(_mapped(path, lambda x, y: (x * cos - y * sin, x * sin + y * cos)))


def rosette(path: Path, copies: int, turn: float = 0) -> Path:
    """Return copies of a path, spaced evenly round the origin."""
    return Path(" ".join(turned(path, turn + 360 * n / copies).data for n in range(copies)))
