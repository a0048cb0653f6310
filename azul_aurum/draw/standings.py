"""A game's scores, as a chart and as a table."""

from collections.abc import Sequence

from azul_aurum.core.language import _, listed, sentences
from azul_aurum.draw.charts import Chart, Series, chart_sketch
from azul_aurum.draw.colours import INK, NAVY, PAPER, SAND, WHITE
from azul_aurum.draw.games import CHARTS
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import Sketch
from azul_aurum.records.games import kind_of
from azul_aurum.teach.lab.standings import Standings

_MOST_TICKS = 10
_PAD, _ROW, _SIZE = 10, 28, 14


def score_chart(game: Standings, now: int | None, *, height: float = 230) -> Panel:
    """Chart Azul's running score, or Aurum's points in each round, with any round `now` picked out."""
    kind = kind_of(game.game)
    charts, numbers = CHARTS[kind.name], [scored.number for scored in game.rounds]
    numbers += [now] if now else []
    first, last = min(numbers, default=1), max([*numbers, charts.fewest_rounds])
    step = (last - first) // _MOST_TICKS + 1
    ticks = tuple((number, str(number)) for number in range(first, last + 1, step))
    seats = next(sides for sides in kind.sides.values() if len(sides) == len(game.sides))
    series = []
    for side, name in enumerate(game.sides):
        if charts.running_score:
            points = [(first - 1, game.start[side])]
            points += [(each.number, each.totals[side]) for each in game.rounds]
        else:
            points = [(each.number, each.result.points[side]) for each in game.rounds]
        series.append(Series(name, tuple(points), seats=seats[side]))
    title, bars = _(charts.score_title), not charts.running_score
    chart = Chart(title, tuple(series), _("Round"), ticks, bars, now, (0, 5), height=height)
    return Panel("chart", chart_sketch(chart))


def table_panel(
    rows: Sequence[Sequence[str]], strong: Sequence[int], verdict: str, names: Sequence[str] = ()
) -> Panel:
    """Draw a header row and a row for each side, over a sentence. `strong` lists the bold sides, from 0.

    `names` are the players', by seat. Without them, each row is taken to be one player's.
    """
    sketch = Sketch(0, 0, PAPER)
    for seat, name in enumerate(names or [row[0] for row in rows[1:]]):
        sketch.introduce(name, seat)
    widths = [
        min(260, max(sketch.room_for(cell, _SIZE, True) for cell in column)) + 2 * _PAD
        for column in zip(*rows, strict=True)
    ]
    sketch.width = max(round(sum(widths)), 420)
    widths[0] += sketch.width - sum(widths)
    for at, row in enumerate(rows):
        box, bold = Box(0, at * _ROW, sketch.width, _ROW - 2), at == 0 or at - 1 in strong
        ground, ink = (SAND if bold else WHITE, INK) if at else (NAVY, WHITE)
        sketch.rect(box, ground)
        sketch.text((_PAD, box.middle[1]), row[0], _SIZE, ink, "left", bold=bold, room=widths[0] - 2 * _PAD)
        for column, cell in enumerate(row[1:], 2):
            sketch.text((sum(widths[:column]) - _PAD, box.middle[1]), cell, _SIZE, ink, "right", bold=bold)
    top = len(rows) * _ROW + 4
    sketch.height = round(top + sketch.paragraph((_PAD, top), verdict, sketch.width - 2 * _PAD) + 6)
    told = (_("{name}: {values}.", name=row[0], values=listed(row[1:])) for row in rows)
    sketch.alt = sentences(*told, verdict)
    return Panel("table", sketch)
