"""Hint and Review, around a table or a replay."""

from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from azul_aurum.app import notes
from azul_aurum.app.controller import Controller, Fold, Progress, Work
from azul_aurum.app.review import LEAVE, Reviewing, ReviewState, reviewed
from azul_aurum.app.screen import Button, Screen, tool
from azul_aurum.app.table_state import PERSON
from azul_aurum.core.language import _, sentences
from azul_aurum.core.protocol import Game
from azul_aurum.records import Record
from azul_aurum.teach.coach.hints import estimate
from azul_aurum.teach.coach.review import open_turns

S = TypeVar("S")
S_in = TypeVar("S_in", contravariant=True)


class ShowsGame(Protocol[S_in]):
    def record(self, state: S_in) -> Record: ...
    def names(self, state: S_in) -> tuple[str, ...]: ...

    def hintable(self, state: S_in) -> Game | None:
        """The position, if its mover may see a hint."""


@dataclass(frozen=True)
class CoachState(Generic[S]):
    game: S
    hint: notes.Estimates | None = None
    """Empty while it is being worked out."""
    wanted: int | None = None
    """The seat whose review is being worked out."""
    review: ReviewState | None = None


class CoachController(Controller[CoachState[S]]):
    """While a review is open it takes the game's place, and the game waits untouched."""

    offers = ("record",)

    def __init__(self, inner: Controller[S], game: ShowsGame[S]) -> None:
        super().__init__(CoachState(inner.start))
        self.inner, self.game, self.first, self.layout = inner, game, inner.first, inner.layout
        self.shape = CoachState[inner.shape]  # type: ignore[name-defined]

    @property
    def record(self) -> Record:
        """The game so far."""
        return self.game.record(self.state.game)

    def show(self, state: CoachState[S]) -> Screen:
        if state.review:
            return self._reviewing(state).show(state.review)
        screen, position = self.inner.show(state.game), self.game.hintable(state.game)
        if not screen.picture:
            return screen
        record = self.game.record(state.game)
        main = (each for each in screen.tabs + screen.actions if isinstance(each, Button) and each.primary)
        buttons = (
            tool("hint", _("Hide hint") if state.hint else _("Hint"), position is not None),
            tool("review", _("Review"), any(open_turns(record)), record.game.is_over and not any(main)),
        )
        screen = screen._replace(tools=(*buttons, *screen.tools))
        if not (state.hint and position):
            return screen
        said = _("Hints are below: their reasons are facts, but their values are estimates.")
        screen = notes.with_hints(screen, position, state.hint, self.game.names(state.game))
        return screen._replace(message=sentences(screen.message, said))

    def after(self, state: CoachState[S], control: str, value: str) -> CoachState[S]:
        if control == LEAVE:
            return CoachState(state.game)
        if control == "whose":
            return replace(state, wanted=int(value))
        if state.review:
            return replace(state, review=self._reviewing(state).after(state.review, control, value))
        if control == "hint":
            return CoachState(state.game, None if state.hint else ())
        if control == "review":
            seats = self.game.record(state.game).seats
            return CoachState(state.game, wanted=seats.index(PERSON) if PERSON in seats else 0)
        return self._changed(state, self.inner.after(state.game, control, value))

    def opened(self, state: CoachState[S], content: bytes) -> CoachState[S]:
        return CoachState(self.inner.opened(state.game, content))

    def due(self, state: CoachState[S]) -> Work[CoachState[S]] | None:
        record, names = self.game.record(state.game), self.game.names(state.game)
        if (seat := state.wanted) is not None:
            return Work(
                (record.game, seat),
                lambda progress: reviewed(record, seat, names, progress),
                lambda review: CoachState(state.game, review=review),
                replace(state, wanted=None),
            )
        if state.hint == () and (position := self.game.hintable(state.game)):

            def run(progress: Progress) -> notes.Estimates:
                progress(1, 5)
                found = notes.written(estimate(notes.mover_view(position)))
                progress(4, 5)
                notes.hinted(position, found, names, self.language)
                return found

            return Work(position, run, lambda found: replace(state, hint=found), replace(state, hint=None))
        work = None if state.review else self.inner.due(state.game)
        return work.within(lambda game: self._changed(state, game)) if work else None

    def unfolded(self) -> list[Fold]:
        return self.inner.unfolded()

    def _changed(self, state: CoachState[S], game: S) -> CoachState[S]:
        """A hint is for one position, and a review under way for one record."""
        same_position = self.game.hintable(game) == self.game.hintable(state.game)
        same_record = self.game.record(game) is self.game.record(state.game)
        return CoachState(game, state.hint if same_position else None, state.wanted if same_record else None)

    def _reviewing(self, state: CoachState[S]) -> Reviewing:
        return Reviewing(self.game.record(state.game), self.game.names(state.game))
