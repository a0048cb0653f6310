"""Hint and Review, around a table or a replay."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, Protocol, TypeVar

from azul_aurum.app.base.abilities import HasValue, OpensLinks
from azul_aurum.app.base.controller import Controller, Progress, Work
from azul_aurum.app.base.screen import Menu, Screen, tool
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.static_copy import StaticSection, static_sections
from azul_aurum.app.play import notes
from azul_aurum.app.play.lines import Lines, Stepping
from azul_aurum.app.play.review import Reviewing, ReviewState, reviewed
from azul_aurum.app.play.table_state import PERSON
from azul_aurum.core.language import _, sentences
from azul_aurum.core.protocol import Game
from azul_aurum.records import Record
from azul_aurum.teach.coach.findings import Findings
from azul_aurum.teach.coach.hints import find_hints
from azul_aurum.teach.coach.review import open_turns
from azul_aurum.teach.learning.progress import MissedWin

S = TypeVar("S")

_DUE = Findings()


class ShowsGame(HasValue[S], OpensLinks[S], Protocol[S]):
    """A table or a replay, as the coach needs it."""

    def record(self, state: S) -> Record: ...
    def names(self, state: S) -> tuple[str, ...]: ...
    def hands_open(self, state: S) -> bool: ...

    def hintable(self, state: S) -> Game | None:
        """The position, if its mover may see a hint."""


@dataclass(frozen=True)
class CoachState(Generic[S]):
    game: S
    hint: Findings | None = None
    """Empty while it is being worked out."""
    wanted: int | None = None
    """The seat whose review is being worked out."""
    review: ReviewState | None = None
    stepping: Stepping | None = None
    """Through a hint's line of play."""


def _find_hints(position: Game, names: tuple[str, ...], open_hands: bool, progress: Progress) -> Findings:
    progress(1, 5)
    found = find_hints(position, lambda: progress(2, 5), open_hands=open_hands)
    progress(4, 5)
    notes.hint_notes(position, found, names)  # Slow the first time, so that is now.
    return found


class CoachController(Controller[CoachState[S]]):
    """While a review or a line of play is open it takes the game's place, and the game waits untouched."""

    def __init__(self, inner: Controller[S], game: ShowsGame[S]) -> None:
        super().__init__(CoachState(inner.start))
        self.inner, self.game, self.layout = inner, game, inner.layout

    def show(self, state: CoachState[S]) -> Screen:
        if state.review:
            return self._review_screen(state, state.review)
        if state.stepping:
            return (
                self._lines(state)
                .show(state.stepping)
                .within(lambda stepping: replace(state, stepping=stepping))
            )
        screen = self.inner.show(state.game).within(partial(self._changed, state))
        position = self.game.hintable(state.game)
        if not screen.picture:
            return screen
        record = self.game.record(state.game)
        hint = state.hint if state.hint != _DUE else None
        asking = tool(
            "hint",
            _("Hide hint") if hint else _("Hint"),
            position is not None,
            on_click=partial(self.toggle_hint, state),
            style="everyday",
        )
        review = tool(
            "review", _("Review"), any(open_turns(record)), on_click=partial(self._ask_for_review, state)
        )
        if record.game.is_over:
            screen = screen.with_rows(tools=(*([asking] if position else []), review, *screen.rows.tools))
        else:
            screen = screen.with_rows(tools=(asking, *screen.rows.tools), more=(review, *screen.rows.more))
        if not (hint and position):
            return screen
        said = notes.certainty(position, hint, open_hands=self.game.hands_open(state.game))
        screen = notes.with_hints(
            screen, position, hint, self.game.names(state.game), lambda: replace(state, stepping=Stepping())
        )
        return screen._replace(message=sentences(screen.message, _("Hints are below."), said))

    def toggle_hint(self, state: CoachState[S]) -> CoachState[S]:
        """Ask for a hint, or hide the one that is on show."""
        return CoachState(state.game, _DUE if state.hint in (None, _DUE) else None)

    def _ask_for_review(self, state: CoachState[S]) -> CoachState[S]:
        seats = self.game.record(state.game).seats
        return CoachState(state.game, wanted=seats.index(PERSON) if PERSON in seats else 0)

    def _review_screen(self, state: CoachState[S], review: ReviewState) -> Screen:
        screen = self._reviewing(state).show(review)
        screen = screen.within(
            lambda after: replace(state, review=after) if after else CoachState(state.game)
        )
        if review.page != "overview":
            return screen
        seats = {str(seat): name for seat, name in enumerate(self.game.names(state.game))}
        whose = Menu(
            "whose",
            _("Moves of"),
            value=str(review.seat),
            options=seats,
            on_change=lambda seat: replace(state, wanted=int(seat)),
        )
        return screen.with_rows(tools=(whose,))

    def opened(self, state: CoachState[S], content: bytes) -> CoachState[S]:
        return CoachState(self.game.opened(state.game, content))

    def due(self, state: CoachState[S]) -> Work[CoachState[S]] | None:
        record, names = self.game.record(state.game), self.game.names(state.game)
        if (seat := state.wanted) is not None:
            return Work(
                (record.game, seat),
                partial(reviewed, record, seat, names),
                lambda review: CoachState(state.game, review=review),
                replace(state, wanted=None),
            )
        position, open_hands = asked = self._asked(state.game)
        if state.hint == _DUE and position:
            return Work(
                asked,
                partial(_find_hints, position, names, open_hands),
                lambda found: replace(state, hint=found),
                replace(state, hint=None),
            )
        work = None if state.review or state.stepping else self.inner.due(state.game)
        return work.within(lambda game: self._changed(state, game)) if work else None

    def missed_wins(self, state: CoachState[S]) -> tuple[MissedWin, ...]:
        record, review = self.game.record(state.game), state.review
        if not review or (record.seats and record.seats[review.seat] != PERSON):
            return ()
        return tuple(MissedWin(record.game.name, each.position, each.missed) for each in review.missed)

    def to_data(self, state: CoachState[S]) -> Data:
        """Return only the game. A hint or a review can be asked for again."""
        return self.inner.to_data(state.game)

    def from_data(self, data: Data) -> CoachState[S]:
        return CoachState(self.inner.from_data(data))

    def static_sections(self) -> list[StaticSection]:
        return static_sections(self.inner)

    def _changed(self, state: CoachState[S], game: S) -> CoachState[S]:
        """A hint is for one position, and a review under way for one record."""
        same_position = self._asked(game) == self._asked(state.game)
        same_record = self.game.record(game) is self.game.record(state.game)
        return CoachState(game, state.hint if same_position else None, state.wanted if same_record else None)

    def _asked(self, game: S) -> tuple[Game | None, bool]:
        return self.game.hintable(game), self.game.hands_open(game)

    def _lines(self, state: CoachState[S]) -> Lines:
        position = self.game.hintable(state.game)
        assert position
        assert state.hint
        return notes.hint_lines(position, state.hint, self.game.names(state.game))

    def _reviewing(self, state: CoachState[S]) -> Reviewing:
        return Reviewing(self.game.record(state.game), self.game.names(state.game))
