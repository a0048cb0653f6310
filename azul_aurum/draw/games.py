"""How each game's charts differ."""

from collections.abc import Callable
from typing import NamedTuple

from azul_aurum.aurum.rules import NUGGETS_TO_WIN
from azul_aurum.azul.rules import SIZE
from azul_aurum.core.language import N_
from azul_aurum.draw.aurum.cover import cover as aurum_cover
from azul_aurum.draw.azul.cover import cover as azul_cover
from azul_aurum.draw.sketch import Sketch


class GameCharts(NamedTuple):
    """The titles are catalogue entries: pass them to `_` when showing them."""

    score_title: str
    running_score: bool
    """Whether points add up from round to round. If not, each round has its own bars."""
    fewest_rounds: int
    review_title: str
    cover: Callable[[Sketch], None]


CHARTS = {
    "azul": GameCharts(
        score_title=N_("Score after each round"),
        running_score=True,
        fewest_rounds=SIZE,
        review_title=N_("Estimated lead at the game's end, move by move"),
        cover=azul_cover,
    ),
    "aurum": GameCharts(
        score_title=N_("Points in each round"),
        running_score=False,
        fewest_rounds=NUGGETS_TO_WIN,
        review_title=N_("Estimated lead in each round, move by move"),
        cover=aurum_cover,
    ),
}
