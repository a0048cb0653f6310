"""A game's scores as a table, for the replay and the score keeper."""

from azul_aurum.core.language import _
from azul_aurum.teach.lab.standings import Scored, Standings
from azul_aurum.widgets.screen import Sheet


def score_table(game: Standings) -> Sheet | None:
    """A row for each side and a column for each round."""
    if not game.rounds:
        return None
    titles = [str(scored.number) for scored in game.rounds]
    rows = [
        [name, *(_cell(game, scored, side) for scored in game.rounds)] for side, name in enumerate(game.sides)
    ]
    if game.ending:
        titles.append(_("Bonuses"))
        for row, bonus in zip(rows, game.ending.bonuses, strict=True):
            row.append(f"+{bonus.total}")
    if game.ending or game.game == "aurum":
        titles.append(_("Total") if game.ending else _("Nuggets"))
        for row, total in zip(rows, game.totals, strict=True):
            row.append(str(total))
    return Sheet((_("Round"), *titles), tuple(map(tuple, rows)), game.winners)


def _cell(game: Standings, scored: Scored, side: int) -> str:
    if game.game == "azul":
        return str(scored.result.scores[side])
    points = scored.result.points[side]
    return _("{points} (nugget)", points=points) if side in scored.result.winners else str(points)
