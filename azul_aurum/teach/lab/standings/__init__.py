"""A whole game's scores, round by round, whether it was played here or at a real table."""

from azul_aurum.teach.lab.standings.model import Scored, Standings, standings

__all__ = ["Scored", "Standings", "standings"]
