"""The list of games to continue. Someone who had games at several of release 2.0's tables finds them all here."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.play.setup import player_labels
from azul_aurum.app.play.table_data import read_table, write_table
from azul_aurum.app.play.table_state import PERSON, TableState
from azul_aurum.core.language import _, listed, ngettext, paragraphs


def show(state: TableState, start: TableState, open_lab: Callable[[Data], Open]) -> Screen:
    """Return the list. New game leads to the `start` of the table, and `open_lab` opens a stored position."""
    snapshots = _all_games(state)

    def go_to(chosen: TableState, place: int | None) -> TableState:
        others = tuple(text for at, text in enumerate(snapshots) if at != place)
        return replace(chosen, other_games=others, choosing_game=False)

    buttons = []
    for place, snapshot in enumerate(map(json.loads, snapshots)):
        if snapshot["kind"] == "table":
            table = read_table(snapshot, None)
            buttons.append(Button(f"game {place}", _label(table), on_click=partial(go_to, table, place)))
        else:
            label = _("A position that you were analysing")
            buttons.append(Button(f"game {place}", label, on_click=partial(open_lab, snapshot)))
    new = Button("new", _("New game"), primary=True, on_click=partial(go_to, start, None))
    return Screen(
        status=_("Your games"),
        heading=_("Choose a game to continue."),
        layout="setup",
        context="other games",
        rows=Rows(answers=tuple(buttons), actions=(new,)),
    )


def _all_games(state: TableState) -> tuple[str, ...]:
    """Return the snapshot of the game on the table, if there is one, and then those of the others."""
    if state.set_up and state.set_up.is_first:
        return state.other_games
    return json.dumps(write_table(replace(state, other_games=(), choosing_game=False))), *state.other_games


def _label(table: TableState) -> str:
    """Say who is playing a game, and how far it has got."""
    labels, record = player_labels(), table.record
    players = [
        name if who == PERSON or given else labels.get(who, who)
        for name, given, who in zip(table.names, record.given_names, record.seats, strict=True)
    ]
    progress = ngettext(
        "Round {round}, after {n} move",
        "Round {round}, after {n} moves",
        len(record.turns),
        round=table.game.round,
    )
    return paragraphs(listed(players), _("Game over") if table.game.is_over else progress)
