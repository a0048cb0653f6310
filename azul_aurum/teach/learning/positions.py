"""Positions from real play, as `scripts/drill_positions.py` found them."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("positions.json")
MILDER = "milder"
"""Stands for a mistake's id, in the rule that errs as it does but by less."""


@cache
def _read() -> Mapping[str, Sequence[Sequence[str]]]:
    found: dict[str, list[list[str]]] = json.loads(FILE.read_bytes())
    return found


def stored(game: str, kind: str, mistake: str, *despite: str) -> Sequence[Sequence[str]]:
    """[position, move] pairs that show a mistake: `despite` another that tends to hide it, or its `MILDER` rule."""
    return _read().get(" ".join([game, kind, mistake, *despite]), ())
