"""The positions that drills ask about. `scripts/drill_positions.py` finds them in simulated play."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("positions.json")
MILDER = "milder"
"""Used in place of a mistake's id for its milder rule, which errs in the same way but by one less."""


@cache
def _read() -> Mapping[str, Sequence[Sequence[str]]]:
    found: dict[str, list[list[str]]] = json.loads(FILE.read_bytes())
    return found


def check_up_to_date(game: str, kind: str, mistakes: Iterable[str]) -> None:
    """Fail if one of a kind's mistakes was added after the positions were found. Only a developer can see this."""
    for mistake in mistakes:
        if not stored_positions(game, kind, mistake):
            raise RuntimeError(
                f"{FILE.name} is stale: it has no {game} {kind!r} question that shows the mistake {mistake!r}. "
                "Run: python -m scripts.drill_positions"
            )


def stored_positions(game: str, kind: str, mistake: str, *despite: str) -> Sequence[Sequence[str]]:
    """Return the [position, move] pairs on which a mistake gives a wrong answer to this kind of question.

    `despite` may name another mistake that tends to hide this one, or be `MILDER`. The pairs are then those that tell
    the mistake apart from that rival.
    """
    return _read().get(" ".join([game, kind, mistake, *despite]), ())
