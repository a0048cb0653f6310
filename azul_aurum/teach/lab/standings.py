"""A whole game's scores, round by round, whether it was played here or at a real table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from azul_aurum.aurum import words as aurum_words
from azul_aurum.aurum.rules import NUGGETS_TO_WIN
from azul_aurum.aurum.scoring import match_winners
from azul_aurum.azul import words as azul_words
from azul_aurum.azul.scoring import Result, RoundScore
from azul_aurum.core.language import _, both, ngettext, sentences
from azul_aurum.records import Record, ScoreSheet, azul_sheet
from azul_aurum.teach.lab.aurum.round import side_items
from azul_aurum.teach.lab.items import Item


class Scored(NamedTuple):
    number: int
    result: Any
    totals: tuple[int, ...]
    """By side: Azul's points, with bonuses once over, or Aurum's nuggets."""


class Standings(NamedTuple):
    game: str
    sides: tuple[str, ...]
    start: tuple[int, ...]
    rounds: tuple[Scored, ...]
    ending: Result | None
    """Azul's bonuses and tie-break."""

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rounds[-1].totals if self.rounds else self.start

    @property
    def winners(self) -> tuple[int, ...]:
        """Sides."""
        if self.game == "aurum":
            return match_winners(self.totals)
        return self.ending.winners if self.ending else ()

    def items(self, index: int) -> list[list[Item]]:
        """By side, one round's items and then its total."""
        result = self.rounds[index].result
        if self.game == "aurum":
            return [side_items(side, name) for side, name in zip(result.sides, self.sides, strict=True)]
        ending = self.ending if index == len(self.rounds) - 1 else None
        return [
            _azul_items(score, seat, self.sides[seat], ending) for seat, score in enumerate(result.boards)
        ]

    def remarks(self, index: int) -> list[str]:
        """Who took a round's nugget, and why."""
        if self.game != "aurum":
            return []
        result = self.rounds[index].result
        other = aurum_words.describe_other_nugget(result, self.sides)
        return aurum_words.describe_nugget(result, self.sides) + [other] * bool(other)

    def verdict(self) -> str:
        """Who has won, or who is ahead."""
        if self.ending:
            return sentences(
                azul_words.describe_ending(self.ending), azul_words.describe_winners(self.ending, self.sides)
            )
        if winners := [self.sides[side] for side in self.winners]:
            if len(winners) == 1:
                return _("The match goes to {side}, with {n} nuggets.", side=winners[0], n=NUGGETS_TO_WIN)
            return _(
                "{sides} have {n} nuggets each and share the win.", sides=both(winners), n=NUGGETS_TO_WIN
            )
        return (
            _ahead(self.game, self.sides, self.totals) if self.rounds else _("No round has been scored yet.")
        )


def standings(opened: Record | ScoreSheet) -> Standings:
    if isinstance(opened, ScoreSheet):
        scored = zip(opened.results, opened.totals, strict=True)
        return Standings(
            opened.name,
            opened.sides,
            (0,) * len(opened.sides),
            tuple(Scored(number, *pair) for number, pair in enumerate(scored, 1)),
            azul_sheet.ending(opened.results) if opened.name == "azul" else None,
        )
    is_azul = opened.game.name == "azul"
    sides = opened.names if is_azul else tuple(aurum_words.side_names(opened.names))
    rounds = tuple(
        Scored(before.round, after.last_round, after.scores[: len(sides)])
        for before, _move, after in opened.turns
        if after.is_over or after.round != before.round
    )
    start = opened.first.scores[: len(sides)]
    return Standings(opened.game.name, sides, start, rounds, opened.game.result if is_azul else None)


def _azul_items(score: RoundScore, seat: int, name: str, ending: Result | None) -> list[Item]:
    points = [tile.points for tile in score.tiles]
    bonus = ending.bonuses[seat] if ending else None
    return [
        Item("wall", _("Wall"), sum(points), " + ".join(map(str, points)) if len(points) > 1 else ""),
        Item("floor", _("Floor"), score.floor),
        Item("stop", _("Stop at 0"), score.forgiven),
        Item("bonus", _("Bonuses"), bonus.total, azul_words.describe_bonus(bonus))
        if bonus
        else Item("bonus", _("Bonuses"), 0),
        Item("total", name, ending.scores[seat] if ending else score.score, is_total=True),
    ]


def _ahead(game: str, sides: Sequence[str], totals: Sequence[int]) -> str:
    top = max(totals)
    ahead = [name for name, total in zip(sides, totals, strict=True) if total == top]
    if game == "aurum":
        return ngettext(
            "In front, on {n} nugget: {sides}.", "In front, on {n} nuggets: {sides}.", top, sides=both(ahead)
        )
    return ngettext(
        "In front, on {n} point: {sides}.", "In front, on {n} points: {sides}.", top, sides=both(ahead)
    )
