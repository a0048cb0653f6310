"""The Hint button of a table or a replay, and the search behind it."""

from functools import partial
from itertools import count
from typing import NamedTuple, Protocol, Self, TypeVar

from azul_aurum.app.base.controller import Progress, Work
from azul_aurum.app.base.controls import tool
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.play import notes, tutor
from azul_aurum.app.play.table_state import Hint
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Game
from azul_aurum.teach.coach.hints import can_look_deeper, find_hints


class HintState(Protocol):
    """The part of a table's or a replay's state that hints use."""

    @property
    def names(self) -> tuple[str, ...]: ...

    @property
    def hint(self) -> Hint | None: ...

    def with_hint(self, hint: Hint | None) -> Self: ...


S = TypeVar("S", bound=HintState)


class Hintable(NamedTuple):
    """What a hint would be about just now."""

    position: Game | None
    """None if nobody may see a hint."""
    open_hands: bool
    """Whether every hand is face up, so that a hint may use them all."""


def current_hint(state: HintState, about: Hintable) -> Hint | None:
    """Return the hint that was asked for, if it is for the position and the hands that are now on show."""
    hint = state.hint
    return hint if hint and (hint.position, hint.open_hands) == about else None


def toggle_hint(state: S, about: Hintable) -> S:
    """Ask for a hint, or hide the one that is on show."""
    hint = current_hint(state, about)
    if about.position is None or (hint and hint.findings):
        return state.with_hint(None)
    return state.with_hint(Hint(about.position, about.open_hands))


def with_hint(state: HintState, about: Hintable, screen: Screen) -> Screen:
    """Add the Hint button to a game's screen, with any hint that was asked for."""
    hint = current_hint(state, about)
    label = _("Hide hint") if hint and hint.findings else _("Hint")
    asking = tool("hint", label, about.position is not None, on_click=partial(toggle_hint, state, about))
    screen = screen.with_rows(tools=(*screen.rows.tools, asking))
    if not (hint and hint.findings):
        return screen
    if screen.tone == "tutor":
        # The hint takes the place of the tutor's words.
        screen = screen.without(tutor.OFF)._replace(tone="plain")
    return notes.with_hints(screen, hint.position, hint.findings, state.names, is_final=hint.is_final)


def hint_work(state: S, about: Hintable) -> Work[S] | None:
    """Return the search for a hint that has been asked for and then, while it is on show, each longer search."""
    hint = current_hint(state, about)
    if not hint or hint.is_final:
        return None
    if not hint.findings:
        return Work(hint, partial(_look, hint, 0), state.with_hint, state.with_hint(None))
    as_it_is = state.with_hint(hint._replace(is_final=True))
    return Work(
        hint, partial(_look, hint, hint.depth + 1), state.with_hint, as_it_is, visible=False, can_wait=True
    )


def _look(hint: Hint, depth: int, progress: Progress) -> Hint:
    """Return the hint after a search of this depth. A longer one is left out while others wait for the computer."""
    if depth and progress.others_waiting:
        return hint._replace(is_final=True)
    pulses = count()

    def pulse() -> None:
        # There is no telling how many pulses there will be, so the bar slows down as it fills.
        done = next(pulses)
        progress(0 if depth else done, done + 40)

    found = find_hints(hint.position, pulse, open_hands=hint.open_hands, depth=depth)
    return hint._replace(
        findings=found, depth=depth, is_final=not can_look_deeper(hint.position, found, depth)
    )
