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

    def reason(self) -> str:
        if not self.ending:
            return self._best_of_latest_round()
        why_over = words.describe_ending(self.ending)
        if len(self.ending.tied) > 1:
            return sentences(why_over, words.describe_winners(self.ending, self.sides))
        first, second, *_rest = sorted(range(len(self.sides)), key=lambda seat: -self.totals[seat])
        lead, runner_up = self.totals[first] - self.totals[second], mid_sentence(self.sides[second])
        bonus = self.ending.bonuses[first]
        return sentences(
            _("That is {lead} more than {player}.", lead=lead, player=runner_up),
            words.describe_bonus(bonus) if bonus.total else "",
            why_over,
        )

    def _best_of_latest_round(self) -> str:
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
