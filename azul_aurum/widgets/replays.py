"""Stepping through a saved game, beside its score chart."""

from dataclasses import replace
from random import Random
from typing import Any

import ipywidgets

from azul_aurum import aurum, azul, bots
from azul_aurum.aurum import spots as aurum_spots
from azul_aurum.aurum import words as aurum_words
from azul_aurum.azul import spots as azul_spots
from azul_aurum.azul import words as azul_words
from azul_aurum.core.language import _, sentences
from azul_aurum.core.overlays import NO_OVERLAYS, Overlays
from azul_aurum.draw import Picture, aurum_table
from azul_aurum.draw.charts import tick_spot
from azul_aurum.draw.pictures import panel_rows
from azul_aurum.draw.standings import score_chart
from azul_aurum.records import Record, load
from azul_aurum.records.files import FilePath
from azul_aurum.records.games import GAMES
from azul_aurum.records.loading import as_game, from_bytes
from azul_aurum.records.record import Turn
from azul_aurum.teach.lab.standings import standings
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.controls import Upload, flow
from azul_aurum.widgets.saving import JSON, picture_buttons
from azul_aurum.widgets.screen import Action, Screen
from azul_aurum.widgets.standings import score_table


class Replayer:
    """After `at` moves: the position, and the move that was played from it."""

    def __init__(self, record: Record) -> None:
        self.open(record)

    def open(self, record: Record) -> None:
        self.record, self.turns, self.standings, self.at = record, record.turns, standings(record), 0

    @property
    def turn(self) -> Turn | None:
        return self.turns[self.at] if self.at < len(self.turns) else None

    @property
    def game(self) -> Any:
        return self.turn.before if self.turn else self.record.game

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), len(self.turns))

    def screen(self) -> Screen:
        overlays = _move_overlays(self.turn) if self.turn else NO_OVERLAYS
        more = self.turn is not None
        return Screen(
            picture=self.picture(overlays),
            message=sentences(self._just_happened(), self._about_to_happen()),
            tone="good" if self.game.is_over else "plain",
            actions=(
                Action("first", _("Beginning"), self.at > 0),
                Action("back", _("Back"), self.at > 0),
                Action("next", _("Next move"), more, primary=True),
                Action("round", _("Next round"), more),
                Action("last", _("End"), more),
            ),
            clickable=frozenset(self._round_starts()),
            sheet=score_table(self.standings),
        )

    def picture(self, overlays: Overlays) -> Picture:
        game, names = self.game, self.record.names
        if game.name == "azul":
            rows = panel_rows(game, names, overlays)
        else:
            # Nothing is secret in a game that has been played.
            view = replace(game.view(0), bids=game.bids)
            rows = aurum_table.table_rows(view, names, open_hands=game.hands, show_hand=False)
        *above, last = filter(None, rows)
        chart = score_chart(self.standings, game.round, height=max(last[0].sketch.height, 190))
        return Picture([*above, [*last, chart]], overlays)

    def click(self, spot: str) -> None:
        self.go_to(self._round_starts()[spot])

    def press(self, action: str) -> None:
        end = len(self.turns)
        # Most of Aurum's moves only keep a bid, and nobody wants to step through those.
        stops = [at for at, turn in enumerate(self.turns) if str(turn.move) != "keep"]
        targets = {
            "first": 0,
            "back": max((at for at in stops if at < self.at), default=0),
            "next": min((at for at in stops if at > self.at), default=end),
            "round": self._round_starts().get(tick_spot(self.game.round + 1), end),
            "last": end,
        }
        self.go_to(targets[action])

    def _round_starts(self) -> dict[str, int]:
        positions = [*(turn.before for turn in self.turns), self.record.game]
        return {tick_spot(game.round): at for at, game in reversed(list(enumerate(positions)))}

    def _just_happened(self) -> str:
        """The trick or round that led here."""
        game = self.game
        earlier = next((turn for turn in reversed(self.turns[: self.at]) if str(turn.move) != "keep"), None)
        if earlier is None or game.name != "aurum":
            return ""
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
        return _("Move {number} of {count}: {what}", number=self.at + 1, count=len(self.turns), what=what)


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


class Replay(Widget):
    def __init__(self, record: Record) -> None:
        super().__init__(Replayer(record))
        self.slider = self.watch(
            ipywidgets.IntSlider(description=_("Move"), readout=False), self.controller.go_to
        )
        self.upload = Upload(_("Open a saved game"), self.guarded(self.open_file))
        files = flow(
            self.upload, self.button(_("Download game"), self.download), picture_buttons(self, "replay")
        )
        self.add_class("aa-steady")
        self.children = [self.message, self.stage, flow(self.actions, self.slider), self.sheet, files]
        self.refresh()

    def open_file(self, content: bytes) -> None:
        self.controller.open(as_game(from_bytes(content)))

    def download(self) -> None:
        record = self.controller.record
        self.stage.download(f"{record.game.name}-game.json", record.to_bytes(), JSON)

    def update(self, screen: Screen) -> None:
        self.slider.max = len(self.controller.turns)
        self.slider.value = self.controller.at


def replay(game: Record | FilePath) -> Replay:
    """Step through a record or a saved game's file. "azul" or "aurum" gives a sample game between bots."""
    if isinstance(game, str) and game.lower() in GAMES:
        game = _sample(game.lower())
    return Replay(game if isinstance(game, Record) else as_game(load(game)))


def _sample(name: str) -> Record:
    record, bot, rng = Record.start(GAMES[name].game.new(seed=1)), bots.make(name, "greedy"), Random(1)
    while not record.game.is_over:
        record = record.play(bot(record.game.view(record.game.to_move), rng))
    return record
