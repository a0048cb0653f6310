"""Each game's coach."""

from typing import Any

from azul_aurum.core.protocol import Game, Move, View
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.model import Coach


def coach_for(subject: Game | View | str) -> Coach[Game, View, Move]:
    """Return the coach of a game, given its name, a position or a view."""
    # Imported here, since they bring in all the bots, and most lessons never ask the coach.
    from azul_aurum.teach.coach import aurum, azul

    coaches: dict[str, Coach[Any, Any, Any]] = {"azul": azul.COACH, "aurum": aurum.COACH}
    return coaches[kind_of(subject).name]
