"""Work out the identity of a widget from its call as written in a notebook, without running the notebook."""

import json
from functools import lru_cache

from azul_aurum.app.course.outline import WidgetCall
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.widgets import calls
from azul_aurum.widgets.hosting import Host, using_host

_MADE_QUICKLY = (
    *("walk", "predict", "ask", "challenge", "drill", "ready", "azul_table", "aurum_table", "puzzles"),
    *("azul_lab", "trick_lab", "round_lab", "position_lab", "score_keeper", "rules", "play", "past_games"),
)
"""The calls that are safe to make here. The others may read a file or play whole games."""


def identity_of(call: WidgetCall) -> str:
    """Return a widget's identity, or "" if only running its cell would tell."""
    if call.name not in _MADE_QUICKLY:
        return ""
    return _identity_when_made(json.dumps([call.name, call.arguments, call.keywords]))


@lru_cache(maxsize=1024)
def _identity_when_made(call: str) -> str:
    """Make a widget from a call's plain values, only to learn its identity. None of the cell's code is run."""
    name, arguments, keywords = json.loads(call)
    try:
        with using_host(Host(lambda _controller, identity: identity)):
            return str(getattr(calls, name)(*arguments, **keywords))
    except (InvalidInput, IllegalMove, TypeError):
        return ""
