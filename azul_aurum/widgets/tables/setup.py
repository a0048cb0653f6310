"""The form for a new game: who sits where, and the options."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from random import SystemRandom
from typing import Any

import ipywidgets

from azul_aurum.aurum.rules import OVERBID, SIDES
from azul_aurum.aurum.words import overbid_name
from azul_aurum.azul.rules import FACTORIES
from azul_aurum.bots.matches import bot_name
from azul_aurum.bots.players import NAMES
from azul_aurum.core.chance import pick
from azul_aurum.core.language import _, player_name
from azul_aurum.records import Record
from azul_aurum.records.games import GAMES
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.controls import flow, set_visible
from azul_aurum.widgets.tables.controller import PERSON, Seat, Table

_MOST_PLAYERS = 4
_ANYONE = -1


def bot_labels() -> dict[str, str]:
    labels = {"random": _("Bot: random"), "greedy": _("Bot: greedy"), "strong": _("Bot: strong")}
    return {name: labels[name] for name in NAMES}


def _options(game: str) -> dict[str, tuple[str, list[tuple[str, Any]]]]:
    """By field of the game's Rules: a title and the choices."""
    if game == "azul":
        return {
            "wall": (_("Wall"), [(_("coloured"), "coloured"), (_("grey: you choose the column"), "grey")])
        }
    return {
        "overbid": (_("Beating the bid scores"), [(overbid_name(rule), rule) for rule in OVERBID]),
        "team_gold": (
            _("Gold lets partners"),
            [(_("change each other's bid"), "bid"), (_("trade a card"), "trade")],
        ),
        "starting_gold": (_("Each round starts with"), [(_("a gold 0 each"), True), (_("no gold"), False)]),
    }


class Setup(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, widget: Widget, table: Table, on_done: Callable[[], None]) -> None:
        self._table, self._on_done, game = table, on_done, table.game.name
        own_bots = [(bot_name(who), who) for who in dict.fromkeys(table.seats) if callable(who)]
        kinds = [(_("Person"), PERSON), *((label, name) for name, label in bot_labels().items()), *own_bots]
        self.players = ipywidgets.Dropdown(
            description=_("Players"), options=list(FACTORIES if game == "azul" else SIDES)
        )
        self.names = [
            ipywidgets.Text(description=player_name(seat), placeholder=_("Name"))
            for seat in range(_MOST_PLAYERS)
        ]
        self.seats = [
            ipywidgets.Dropdown(description=_("played by"), options=kinds, value="greedy")
            for _name in self.names
        ]
        self.first = ipywidgets.Dropdown(description=_("First to play"))
        self.rules = {
            name: ipywidgets.Dropdown(description=title, options=choices)
            for name, (title, choices) in _options(game).items()
        }
        self.manual = ipywidgets.Checkbox(
            description=_("Type in each deal, to copy a real table"), indent=False
        )
        self._rows = [flow(*pair) for pair in zip(self.names, self.seats, strict=True)]
        self._keep = widget.button(_("Keep this game, with these names and seats"), self.keep)
        buttons = flow(
            widget.button(_("Start the new game"), self.start, primary=True),
            self._keep,
            widget.button(_("Cancel"), on_done),
        )
        super().__init__(
            [flow(self.players, self.first), *self._rows, flow(*self.rules.values()), self.manual, buttons]
        )
        self.add_class("aa-card")
        widget.watch(self.players, lambda _count: self._fit())

    def fill(self) -> None:
        """Show the game that is being played."""
        game = self._table.game
        self.players.value, self.manual.value = game.players, game.manual
        for seat, (name, who) in enumerate(
            zip(self._table.record.given_names, self._table.seats, strict=True)
        ):
            self.names[seat].value, self.seats[seat].value = name, who
        for name, value in asdict(game.rules).items():
            self.rules[name].value = value
        self._fit()

    def start(self) -> None:
        kind, players = GAMES[self._table.game.name], self.players.value
        first = pick(range(players), SystemRandom()) if self.first.value == _ANYONE else self.first.value
        rules = kind.rules(**{name: choice.value for name, choice in self.rules.items()})
        game = kind.new(players, None, first, rules, manual=self.manual.value)
        self._table.start(Record.start(game, names=self._names()), self._seats())
        self._on_done()

    def keep(self) -> None:
        self._table.reseat(self._seats(), self._names())
        self._on_done()

    def _names(self) -> list[str]:
        return [box.value.strip() for box in self.names[: self.players.value]]

    def _seats(self) -> Sequence[Seat]:
        return [choice.value for choice in self.seats[: self.players.value]]

    def _fit(self) -> None:
        players, first = self.players.value, self.first.value
        for seat, row in enumerate(self._rows):
            set_visible(row, seat < players)
        self.first.options = [
            *((player_name(seat), seat) for seat in range(players)),
            (_("chosen at random"), _ANYONE),
        ]
        self.first.value = first if first is not None and first < players else 0
        self._keep.disabled = players != self._table.game.players
