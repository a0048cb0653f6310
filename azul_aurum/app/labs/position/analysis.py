"""Analyse: from a table or a replay to the position lab, and back."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Generic, Protocol, TypeVar

from azul_aurum.app.base.controller import Controller, Work
from azul_aurum.app.base.screen import Screen, Share, tool
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.static_copy import StaticSection, static_sections
from azul_aurum.app.labs.position.editor import PositionState
from azul_aurum.app.labs.position.lab import PositionLab, with_analyse
from azul_aurum.app.play.coach import CoachController, CoachState
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Game
from azul_aurum.records import Record
from azul_aurum.records.games import kind_of
from azul_aurum.teach.learning.progress import MissedWin

BACK = "back to game"
_IN_LAB = b"position "
"""Begins what a link holds if that is the lab's line, and not a saved game."""


class ShowsPosition(Protocol):
    def in_sight(self) -> tuple[Game, Collection[int]]:
        """The position, and the seats whose secrets are on screen."""


S = TypeVar("S", bound=ShowsPosition)


@dataclass(frozen=True)
class AnalysisState(Generic[S]):
    coached: CoachState[S]
    lab: PositionState | None = None


_lab_for = cache(PositionLab)


class AnalysisController(Controller[AnalysisState[S]]):
    """While the lab is open it takes the game's place, and the game waits untouched."""

    offers = ("record",)

    def __init__(self, inner: CoachController[S]) -> None:
        super().__init__(AnalysisState(inner.start))
        self.inner, self.layout = inner, inner.layout

    @property
    def record(self) -> Record:
        """The game so far."""
        return self.inner.game.record(self.state.coached.game)

    def show(self, state: AnalysisState[S]) -> Screen:
        if state.lab:
            lab, line = self._lab(state), state.lab.history.now
            screen = lab.show(state.lab).within(lambda after: replace(state, lab=after))
            return screen._replace(
                layout=screen.layout or lab.layout,
                context=f"lab {screen.context}",
                share=Share(lambda: _IN_LAB + line.encode()),
            ).with_rows(
                top=(
                    tool(
                        BACK,
                        _("Back to the game"),
                        on_click=lambda: AnalysisState(state.coached),
                        style="way-back",
                    ),
                    *screen.rows.top,
                )
            )
        screen = self.inner.show(state.coached).within(AnalysisState)
        elsewhere = state.coached.review or state.coached.stepping
        return (
            screen if elsewhere or not screen.picture else with_analyse(screen, partial(self._analyse, state))
        )

    def _analyse(self, state: AnalysisState[S]) -> AnalysisState[S]:
        return replace(state, lab=self._lab(state).starting_at(*state.coached.game.in_sight()))

    def opened(self, state: AnalysisState[S], content: bytes) -> AnalysisState[S]:
        if content.startswith(_IN_LAB):
            lab = self._lab(state)
            return replace(state, lab=lab.opened(lab.start, content.removeprefix(_IN_LAB)))
        return AnalysisState(self.inner.opened(state.coached, content))

    def value(self, state: AnalysisState[S]) -> object:
        return self.inner.game.value(state.coached.game)

    def with_value(self, state: AnalysisState[S], given: object) -> AnalysisState[S]:
        return AnalysisState(CoachState(self.inner.game.with_value(state.coached.game, given)))

    def due(self, state: AnalysisState[S]) -> Work[AnalysisState[S]] | None:
        if state.lab:
            asked = self._lab(state).due(state.lab)
            return asked.within(lambda lab: replace(state, lab=lab)) if asked else None
        work = self.inner.due(state.coached)
        return work.within(AnalysisState) if work else None

    def missed_wins(self, state: AnalysisState[S]) -> tuple[MissedWin, ...]:
        return self.inner.missed_wins(state.coached)

    def to_data(self, state: AnalysisState[S]) -> Data:
        analysis = state.lab and self._lab(state).to_data(state.lab)
        return {**self.inner.to_data(state.coached), "analysis": analysis}

    def from_data(self, data: Data) -> AnalysisState[S]:
        state = AnalysisState(self.inner.from_data(data))
        return replace(state, lab=self._lab(state).from_data(data["analysis"])) if data["analysis"] else state

    def static_sections(self) -> list[StaticSection]:
        return static_sections(self.inner)

    def _lab(self, state: AnalysisState[S]) -> PositionLab:
        return _lab_for(kind_of(self.inner.game.record(state.coached.game).game))
