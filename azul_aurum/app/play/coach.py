"""The coach's help at a table or in a replay: Hint, Review and Analyse."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, Protocol, Self, TypeVar

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controller import Controller, Progress, Work
from azul_aurum.app.base.controls import Button, tool
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.play import notes
from azul_aurum.app.play.names import names_in
from azul_aurum.app.play.review import ReviewController
from azul_aurum.app.play.table_state import PERSON, Hint
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Game
from azul_aurum.records import Record
from azul_aurum.records.games import GameKind, kind_of
from azul_aurum.teach.coach.findings import Findings
from azul_aurum.teach.coach.hints import find_hints
from azul_aurum.teach.coach.review import open_turns

ANALYSE = "analyse"
LAB_LINK = b"position "
"""Begins what a link holds if that is the analysis lab's position, and not a saved game."""
_LAB_KEY = "analysis"


class GameState(Protocol):
    """The part of a table's or a replay's state that the coach uses."""

    @property
    def record(self) -> Record: ...

    @property
    def hint(self) -> Hint | None: ...

    def with_hint(self, hint: Hint | None) -> Self: ...

    def in_sight(self) -> tuple[Game, Collection[int]]:
        """Return the position, and the seats whose secrets are on screen."""


class AnalysisLab(Protocol):
    """The position lab, as Analyse opens it. It is in `app/labs`, which this folder does not import."""

    def at_position(self, game: Game, seats: Collection[int]) -> Controller[Any]:
        """Return the lab, set to as much of a position as those seats may see."""

    def at_link(self, content: bytes) -> Controller[Any]: ...

    def at_snapshot(self, snapshot: Data) -> Controller[Any]: ...


S = TypeVar("S", bound=GameState)


class GameController(Controller[S]):
    """Shows one game, and offers the coach's help with it. A subclass calls `with_coach` and `hint_work`."""

    offers = ("record",)

    def __init__(self, start: S, lab: Callable[[GameKind], AnalysisLab] | None) -> None:
        """`lab` makes the view that Analyse opens. Without it there is no Analyse."""
        super().__init__(start)
        self.lab = lab

    @property
    def record(self) -> Record:
        """The game so far."""
        return self.state.record

    @abstractmethod
    def hintable(self, state: S) -> Game | None:
        """Return the position, if the player to move may see a hint."""

    @abstractmethod
    def hands_open(self, state: S) -> bool:
        """Return whether every hand is face up, so that a hint may use them all."""

    @abstractmethod
    def with_file(self, state: S, content: bytes) -> S:
        """Return the state that shows a saved game."""

    def with_coach(self, state: S, screen: Screen) -> Screen:
        """Add Hint to the game's screen, with any hint that was asked for, and put Analyse in its menu."""
        hint = self.hint(state)
        asking = tool(
            "hint",
            _("Hide hint") if hint and hint.findings else _("Hint"),
            self.hintable(state) is not None,
            on_click=partial(self.toggle_hint, state),
        )
        analyse = (tool(ANALYSE, _("Analyse"), on_click=partial(self._analyse, state)),) if self.lab else ()
        screen = screen.with_rows(tools=(*screen.rows.tools, asking), more=(*screen.rows.more, *analyse))
        if not (hint and hint.findings):
            return screen
        return notes.with_hints(screen, hint.position, hint.findings, names_in(state.record))

    def hint(self, state: S) -> Hint | None:
        """Return the hint that was asked for, if it is for the position and the hands that are now on show."""
        hint = state.hint
        is_current = hint and (hint.position, hint.open_hands) == (
            self.hintable(state),
            self.hands_open(state),
        )
        return hint if is_current else None

    def toggle_hint(self, state: S) -> S:
        """Ask for a hint, or hide the one that is on show."""
        hint, position = self.hint(state), self.hintable(state)
        if position is None or (hint and hint.findings):
            return state.with_hint(None)
        return state.with_hint(Hint(position, self.hands_open(state)))

    def hint_work(self, state: S) -> Work[S] | None:
        """Return the search for a hint that has been asked for."""
        hint = self.hint(state)
        if not hint or hint.findings:
            return None
        return Work(
            hint,
            partial(_find_hints, hint.position, names_in(state.record), hint.open_hands),
            lambda found: state.with_hint(hint._replace(findings=found)),
            state.with_hint(None),
        )

    def opened(self, state: S, content: bytes) -> S | Open:
        if not content.startswith(LAB_LINK):
            return self.with_file(state, content)
        return Open(self._lab_for(state).at_link(content.removeprefix(LAB_LINK)), stored_as=_LAB_KEY)

    def reopened(self, snapshot: Data) -> Open | None:
        if not snapshot.get(_LAB_KEY):
            return None
        return self.open_stored_lab(self.from_data(snapshot), snapshot[_LAB_KEY])

    def open_stored_lab(self, state: S, snapshot: Data) -> Open:
        return Open(self._lab_for(state).at_snapshot(snapshot), stored_as=_LAB_KEY)

    def _analyse(self, state: S) -> Open:
        return Open(self._lab_for(state).at_position(*state.in_sight()), stored_as=_LAB_KEY)

    def _lab_for(self, state: S) -> AnalysisLab:
        assert self.lab
        return self.lab(kind_of(state.record.game))


def review_button(record: Record) -> Button:
    """Return the button that reviews a game, beginning with the moves of its first person."""
    seat = record.seats.index(PERSON) if PERSON in record.seats else 0
    return tool(
        "review", _("Review"), any(open_turns(record)), on_click=lambda: Open(ReviewController(record, seat))
    )


def _find_hints(position: Game, names: tuple[str, ...], open_hands: bool, progress: Progress) -> Findings:
    progress(1, 5)
    found = find_hints(position, lambda: progress(2, 5), open_hands=open_hands)
    progress(4, 5)
    # This is slow the first time, so do it now, away from the screen.
    notes.hint_notes(position, found, names)
    return found
