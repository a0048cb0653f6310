"""How each game's charts differ. A game's folder has its own as `PART`."""

from typing import NamedTuple


class GameCharts(NamedTuple):
    """The titles are catalogue entries: pass them to `_` when showing them."""

    score_title: str
    running_score: bool
    """Whether points add up from round to round. If not, each round has its own bars."""
    fewest_rounds: int
    review_title: str
