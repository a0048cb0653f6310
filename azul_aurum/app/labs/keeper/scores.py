"""The score keeper's page of scores, between rounds and at the end of a game."""

from dataclasses import replace
from functools import partial

from azul_aurum.app.base.controls import Button, Menu
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.labs.keeper.set_up import start_new_game
from azul_aurum.app.labs.keeper.state import KeeperState
from azul_aurum.app.play.scores import score_table
from azul_aurum.core.language import _, ngettext, sentences
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.standings import score_chart, table_panel
from azul_aurum.records import ScoreSheet
from azul_aurum.teach.lab.standings import standings

_CHART_HEIGHT = 190


def scores_page(state: KeeperState) -> Screen:
    sheet = state.game.sheet
    scores, finished = standings(sheet), len(sheet.results)
    if sheet.is_over:
        status = _("Final scores")
        main = Button("new", _("Play again"), primary=True, on_click=partial(start_new_game, state))
    else:
        status = _("After round {number}", number=finished)
        main = Button(
            "next round", _("Next round"), primary=True, on_click=partial(_open_round, state, finished)
        )
    rounds = {str(index): _("Round {number}", number=index + 1) for index in range(finished)}
    correct = Menu(
        "correct",
        _("Correct a round"),
        value="",
        options={"": _("Choose…"), **rounds},
        on_change=lambda index: _open_round(state, int(index)) if index else state,
    )
    return Screen(
        Picture([[score_chart(scores, None, height=_CHART_HEIGHT)]]),
        status=status,
        heading=scores.headline(),
        message=sentences(scores.reason(), _uncounted_rounds(sheet)),
        sheet=score_table(scores),
        rows=Rows(answers=(correct,), actions=(main,)),
    )


def scores_picture(sheet: ScoreSheet) -> Picture:
    """Return the picture to share, which has no page around it to give the totals and the winner."""
    scores = standings(sheet)
    table = table_panel(scores.table(), scores.winners, scores.verdict(), sheet.names)
    return Picture([[table], [score_chart(scores, None)]])


def _open_round(state: KeeperState, index: int) -> KeeperState:
    return state.looking_at(replace(state.game, open_round=index, open_side=0))


def _uncounted_rounds(sheet: ScoreSheet) -> str:
    if not (count := len(sheet.entries) - len(sheet.results)):
        return ""
    return ngettext(
        "{n} later round is kept, but does not count.", "{n} later rounds are kept, but do not count.", count
    )
