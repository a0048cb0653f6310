"""Teaching that needs no screen: questions, a learner whose mistakes are diagnosed, and exact odds.

>>> teach.question("azul", "floor", "floor=MBB").answer
4
"""

from typing import TYPE_CHECKING

from azul_aurum.core.lazy import on_first_use

if TYPE_CHECKING:
    from azul_aurum.teach.coach.review import review
    from azul_aurum.teach.exercises.making import question
    from azul_aurum.teach.learning.learner import Learner
    from azul_aurum.teach.odds.cards import card_odds
    from azul_aurum.teach.odds.deals import deal_odds
    from azul_aurum.teach.odds.model import Odds
    from azul_aurum.teach.odds.tiles import tile_odds

__all__ = ["Learner", "Odds", "card_odds", "deal_odds", "question", "review", "tile_odds"]

_HOMES = {
    "Learner": "learning.learner",
    "question": "exercises.making",
    "review": "coach.review",
    "Odds": "odds.model",
    "card_odds": "odds.cards",
    "deal_odds": "odds.deals",
    "tile_odds": "odds.tiles",
}
__getattr__ = on_first_use(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__
