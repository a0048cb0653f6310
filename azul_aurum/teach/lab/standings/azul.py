"""Azul's standings: running points, then the bonuses."""

from azul_aurum.azul import Game, words
from azul_aurum.azul.scoring import Result, RoundScore
from azul_aurum.core.language import _, ngettext, sentences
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

    def _won(self) -> str:
        assert self.ending
        return sentences(words.describe_ending(self.ending), words.describe_winners(self.ending, self.sides))

    def _ahead(self, sides: str, total: int) -> str:
        return ngettext(
            "In front, on {n} point: {sides}.", "In front, on {n} points: {sides}.", total, sides=sides
        )

    def _columns(self) -> list[list[str]]:
        columns = [[str(scored.number), *map(str, scored.result.scores)] for scored in self.rounds]
        if self.ending:
            columns.append([_("Bonuses"), *(f"+{bonus.total}" for bonus in self.ending.bonuses)])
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
