"""Step through lines of play on the board, with nothing hidden."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from azul_aurum.app.base.actions import Close
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Choices, tool
from azul_aurum.app.base.screen import Note, Rows, Screen
from azul_aurum.app.play.details import with_details
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.position_links import share_position
from azul_aurum.core.language import _, sentences
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.core.protocol import Game, Move
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.findings import Line, play_moves
from azul_aurum.teach.coach.games import coach_for


@dataclass(frozen=True)
class LinesState:
    line: int = 0
    """Which of the lines is on show."""
    step: int = 0
    """How many of its moves have been played."""


class DescribedMove(NamedTuple):
    before: Game
    move: Move
    sentence: str


def described_moves(game: Game, line: Line, names: Sequence[str]) -> Iterator[DescribedMove]:
    """Yield a line's first move, and those later ones that are worth showing."""
    look = parts_of(game).replay
    for at, move in enumerate(map(game.read_move, line)):
        before = play_moves(game, line[:at])
        if not at or look.counts(move):
            yield DescribedMove(before, move, look.describe(before, move, names[before.to_move or 0]))


def with_outcome(screen: Screen, outcome: str) -> Screen:
    """Begin the message with the first line of what has just happened. Any further lines become its details."""
    first, *rest = outcome.splitlines() or [""]
    screen = screen._replace(message=sentences(first, screen.message))
    if not rest:
        return screen
    return with_details(screen._replace(notes=(Note(_("Scores"), "", "", tuple(rest)),)), first)


class LinesController(Controller[LinesState]):
    """A view that steps through some lines of play from one position. `lines` maps a title to each."""

    layout = "replay"
    stored = False

    def __init__(self, game: Game, lines: Mapping[str, Line], names: Sequence[str]) -> None:
        super().__init__(LinesState())
        self.game, self.lines, self.names = game, lines, names

    def show(self, state: LinesState) -> Screen:
        line, parts = list(self.lines.values())[state.line], parts_of(self.game)
        steps = list(described_moves(self.game, line, self.names))
        if has_more := state.step < len(steps):
            game, move, message = steps[state.step]
            scene = Scene(game, Overlays(highlight=parts.clicks.path(game, move)))
            status = _("Move {number} of {count}", number=state.step + 1, count=len(steps))
        else:
            game, message, status = play_moves(self.game, line), "", _("The round's end")
            scene = coach_for(game).last_scene(steps[-1].before, game)
        # Aurum's table keeps one seat at the bottom. Azul's shows the board of whoever is moving.
        focus = self.game.to_move if kind_of(self.game).secret_hands else None
        which = Choices(
            "line",
            _("Follow"),
            value=str(state.line),
            options={str(number): title for number, title in enumerate(self.lines)},
            on_change=lambda number: LinesState(int(number)),
        )
        previous = tool(
            "line back",
            _("Previous"),
            state.step > 0,
            on_click=lambda: LinesState(state.line, state.step - 1),
        )
        onward = tool(
            "line next",
            _("Next move"),
            has_more,
            primary=True,
            on_click=lambda: LinesState(state.line, state.step + 1),
        )
        screen = Screen(
            scene_picture(scene, self.names, focus),
            status=status,
            message=message,
            timing=Timing((self.game, line), (state.step,), names=self.names),
            share=share_position(game),
            context="line",
            rows=Rows(
                answers=(which,) if len(self.lines) > 1 else (),
                tools=(Button("line close", _("Close"), on_click=Close),),
                actions=(previous, onward),
            ),
        )
        if not state.step:
            return screen
        return with_outcome(screen, parts.replay.outcome(steps[state.step - 1].before, game, self.names))
