"""Tables, exercises and labs for a notebook. End a cell with a call to show its widget.

Each has a state of its own. That of a table or a lab is its `value`, to read, set, `observe` or `link`.

>>> lab = widgets.azul_lab("lines=B/./././.")
>>> lab.observe(lambda change: print(azul.score_round(change.new).score), "value")
>>> lab.value = "lines=B/WW/././."
3
"""

from azul_aurum.app.course.contents import identify_widgets_with as _identify_widgets_with
from azul_aurum.widgets.calls import (
    ask,
    aurum_table,
    azul_lab,
    azul_table,
    challenge,
    drill,
    front_page,
    match,
    odds,
    past_games,
    play,
    position_lab,
    predict,
    puzzles,
    ready,
    replay,
    report,
    round_lab,
    rules,
    score_keeper,
    trick_lab,
    walk,
)
from azul_aurum.widgets.written_calls import identity_of as _identity_of

_identify_widgets_with(_identity_of)

__all__ = [
    "ask",
    "aurum_table",
    "azul_lab",
    "azul_table",
    "challenge",
    "drill",
    "front_page",
    "match",
    "odds",
    "past_games",
    "play",
    "position_lab",
    "predict",
    "puzzles",
    "ready",
    "replay",
    "report",
    "round_lab",
    "rules",
    "score_keeper",
    "trick_lab",
    "walk",
]


def __dir__() -> list[str]:
    return __all__
