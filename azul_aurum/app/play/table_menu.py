"""The rarely used part of a table: its score sheets and moves, its pace, and saving the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from azul_aurum.app.base.actions import File, Open
from azul_aurum.app.base.controls import Choices, Download, Menu, Row, Switch, tool
from azul_aurum.app.base.dialogs import open_dialog, open_form
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.play import tutor
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.scores import game_download
from azul_aurum.app.play.table_state import TableState
from azul_aurum.core.language import _
from azul_aurum.records.files import encode
from azul_aurum.records.games import kind_of


def game_items(state: TableState) -> Row:
    """Return the menu's items that are about the game on the table, at a shared table too."""
    has_scores = state.game.last_round is not state.record.first.last_round
    return (
        tool("sheets", _("Score sheets"), has_scores, on_click=partial(_open_score_sheets, state)),
        tool("moves", _("Moves so far"), on_click=partial(_open_moves, state)),
        _finished_rounds(state)
        if state.is_shared
        else game_download("save", _("Save this game"), state.record),
        *([tutor_switch(state)] if state.people_here else []),
    )


def tutor_switch(state: TableState) -> Switch:
    return tutor.switch(state.tutor, lambda changed: replace(state, tutor=changed))


def _finished_rounds(state: TableState) -> Download:
    """Return the button that saves a shared game. It leaves out the round under way, whose deal is secret."""

    def make() -> File:
        data: dict[str, Any] = state.record.to_data()
        rounds = data["rounds"] if state.game.is_over else data["rounds"][:-1]
        return File(f"{state.game.name}-game.json", encode({**data, "rounds": rounds}))

    has_one = state.game.last_round is not state.record.first.last_round
    return Download("save", _("Save the finished rounds"), has_one, make=make)


def settings(state: TableState) -> Row:
    """Return the menu's items that change how the game is shown."""
    pace = pace_menu(state.pace, lambda chosen: replace(state, pace=chosen))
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


def pace_menu(pace: str, on_change: Callable[[str], Any]) -> Menu:
    options = {"slow": _("slow"), "normal": _("normal"), "fast": _("fast"), "instant": _("instant")}
    return Menu("pace", _("Speed"), value=pace, options=options, on_change=on_change)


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
