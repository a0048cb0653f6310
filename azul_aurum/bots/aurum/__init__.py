"""How the bots play Aurum."""

from azul_aurum.bots.aurum import greedy, search
from azul_aurum.bots.players import Strategy

PART = Strategy(greedy.greedy, search.choose, search.evaluate, search.EFFORT)
