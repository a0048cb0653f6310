"""Pictures of Aurum."""

from azul_aurum.aurum.rules import NUGGETS_TO_WIN
from azul_aurum.core.language import N_
from azul_aurum.draw.aurum.cover import cover
from azul_aurum.draw.games import GameCharts

PART = GameCharts(
    score_title=N_("Points in each round"),
    running_score=False,
    fewest_rounds=NUGGETS_TO_WIN,
    review_title=N_("Estimated lead in each round, move by move"),
    cover=cover,
)
