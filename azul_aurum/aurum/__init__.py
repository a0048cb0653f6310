"""The rules of Aurum."""

from azul_aurum.aurum.cards import Card, Cards
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.moves import Move
from azul_aurum.aurum.rules import Rules
from azul_aurum.aurum.scoring import score_round, score_side
from azul_aurum.aurum.tricks import resolve_trick
from azul_aurum.aurum.view import View

__all__ = ["Card", "Cards", "Game", "Move", "Rules", "View", "resolve_trick", "score_round", "score_side"]
