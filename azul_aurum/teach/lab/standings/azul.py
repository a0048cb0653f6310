"""Azul's standings: running points, then the bonuses."""

from azul_aurum.azul import Game, words
from azul_aurum.azul.scoring import Result, RoundScore
from azul_aurum.core.language import _, both, mid_sentence, ngettext, sentences, signed
from azul_aurum.records import Record, ScoreSheet, azul_sheet
from azul_aurum.teach.lab.items import Item
from azul_aurum.teach.lab.standings.model import Standings, scores_of


class AzulStandings(Standings):
    @property
    def winners(self) -> tuple[int, ...]:
        return self.ending.winners if self.ending else ()

    def items(self, index: int) -> list[list[Item]]:
        boards = self.rounds[index].result.boards
        ending = self.ending if index == len(self.rounds) - 1 else None
        return [_items(score, seat, self.sides[seat], ending) for seat, score in enumerate(boards)]

    def _story(self) -> str:
        assert self.ending
        if len(self.ending.tied) > 1:
            return words.describe_winners(self.ending, self.sides)
        (winner,) = self.winners
        best, second, *_rest = sorted(self.totals, reverse=True)
        return sentences(
            self._turning_point(winner), _("It ended {best} to {second}.", best=best, second=second)
        )

    def _turning_point(self, winner: int) -> str:
        """Say when the winner took the lead for good, and how."""
        assert self.ending
        player, scores = self.sides[winner], [each.result.scores for each in self.rounds]
        races = [(each[winner], max(each[:winner] + each[winner + 1 :])) for each in scores]
        not_ahead = [index for index, (own, other) in enumerate(races) if own <= other]
        if not not_ahead:
            return _("{player} led after every round.", player=player)
        index = not_ahead[-1]
        own, other = races[index]
        if index == len(races) - 1:
            bonuses = both(name for name, _points in words.bonus_items(self.ending.bonuses[winner]))
            if own == other:
                return _(
                    "{player} drew level at {own}, and won with {bonuses}.",
                    player=player,
                    own=own,
                    bonuses=bonuses,
                )
            return _(
                "{player} trailed {own} to {other}, and won with {bonuses}.",
                player=player,
                own=own,
                other=other,
                bonuses=bonuses,
            )
        number, points = self.rounds[index + 1].number, signed(races[index + 1][0] - own)
        if own == other:
            return _(
                "{player} drew level at {own}, and went ahead with {points} in round {number}.",
                player=player,
                own=own,
                points=points,
                number=number,
            )
        return _(
            "{player} trailed {own} to {other}, and went ahead with {points} in round {number}.",
            player=player,
            own=own,
            other=other,
            points=points,
            number=number,
        )

    def _latest_round(self) -> str:
        if not self.rounds:
            return ""
        gains = [board.score - board.before.score for board in self.rounds[-1].result.boards]
        if (most := max(gains)) <= 0:
            return _("Nobody gained any points in this round.")
        players = both(
            mid_sentence(name) for name, gain in zip(self.sides, gains, strict=True) if gain == most
        )
        return _(
            "The best score in this round was {points}, by {players}.", points=signed(most), players=players
        )

    def _won(self) -> str:
        assert self.ending
        if len(self.ending.tied) == 1:
            return words.describe_winners(self.ending, self.sides)
        winners = both(mid_sentence(self.sides[seat]) for seat in self.winners)
        return _("The game goes to {winners}.", winners=winners)

    def _ahead(self, sides: str, total: int) -> str:
        return ngettext(
            "In the lead: {sides}, with {n} point.",
            "In the lead: {sides}, with {n} points.",
            total,
            sides=sides,
        )

    def _columns(self) -> list[list[str]]:
        columns = [[str(scored.number), *map(str, scored.result.scores)] for scored in self.rounds]
        if self.ending:
            columns.append([_("Bonuses"), *(signed(bonus.total) for bonus in self.ending.bonuses)])
            columns.append([_("Total"), *map(str, self.totals)])
        return columns


def _items(score: RoundScore, seat: int, name: str, ending: Result | None) -> list[Item]:
    points = [tile.points for tile in score.tiles]
    bonus = ending.bonuses[seat] if ending else None
    return [
        Item("wall", _("Wall"), sum(points), " + ".join(map(str, points)) if len(points) > 1 else ""),
        Item("floor", _("Floor"), score.floor),
        Item("stop", _("Stop at 0"), score.forgiven),
        Item(
            "bonus", _("Bonuses"), bonus.total if bonus else 0, words.describe_bonus(bonus) if bonus else ""
        ),
        Item("total", name, ending.scores[seat] if ending else score.score, is_total=True),
    ]


def read_standings(opened: Record | ScoreSheet) -> Standings:
    if isinstance(opened, ScoreSheet):
        ending = azul_sheet.ending(opened.results)
    else:
        assert isinstance(opened.game, Game)
        ending = opened.game.result
    return AzulStandings("azul", opened.names, *scores_of(opened, len(opened.names)), ending)
