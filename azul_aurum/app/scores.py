"""A game's scores as a table, for the replay and the score keeper."""

from azul_aurum.app.screen import Sheet
from azul_aurum.teach.lab.standings import Standings


def score_table(scores: Standings) -> Sheet | None:
    rows = tuple(map(tuple, scores.table()))
    return Sheet(rows[0], rows[1:], scores.winners) if rows else None
