"""Reading what versions 1.0 and 2.0 wrote, when Aurum's `team_gold` was "bid" unless something named it."""

import re
from collections.abc import Mapping

from azul_aurum.aurum.notation import read_pieces
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.text import tidy

_OLD_DEFAULTS = {"aurum": {"team_gold": "bid"}}


def upgrade_position(text: str) -> str:
    """Return notation from version 2.0 or earlier, rewritten so that it means the same today.

    A whole Aurum position, or the position lab's, gains `team_gold=bid` unless it names that option. Any other
    text comes back unchanged: Azul's, a single trick, a round's result, or one that cannot be read.
    """
    problems = Problems()
    try:
        read_pieces(text, problems, "played", "cards")
        problems.check()
    except InvalidInput:
        return text
    return _with_options(text, _OLD_DEFAULTS["aurum"]) if "|" in tidy(text) else text


def unnamed_options(data: Mapping[str, object], game: str) -> Mapping[str, str]:
    """Return the options that a saved game or sheet means by leaving them out, where today's defaults differ.

    Data with no format number was stored inside something else. It is either old, or names every option.
    """
    return _OLD_DEFAULTS.get(game, {}) if float(str(data.get("format", 1))) < 2 else {}


def start_position(data: Mapping[str, object], game: str) -> str:
    """Return the position that a saved game starts from, in today's notation."""
    return _with_options(tidy(data["start"]), unnamed_options(data, game))


def _with_options(text: str, options: Mapping[str, str]) -> str:
    """Return a position with each of the options that it does not name already."""
    missing = [name for name in options if not re.search(rf"{name.upper()}\s*=", tidy(text))]
    return " ".join([*(f"{name}={options[name]}" for name in missing), text]) if text else text
