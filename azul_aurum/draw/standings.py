"""A game's scores as a chart."""

from azul_aurum.aurum.rules import NUGGETS_TO_WIN
from azul_aurum.azul.rules import SIZE
from azul_aurum.core.language import _
from azul_aurum.draw.charts import Chart, Series, chart_sketch
from azul_aurum.draw.layout import Panel
from azul_aurum.teach.lab.standings import Standings

_MOST_TICKS = 10
_SHORTEST_GAME = {"azul": SIZE, "aurum": NUGGETS_TO_WIN}


def score_chart(game: Standings, now: int, *, height: float = 286) -> Panel:
    """Azul's running score, or Aurum's points in each round, with the round `now` picked out."""
    numbers = [scored.number for scored in game.rounds]
    first, last = min([*numbers, now]), max([*numbers, now, _SHORTEST_GAME[game.game]])
    step = (last - first) // _MOST_TICKS + 1
    ticks = tuple((number, str(number)) for number in range(first, last + 1, step))
    series = []
    for side, name in enumerate(game.sides):
        if game.game == "azul":
            points = [
                (first - 1, game.start[side]),
                *((each.number, each.totals[side]) for each in game.rounds),
            ]
        else:
            points = [(each.number, each.result.points[side]) for each in game.rounds]
        series.append(Series(name, tuple(points)))
    title = _("Score after each round") if game.game == "azul" else _("Points in each round")
    chart = Chart(title, tuple(series), _("Round"), ticks, game.game == "aurum", now, (0, 5), "", 330, height)
    return Panel("chart", chart_sketch(chart))
