"""What both games' standings have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, NamedTuple

from azul_aurum.azul.scoring import Result
from azul_aurum.core.language import _, both
from azul_aurum.records import Record, ScoreSheet
from azul_aurum.teach.lab.items import Item


class Scored(NamedTuple):
    number: int
    result: Any
    """The game's own `RoundResult`."""
    totals: tuple[int, ...]
    """By side: Azul's points, with bonuses once over, or Aurum's nuggets."""


@dataclass(frozen=True)
class Standings(ABC):
    game: str
    sides: tuple[str, ...]
    start: tuple[int, ...]
    rounds: tuple[Scored, ...]
    ending: Result | None = None
    """Azul's bonuses and tie-break."""

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rounds[-1].totals if self.rounds else self.start

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """Sides."""

    @abstractmethod
    def items(self, index: int) -> list[list[Item]]:
        """By side, one round's items and then its total."""

    def remarks(self, index: int) -> list[str]:
        """What a round's items leave unsaid."""
        return []

    def verdict(self) -> str:
        """Who has won, or who is ahead."""
        if self.winners:
            return self._won()
        if not self.rounds:
            return _("No round has been scored yet.")
        top = max(self.totals)
        return self._ahead(
            both(name for side, name in enumerate(self.sides) if self.totals[side] == top), top
        )

    def table(self) -> list[list[str]]:
        """A header, then a row for each side, with a column for each round. Empty before any round."""
        columns = [[_("Round"), *self.sides], *self._columns()]
        return [list(row) for row in zip(*columns, strict=True)] if self.rounds else []

    @abstractmethod
    def _won(self) -> str: ...

    @abstractmethod
    def _ahead(self, sides: str, total: int) -> str: ...

    @abstractmethod
    def _columns(self) -> list[list[str]]:
        """Each is a title, then a cell for each side."""


def scores_of(opened: Record | ScoreSheet, sides: int) -> tuple[tuple[int, ...], tuple[Scored, ...]]:
    """The totals at the start, and each finished round."""
    if isinstance(opened, ScoreSheet):
        scored = zip(opened.results, opened.totals, strict=True)
        return (0,) * sides, tuple(Scored(number, *pair) for number, pair in enumerate(scored, 1))
    return opened.first.scores[:sides], tuple(
        Scored(turn.before.round, turn.after.last_round, turn.after.scores[:sides])
        for turn in opened.turns
        if turn.ends_round
    )
