"""A table's view: its extra controls, and the task that lets bots move."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

import ipywidgets

from azul_aurum import aurum, azul
from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, game_titles
from azul_aurum.core.text import instance_of, one_of
from azul_aurum.records import Record
from azul_aurum.records.games import GAMES
from azul_aurum.records.loading import as_game, from_bytes
from azul_aurum.widgets import markup
from azul_aurum.widgets.coach.widget import CoachedWidget
from azul_aurum.widgets.controls import ActionBar, Upload, flow, set_visible
from azul_aurum.widgets.screen import Screen
from azul_aurum.widgets.tables.aurum import AurumTable
from azul_aurum.widgets.tables.azul import AzulTable
from azul_aurum.widgets.tables.controller import PERSON, Seat, Table, check_seats
from azul_aurum.widgets.tables.setup import Setup

PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.35, "instant": 0.0}
"""Seconds a beat."""


class TableWidget(CoachedWidget):
    controller: Table

    def __init__(self, table: Table, pace: str) -> None:
        super().__init__(table)
        self._bots_running = False
        self._open: str | None = None
        paces = {"slow": _("slow"), "normal": _("normal"), "fast": _("fast"), "instant": _("instant")}
        self.pace = ipywidgets.Dropdown(
            description=_("Bots"),
            options=[(label, name) for name, label in paces.items()],
            value=one_of(pace, PACES),
        )
        self.setup = Setup(self, table, lambda: self._toggle("setup"))
        self.moves = ipywidgets.HTML()
        example = "BBYW/YYRW/BYWW/BYRW/BKKW" if table.game.name == "azul" else "B1 B7 C2 … / C3 P5 … / …"
        self.deal = ipywidgets.Text(
            description=_("The deal"), placeholder=example, layout={"flex": "1 1 280px"}
        )
        self._dealing = flow(self.deal, self.button(_("Deal"), self._deal, primary=True))
        self.history = ActionBar(self.press)
        tools = [
            self.button(_("New game…"), lambda: self._toggle("setup")),
            self.button(_("Moves"), lambda: self._toggle("moves")),
            self.button(_("Save"), self._save),
            Upload(_("Open…"), self.guarded(self.upload)),
            self.pace,
        ]
        if isinstance(table, AurumTable):
            switch = ipywidgets.Checkbox(table.open_hands, description=_("Show all hands"), indent=False)
            tools.append(self.watch(switch, lambda on: setattr(table, "open_hands", on)))
        self._tools = flow(self.coach_buttons, self.history), flow(*tools)
        bar = flow(self.actions, self.whose, *self._tools).add_class("aa-table-bar")
        self.add_class("aa-steady").add_class("aa-table")
        self.children = [
            self.message,
            self.stage,
            bar,
            self.job,
            self.notes,
            self._dealing,
            self.sheet,
            self.setup,
            self.moves,
        ]
        self.refresh()

    @property
    def record(self) -> Record:
        """The game so far."""
        return self.controller.record

    def upload(self, content: bytes) -> None:
        table, record = self.controller, as_game(from_bytes(content))
        if record.game.name != table.game.name:
            raise InvalidInput(
                _(
                    "That file is a game of {game}. Open it at that game's table.",
                    game=game_titles()[record.game.name],
                )
            )
        table.start(record, (*table.seats, *("greedy",) * record.game.players)[: record.game.players])

    def update(self, screen: Screen) -> None:
        super().update(screen)
        table, playing = self.controller, self.reviewer is None
        self._open = self._open if playing else None
        for tools in self._tools:
            set_visible(tools, playing)
        self.history.show(table.history_actions())
        set_visible(self.setup, self._open == "setup")
        set_visible(self._dealing, playing and table.game.needs_deal and not table.paused)
        if self._open != "moves":
            self.moves.value = ""
        elif items := "".join(f"<li>{markup.literal(move)}</li>" for move in table.move_list()):
            self.moves.value = markup.wrap(f'<ol tabindex="0">{items}</ol>', "aa-moves")
        else:
            self.moves.value = markup.block(_("No moves yet."))

    def settled(self) -> None:
        if self.controller.bot_due and not self._bots_running:
            self._bots_running = True
            self.spawn(self._let_bots_move())

    async def _let_bots_move(self) -> None:
        try:
            while think := self._next_thought():
                await self._bot_turn(*think)
        except BaseException:
            # Or the redraw that reports the failure would ask the same bot again.
            self.controller.held, self._bots_running = True, False
            raise

    def _next_thought(self) -> tuple[int, Any] | None:
        with self._lock:
            self._bots_running = self.controller.bot_due
            return (self.controller.version, self.controller.bot_thought()) if self._bots_running else None

    async def _bot_turn(self, version: int, think: Any) -> None:
        table, beat, began = self.controller, PACES[self.pace.value], time.monotonic()
        move = await asyncio.to_thread(think)
        before, announced = table.showtime(move)
        await asyncio.sleep(before * beat - (time.monotonic() - began))
        if announced * beat:
            with self.guard():
                if table.version == version:
                    table.coming = move
            await asyncio.sleep(announced * beat)
        with self.guard():
            if table.version == version:
                # Stays held if the move fails, so that it is not tried for ever.
                table.held = True
                table.play(move)
                table.held = False

    def _toggle(self, part: str) -> None:
        self._open = None if self._open == part else part
        if self._open == "setup":
            self.setup.fill()

    def _deal(self) -> None:
        self.controller.deal(self.deal.value)
        self.deal.value = ""

    def _save(self) -> None:
        self.stage.download(f"{self.record.game.name}-game.json", self.record.to_bytes(), "application/json")


def azul_table(
    seats: Sequence[Seat] = (PERSON, "greedy"),
    *,
    names: Sequence[str] | None = None,
    seed: int | None = None,
    rules: azul.Rules | None = None,
    start: azul.Game | Record | str | None = None,
    pace: str = "normal",
) -> TableWidget:
    """A game of Azul. Each seat is "person", a bot's name or a bot; `start` is a position or record to go on from."""
    seed = seed_or_random(seed)
    return TableWidget(AzulTable(_record("azul", seats, names, seed, rules, start), seats, seed), pace)


def aurum_table(
    seats: Sequence[Seat] = (PERSON, "greedy", "greedy", "greedy"),
    *,
    names: Sequence[str] | None = None,
    seed: int | None = None,
    rules: aurum.Rules | None = None,
    start: aurum.Game | Record | str | None = None,
    pace: str = "normal",
    open_hands: bool = False,
) -> TableWidget:
    """A match of Aurum, set up as `azul_table` is. `open_hands` lays every hand face up."""
    seed = seed_or_random(seed)
    table = AurumTable(_record("aurum", seats, names, seed, rules, start), seats, seed)
    table.open_hands = bool(open_hands)
    return TableWidget(table, pace)


def _record(
    name: str, seats: Sequence[Seat], names: Sequence[str] | None, seed: int, rules: Any, start: Any
) -> Record:
    kind = GAMES[name].game
    if start is None:
        start = kind.new(len(check_seats(seats)), seed, rules=rules)
    elif rules is not None:
        raise InvalidInput(_("A position brings its own rules, so give start or rules, not both."))
    if isinstance(start, str):
        start = kind.parse(start, seed=seed)
    record = start if isinstance(start, Record) else Record.start(start)
    instance_of(record.game, kind, f"{name}.Game")
    return record if names is None else record.with_names(names)
