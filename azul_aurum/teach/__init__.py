"""Teaching that needs no screen. Names are imported on first use, so that the command line starts fast."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from azul_aurum.teach.odds.cards import card_odds
    from azul_aurum.teach.odds.model import Odds
    from azul_aurum.teach.odds.tiles import tile_odds

__all__ = ["Odds", "card_odds", "tile_odds"]

_HOMES = {"Odds": "odds.model", "card_odds": "odds.cards", "tile_odds": "odds.tiles"}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
