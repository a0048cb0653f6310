"""A review's chart: the lead after each move, and what the costliest moves gave away."""

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.draw.charts import Chart, Series, chart_sketch
from azul_aurum.draw.games import CHARTS
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.review import Review

_MOST_TICKS = 10


def review_picture(review: Review) -> Picture:
    if not (decisions := review.decisions):
        raise InvalidInput(
            _("This player has no move to review yet. In Aurum, a round's moves count once it has ended.")
        )
    series = [Series(_("as played"), tuple(enumerate(decision.lead for decision in decisions)))]
    for number, at in enumerate(review.costliest, 1):
        played, best = decisions[at].lead, decisions[at].lead + decisions[at].loss
        series.append(Series(_("better move {number}", number=number), ((at, best),), ((played, best),)))
    starts = {decision.game.round: at for at, decision in reversed(list(enumerate(decisions)))}
    ticks = tuple((at, str(number)) for number, at in sorted(starts.items()))
    title = _(CHARTS[kind_of(decisions[0].game).name].review_title)
    rounded = [one._replace(points=tuple((x, round(y, 1)) for x, y in one.points)) for one in series]
    ticks = ticks[:: (len(ticks) - 1) // _MOST_TICKS + 1]
    places = tuple(
        _(
            "move {move} of round {round}",
            move=at - starts[decision.game.round] + 1,
            round=decision.game.round,
        )
        for at, decision in enumerate(decisions)
    )
    chart = Chart(title, tuple(rounded), _("Round"), ticks, y_span=(-5, 5), height=290, places=places)
    return Picture([[Panel("review", chart_sketch(chart))]])
