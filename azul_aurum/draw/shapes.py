"""Outlines, as matplotlib paths. y grows downwards."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

Point = tuple[float, float]


class Box(NamedTuple):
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

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, x: float, y: float, scale: float = 1) -> "Box":
        return Box(self.x * scale + x, self.y * scale + y, self.width * scale, self.height * scale)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def moved(path: Path, x: float, y: float, scale: float = 1) -> Path:
    return Path(np.multiply(path.vertices, scale) + (x, y), path.codes)


placed = lru_cache(maxsize=2048)(moved)
"""`moved`, for the motifs and words that land in the same place picture after picture."""


@lru_cache(maxsize=2048)
def rounded(box: Box, radius: float) -> Path:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(radius, box.width / 2, box.height / 2)
    k = r * 0.448  # Puts a cubic's handles where it best follows a quarter circle.
    corners = [
        [(right - r, y), (right - k, y), (right, y + k), (right, y + r)],
        [(right, bottom - r), (right, bottom - k), (right - k, bottom), (right - r, bottom)],
        [(x + r, bottom), (x + k, bottom), (x, bottom - k), (x, bottom - r)],
        [(x, y + r), (x, y + k), (x + k, y), (x + r, y)],
    ]
    points = [(x + r, y), *(point for corner in corners for point in corner), (x + r, y)]
    return Path(points, [Path.MOVETO, *[Path.LINETO, *[Path.CURVE4] * 3] * 4, Path.CLOSEPOLY])


def circle(x: float, y: float, radius: float) -> Path:
    return Path.circle((x, y), radius)


def arc(x: float, y: float, radius: float, start: float, end: float) -> Path:
    return moved(Path.arc(start, end), x, y, radius)


def polyline(*points: Point) -> Path:
    return Path(points, [Path.MOVETO] + [Path.LINETO] * (len(points) - 1))


def polygon(*points: Point) -> Path:
    return Path([*points, points[0]], closed=True)


def star(points: int, outer: float, inner: float) -> Path:
    corners = [(inner if n % 2 else outer, math.pi * n / points) for n in range(2 * points)]
    return polygon(*((radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in corners))


def petal(start: float, end: float, width: float) -> Path:
    """A pointed leaf along the x axis."""
    belly = start + (end - start) * 0.55
    points = [(start, 0), (belly, -width), (end, 0), (belly, width), (start, 0), (start, 0)]
    return Path(points, [Path.MOVETO, *[Path.CURVE3] * 4, Path.CLOSEPOLY])


def rosette(path: Path, copies: int, turn: float = 0) -> Path:
    """Copies of a path, evenly round the origin."""
    return joined(*(path.transformed(Affine2D().rotate_deg(turn + 360 * n / copies)) for n in range(copies)))


def joined(*paths: Path) -> Path:
    return Path.make_compound_path(*paths)
