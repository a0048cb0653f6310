"""Find each game's own part of the tables, replays and bot editor."""

from azul_aurum.app.play import aurum, azul
from azul_aurum.app.play.parts import GameParts
from azul_aurum.records.games import kind_of

_PARTS = {"azul": azul.PARTS, "aurum": aurum.PARTS}


def parts_of(game: object) -> GameParts:
    """Return a game's parts, given a position, a view or the game's name."""
    return _PARTS[kind_of(game).name]
