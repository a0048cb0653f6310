"""Pictures of Azul."""

from azul_aurum.azul.rules import SIZE
from azul_aurum.core.language import N_
from azul_aurum.draw.azul.cover import cover
from azul_aurum.draw.games import GameCharts

PART = GameCharts(
    score_title=N_("Score after each round"),
    running_score=True,
    fewest_rounds=SIZE,
    review_title=N_("Estimated lead at the game's end, move by move"),
    cover=cover,
)
