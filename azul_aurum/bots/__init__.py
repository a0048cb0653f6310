"""Players, their opinion of each move, and matches between them. A bot is any `bot(view, rng) -> move`.

>>> def first(view, rng):
...     return view.legal_moves()[0]
>>> bots.match("azul", [first, "random"], games=2, workers=1, progress=False).games
2
"""

from azul_aurum.bots.matches import match, play_games
from azul_aurum.bots.players import evaluate, make
from azul_aurum.bots.referee import BotError
from azul_aurum.bots.results import MatchResult

__all__ = ["BotError", "MatchResult", "evaluate", "make", "match", "play_games"]


def __dir__() -> list[str]:
    return __all__
