"""A table's state with its hint."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from azul_aurum.app.play import table_state
from azul_aurum.core.protocol import Game
from azul_aurum.teach.coach.findings import Findings


class Hint(NamedTuple):
    """A hint that was asked for. It is shown only with the same position and the same hands in sight."""

    position: Game
    open_hands: bool
    findings: Findings | None = None
    """None while it is being worked out."""


@dataclass(frozen=True)
class TableState(table_state.TableState):
    hint: Hint | None = None

    def with_hint(self, hint: Hint | None) -> "TableState":
        return replace(self, hint=hint)
