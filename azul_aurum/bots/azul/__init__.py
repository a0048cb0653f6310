"""How the bots play Azul."""

from azul_aurum.bots.azul import greedy, search
from azul_aurum.bots.players import Strategy

PART = Strategy(greedy.greedy, search.choose, search.evaluate, search.EFFORT)
