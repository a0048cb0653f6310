"""Aurum's standings: each round's points, and the nuggets that they won."""

from azul_aurum.aurum import words
from azul_aurum.aurum.rules import NUGGETS_TO_WIN
from azul_aurum.aurum.scoring import RoundResult, match_winners
from azul_aurum.core.language import _, both, ngettext, sentences
from azul_aurum.records import Record, ScoreSheet
from azul_aurum.teach.lab.aurum.round import side_items
from azul_aurum.teach.lab.items import Item
from azul_aurum.teach.lab.standings.model import Standings, scores_of


class AurumStandings(Standings):
    @property
    def winners(self) -> tuple[int, ...]:
        return match_winners(self.totals)

    def items(self, index: int) -> list[list[Item]]:
        scores = self.rounds[index].result.sides
        return [side_items(side, name) for side, name in zip(scores, self.sides, strict=True)]

    def remarks(self, index: int) -> list[str]:
        """Say who took the round's nugget, and why."""
        result = self.rounds[index].result
        other = words.describe_other_nugget(result, self.sides)
        return words.describe_nugget(result, self.sides) + ([other] if other else [])

    def _story(self) -> str:
        if len(self.winners) > 1 or not self.rounds:
            return self._latest_round()
        (winner,) = self.winners
        side, last = self.sides[winner], self.rounds[-1].result
        *earlier, _last = (each.number for each in self.rounds if winner in each.result.winners)
        if not earlier:
            opening = ""
        elif earlier[0] == self.rounds[0].number and len(self.rounds) == NUGGETS_TO_WIN:
            opening = _("{side} won every round.", side=side)
        elif earlier[0] == self.rounds[0].number:
            opening = _("{side} took the first nugget, and then had to wait for another.", side=side)
        else:
            opening = _("{side} fell behind, and came back in round {number}.", side=side, number=earlier[0])
        return sentences(
            opening, _how_won(last, winner) if last.decided_by == "points" else self._latest_round()
        )

    def _latest_round(self) -> str:
        return sentences(*words.describe_nugget(self.rounds[-1].result, self.sides)) if self.rounds else ""

    def _won(self) -> str:
        winners = [self.sides[side] for side in self.winners]
        if len(winners) == 1:
            return _("The match goes to {side}, with {n} nuggets.", side=winners[0], n=NUGGETS_TO_WIN)
        return _("{sides} have {n} nuggets each and share the win.", sides=both(winners), n=NUGGETS_TO_WIN)

    def _ahead(self, sides: str, total: int) -> str:
        return ngettext(
            "In the lead: {sides}, with {n} nugget.",
            "In the lead: {sides}, with {n} nuggets.",
            total,
            sides=sides,
        )

    def _columns(self) -> list[list[str]]:
        columns = [[str(scored.number), *_cells(scored.result)] for scored in self.rounds]
        return [*columns, [_("Nuggets"), *map(str, self.totals)]]


def _how_won(result: RoundResult, winner: int) -> str:
    """Say what brought most of the points that won the last round."""
    score, (best, second, *_rest) = result.sides[winner], sorted(result.points, reverse=True)
    if score.gold_points > score.bid_points:
        return _("Gold won the last round, {best} to {second}.", best=best, second=second)
    if score.exact:
        return _(
            "An exact bid of {bid} won the last round, {best} to {second}.",
            bid=score.bid,
            best=best,
            second=second,
        )
    return _(
        "Beating a bid of {bid} won the last round, {best} to {second}.",
        bid=score.bid,
        best=best,
        second=second,
    )


def _cells(result: RoundResult) -> list[str]:
    return [
        _("{points} (nugget)", points=points) if side in result.winners else str(points)
        for side, points in enumerate(result.points)
    ]


def read_standings(opened: Record | ScoreSheet) -> Standings:
    sides = tuple(words.side_names(opened.names))
    return AurumStandings("aurum", sides, *scores_of(opened, len(sides)))
