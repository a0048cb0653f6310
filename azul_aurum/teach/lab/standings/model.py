"""What both games' standings have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, NamedTuple

from azul_aurum.azul.scoring import Result
from azul_aurum.core.language import _, both, sentences
from azul_aurum.records import Record, ScoreSheet
from azul_aurum.teach.lab.items import Item


class ScoredRound(NamedTuple):
    """One finished round, with the running totals after it."""

    number: int
    result: Any
    """The game's own `RoundResult`."""
    totals: tuple[int, ...]
    """Each side's total: Azul's points, with bonuses once the game is over, or Aurum's nuggets."""


@dataclass(frozen=True)
class Standings(ABC):
    """The scores of a whole game, round by round. Each game has a subclass."""

    game: str
    sides: tuple[str, ...]
    start: tuple[int, ...]
    rounds: tuple[ScoredRound, ...]
    ending: Result | None = None
    """Azul's bonuses and tie-break."""

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rounds[-1].totals if self.rounds else self.start

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """The indexes of the winning sides. It is empty until the game is over."""

    @abstractmethod
    def items(self, index: int) -> list[list[Item]]:
        """Return each side's items for one round, ending with its total."""

    def remarks(self, index: int) -> list[str]:
        """Return sentences about a round that its items leave unsaid."""
        return []

    def headline(self) -> str:
        """Say in one short sentence who has won, or who is ahead."""
        if self.winners:
            return self._won()
        if not self.rounds:
            return _("No round has been scored yet.")
        top = max(self.totals)
        leaders = [name for name, total in zip(self.sides, self.totals, strict=True) if total == top]
        return (
            _("The scores are level.") if len(leaders) == len(self.sides) else self._ahead(both(leaders), top)
        )

    def reason(self) -> str:
        """Tell the story of a finished game or, before its end, say what decided the latest round. It may be ""."""
        return self._story() if self.winners else self._latest_round()

    def verdict(self) -> str:
        """Say who has won and why, or else who is ahead."""
        return sentences(self.headline(), self.reason() if self.winners else "")

    def table(self) -> list[list[str]]:
        """Return a header and then a row for each side, with a column for each round. It is empty before any round."""
        columns = [[_("Round"), *self.sides], *self._columns()]
        return [list(row) for row in zip(*columns, strict=True)] if self.rounds else []

    @abstractmethod
    def _story(self) -> str:
        """Say in two or three sentences how the game was won, from the scores alone."""

    @abstractmethod
    def _latest_round(self) -> str: ...

    @abstractmethod
    def _won(self) -> str: ...

    @abstractmethod
    def _ahead(self, sides: str, total: int) -> str: ...

    @abstractmethod
    def _columns(self) -> list[list[str]]:
        """Return the table's columns after the first. Each is a title, and then a cell for each side."""


def scores_of(opened: Record | ScoreSheet, sides: int) -> tuple[tuple[int, ...], tuple[ScoredRound, ...]]:
    """Return each side's total at the start, and each finished round."""
    if isinstance(opened, ScoreSheet):
        scored = zip(opened.results, opened.totals, strict=True)
        return (0,) * sides, tuple(ScoredRound(number, *pair) for number, pair in enumerate(scored, 1))
    return opened.first.scores[:sides], tuple(
        ScoredRound(turn.before.round, turn.after.last_round, turn.after.scores[:sides])
        for turn in opened.turns
        if turn.ends_round
    )
