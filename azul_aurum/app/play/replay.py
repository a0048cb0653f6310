"""Stepping through a saved game, beside its score chart."""

from bisect import bisect_left
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random

from azul_aurum import bots
from azul_aurum.app.base.controller import Work
from azul_aurum.app.base.screen import Rows, Screen, Share, Slider, Spots, Upload, tool
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.stored_games import GameReader, GameWriter
from azul_aurum.app.play.coach import AnalysisLab, GameController
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.hint_state import Hint
from azul_aurum.app.play.scores import game_download, score_table, warning
from azul_aurum.app.play.table_state import last_in_play
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, paragraphs, sentences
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

    def at_stop(self, stop: int) -> "ReplayState":
        return replace(self, stop=stop, hint=None)

    def with_hint(self, hint: Hint | None) -> "ReplayState":
        return replace(self, hint=hint)

    def in_sight(self) -> tuple[Game, Collection[int]]:
        return last_in_play(self.so_far), range(self.record.game.players)


def sample(kind: GameKind) -> Record:
    record, bot, rng = Record.start(kind.game.new(seed=1)), bots.make(kind.name, "greedy"), Random(1)
    while not record.game.is_over:
        record = record.play(bot(record.game.view(record.game.to_move), rng))
    return record.with_seats(["greedy"] * record.game.players)


class ReplayController(GameController[ReplayState]):
    layout = "replay"

    def __init__(self, record: Record, lab: Callable[[GameKind], AnalysisLab] | None = None) -> None:
        super().__init__(ReplayState(record), lab)

    def hands_open(self, state: ReplayState) -> bool:
        return True

    def hintable(self, state: ReplayState) -> Game | None:
        game: Game = state.so_far.game
        return None if game.to_move is None else game

    def show(self, state: ReplayState) -> Screen:
        record, stop, stops, so_far = state.record, state.stop, state.stops, state.so_far
        game, parts, scores, count = so_far.game, parts_of(record.game), standings(record), len(stops) - 1
        happened = (
            parts.replay.outcome(record.up_to(stops[stop - 1]).game, game, record.names) if stop else ""
        )
        if more := stop < count:
            move = record.up_to(so_far.length + 1).last_move
            marks = Overlays(highlight=parts.clicks.path(game, move))
            what = parts.replay.describe(game, move, record.names[game.to_move])
            coming = _("Move {number} of {count}: {what}", number=stop + 1, count=count, what=what)
        else:
            marks = Overlays()
            coming = sentences("" if game.is_over else _("The saved game stops here."), scores.verdict())
        rows, marks = parts.replay.rows(so_far, marks)
        *above, last = filter(None, rows)
        chart = score_chart(scores, game.round, height=max(last[0].sketch.height, 190))
        picture, starts = Picture([*above, [*last, chart]], marks), state.round_starts
        go_to = state.at_stop
        screen = Screen(
            picture,
            message=paragraphs(happened, coming),
            tone="good" if game.is_over else "plain",
            spots=Spots(frozenset(starts), lambda spot: go_to(starts[spot])).drawn_in(picture),
            sheet=score_table(scores),
            timing=Timing(record.first, (stop,), names=record.names),
            share=Share(f"{record.game.name}-replay", link=record.to_bytes),
            rows=Rows(
                top=warning(record),
                actions=(
                    tool("back", _("Previous move"), stop > 0, on_click=lambda: go_to(stop - 1)),
                    tool("next", _("Next move"), more, primary=more, on_click=lambda: go_to(stop + 1)),
                    tool(
                        "round",
                        _("Next round"),
                        more,
                        on_click=lambda: go_to(starts.get(tick_spot(game.round + 1), count)),
                    ),
                ),
                tools=(Slider("move", _("Move"), value=stop, most=count, on_change=go_to),),
                more=(
                    tool("first", _("Beginning"), stop > 0, on_click=lambda: go_to(0)),
                    tool("last", _("End"), more, on_click=lambda: go_to(count)),
                    Upload("open", _("Open a saved game"), on_change=partial(self.with_file, state)),
                    game_download("save", _("Download game"), record),
                ),
            ),
        )
        return self.with_coach(state, screen)

    def due(self, state: ReplayState) -> Work[ReplayState] | None:
        return self.hint_work(state)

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
