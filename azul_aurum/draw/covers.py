"""The pictures of the front page: a cover for each game, and an icon for each lesson and lab."""

from collections.abc import Callable
from functools import cache, partial

from azul_aurum.core.language import _
from azul_aurum.draw import symbols
from azul_aurum.draw.aurum import cover as aurum
from azul_aurum.draw.azul import cover as azul
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.sketch import Sketch
from azul_aurum.records.games import GameKind

ICON_SIDE = 56
_MIDDLE = ICON_SIDE / 2, ICON_SIDE / 2
_COVERS = {"azul": azul.draw_cover, "aurum": aurum.draw_cover}
_GROUNDS = {"azul": azul.GROUND, "aurum": aurum.GROUND, "": "#14565a"}
_ICONS: dict[str, Callable[[Sketch], None]] = {
    "tiles": partial(azul.draw_mosaic, rows="BY/RW", middle=_MIDDLE, side=19),
    "factory": azul.draw_factory_icon,
    "pattern lines": partial(azul.draw_mosaic, rows="  Y/ RR/--W", middle=_MIDDLE, side=13),
    "wall": partial(azul.draw_mosaic, rows="-R-/WYR/-W-", middle=_MIDDLE, side=13),
    "cards": partial(aurum.draw_fan_icon, suits="ZCG"),
    "bid": partial(aurum.draw_card_icon, card="C3"),
    "trick": partial(aurum.draw_fan_icon, suits="PBZ"),
    "gold": partial(aurum.draw_card_icon, card="G8"),
    "nuggets": aurum.draw_nuggets_icon,
    **{name: partial(symbols.draw_symbol, name=name) for name in symbols.SYMBOLS},
}


def cover_panel(kind: GameKind) -> Panel:
    return Panel(kind.name, cover(kind))


def cover(kind: GameKind) -> Sketch:
    """Return the picture that stands for a whole game."""
    return _cover(kind.name, _(kind.title))


@cache
def _cover(game: str, title: str) -> Sketch:
    sketch = Sketch(164, 120, _GROUNDS[game], title)
    _COVERS[game](sketch)
    return sketch


@cache
def icon(name: str, game: str = "") -> Sketch:
    """Return a small square picture, on the colour of the game that it belongs to, if any."""
    sketch = Sketch(ICON_SIDE, ICON_SIDE, _GROUNDS[game])
    _ICONS[name](sketch)
    return sketch
