"""A whole game's scores, round by round, whether it was played here or at a real table."""

from azul_aurum.teach.lab.standings.model import Standings as Standings
from azul_aurum.teach.lab.standings.model import standings as standings
