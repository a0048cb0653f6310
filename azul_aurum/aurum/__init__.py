"""The rules of Aurum: a `Game` to play, and `resolve_trick`, `score_side` and `score_round` for any cards.

A card is a metal (B, C, P, S or Z) with a rank from 1 to 10, or gold (G) with a rank from 0 to 8.

>>> aurum.score_side(bid=3, tricks=5, gold="G2 G7").total
9
"""

from azul_aurum.aurum.cards import Card, Cards
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.moves import Move
from azul_aurum.aurum.rules import Rules
from azul_aurum.aurum.scoring import score_round, score_side
from azul_aurum.aurum.tricks import resolve_trick
from azul_aurum.aurum.view import View

__all__ = ["Card", "Cards", "Game", "Move", "Rules", "View", "resolve_trick", "score_round", "score_side"]


def __dir__() -> list[str]:
    return __all__
