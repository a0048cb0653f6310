"""The rules of Azul."""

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
