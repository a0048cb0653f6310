"""The options, and the numbers printed on the components."""

from dataclasses import dataclass

from azul_aurum.core.errors import refusing_at
from azul_aurum.core.text import one_of
from azul_aurum.core.values import Word

SIZE = 5
TILES_PER_COLOUR = 20
FACTORY_SIZE = 4
FACTORIES = {2: 5, 3: 7, 4: 9}
"""The number of factories for each number of players."""
FLOOR_COSTS = (1, 1, 2, 2, 2, 3, 3)
ROW_BONUS = 2
COLUMN_BONUS = 7
COLOUR_BONUS = 10
LAST_ROUND = 30
WALLS = ("coloured", "grey")


class Phase(Word):
    """What a game is waiting for."""

    TAKE = "take"
    TILE = "tile"
    """Choosing columns on the grey wall."""
    DEAL = "deal"
    OVER = "over"


# Looking a member up on its class is too slow for the hot path.
TAKE, TILE, DEAL, OVER = Phase


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of a game. `wall` is "coloured", or "grey" for the side where you choose each tile's column.

    >>> azul.Game.new(rules=azul.Rules(wall="grey")).rules
    Rules(wall='grey')
    """

    wall: str = "coloured"

    def __post_init__(self) -> None:
        with refusing_at("wall"):
            object.__setattr__(self, "wall", one_of(self.wall, WALLS))
