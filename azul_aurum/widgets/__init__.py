"""Tables, exercises and labs for a notebook. Each call makes a widget with a state of its own."""

from azul_aurum.widgets.exercise import challenge, drill, predict, walk
from azul_aurum.widgets.labs.aurum_round import round_lab
from azul_aurum.widgets.labs.aurum_trick import trick_lab
from azul_aurum.widgets.labs.azul_board import azul_lab
from azul_aurum.widgets.labs.keeper import score_keeper
from azul_aurum.widgets.matches import match
from azul_aurum.widgets.odds_lab import odds
from azul_aurum.widgets.replays import replay
from azul_aurum.widgets.tables.widget import aurum_table, azul_table

__all__ = [
    "aurum_table",
    "azul_lab",
    "azul_table",
    "challenge",
    "drill",
    "match",
    "odds",
    "predict",
    "replay",
    "round_lab",
    "score_keeper",
    "trick_lab",
    "walk",
]
