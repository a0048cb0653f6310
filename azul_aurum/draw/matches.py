"""A match's result: each bot's share of the wins, with its confidence interval."""

from functools import lru_cache

from azul_aurum.bots.results import MatchResult
from azul_aurum.core.language import _, get_language, ngettext
from azul_aurum.draw import lettering
from azul_aurum.draw.colours import INK, NAVY, PAPER, RIM, RUN, SOFT_INK, WHITE, mix
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import Box, circle, polyline
from azul_aurum.draw.sketch import SMALL, WIDEST, Sketch

_TOP = 44


def match_panel(result: MatchResult) -> Panel:
    return Panel("match", _sketch(result, get_language()))


@lru_cache(maxsize=4)
def _sketch(result: MatchResult, _language: str) -> Sketch:
    row_height = 46 if len(result.names) == 2 else 35  # so that four bots fit on a phone
    plot = Box(84, _TOP, WIDEST - 104, row_height * len(result.names))
    sketch = Sketch(WIDEST, plot.bottom + 60, PAPER, repr(result))

    def across(share: float) -> float:
        return plot.x + share * plot.width

    title = ngettext("Share of wins in {n} game", "Share of wins in {n} games", result.games)
    sketch.text((6, 12), title if result.games else _("Share of wins"), 13, NAVY, "left", bold=True)
    sketch.rect(plot, WHITE, radius=0)
    for tenth in range(11):
        x = across(tenth / 10)
        sketch.shape(polyline((x, plot.y), (x, plot.bottom)), edge=mix(RIM, WHITE, 0.6), width=0.8)
        sketch.text((x, plot.bottom + 11), "" if tenth % 2 else f"{10 * tenth}%", 12, SOFT_INK)
    even = across(1 / len(result.names))
    sketch.shape(polyline((even, plot.y - 4), (even, plot.bottom)), edge=RUN, width=1.6)
    sketch.text((even, plot.y - 12), _("evenly matched"), 12, RUN)
    for row, (name, _wins, rate, low, high, _score) in enumerate(result.standings):
        y = plot.y + row_height * (row + 0.5) + 9
        sketch.introduce(name, row)
        sketch.text((plot.x - 8, y - 6), name, 13, INK, "right", bold=True, room=plot.x - 10)
        if result.games:
            _interval(sketch, across(low), across(rate), across(high), y)
            text = _("{rate} ({low} to {high})", rate=f"{rate:.0%}", low=f"{low:.0%}", high=f"{high:.0%}")
            _caption(sketch, plot, across(rate), y - 17, text)
    key = _("The dot is the share won. The bar is its 95% confidence interval.")
    sketch.paragraph((6, plot.bottom + 24), key, WIDEST - 12, SMALL)
    return sketch


def _interval(sketch: Sketch, low: float, rate: float, high: float, y: float) -> None:
    sketch.rect(Box(low, y - 7, high - low, 14), mix(NAVY, WHITE, 0.62), NAVY, 1.2, radius=2)
    sketch.shape(circle(rate, y, 5.5), NAVY, WHITE, 1.2)


def _caption(sketch: Sketch, plot: Box, x: float, y: float, text: str) -> None:
    half = lettering.text_width(text, SMALL, True) / 2 + 3
    x = min(max(x, plot.x + half), plot.right - half)
    sketch.rect(Box(x - half, y - 8, 2 * half, 16), WHITE)
    sketch.text((x, y), text, SMALL, INK, bold=True)
