"""A picture that stands for a whole game."""

from functools import cache

from azul_aurum.core.language import _, get_language
from azul_aurum.draw.colours import NAVY, WHITE
from azul_aurum.draw.games import CHARTS
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.sketch import HALF, Sketch
from azul_aurum.records.games import GameKind


def cover_panel(kind: GameKind) -> Panel:
    return Panel(kind.name, _cover(kind, get_language()))


@cache
def _cover(kind: GameKind, _language: str) -> Sketch:
    sketch = Sketch(HALF, 110, NAVY, _(kind.title))
    sketch.text((HALF / 2, 17), _(kind.title), 18, WHITE, bold=True)
    CHARTS[kind.name].cover(sketch)
    return sketch
