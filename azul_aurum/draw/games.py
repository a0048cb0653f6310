"""How each game's charts differ."""

from typing import NamedTuple

from azul_aurum.aurum.rules import NUGGETS_TO_WIN
from azul_aurum.azul.rules import SIZE
from azul_aurum.core.language import N_


class GameCharts(NamedTuple):
    """The titles are catalogue entries: pass them to `_` when showing them."""

    score_title: str
    running_score: bool
    """Whether points add up from round to round. If not, each round has its own bars."""
    fewest_rounds: int
    review_title: str


CHARTS = {
    "azul": GameCharts(
        score_title=N_("Score after each round"),
        running_score=True,
        fewest_rounds=SIZE,
        review_title=N_("Points ahead or behind, move by move"),
    ),
    "aurum": GameCharts(
        score_title=N_("Points in each round"),
        running_score=False,
        fewest_rounds=NUGGETS_TO_WIN,
        review_title=N_("Points ahead or behind in each round"),
    ),
}
