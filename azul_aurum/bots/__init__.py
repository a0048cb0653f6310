"""Players, their opinion of each move, and matches between them. A bot is any `bot(view, rng) -> move`."""

from azul_aurum.bots.players import NAMES, evaluate, make

__all__ = ["NAMES", "evaluate", "make"]
