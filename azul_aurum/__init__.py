"""Learn, teach and explore the board games Azul and Aurum.

Everything is imported on first use, so that the rules alone load neither matplotlib nor ipywidgets.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from azul_aurum import aurum, azul, bots, draw, teach, widgets
    from azul_aurum.core.errors import IllegalMove, InvalidInput
    from azul_aurum.core.language import set_language
    from azul_aurum.records import Record, ScoreSheet, load

__all__ = [
    "IllegalMove",
    "InvalidInput",
    "Record",
    "ScoreSheet",
    "aurum",
    "azul",
    "bots",
    "draw",
    "load",
    "set_language",
    "teach",
    "widgets",
]

_HOMES = {
    "IllegalMove": "core.errors",
    "InvalidInput": "core.errors",
    "set_language": "core.language",
    "Record": "records",
    "ScoreSheet": "records",
    "load": "records",
}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)


if "IPython" in sys.modules:
    import_module(f"{__name__}._ipython").register()
