"""The score keeper's list of past games."""

from dataclasses import replace
from functools import partial

from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controls import tool
from azul_aurum.app.base.dialogs import open_dialog
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.labs.keeper.state import MOST_PAST, KeeperState, Page, ScoredGame
from azul_aurum.core.language import _, both, labelled, listed
from azul_aurum.teach.lab.standings import standings


def open_past_games(state: KeeperState) -> Open:
    def choose(game: ScoredGame) -> Close:
        return Close(replace(state.with_game(game), page=Page.GAME))

    games = tuple(
        tool(f"game {game.number}", _summary(game), on_click=partial(choose, game)) for game in state.past
    )
    message = _("Choose a game to see it, or to go on with it. The latest {most} are kept.", most=MOST_PAST)
    return open_dialog(Screen(heading=_("Past games"), message=message, rows=Rows(answers=games)))


def _summary(game: ScoredGame) -> str:
    scores = standings(game.sheet)
    totals = [labelled(name, total) for name, total in zip(scores.sides, scores.totals, strict=True)]
    winners = both(scores.sides[side] for side in scores.winners)
    outcome = _("Won by {winners}", winners=winners) if winners else _("Not finished")
    return " · ".join(filter(None, (game.day, outcome, listed(totals))))
