"""What a question of chance starts from, one try at it, and the share of hits as tries mount up."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, islice
from math import ceil, log10

from azul_aurum.aurum import Card
from azul_aurum.azul.tiles import COLOURS
from azul_aurum.core.language import _, get_language, labelled, player_name
from azul_aurum.draw.azul.table import factory_sketch
from azul_aurum.draw.azul.tiles import spoken_tiles, tile, tray
from azul_aurum.draw.charts import Chart, Series, chart_sketch
from azul_aurum.draw.colours import INK, NAVY, PAPER
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.parts import card_rows
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import SMALL, WIDEST, Sketch
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, ShownCard
from azul_aurum.teach.odds.cards import CardOdds
from azul_aurum.teach.odds.deals import DealOdds
from azul_aurum.teach.odds.model import Odds, Try
from azul_aurum.teach.odds.tiles import TileOdds

_ACROSS = 12
_TRIES = 10_000


def source_rows(odds: Odds, last: Try | None, *, brief: bool = False) -> list[list[Panel]]:
    """Return the panels that show the bag or the cards and, once there has been one, the latest try."""
    if isinstance(odds, CardOdds):
        return _card_rows(odds, last)
    assert isinstance(odds, TileOdds)
    heaps = {"bag": (_("In the bag"), odds.bag), "lid": (_("In the lid"), odds.lid)}
    panels = [
        Panel(name, heap_sketch(title, tiles, brief or bool(last), get_language()))
        for name, (title, tiles) in heaps.items()
        if name == "bag" or odds.poured
    ]
    if not last:
        return [[panel] for panel in panels]
    if isinstance(odds, DealOdds):
        return [panels, [_dealt(tiles, n, odds.has_it(tiles)) for n, tiles in enumerate(last.drawn)]]
    return [[*panels, Panel("try", _drawn(last.drawn))]]


def _tray(width: float, height: float, title: str, tiles: str) -> Sketch:
    sketch = Sketch(width, height, PAPER, _("{name}: {values}.", name=title, values=spoken_tiles(tiles)))
    tray(sketch, Box(0, 0, width, height).grown(-1))
    sketch.text((6, 11), title, SMALL, NAVY, "left", bold=True, room=width - 20)
    return sketch


@lru_cache(maxsize=16)
def heap_sketch(title: str, tiles: str, brief: bool, _language: str) -> Sketch:
    title = labelled(title, len(tiles))
    if brief:
        sketch = _tray(WIDEST, 50, title, tiles)
        for place, colour in enumerate(COLOURS):
            tile(sketch, Box(6 + place * 66, 21, 24, 24), colour)
            sketch.text((35 + place * 66, 33), str(tiles.count(colour)), 14, INK, "left", bold=True)
        return sketch
    colours = [colour for colour in COLOURS if colour in tiles]
    pitch = min(26, 310 / max([1, *map(tiles.count, colours)]))
    sketch = _tray(WIDEST, 25 + (pitch + 4) * len(colours), title, tiles)
    for row, colour in enumerate(colours):
        y = 23 + (pitch + 4) * row
        sketch.text((22, y + pitch / 2 - 1), str(tiles.count(colour)), SMALL, INK, "right", bold=True)
        for place in range(tiles.count(colour)):
            tile(sketch, Box(26 + place * pitch, y, pitch - 1.5, pitch - 1.5), colour)
    return sketch


def _drawn(tiles: str) -> Sketch:
    sketch = _tray(WIDEST, 24 + 27 * ceil(len(tiles) / _ACROSS), _("The latest try"), tiles)
    for place, colour in enumerate(tiles):
        tile(sketch, Box(6 + place % _ACROSS * 27.5, 21 + place // _ACROSS * 27, 24, 24), colour)
    return sketch


def _dealt(tiles: str, factory: int, lit: bool) -> Panel:
    return Panel(f"factory {factory}", factory_sketch(tiles, factory, get_language()), lit)


def _card_rows(odds: CardOdds, last: Try | None) -> list[list[Panel]]:
    view = odds.view

    def group(title: str, cards: Iterable[Card], small: bool) -> list[CardGroup]:
        laid = tuple(ShownCard(card, str(card)) for card in cards)
        return [CardGroup(title, laid, small)] if laid else []

    def holder(seat: int) -> str:
        if seat in view.sides[view.side]:
            return _("Partner")
        return _("Opponent") if seat in odds.rivals else player_name(seat)

    others = [(view.seat + step) % view.players for step in range(1, view.players)]
    if last:
        hands = [part for seat in others for part in group(holder(seat), last.drawn[seat], True)]
        return card_rows(CardGroups(((*group(_("You play"), [odds.card], True), *hands),)))
    small = len(view.unseen) > 9
    top = [
        *group(_("The trick"), view.trick, small),
        *group(_("You play"), [odds.card], small),
        *group(_("Left in your hand"), (card for card in view.hand if card != odds.card), small),
    ]
    return card_rows(CardGroups((tuple(top), tuple(group(_("In the other hands"), view.unseen, small)))))


def _power_of_ten(power: int) -> str:
    """Write a mark of the chart. The large ones would not fit in full."""
    return f"{10**power:,}" if power < 5 else "10" + "⁰¹²³⁴⁵⁶⁷⁸⁹"[power]


def convergence(shares: Sequence[tuple[int, float]], exact: float | None) -> Panel:
    """Chart the share of hits as the tries mount up.

    `shares` are pairs of a number of tries and the share of hits. Each mark along the bottom is ten times the one
    before.
    """
    powers = max(2, ceil(log10(shares[-1][0])))
    series = [Series(_("in the tries so far"), tuple((log10(n), round(100 * y, 2)) for n, y in shares))]
    if exact is not None:
        series.append(
            Series(_("exact chance"), ((0, round(100 * exact, 2)), (powers, round(100 * exact, 2))))
        )
    ticks = tuple((power, _power_of_ten(power)) for power in range(powers + 1))
    chart = Chart(_("How often it happened"), tuple(series), _("Tries"), ticks, unit="%", height=190)
    return Panel("chart", chart_sketch(chart))


@lru_cache(maxsize=2)
def _shares(odds: Odds) -> list[tuple[int, float]]:
    hits = list(accumulate(int(one.hit) for one in islice(odds.tries(0), _TRIES)))
    counts = sorted({round(_TRIES ** (step / 120)) for step in range(121)})
    return [(count, hits[count - 1] / count) for count in counts]


def odds_panel(odds: Odds) -> Panel:
    """Chart the tries of `odds.simulate()` closing in on the exact chance."""
    return convergence(_shares(odds), float(odds.chance))
