"""The coach's help at a table or in a replay: Hint, Review and Analyse."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from functools import partial
from typing import Protocol, TypeVar

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, tool
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.play.hints import Hintable, HintState, with_hint
from azul_aurum.app.play.position_links import LAB_LINK, AnalysisLab, open_position
from azul_aurum.app.play.review import ReviewController
from azul_aurum.app.play.table_state import PERSON
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Game
from azul_aurum.records import Record
from azul_aurum.records.games import GameKind, kind_of
from azul_aurum.teach.coach.review import open_turns

ANALYSE = "analyse"
_LAB_KEY = "analysis"


class GameState(HintState, Protocol):
    """The part of a table's or a replay's state that the coach uses."""

    @property
    def record(self) -> Record: ...

    def in_sight(self) -> tuple[Game, Collection[int]]:
        """Return the position, and the seats whose secrets are on screen."""


S = TypeVar("S", bound=GameState)


class GameController(Controller[S]):
    """Shows one game, and offers the coach's help with it. A subclass calls `with_coach`."""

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
    def hintable(self, state: S) -> Hintable:
        """Return what a hint would be about."""

    @abstractmethod
    def with_file(self, state: S, content: bytes) -> S:
        """Return the state that shows a saved game."""

    def with_coach(self, state: S, screen: Screen) -> Screen:
        """Add Hint to the game's screen, with any hint that was asked for, and put Analyse in its menu."""
        analyse = (tool(ANALYSE, _("Analyse"), on_click=partial(self._analyse, state)),) if self.lab else ()
        return with_hint(state, self.hintable(state), screen.with_rows(more=(*screen.rows.more, *analyse)))

    def opened(self, state: S, content: bytes) -> S | Open:
        if not content.startswith(LAB_LINK):
            return self.with_file(state, content)
        assert self.lab
        return open_position(self.lab, kind_of(state.record.game), content, _LAB_KEY)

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


def review_button(record: Record, seat: int | None = None) -> Button:
    """Return the button that reviews a game, beginning with the moves of a seat, or else of its first person."""
    if seat is None:
        seat = record.seats.index(PERSON) if PERSON in record.seats else 0
    return tool(
        "review", _("Review"), any(open_turns(record)), on_click=lambda: Open(ReviewController(record, seat))
    )
