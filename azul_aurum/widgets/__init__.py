"""Tables, exercises and labs for a notebook. Each call makes a widget with a state of its own."""

from azul_aurum.widgets.calls import (
    aurum_table,
    azul_lab,
    azul_table,
    challenge,
    drill,
    front_page,
    match,
    odds,
    position_lab,
    predict,
    ready,
    replay,
    round_lab,
    score_keeper,
    trick_lab,
    walk,
)

__all__ = [
    "aurum_table",
    "azul_lab",
    "azul_table",
    "challenge",
    "drill",
    "front_page",
    "match",
    "odds",
    "position_lab",
    "predict",
    "ready",
    "replay",
    "round_lab",
    "score_keeper",
    "trick_lab",
    "walk",
]
