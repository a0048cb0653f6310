"""Turning motion into what the board script plays: small SVGs, over a picture that is already the new one.

A flight carries a piece from one box to another. A cover shows the bare ground where a piece has yet to land. Boxes are
given as shares of a panel, and times as multiples of the time that one flight takes.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any

from azul_aurum.draw import svg
from azul_aurum.draw.aurum.cards import card_back
from azul_aurum.draw.colours import NAVY, WHITE, WRONG
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.draw.lettering import text_width
from azul_aurum.draw.marks import boxes
from azul_aurum.draw.motion.change import Endpoint, Flight
from azul_aurum.draw.motion.moves import Moves
from azul_aurum.draw.shapes import Box, around, extent
from azul_aurum.draw.sketch import Piece, Sketch, Stroke, Text

Sprite = dict[str, Any]
_Edges = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_STAGE = 1.1
_BETWEEN, _SPREAD = 0.14, 0.7
"""The delay between one piece's start and the next's within a stage, and the most between the first and the last."""
_CHIP = Box(0, 0, 40, 24)


def sprites(moves: Moves, picture: Picture) -> dict[str, list[Sprite]]:
    """Return the "flights", "covers" and "glows" that play these moves over the picture."""
    timed = list(_timed(moves.flights))
    # A gap is closed as it opens.
    opened = {flight.source.spot.partition(" ")[0]: start for flight, start in reversed(timed)}
    timed = [(shift, opened.get(shift.source.spot.partition(" ")[0], 0)) for shift in moves.shifts] + timed
    landings = [(flight.target, start + 1) for flight, start in timed if flight.target.piece]
    ground = _Ground([end for end, _at in landings] + [new for _old, new in moves.scores])
    played: dict[str, list[Sprite]] = {
        "flights": [sprite for flight, start in timed if (sprite := _flight(flight, start, picture))],
        "covers": [ground.cover(end, at) for end, at in landings],
        "glows": [],
    }
    for old, new in moves.scores:
        for part, sprite in _counting(old, new, picture, landings, ground):
            played[part].append(sprite)
    return played


def _timed(flights: list[Flight]) -> Iterator[tuple[Flight, float]]:
    """Yield each flight with the time at which it starts."""
    sizes, gone = Counter(flight.stage for flight in flights), Counter[int]()
    for flight in flights:
        stage = flight.stage
        yield flight, [*sizes].index(stage) * _STAGE + gone[stage] * min(_BETWEEN, _SPREAD / sizes[stage])
        gone[stage] += 1


def _at(panel: Panel, box: Box) -> Sprite:
    wholes = (panel.sketch.width, panel.sketch.height) * 2
    return {
        "panel": panel.name,
        "box": [round(part / whole, 4) for part, whole in zip(box, wholes, strict=True)],
    }


def _drawn(end: Endpoint) -> tuple[Panel, Piece]:
    assert end.panel
    assert end.piece
    return end.panel, end.piece


def _flight(flight: Flight, start: float, picture: Picture) -> Sprite | None:
    source, target = flight.source, flight.target
    if not (source.piece or target.piece):
        return None
    turns = bool(source.piece and target.piece) and source.face != target.face
    panel, piece = _drawn(source if source.piece and not turns else target)
    image = svg.cropped(panel.sketch.strokes[piece.strokes], piece.box) if flight.face else _back(piece.box)
    return {
        "image": image,
        "from": _end(source, piece.box, picture),
        "to": _end(target, piece.box, picture),
        "start": start,
        "back": _back(piece.box) if turns and flight.face else "",
    }


def _back(box: Box) -> str:
    sketch = Sketch(0, 0)
    card_back(sketch, box)
    return svg.cropped(sketch.strokes, box)


def _end(end: Endpoint, size: Box, picture: Picture) -> Sprite | None:
    """Return where a flight starts or stops, or None for a pile that is not on show."""
    if end.panel and end.piece:
        return _at(end.panel, end.piece.box)
    for panel in picture.panels:
        for pile in boxes(panel.sketch, end.spot) if end.spot else ():
            scale = min(1, pile.height / size.height)
            return {**_at(panel, _centred(size, pile, scale)), "pile": True}
    return None


def _centred(size: Box, on: Box, scale: float = 1) -> Box:
    (x, y), width, height = on.middle, size.width * scale, size.height * scale
    return Box(x - width / 2, y - height / 2, width, height)


def _counting(
    old: Endpoint, new: Endpoint, picture: Picture, landings: list[tuple[Endpoint, float]], ground: "_Ground"
) -> Iterator[tuple[str, Sprite]]:
    """Yield the sprites that count up a score.

    As each tile lands, its runs light up, and the points on its label fly into the score.
    """
    panel, score = _drawn(new)
    sketch, landed = panel.sketch, [(end, at) for end, at in landings if end.panel is panel]
    for first, last in picture.overlays.runs:
        if ends := boxes(sketch, first) + boxes(sketch, last):
            run = around(ends)
            for start in [at for end, at in landed if run.holds(_drawn(end)[1].box.middle)] or [0]:
                yield "glows", {"at": _at(panel, run.grown(2)), "start": start}
    tiles = {end.spot: at for end, at in landed}
    finish = max(tiles.values(), default=0)
    points = sorted(
        (tiles.get(spot, finish + 0.5) + 0.3, text, box)
        for spot, text in picture.overlays.labels
        if re.fullmatch(r"[+−]\d+", text) and spot != new.spot
        for box in boxes(sketch, spot)
    )
    for start, text, box in points:
        source, target = (_at(panel, _centred(_CHIP, on)) | {"pile": True} for on in (box, score.box))
        yield "flights", {"image": _chip(text), "from": source, "to": target, "start": start, "back": ""}
    totals = accumulate((int(text.replace("−", "-")) for _start, text, _box in points), initial=int(old.face))
    times = [start + 1 for start, _text, _box in points] or [finish + 0.5]
    for total, until in reversed([*zip(totals, times, strict=False)]):
        yield "covers", ground.cover(new, until, str(total))
    yield "glows", {"at": _at(panel, score.box), "start": times[-1] - 0.2}


@lru_cache(maxsize=32)
def _chip(text: str) -> str:
    sketch = Sketch(_CHIP.width, _CHIP.height)
    sketch.rect(_CHIP, WRONG if "−" in text else NAVY, WHITE, 1.5, radius=12)
    sketch.text(_CHIP.middle, text, 16, WHITE, bold=True)
    return svg.cropped(sketch.strokes, _CHIP)


class _Ground:
    """Panels without the pieces that are on their way."""

    def __init__(self, coming: list[Endpoint]) -> None:
        self._strokes: dict[str, list[tuple[Stroke, _Edges]]] = {}
        for name, panel in {panel.name: panel for panel, _piece in map(_drawn, coming)}.items():
            strokes = [*panel.sketch.strokes]
            cuts = [piece.strokes for other, piece in map(_drawn, coming) if other is panel]
            for cut in sorted(cuts, key=lambda cut: -cut.start):
                del strokes[cut]
            self._strokes[name] = [(stroke, _edges(stroke)) for stroke in strokes]

    def cover(self, end: Endpoint, until: float, number: str = "") -> Sprite:
        """Return a sprite that hides a piece until it lands. With a `number`, it shows a score that reads so."""
        panel, piece = _drawn(end)
        x, y, width, height = piece.box
        # Room for its outline and shadow.
        box = Box(x - 2, y - 1.5, width + 4.5, height + 4.5)
        x, y, far, low = box.x, box.y, box.right, box.bottom
        strokes = [
            stroke
            for stroke, (left, top, right, bottom) in self._strokes[panel.name]
            if top < low and y < bottom and left < far and x < right
        ]
        for line in panel.sketch.strokes[piece.strokes] if number else ():
            if isinstance(line, Text):
                wider = text_width(number, line.size, line.bold) - text_width(line.text, line.size, line.bold)
                strokes.append(line._replace(text=number, x=line.x - wider))
        return {
            "image": svg.cropped(strokes, box, panel.sketch.background),
            "at": _at(panel, box),
            "until": until,
        }


def _edges(stroke: Stroke) -> _Edges:
    if isinstance(stroke, Text):
        x, y, size = stroke.x, stroke.y, stroke.size
        return x, y - size, x + size * len(stroke.text), y + size / 3
    (data, x, y, scale), rim = stroke.path, stroke.width / 2
    left, top, right, bottom = extent(data)
    return x + left * scale - rim, y + top * scale - rim, x + right * scale + rim, y + bottom * scale + rim
