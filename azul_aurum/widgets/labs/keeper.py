"""Keeping score at a real table."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import ipywidgets

from azul_aurum.aurum.rules import SIDES
from azul_aurum.azul.rules import FACTORIES
from azul_aurum.core.language import _, ngettext, player_name, sentences
from azul_aurum.draw import Picture
from azul_aurum.draw.standings import score_chart
from azul_aurum.records import Record, ScoreSheet
from azul_aurum.records.loading import as_sheet, from_bytes
from azul_aurum.teach.lab.standings import standings
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.controls import ActionBar, Upload, column, flow, set_visible
from azul_aurum.widgets.labs.aurum_round import overbid_menu
from azul_aurum.widgets.labs.base import UNDO_STEPS, Field
from azul_aurum.widgets.labs.keeper_pads import PADS
from azul_aurum.widgets.saving import JSON, picture_buttons
from azul_aurum.widgets.screen import Action, Screen
from azul_aurum.widgets.standings import score_table

_PLAYERS = {"azul": tuple(FACTORIES), "aurum": tuple(SIDES)}


class _State(NamedTuple):
    sheet: ScoreSheet
    open_round: int
    draft: tuple[Any, ...] | None = None
    """The coming round as entered so far. It counts once it is finished."""


class Keeper:
    """A click on a finished round corrects the sheet at once."""

    def __init__(self, sheet: ScoreSheet) -> None:
        self.state = _opened(sheet)
        self.earlier: deque[_State] = deque(maxlen=UNDO_STEPS)
        self.note = ""

    @property
    def sheet(self) -> ScoreSheet:
        return self.state.sheet

    def open(self, sheet: ScoreSheet) -> None:
        had_entries = self.sheet.entries or self.state.draft
        self._change(_opened(sheet))
        self.note = _("Undo brings back the sheet that you had before.") if had_entries else ""

    def set_name(self, seat: int, name: str) -> None:
        """Names are not a step to undo, so the states before get the new one too."""
        old = self.sheet.given_names
        names = [*old[:seat], name, *old[seat + 1 :]]

        def renamed(state: _State) -> _State:
            is_same_table = state.sheet.given_names == old
            return state._replace(sheet=state.sheet.with_names(names)) if is_same_table else state

        self.state = renamed(self.state)
        self.earlier = deque(map(renamed, self.earlier), maxlen=UNDO_STEPS)

    def start_again(self, *, players: int | None = None, **options: str) -> None:
        sheet = self.sheet
        names = (*sheet.given_names, "", "")[: players or sheet.players]
        self.open(ScoreSheet.new(sheet.name, names=names, rules=replace(sheet.rules, **options)))

    def set_overbid(self, rule: str) -> None:
        """The same entries are scored again."""
        sheet = replace(self.sheet, rules=replace(self.sheet.rules, overbid=rule)).with_rounds(
            self.sheet.written()
        )
        self._change(_settled(self.state._replace(sheet=sheet)))

    def tabs(self) -> list[Action]:
        count = len(self.sheet.results) + (not self.sheet.is_over)
        return [
            Action(
                f"round {index}",
                _("Round {number}", number=index + 1),
                primary=index == self.state.open_round,
            )
            for index in range(count)
        ]

    def click(self, spot: str) -> None:
        sheet, index, _draft = self.state
        entries = PADS[sheet.name].click(self._with_draft(), index, spot)
        changed = sheet.with_entries(entries, index)
        is_draft = index == len(sheet.results)
        self._change(
            self.state._replace(draft=entries) if is_draft else _settled(self.state._replace(sheet=changed))
        )

    def press(self, action: str) -> None:
        self.note = ""
        if action == "finish":
            self._change(_opened(self._with_draft()))
        elif action == "undo" and self.earlier:
            self.state = self.earlier.pop()
        elif action == "new":
            self.start_again()
        elif action == "latest":
            self.state = self.state._replace(open_round=len(self.tabs()) - 1)
        elif action.startswith("round "):
            self.state = self.state._replace(open_round=int(action.split()[1]))

    def screen(self) -> Screen:
        sheet, index, draft = self.state
        pad, shown, game = PADS[sheet.name], self._with_draft(), standings(sheet)
        is_draft, is_latest = index == len(sheet.results), index == len(self.tabs()) - 1
        panels = pad.panels(shown, index, untouched=is_draft and not draft)
        advice = pad.advice(shown, index, untouched=is_draft and not draft)
        if is_draft:
            message = sentences(game.verdict() if game.rounds and not draft else "", advice)
            first = Action("finish", _("Finish round {number}", number=index + 1), bool(draft), primary=True)
        else:
            correct = _("This is round {number}. Click to correct it; the totals follow.", number=index + 1)
            message = sentences("" if is_latest else correct, *game.remarks(index), game.verdict())
            first = Action("latest", _("Back to the latest round"), not is_latest, primary=not is_latest)
        chart = score_chart(game, index + 1, height=panels[0].sketch.height)
        return Screen(
            picture=Picture([[*panels, chart]]),
            message=sentences(message, self._left_out(), self.note),
            tone="good" if sheet.is_over else "plain",
            actions=(first, Action("undo", _("Undo"), bool(self.earlier)), Action("new", _("New sheet"))),
            clickable=frozenset(spot.name for panel in panels for spot in panel.sketch.spots),
            sheet=score_table(game),
        )

    def _left_out(self) -> str:
        if not (count := len(self.sheet.entries) - len(self.sheet.results)):
            return ""
        return ngettext(
            "{n} later round is kept, but does not count.",
            "{n} later rounds are kept, but do not count.",
            count,
        )

    def _with_draft(self) -> ScoreSheet:
        sheet, index, draft = self.state
        return (
            sheet
            if index < len(sheet.results)
            else sheet.with_entries(draft or PADS[sheet.name].blank(sheet), index)
        )

    def _change(self, state: _State) -> None:
        self.earlier.append(self.state)
        self.state, self.note = state, ""


def _opened(sheet: ScoreSheet) -> _State:
    return _State(sheet, len(sheet.results) - sheet.is_over)


def _settled(state: _State) -> _State:
    """After a correction. One that clashes with the round being entered is refused, like any other clash."""
    sheet, index, draft = state
    if draft and not sheet.is_over:
        sheet.with_entries(draft, len(sheet.results))
    return state._replace(open_round=min(index, _opened(sheet).open_round))


class ScoreKeeper(Widget):
    def __init__(self, sheet: ScoreSheet) -> None:
        keeper = Keeper(sheet)
        super().__init__(keeper)
        self.tabs = ActionBar(self.press)
        self.names = [self._name_field(seat) for seat in range(max(FACTORIES))]
        self.players = ipywidgets.Dropdown(description=_("Players"))
        self.watch(self.players, lambda count: keeper.start_again(players=count))
        walls = [(_("coloured"), "coloured"), (_("grey"), "grey")]
        self.wall = ipywidgets.Dropdown(options=walls, description=_("Wall"))
        self.watch(self.wall, lambda wall: keeper.start_again(wall=wall))
        self.overbid = overbid_menu(self, keeper.set_overbid)
        self.upload = Upload(_("Open a sheet"), self.guarded(self.open_file))
        files = flow(self.upload, self.button(_("Download sheet"), self.download))
        saving = column(files, picture_buttons(self, "scores"))
        self.add_class("aa-steady").add_class("aa-lab")
        self.children = [
            flow(self.players, *self.names, self.wall, self.overbid),
            self.tabs,
            self.stage,
            self.message,
            flow(column(self.actions, self.sheet), saving).add_class("aa-toolbar"),
        ]
        self.refresh()

    def open_file(self, content: bytes) -> None:
        self.controller.open(as_sheet(from_bytes(content)))

    def download(self) -> None:
        keeper = self.controller
        self.stage.download(f"{keeper.sheet.name}-scores.json", keeper.sheet.to_bytes(), JSON)
        keeper.note = _("The file holds only the finished rounds.") if keeper.state.draft else ""

    def update(self, screen: Screen) -> None:
        sheet = self.controller.sheet
        self.tabs.show(self.controller.tabs())
        self.players.options = _PLAYERS[sheet.name]
        self.players.value = sheet.players
        for seat, field in enumerate(self.names):
            field.follow()
            set_visible(field, seat < sheet.players)
        for option, menu in (("wall", self.wall), ("overbid", self.overbid)):
            set_visible(menu, hasattr(sheet.rules, option))
            menu.value = getattr(sheet.rules, option, menu.value)

    def _name_field(self, seat: int) -> Field:
        keeper = self.controller
        field = Field(
            self,
            str(seat + 1),
            lambda: "".join(keeper.sheet.given_names[seat : seat + 1]),
            partial(keeper.set_name, seat),
        )
        field.placeholder = player_name(seat)
        field.add_class("aa-name")
        return field


def score_keeper(
    game: str | ScoreSheet, *, players: int | None = None, names: Sequence[str] | None = None
) -> ScoreKeeper:
    """Keep score of a real game of "azul" or "aurum", or go on with a sheet from `load`."""
    if isinstance(game, ScoreSheet | Record):
        return ScoreKeeper(as_sheet(game))
    return ScoreKeeper(ScoreSheet.new(game, players=players, names=names))
