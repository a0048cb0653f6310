"""Keeping score at a real table. A click on a finished round corrects the sheet at once."""

import json
from dataclasses import dataclass, replace

from azul_aurum.app.controller import SPOT, Controller, Fold
from azul_aurum.app.history import History
from azul_aurum.app.parts import parts_of
from azul_aurum.app.scores import score_table, warning
from azul_aurum.app.screen import (
    Button,
    Control,
    Download,
    Field,
    File,
    Remark,
    Row,
    Screen,
    Upload,
    number_menu,
    picture_downloads,
    tool,
)
from azul_aurum.app.setup import shared_name
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, ngettext, player_name, sentences
from azul_aurum.core.values import replaced
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.standings import score_chart, table_panel
from azul_aurum.records import ScoreSheet
from azul_aurum.records.games import kind_of
from azul_aurum.records.loading import as_sheet, from_bytes
from azul_aurum.teach.lab.standings import Standings, standings


@dataclass(frozen=True)
class Page:
    sheet: ScoreSheet
    open_round: int
    draft: str = ""
    """The coming round as entered so far, as JSON for `sheet.enter`. It counts once it is finished."""

    @property
    def latest(self) -> int:
        return len(self.sheet.results) - self.sheet.is_over

    @property
    def is_draft(self) -> bool:
        return self.open_round == len(self.sheet.results)

    def with_draft(self) -> ScoreSheet:
        sheet = self.sheet
        if self.draft and not sheet.is_over:
            return sheet.enter(json.loads(self.draft))
        return (
            sheet.with_entries(parts_of(sheet.name).pad.blank(sheet), self.open_round)
            if self.is_draft
            else sheet
        )


@dataclass(frozen=True)
class KeeperState:
    history: History[Page]
    replaced: bool = False
    """Whether the last step put away a sheet that had entries."""
    clash: int = 0
    """The later round that made the last click skip a choice."""
    dropped: int = 0
    """The first of the uncounted rounds that the last click removed."""


def _opened(sheet: ScoreSheet) -> Page:
    return Page(sheet, len(sheet.results) - sheet.is_over)


class KeeperController(Controller[KeeperState]):
    layout = "lab"

    def __init__(self, sheet: ScoreSheet) -> None:
        super().__init__(KeeperState(History(_opened(sheet))))

    def show(self, state: KeeperState) -> Screen:
        page = state.history.now
        sheet, index, pad = page.sheet, page.open_round, parts_of(page.sheet.name).pad
        shown, scores = page.with_draft(), standings(sheet)
        doubt = pad.doubt(shown.entries[index]) if page.draft or not page.is_draft else ""
        begun = not page.is_draft or bool(page.draft and not doubt)
        panels = pad.panels(shown, index, begun=begun)
        if page.is_draft:
            so_far = scores.verdict() if scores.rounds and not page.draft else ""
            message = sentences(so_far, doubt, pad.advice(shown, index, begun=begun))
            label = _("Finish it anyway") if doubt else _("Finish round {number}", number=index + 1)
            first = Button("finish", label, bool(page.draft), primary=not doubt)
        else:
            earlier = index < page.latest
            correct = _("This is round {number}. Click to correct it; the totals follow.", number=index + 1)
            message = sentences(correct if earlier else "", doubt, *scores.remarks(index), scores.verdict())
            first = Button("latest", _("Back to the latest round"), earlier, primary=earlier)
        picture = Picture([[*panels, score_chart(scores, index + 1, height=panels[0].sketch.height)]])
        about = _("The file holds only the finished rounds.") if page.draft else ""
        return Screen(
            picture,
            message=sentences(_side_effect(state), message, _left_out(sheet)),
            tone="good" if sheet.is_over else "plain",
            clickable=frozenset(spot.name for panel in panels for spot in panel.sketch.spots),
            sheet=score_table(scores),
            context=f"{sheet.name} {sheet.players} {index}",
            top=self._table(state),
            tabs=tuple(
                tool(f"round {at}", _("Round {number}", number=at + 1), primary=at == index)
                for at in range(page.latest + 1)
            ),
            actions=(first, state.history.undo_button(), Button("new", _("New sheet"))),
            files=(
                Upload("open", _("Open a sheet")),
                Download(
                    "save",
                    _("Download sheet"),
                    make=lambda: File(f"{sheet.name}-scores.json", sheet.to_bytes(), about=about),
                ),
                *picture_downloads("scores", lambda: _with_scores(picture, scores, sheet.names)),
            ),
        )

    def after(self, state: KeeperState, control: str, value: str) -> KeeperState:
        history, page = state.history, state.history.now
        sheet = page.sheet
        if control == SPOT:
            return self._clicked(state, value)
        match control.split():
            case ["undo"] | ["bring", "back"]:
                return KeeperState(history.undone())
            case ["finish"]:
                return KeeperState(history.then(_opened(page.with_draft())))
            case ["latest"]:
                return KeeperState(history.amended(replace(page, open_round=page.latest)))
            case ["round", index]:
                return KeeperState(history.amended(replace(page, open_round=int(index))))
            case ["name", seat]:
                named = sheet.with_names(replaced(sheet.given_names, int(seat), value))
                return KeeperState(history.then(replace(page, sheet=named), typing=control))
            case ["rule", name]:
                option = parts_of(sheet.name).options()[name]
                sheet = replace(sheet, rules=replace(sheet.rules, **{name: option.read(value)}))
                if option.rescores:
                    return KeeperState(
                        history.then(_corrected(page, sheet.with_rounds(page.sheet.written())))
                    )
        players = int(value) if control == "players" else sheet.players
        names = (sheet.given_names + ("",) * players)[:players]
        return self._another(state, ScoreSheet.new(sheet.name, names=names, rules=sheet.rules))

    def opened(self, state: KeeperState, content: bytes) -> KeeperState:
        return self._another(state, as_sheet(from_bytes(content)))

    def unfolded(self) -> list[Fold]:
        return self.still(self.start)

    def _table(self, state: KeeperState) -> Row:
        sheet = state.history.now.sheet
        row: list[Control] = [number_menu("players", _("Players"), sheet.players, kind_of(sheet.name).sides)]
        for seat, name in enumerate(sheet.given_names):
            row.append(Field(f"name {seat}", str(seat + 1), value=name, placeholder=player_name(seat)))
        for name, option in parts_of(sheet.name).options().items():
            if option.on_sheet:
                row.append(option.menu(f"rule {name}", getattr(sheet.rules, name)))
        if state.replaced:
            row.append(Remark("replaced", _("The sheet that you had before has been put away.")))
            row.append(tool("bring back", _("Bring it back")))
        if twice := shared_name(sheet.names):
            row.append(Remark("same name", twice))
        return (*row, *warning(sheet))

    def _another(self, state: KeeperState, sheet: ScoreSheet) -> KeeperState:
        page = state.history.now
        if page.sheet.entries or page.draft:
            return KeeperState(state.history.then(_opened(sheet)), replaced=True)
        # A blank sheet is no step to go back to, so the one before it stays one Undo away.
        change = state.history.amended if state.replaced else state.history.then
        return replace(state, history=change(_opened(sheet)))

    def _clicked(self, state: KeeperState, spot: str) -> KeeperState:
        page, clash, refusal = state.history.now, 0, None
        index, whole = page.open_round, page.with_draft()
        earlier = whole.with_rounds(whole.written()[: index + 1])
        for entries in parts_of(whole.name).pad.changes(earlier, index, spot):
            try:
                rounds = earlier.with_entries(entries, index).written()
            except InvalidInput as error:
                refusal = refusal or error
                continue
            if page.is_draft:
                return KeeperState(state.history.then(replace(page, draft=json.dumps(rounds[index]))))
            rounds += page.sheet.written()[index + 1 :] + ([json.loads(page.draft)] if page.draft else [])
            later = _first_refused(whole, rounds)
            if 0 < later <= page.latest + 1:
                clash = clash or later
                continue
            if later:
                # A round past the game's end cannot be opened and changed, so it gives way.
                page, rounds = replace(page, draft=""), rounds[: later - 1]
            corrected = _corrected(page, whole.with_rounds(rounds[: len(page.sheet.entries)]))
            return KeeperState(state.history.then(corrected), clash=clash, dropped=later)
        if refusal and not clash:
            raise refusal
        raise InvalidInput(
            _("That clashes with round {number}. Open that round, and change it there first.", number=clash)
        )


def _first_refused(sheet: ScoreSheet, rounds: list[list[dict[str, object]]]) -> int:
    for count in range(1, len(rounds) + 1):
        try:
            sheet.with_rounds(rounds[:count])
        except InvalidInput:
            return count
    return 0


def _corrected(page: Page, sheet: ScoreSheet) -> Page:
    return Page(sheet, min(page.open_round, _opened(sheet).open_round), page.draft)


def _side_effect(state: KeeperState) -> str:
    if state.dropped:
        return _(
            "What was entered from round {number} on no longer fits, and was removed. Undo brings it back.",
            number=state.dropped,
        )
    if state.clash:
        return _(
            "A colour was skipped, as it clashes with round {number}. To use it, change it there first.",
            number=state.clash,
        )
    return ""


def _left_out(sheet: ScoreSheet) -> str:
    if not (count := len(sheet.entries) - len(sheet.results)):
        return ""
    return ngettext(
        "{n} later round is kept, but does not count.", "{n} later rounds are kept, but do not count.", count
    )


def _with_scores(picture: Picture, scores: Standings, names: tuple[str, ...]) -> Picture:
    """A saved picture has no page around it to give the totals and the winner."""
    rows = scores.table()
    return Picture(
        [*picture.rows, [table_panel(rows, scores.winners, scores.verdict(), names)] if rows else []]
    )
