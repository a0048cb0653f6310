"""Step through a saved game, and chart its scores."""

from bisect import bisect_left
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random

from azul_aurum import bots
from azul_aurum.app.base.actions import Close, Open
from azul_aurum.app.base.controller import Controller, Work
from azul_aurum.app.base.controls import Button, Slider, Upload, tool
from azul_aurum.app.base.screen import Rows, Screen, Share, Spots
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.stored_games import GameReader, GameWriter
from azul_aurum.app.play.coach import GameController, review_button
from azul_aurum.app.play.details import DETAILS
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.hints import Hintable, current_hint, hint_work
from azul_aurum.app.play.lines import with_outcome
from azul_aurum.app.play.names import names_in
from azul_aurum.app.play.position_links import AnalysisLab
from azul_aurum.app.play.scores import game_download, score_table, warning
from azul_aurum.app.play.table_state import Hint, last_in_play
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, sentences
from azul_aurum.core.overlays import Overlays
from azul_aurum.core.protocol import Game
from azul_aurum.core.text import quoted
from azul_aurum.draw.charts import tick_spot
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.draw.standings import score_chart
from azul_aurum.records import Record
from azul_aurum.records.games import GameKind
from azul_aurum.records.loading import as_game, from_bytes
from azul_aurum.teach.lab.standings import standings


@dataclass(frozen=True)
class ReplayState:
    record: Record
    stop: int = 0
    """How many of the moves that are counted on screen have been played."""
    hint: Hint | None = None

    @cached_property
    def stops(self) -> list[int]:
        """The record's length just before each counted move, and at its end."""
        record, counts = self.record, parts_of(self.record.game).replay.counts
        moves = (record.up_to(length + 1).last_move for length in range(record.length))
        return [*(at for at, move in enumerate(moves) if move is not None and counts(move)), record.length]

    @cached_property
    def round_starts(self) -> dict[str, int]:
        """The first stop of each round, by its spot on the chart."""
        rounds = [self.record.up_to(length).game.round for length in self.stops]
        return {tick_spot(number): rounds.index(number) for number in rounds}

    @cached_property
    def so_far(self) -> Record:
        return self.record.up_to(self.stops[self.stop])

    @property
    def names(self) -> tuple[str, ...]:
        return names_in(self.record)

    def at_stop(self, stop: int) -> "ReplayState":
        return replace(self, stop=stop, hint=None)

    def with_hint(self, hint: Hint | None) -> "ReplayState":
        return replace(self, hint=hint)

    def in_sight(self) -> tuple[Game, Collection[int]]:
        return last_in_play(self.so_far), range(self.record.game.players)


def sample(kind: GameKind) -> Record:
    """Return a whole game between bots, which is the same every time."""
    record, bot, rng = Record.start(kind.game.new(seed=1)), bots.make(kind.name, "greedy"), Random(1)
    while not record.game.is_over:
        record = record.play(bot(record.game.view(record.game.to_move), rng))
    return record.with_seats(["greedy"] * record.game.players)


def _named(record: Record) -> Record:
    """Return a record whose players have the names that they have on screen."""
    return record.with_names(names_in(record))


class ReplayController(GameController[ReplayState]):
    """Shows a saved game one move at a time, with nothing hidden."""

    layout = "replay"

    def __init__(self, record: Record, lab: Callable[[GameKind], AnalysisLab] | None = None) -> None:
        super().__init__(ReplayState(record), lab)

    def hintable(self, state: ReplayState) -> Hintable:
        game: Game = state.so_far.game
        return Hintable(None if game.to_move is None else game, open_hands=True)

    def show(self, state: ReplayState) -> Screen:
        screen = self._position_screen(state)
        upload = Upload("open", _("Open a saved game"), on_change=partial(self.with_file, state))
        save = game_download("save", _("Save this game"), state.record)
        screen = screen.with_rows(
            tools=(review_button(state.record), *screen.rows.tools), more=(*screen.rows.more, upload, save)
        )
        return self.with_coach(state, screen)

    def _position_screen(self, state: ReplayState) -> Screen:
        """Return the position at the present stop, with the move that comes next and the ways to go elsewhere."""
        record, stop, count = _named(state.record), state.stop, len(state.stops) - 1
        so_far = record.up_to(state.stops[stop])
        game, parts, scores, go_to = so_far.game, parts_of(record.game), standings(record), state.at_stop
        if has_more := stop < count:
            move = record.up_to(so_far.length + 1).last_move
            marks = Overlays(highlight=parts.clicks.path(game, move))
            message = parts.replay.describe(game, move, record.names[game.to_move])
            status = _("Move {number} of {count}", number=stop + 1, count=count)
        else:
            marks = Overlays()
            message = sentences("" if game.is_over else _("The saved game stops here."), scores.headline())
            status = _("Game over") if game.is_over else _("Round {number}", number=game.round)
        next_round = state.round_starts.get(tick_spot(game.round + 1), count)
        screen = Screen(
            Picture(*parts.replay.rows(so_far, marks)),
            status=status,
            message=message,
            sheet=score_table(scores),
            timing=Timing(record.first, (stop,), names=record.names),
            share=Share(f"{game.name}-replay", link=state.record.to_bytes),
            rows=Rows(
                top=warning(record),
                answers=(
                    tool("back", _("Previous"), stop > 0, on_click=lambda: go_to(stop - 1)),
                    Slider("move", _("Move"), value=stop, most=count, on_change=go_to),
                ),
                actions=(
                    tool("next", _("Next move"), has_more, primary=True, on_click=lambda: go_to(stop + 1)),
                ),
                more=(
                    tool("round", _("Next round"), has_more, on_click=lambda: go_to(next_round)),
                    tool("first", _("Go to the beginning"), stop > 0, on_click=lambda: go_to(0)),
                    tool("last", _("Go to the end"), has_more, on_click=lambda: go_to(count)),
                    tool("scores", _("Scores"), on_click=lambda: Open(ScoresView(state))),
                ),
            ),
        )
        if not stop:
            return screen
        before = record.up_to(state.stops[stop - 1]).game
        return with_outcome(screen, parts.replay.outcome(before, game, record.names))

    def with_coach(self, state: ReplayState, screen: Screen) -> Screen:
        # A hint's details take the place of the round's.
        hint = current_hint(state, self.hintable(state))
        return super().with_coach(state, screen.without(DETAILS) if hint and hint.findings else screen)

    def due(self, state: ReplayState) -> Work[ReplayState] | None:
        return hint_work(state, self.hintable(state))

    def with_file(self, state: ReplayState, content: bytes) -> ReplayState:
        return ReplayState(as_game(from_bytes(content)))

    def value(self, state: ReplayState) -> object:
        return state.so_far.game

    def with_value(self, state: ReplayState, given: object) -> ReplayState:
        if isinstance(given, Record):
            return ReplayState(given)
        record = state.record
        lines = [str(record.up_to(length).game) for length in range(record.length + 1)]
        if str(given) not in lines:
            raise InvalidInput(
                _(
                    "Expected a position of this game, or another record, but got {value}.",
                    value=quoted(given),
                )
            )
        return replace(state, stop=bisect_left(state.stops, lines.index(str(given))))

    def to_data(self, state: ReplayState) -> Data:
        games = GameWriter()
        record = games.refer_to(state.record)
        return {"kind": "replay", "games": games.games(), "record": record, "move": state.stop}

    def from_data(self, data: Data) -> ReplayState:
        games = GameReader(data["games"], self.start.record.first)
        return ReplayState(games.record(data["record"]), int(data["move"]))


class ReplayView(ReplayController):
    """A replay that opens on top of a table whose game has ended."""

    stored = False

    def show(self, state: ReplayState) -> Screen:
        close = Button("leave replay", _("Close"), on_click=Close)
        screen = self._position_screen(state)
        return self.with_coach(state, screen.with_rows(tools=(close, *screen.rows.tools)))


class ScoresView(Controller[ReplayState]):
    """A view of a replay's scores, round by round. Choosing a round on the chart goes there."""

    layout = "review"
    stored = False

    def show(self, state: ReplayState) -> Screen:
        scores, starts = standings(_named(state.record)), state.round_starts
        picture = Picture([[score_chart(scores, state.so_far.game.round)]])
        spots = Spots(frozenset(starts), lambda spot: Close(state.at_stop(starts[spot])))
        return Screen(
            picture,
            status=_("Scores"),
            message=_("Choose a round on the chart to go there."),
            sheet=score_table(scores),
            spots=spots.drawn_in(picture),
            share=Share(f"{state.record.game.name}-scores"),
            rows=Rows(
                actions=(Button("leave scores", _("Back to the replay"), primary=True, on_click=Close),)
            ),
        )
