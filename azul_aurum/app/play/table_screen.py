"""What a game's screen has at any table, whether it is on one device or shared."""

from collections.abc import Hashable

from azul_aurum.app.base.screen import Screen
from azul_aurum.app.play import turns, tutor
from azul_aurum.app.play.bot_turns import PACES
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.hints import Hintable
from azul_aurum.app.play.table_state import TableState
from azul_aurum.draw.motion.moves import Timing

_ROOM_IN_A_ROW = 4
"""How many buttons fit under the board on a phone. The main button counts as two, and the menu's is elsewhere."""


def show(state: TableState, choose: tutor.Choose, *, story: Hashable) -> Screen:
    """Return the game's own screen or the tutor's, with its place in the game.

    `story` tells one game from another. The screen's context changes only with what the tutor is saying.
    """
    screen, speech = tutor.show(state, choose), tutor.speech_at(state)
    said = speech.tip.keys if speech.tip and speech.waits else bool(speech.own_score)
    countdown = None if speech.waits else turns.pause_seconds(state)
    step = state.record.length, -state.history.now.pauses
    timing = Timing(hash(story), step, PACES[state.pace], state.names, countdown or 0)
    return screen._replace(
        context=str(said),
        # The picture of a score to work out is not of the table, so nothing moves into it.
        timing=None if speech.own_score else timing,
    )


def hintable(state: TableState) -> Hintable:
    """Return what a hint would be about. It names cards, so it waits until the device has been passed."""
    is_busy = state.paused or tutor.speech_at(state).waits
    return Hintable(
        None if is_busy else parts_of(state.game).table.position_to_choose(state), state.open_hands
    )


def fitted_to_a_phone(screen: Screen) -> Screen:
    """Leave out the menu's disabled items. If the buttons do not fit, leave out a disabled Hint, and then move
    Undo to the menu.
    """
    controls = screen.controls()
    if _is_crowded(screen) and "hint" in controls and not controls["hint"].enabled:
        screen = screen.without("hint")
    if _is_crowded(screen) and "undo" in controls:
        screen = screen.without("undo")
        screen = screen.with_rows(more=(controls["undo"], *screen.rows.more))
    return screen.with_rows(more=tuple(item for item in screen.rows.more if item.enabled))


def _is_crowded(screen: Screen) -> bool:
    return len(screen.rows.tools) + len(screen.rows.actions) + screen.has_main_button > _ROOM_IN_A_ROW
