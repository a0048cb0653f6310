"""Players, their opinion of each move, and matches between them. A bot is any `bot(view, rng) -> move`.

>>> def first(view, rng):
...     return view.legal_moves()[0]
>>> bots.match("azul", [first, "random"], games=2, workers=1, progress=False).games
2
"""

from typing import TYPE_CHECKING

from azul_aurum.core.lazy import on_first_use

if TYPE_CHECKING:
    from azul_aurum.bots.matches import match, play_games
    from azul_aurum.bots.players import evaluate, make
    from azul_aurum.bots.referee import BotError
    from azul_aurum.bots.results import MatchResult

__all__ = ["BotError", "MatchResult", "evaluate", "make", "match", "play_games"]

_HOMES = {
    "BotError": "referee",
    "MatchResult": "results",
    "evaluate": "players",
    "make": "players",
    "match": "matches",
    "play_games": "matches",
}
__getattr__ = on_first_use(__name__, _HOMES)


def __dir__() -> list[str]:
    return __all__
