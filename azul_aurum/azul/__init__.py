"""The rules of Azul: a `Game` to play, and `score_tile`, `score_round` and `score_bonus` for any board.

Colours are B (blue), Y (yellow), R (red), K (black) and W (white). M is the first-player marker.

>>> azul.score_round(azul.Board.parse("lines=B/WW/././. floor=M score=3")).score
5
"""

from azul_aurum.azul.board import Board
from azul_aurum.azul.game import Game
from azul_aurum.azul.moves import Move, WallMove
from azul_aurum.azul.rules import Rules
from azul_aurum.azul.scoring import score_bonus, score_round, score_tile
from azul_aurum.azul.tiles import Factory
from azul_aurum.azul.view import View
from azul_aurum.azul.wall import Wall

__all__ = [
    "Board",
    "Factory",
    "Game",
    "Move",
    "Rules",
    "View",
    "Wall",
    "WallMove",
    "score_bonus",
    "score_round",
    "score_tile",
]


def __dir__() -> list[str]:
    return __all__
