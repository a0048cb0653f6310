"""Stepping through a saved game, beside its score chart."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

import ipywidgets

from azul_aurum import aurum, azul, bots
from azul_aurum.aurum import spots as aurum_spots
from azul_aurum.aurum import words as aurum_words
from azul_aurum.aurum.moves import KEEP
from azul_aurum.azul import spots as azul_spots
from azul_aurum.azul import words as azul_words
from azul_aurum.core.language import _, both, sentences, signed
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays
from azul_aurum.draw import Picture
from azul_aurum.draw.aurum import table as aurum_table
from azul_aurum.draw.charts import tick_spot
from azul_aurum.draw.pictures import panel_rows
from azul_aurum.draw.standings import score_chart
from azul_aurum.records import Record, ScoreSheet, load
from azul_aurum.records.files import FilePath
from azul_aurum.records.games import GAMES
from azul_aurum.records.loading import as_game, from_bytes
from azul_aurum.records.record import Turn
from azul_aurum.teach.lab.standings import standings
from azul_aurum.widgets.coach.widget import CoachedWidget
from azul_aurum.widgets.controls import Upload, column, flow, set_visible
from azul_aurum.widgets.saving import JSON, picture_buttons
from azul_aurum.widgets.screen import Action, Screen
from azul_aurum.widgets.standings import score_table


class Replayer:
    """After `at` moves: the position, and the move that was played from it."""

    people = ()

    def __init__(self, record: Record) -> None:
        self.open(record)

    def open(self, record: Record) -> None:
        self.record, self.turns, self.standings = record, record.turns, standings(record)
        # Most of Aurum's moves only keep a bid, and nobody wants to step through those, or count them.
        self.stops = [*(at for at, turn in enumerate(self.turns) if turn.move != KEEP), len(self.turns)]
        positions = [*(turn.before for turn in self.turns), record.game]
        self._round_starts = {tick_spot(positions[at].round): at for at in reversed(self.stops)}
        self.go_to_stop(0)

    @property
    def stop(self) -> int:
        """How many of the moves that are counted on screen have been played."""
        return bisect_left(self.stops, self.at)

    @property
    def turn(self) -> Turn | None:
        return self.turns[self.at] if self.at < len(self.turns) else None

    @property
    def game(self) -> Any:
        return self.turn.before if self.turn else self.record.game

    @property
    def names(self) -> Sequence[str]:
        return self.record.names

    @property
    def hintable(self) -> Any:
        return None if self.game.to_move is None else self.game

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), len(self.turns))

    def go_to_stop(self, stop: int) -> None:
        self.go_to(self.stops[min(max(stop, 0), len(self.stops) - 1)])

    def screen(self) -> Screen:
        overlays = _move_overlays(self.turn) if self.turn else NO_OVERLAYS
        if self.game.name == "aurum" and self.game.tricks and not self.game.trick:
            overlays = overlays.plus(aurum_spots.trick_overlays(self.game.tricks[-1])._replace(highlight=()))
        more = self.turn is not None
        return Screen(
            picture=self.picture(overlays),
            message=sentences(self._just_happened(), self._about_to_happen()),
            tone="good" if self.game.is_over else "plain",
            actions=(
                Action("first", _("Beginning"), self.stop > 0),
                Action("back", _("Previous move"), self.stop > 0),
                Action("next", _("Next move"), more, primary=True),
                Action("round", _("Next round"), more),
                Action("last", _("End"), more),
            ),
            clickable=frozenset(self._round_starts),
            sheet=score_table(self.standings),
        )

    def picture(self, overlays: Overlays) -> Picture:
        game, names = self.game, self.record.names
        if game.name == "azul":
            rows = panel_rows(game, names, overlays)
        else:
            if game.is_over and self.turns:
                # The cards stay as they lay at the last pass, with the new nuggets.
                game = self.turns[-1].before._replace(scores=game.scores)
            # Nothing is secret in a game that has been played.
            view = replace(game.view(0), bids=game.bids)
            rows = aurum_table.table_rows(view, names, open_hands=game.hands, show_hand=False)
        *above, last = filter(None, rows)
        chart = score_chart(self.standings, game.round, height=max(last[0].sketch.height, 190))
        return Picture([*above, [*last, chart]], overlays)

    def click(self, spot: str) -> None:
        self.go_to(self._round_starts[spot])

    def press(self, action: str) -> None:
        if action == "round":
            self.go_to(self._round_starts.get(tick_spot(self.game.round + 1), len(self.turns)))
        else:
            following = bisect_left(self.stops, self.at + 1)
            stops = {"first": 0, "back": self.stop - 1, "next": following, "last": len(self.stops)}
            self.go_to_stop(stops[action])

    def _just_happened(self) -> str:
        """The trick or round that led here."""
        if not self.stop:
            return ""
        game, earlier = self.game, self.turns[self.stops[self.stop - 1]]
        if game.name == "azul":
            return _round_scored(game, self.record.names) if game.round != earlier.before.round else ""
        if game.is_over or game.round != earlier.before.round:
            return sentences(*aurum_words.describe_nugget(game.last_round, self.standings.sides))
        if len(game.tricks) > len(earlier.before.tricks):
            return aurum_words.describe_trick(game.tricks[-1], self.record.names)
        return ""

    def _about_to_happen(self) -> str:
        if self.turn is None:
            stop = "" if self.game.is_over else _("The saved game stops here.")
            return sentences(stop, self.standings.verdict())
        game, move, _after = self.turn
        words: Any = azul_words if game.name == "azul" else aurum_words
        what = words.describe_move(game, move, self.record.names[game.to_move])
        count = len(self.stops) - 1
        return _("Move {number} of {count}: {what}", number=min(self.stop + 1, count), count=count, what=what)


def _round_scored(game: azul.Game, names: Sequence[str]) -> str:
    assert game.last_round
    changes = [
        _("{points} for {player}", points=signed(score.score - score.before.score), player=name)
        for name, score in zip(names, game.last_round.boards, strict=True)
    ]
    return _("Round {number} scored {changes}.", number=game.round - 1, changes=both(changes))


def _move_overlays(turn: Turn) -> Overlays:
    game, move, _after = turn
    seat = game.to_move
    if isinstance(move, azul.Move):
        lit = [azul_spots.tiles(move.factory, move.colour), azul_spots.line(move.line, seat)]
    elif isinstance(move, aurum.Move):
        lit = [aurum_spots.held(card, seat) for card in (move.card, move.gold) if card]
    else:
        lit = [azul_spots.line(move.line, seat), azul_spots.square(move.line, move.column, seat)]
    return Overlays(highlight=tuple(lit))


class Replay(CoachedWidget):
    def __init__(self, record: Record) -> None:
        super().__init__(Replayer(record))
        self.slider = self.watch(
            ipywidgets.IntSlider(description=_("Move"), readout=False), self.controller.go_to_stop
        )
        self.upload = Upload(_("Open a saved game"), self.guarded(self.open_file))
        files = flow(self.upload, self.button(_("Download game"), self.download))
        self._tools = flow(self.slider, self.coach_buttons)
        self._below = flow(self.sheet, column(files, picture_buttons(self, "replay"))).add_class("aa-toolbar")
        self.add_class("aa-steady")
        # The buttons come first: they stay put, and on a phone they stay beside the message.
        self.children = [
            flow(self.actions, self._tools, self.whose),
            self.message,
            self.stage,
            self.job,
            self.notes,
            self._below,
        ]
        self.refresh()

    def open_file(self, content: bytes) -> None:
        self.controller.open(as_game(from_bytes(content)))

    def download(self) -> None:
        record = self.controller.record
        self.stage.download(f"{record.game.name}-game.json", record.to_bytes(), JSON)

    def update(self, screen: Screen) -> None:
        super().update(screen)
        for part in (self._tools, self._below):
            set_visible(part, self.reviewer is None)
        self.slider.max = len(self.controller.stops) - 1
        self.slider.value = self.controller.stop


def replay(game: Record | FilePath) -> Replay:
    """Step through a record or a saved game's file. "azul" or "aurum" gives a sample game between bots."""
    if isinstance(game, str) and game.lower() in GAMES:
        game = _sample(game.lower())
    return Replay(as_game(game if isinstance(game, Record | ScoreSheet) else load(game)))


def _sample(name: str) -> Record:
    record, bot, rng = Record.start(GAMES[name].game.new(seed=1)), bots.make(name, "greedy"), Random(1)
    while not record.game.is_over:
        record = record.play(bot(record.game.view(record.game.to_move), rng))
    return record
