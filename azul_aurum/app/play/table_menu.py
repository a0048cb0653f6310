"""The rarely used part of a table: its score sheets and moves, its pace, and saving the game."""

from dataclasses import replace
from functools import partial

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controls import Choices, Menu, Row, Switch, tool
from azul_aurum.app.base.dialogs import open_dialog, open_form
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.scores import game_download
from azul_aurum.app.play.table_state import TableState
from azul_aurum.core.language import _
from azul_aurum.records.games import kind_of


def looking_back(state: TableState) -> Row:
    """Return the menu's items that show the game so far, or save it."""
    has_scores = state.game.last_round is not state.record.first.last_round
    return (
        tool("sheets", _("Score sheets"), has_scores, on_click=partial(_open_score_sheets, state)),
        tool("moves", _("Moves so far"), on_click=partial(_open_moves, state)),
        game_download("save", _("Save this game"), state.record),
    )


def settings(state: TableState) -> Row:
    """Return the menu's items that change how the game is shown."""
    pace = Menu(
        "pace",
        _("Speed"),
        value=state.pace,
        options={"slow": _("slow"), "normal": _("normal"), "fast": _("fast"), "instant": _("instant")},
        on_change=lambda pace: replace(state, pace=pace),
    )
    if not kind_of(state.game).secret_hands:
        return (pace,)
    open_hands = Switch(
        "open hands",
        _("Show all hands"),
        value=state.open_hands,
        shows_hand=not state.open_hands,
        on_change=lambda is_on: replace(state, open_hands=is_on, holder=None),
    )
    return pace, open_hands


def _open_moves(state: TableState) -> Open:
    moves = tuple(parts_of(state.game).table.move_list(state))
    return open_dialog(
        Screen(heading=_("Moves so far"), moves=moves, message="" if moves else _("No moves yet."))
    )


def _open_score_sheets(state: TableState) -> Open:
    turns = (turn for turn in state.record.turns if turn.after.last_round is not turn.before.last_round)
    results = {str(turn.before.round): turn.after.last_round for turn in turns}

    def show(number: str) -> Screen:
        rounds = Choices(
            "sheet", _("Round"), value=number, options={each: each for each in results}, on_change=str
        )
        sheet = parts_of(state.game).table.sheet(results[number], state.names)
        return Screen(heading=_("Score sheets"), sheet=sheet, rows=Rows(tabs=(rounds,)))

    return open_form(show, list(results)[-1])
