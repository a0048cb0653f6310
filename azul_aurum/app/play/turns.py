"""Make a move at a table, with the moves and pauses that follow from it."""

from dataclasses import replace

from azul_aurum.app.base.controller import Work
from azul_aurum.app.play.bot_turns import PACES
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.table_state import TableState
from azul_aurum.core.chance import secret_seed
from azul_aurum.core.protocol import Move


def play(state: TableState, move: Move, *, step: bool = False) -> TableState:
    """Make a move. With `step` it is undone by itself, and otherwise together with what came before."""
    parts, record = parts_of(state.game), state.record.play(move)
    if state.is_shared and record.game.round != state.game.round:
        record = record.with_seed(secret_seed())
    moment = replace(state.history.now, record=record, pauses=parts.table.pauses(record))
    history = state.history.then(moment) if step else state.history.amended(moment)
    after = replace(state, history=history, picked=(), raised="", bot_move="", hint=None)
    return play_forced_moves(parts.between_tricks.after_move(state, after) if parts.between_tricks else after)


def play_forced_moves(state: TableState) -> TableState:
    """Make any moves that people are not asked about, such as keeping a bid."""
    move = parts_of(state.game).table.automatic_move(state) if state.person_to_move else None
    return play(state, move) if move else state


def pause_seconds(state: TableState) -> float | None:
    """Return how long the present pause lasts, or None unless there is one that ends by itself."""
    between_tricks = parts_of(state.game).between_tricks
    return between_tricks.pause_seconds(state, PACES[state.pace]) if between_tricks else None


def timed_pause(state: TableState) -> Work[TableState] | None:
    """Return the wait that ends a pause by itself, if one is running."""
    between_tricks, seconds = parts_of(state.game).between_tricks, pause_seconds(state)
    if not between_tricks or seconds is None:
        return None
    return Work(
        (state.game, "pause"),
        None,
        lambda _nothing: play_forced_moves(between_tricks.end_pause(state)),
        between_tricks.hold_pause(state),
        visible=False,
        seconds=lambda _nothing: seconds,
    )
