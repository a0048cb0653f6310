"""Learn, teach and explore the board games Azul and Aurum.

`azul` and `aurum` are the rules, `widgets` has tables, exercises and labs, `draw` pictures, `bots` players,
`teach` questions and odds, and `classroom` forms for teachers. Each is imported on first use, so that the rules
alone load neither matplotlib nor ipywidgets. Seats, rows and lines count from 0 in Python, and from 1 in text.

>>> from azul_aurum import aurum
>>> aurum.score_side(bid=3, tricks=3).total
6
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from azul_aurum.core.lazy import on_first_use

if TYPE_CHECKING:
    from azul_aurum import aurum, azul, bots, classroom, draw, teach, widgets
    from azul_aurum.core.errors import IllegalMove, InvalidInput
    from azul_aurum.core.settings import set_language
    from azul_aurum.opening import load
    from azul_aurum.records import Record, ScoreSheet

__version__ = "3.0.0"

__all__ = [
    "IllegalMove",
    "InvalidInput",
    "Record",
    "ScoreSheet",
    "aurum",
    "azul",
    "bots",
    "classroom",
    "draw",
    "load",
    "set_language",
    "teach",
    "widgets",
]

_MODULES_BY_NAME = {
    "IllegalMove": "core.errors",
    "InvalidInput": "core.errors",
    "set_language": "core.settings",
    "Record": "records",
    "ScoreSheet": "records",
    "load": "opening",
}
__getattr__ = on_first_use(__name__, {name: _MODULES_BY_NAME.get(name, name) for name in __all__})


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if sys.modules.get("IPython"):
    import_module(f"{__name__}._ipython").register()
