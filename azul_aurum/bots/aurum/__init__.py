"""How the bots play Aurum."""

from azul_aurum.bots.aurum import ending, greedy, search
from azul_aurum.bots.strategy import Strategy

STRATEGY = Strategy(
    greedy.gentle, greedy.greedy, search.choose, search.evaluate, search.EFFORT, ending.solver
)
