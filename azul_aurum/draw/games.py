"""How each game's charts differ. A game's folder has its own as `PART`."""

from collections.abc import Callable
from typing import NamedTuple

from azul_aurum.draw.sketch import Sketch


class GameCharts(NamedTuple):
    """The titles are catalogue entries: pass them to `_` when showing them."""

    score_title: str
    running_score: bool
    """Whether points add up from round to round. If not, each round has its own bars."""
    fewest_rounds: int
    review_title: str
    cover: Callable[[Sketch], None]
