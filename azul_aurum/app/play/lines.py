"""Stepping through lines of play on the board, with nothing hidden."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.screen import Button, Close, Menu, Rows, Screen, tool
from azul_aurum.app.play.games import parts_of
from azul_aurum.core.language import _, paragraphs
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.core.protocol import Game, Move
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.coach.findings import Line, play_moves
from azul_aurum.teach.coach.games import coach_for


@dataclass(frozen=True)
class Stepping:
    line: int = 0
    step: int = 0


class Ply(NamedTuple):
    before: Game
    move: Move
    told: str


def plies(game: Game, line: Line, names: Sequence[str]) -> Iterator[Ply]:
    """The line's first move, and the later ones that are worth telling."""
    look = parts_of(game).replay
    for at, move in enumerate(map(game.read_move, line)):
        before = play_moves(game, line[:at])
        if not at or look.counts(move):
            yield Ply(before, move, look.describe(before, move, names[before.to_move or 0]))


class LinesController(Controller[Stepping]):
    """A view that steps through some lines of play from one position. `lines` are by their titles."""

    layout = "replay"
    stored = False

    def __init__(self, game: Game, lines: Mapping[str, Line], names: Sequence[str]) -> None:
        super().__init__(Stepping())
        self.game, self.lines, self.names = game, lines, names

    def show(self, state: Stepping) -> Screen:
        line, parts = list(self.lines.values())[state.line], parts_of(self.game)
        steps = list(plies(self.game, line, self.names))
        if more := state.step < len(steps):
            game, move, told = steps[state.step]
            scene = Scene(game, Overlays(highlight=parts.clicks.path(game, move)))
            coming = _("Move {number} of {count}: {what}", number=state.step + 1, count=len(steps), what=told)
        else:
            game, coming = play_moves(self.game, line), ""
            scene = coach_for(game).last_scene(steps[-1].before, game)
        happened = parts.replay.outcome(steps[state.step - 1].before, game, self.names) if state.step else ""
        titles = {str(number): title for number, title in enumerate(self.lines)}
        return Screen(
            scene_picture(scene, self.names),
            message=paragraphs(happened, coming),
            timing=Timing((self.game, line), (state.step,), names=self.names),
            context="line",
            rows=Rows(
                actions=(
                    tool(
                        "line back",
                        _("Previous move"),
                        state.step > 0,
                        on_click=lambda: Stepping(state.line, state.step - 1),
                    ),
                    tool(
                        "line next",
                        _("Next move"),
                        more,
                        primary=more,
                        on_click=lambda: Stepping(state.line, state.step + 1),
                    ),
                    Button("line close", _("Close"), primary=not more, on_click=Close),
                ),
                tools=(
                    Menu(
                        "line",
                        _("Follow"),
                        value=str(state.line),
                        options=titles,
                        on_change=lambda number: Stepping(int(number)),
                    ),
                ),
            ),
        )
