"""Keeping score at a real table. A click on a finished round corrects the sheet at once."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from azul_aurum.app.controller import SPOT, Controller, Fold
from azul_aurum.app.games import parts_of
from azul_aurum.app.history import History
from azul_aurum.app.keeper_data import read_keeper, write_keeper
from azul_aurum.app.keeper_state import MOST_PAST, KeeperState, Page
from azul_aurum.app.scores import score_table, warning
from azul_aurum.app.screen import (
    Button,
    Download,
    Field,
    File,
    Menu,
    Remark,
    Row,
    Screen,
    Upload,
    number_menu,
    picture_downloads,
    tool,
)
from azul_aurum.app.setup import shared_name
from azul_aurum.app.snapshots import Data
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, both, labelled, listed, ngettext, player_name, sentences
from azul_aurum.core.text import instance_of
from azul_aurum.core.values import replaced
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.draw.standings import score_chart, table_panel
from azul_aurum.records import ScoreSheet
from azul_aurum.records.games import kind_of
from azul_aurum.records.loading import as_sheet, from_bytes
from azul_aurum.teach.lab.standings import Standings, standings
from azul_aurum.teach.rules.set_up import SET_UPS

SET_UP, PAST = "set-up", "past games"


class KeeperController(Controller[KeeperState]):
    layout = "keeper"
    has_value = True

    def __init__(self, sheet: ScoreSheet) -> None:
        super().__init__(KeeperState(History(Page(sheet, 0).at_latest())))

    def show(self, state: KeeperState) -> Screen:
        page, sheet = state.page, state.page.sheet
        if state.aside:
            screen = _set_up(sheet) if state.aside == SET_UP else _past_games(state.past)
            back = tool("back", _("Back to the scores"), primary=True)
            screen = screen._replace(top=(back, *screen.top), layout="rules")
        else:
            screen = self._scores(state)
        return screen._replace(
            context=f"{page.game} {sheet.name} {sheet.players} {page.open_round}",
            page=f"{page.game} {page.open_round} {sheet.is_over} {state.aside}",
            awake=not sheet.is_over,
            rules=(sheet.name,),
        )

    def after(self, state: KeeperState, control: str, value: str) -> KeeperState:
        history, page, sheet = state.history, state.page, state.page.sheet
        if control == SPOT:
            return self._clicked(state, value)
        if control in (SET_UP, PAST, "back"):
            return replace(state, aside="" if control == "back" else control)
        match control.split():
            case ["undo"] | ["bring", "back"]:
                return state.undone()
            case ["finish"]:
                day = page.day or date.today().isoformat()
                finished = replace(page, sheet=page.with_draft(), draft="", day=day)
                return state.moved(history.then(finished.at_latest()))
            case ["latest"]:
                return state.moved(history.amended(page.at_latest()))
            case ["round", index]:
                return state.moved(history.amended(replace(page, open_round=int(index))))
            case ["game", number]:
                return state.taking_up(next(each for each in state.past if each.game == int(number)))
            case ["delete"]:
                return replace(self.afresh(state), past=state.past, replaced=False)
            case ["name", seat]:
                named = sheet.with_names(replaced(sheet.given_names, int(seat), value))
                return replace(state, history=history.amended(replace(page, sheet=named)))
            case ["rule", name]:
                option = parts_of(sheet.name).options()[name]
                sheet = replace(sheet, rules=replace(sheet.rules, **{name: option.read(value)}))
                if option.rescores:
                    return state.moved(history.then(page.corrected(sheet.with_rounds(page.sheet.written()))))
        after = _new_game(state, sheet, int(value) if control == "players" else sheet.players)
        return replace(after, aside=state.aside)

    def afresh(self, state: KeeperState) -> KeeperState:
        """The names and the past games outlast Start again."""
        return _new_game(state, state.page.sheet, state.page.sheet.players)

    def opened(self, state: KeeperState, content: bytes) -> KeeperState:
        return state.taking_up(state.fresh(as_sheet(from_bytes(content))))

    def value(self, state: KeeperState) -> ScoreSheet:
        return state.page.sheet

    def with_value(self, state: KeeperState, given: object) -> KeeperState:
        return state.taking_up(state.fresh(instance_of(given, ScoreSheet, "ScoreSheet")))

    def to_data(self, state: KeeperState) -> Data:
        return write_keeper(state)

    def from_data(self, data: Data) -> KeeperState:
        return read_keeper(data)

    def unfolded(self) -> list[Fold]:
        return self.still(self.start)

    def _scores(self, state: KeeperState) -> Screen:
        page = state.page
        sheet, index, pad = page.sheet, page.open_round, parts_of(page.sheet.name).pad
        shown, scores = page.with_draft(), standings(sheet)
        doubt = pad.doubt(shown.entries[index]) if page.draft or not page.is_draft else ""
        begun = not page.is_draft or bool(page.draft and not doubt)
        panels, new = pad.panels(shown, index, begun=begun), Button("new", _("New sheet"))
        if page.is_draft:
            message = sentences(doubt, pad.advice(shown, index, begun=begun))
            label = _("Finish it anyway") if doubt else _("Finish round {number}", number=index + 1)
            first = Button("finish", label, bool(page.draft), primary=not doubt)
        elif index < page.latest:
            correct = _("This is round {number}. Click to correct it; the totals follow.", number=index + 1)
            message = sentences(correct, doubt, *scores.remarks(index), scores.verdict())
            first = Button("latest", _("Back to the latest round"), primary=True)
        else:
            message = sentences(doubt, *scores.remarks(index), scores.verdict())
            first = Button("new", _("Rematch"), primary=True)
        so_far = sentences(_("Round {number} is done.", number=index), scores.verdict())
        # Once play is under way, the round comes first on a phone's screen.
        settings = _settings(sheet)
        return Screen(
            Picture([[*panels, _chart(page, panels, scores)] if sheet.is_over else panels]),
            message=sentences(_side_effect(state), message, _left_out(sheet)),
            tone="good" if sheet.is_over else "plain",
            clickable=frozenset(spot.name for panel in panels for spot in panel.sketch.spots),
            status=so_far if scores.rounds and page.is_draft else "",
            sheet=score_table(scores),
            top=(*(() if sheet.results else settings), *_notices(state)),
            tabs=(tool(SET_UP, _("Set-up")), *_round_buttons(page)),
            actions=(first, state.history.undo_button()),
            form=(settings if sheet.results else (),),
            more=(
                *([] if first.name == new.name else [new]),
                tool(PAST, _("Past games"), bool(state.past)),
                Button("delete", _("Delete this game"), not page.is_blank),
                *_files(page, panels, scores),
            ),
        )

    def _clicked(self, state: KeeperState, spot: str) -> KeeperState:
        page, clash, refusal = state.page, 0, None
        index, whole = page.open_round, page.with_draft()
        earlier = whole.with_rounds(whole.written()[: index + 1])
        for entries in parts_of(whole.name).pad.changes(earlier, index, spot):
            try:
                rounds = earlier.with_entries(entries, index).written()
            except InvalidInput as error:
                refusal = refusal or error
                continue
            if page.is_draft:
                return state.moved(state.history.then(replace(page, draft=json.dumps(rounds[index]))))
            rounds += page.sheet.written()[index + 1 :] + ([json.loads(page.draft)] if page.draft else [])
            later = _first_refused(whole, rounds)
            if 0 < later <= page.latest + 1:
                clash = clash or later
                continue
            if later:
                # A round past the game's end cannot be opened and changed, so it gives way.
                page, rounds = replace(page, draft=""), rounds[: later - 1]
            corrected = page.corrected(whole.with_rounds(rounds[: len(page.sheet.entries)]))
            return replace(state.moved(state.history.then(corrected)), clash=clash, dropped=later)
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


def _new_game(state: KeeperState, like: ScoreSheet, players: int) -> KeeperState:
    sheet = ScoreSheet.new(like.name, names=state.names_for(players)[:players], rules=like.rules)
    return state.taking_up(state.fresh(sheet))


def _players_menu(sheet: ScoreSheet) -> Menu:
    return number_menu("players", _("Players"), sheet.players, kind_of(sheet.name).sides)


def _settings(sheet: ScoreSheet) -> Row:
    names = (
        Field(f"name {seat}", str(seat + 1), value=name, placeholder=player_name(seat))
        for seat, name in enumerate(sheet.given_names)
    )
    options = (
        option.menu(f"rule {name}", getattr(sheet.rules, name))
        for name, option in parts_of(sheet.name).options().items()
        if option.on_sheet
    )
    twice = shared_name(sheet.names)
    return _players_menu(sheet), *options, *names, *([Remark("same name", twice)] if twice else [])


def _notices(state: KeeperState) -> Row:
    away = Remark("replaced", _("The sheet that you had before is under Past games."))
    put_away = (away, tool("bring back", _("Bring it back"))) if state.replaced else ()
    return (*put_away, *warning(state.page.sheet))


def _round_buttons(page: Page) -> Row:
    """Only the open round has room for a word."""
    return tuple(
        tool(f"round {at}", _("Round {number}", number=at + 1), primary=True)
        if at == page.open_round
        else tool(f"round {at}", str(at + 1))
        for at in range(page.latest + 1)
    )


def _chart(page: Page, panels: Sequence[Panel], scores: Standings) -> Panel:
    return score_chart(scores, page.open_round + 1, height=panels[0].sketch.height)


def _files(page: Page, panels: Sequence[Panel], scores: Standings) -> Row:
    sheet, about = page.sheet, _("The file holds only the finished rounds.") if page.draft else ""

    def picture() -> Picture:
        """It has no page around it to give the totals and the winner."""
        rows = scores.table()
        table = [table_panel(rows, scores.winners, scores.verdict(), sheet.names)] if rows else []
        return Picture([[*panels, _chart(page, panels, scores)], table])

    return (
        Upload("open", _("Open a sheet")),
        Download(
            "save",
            _("Download sheet"),
            make=lambda: File(f"{sheet.name}-scores.json", sheet.to_bytes(), about=about),
        ),
        *picture_downloads("scores", picture),
    )


def _set_up(sheet: ScoreSheet) -> Screen:
    words, scene = SET_UPS[sheet.name](sheet.players, sheet.rules)
    heading = _("Set-up for {players} players", players=sheet.players)
    # Another number would put away a game that is under way.
    return Screen(scene_picture(scene), heading, words, top=() if sheet.entries else (_players_menu(sheet),))


def _past_games(past: Sequence[Page]) -> Screen:
    return Screen(
        heading=_("Past games"),
        message=_(
            "Choose a game to see it, or to go on with it. The latest {most} are kept.", most=MOST_PAST
        ),
        tools=tuple(tool(f"game {page.game}", _summary(page)) for page in past),
    )


def _summary(page: Page) -> str:
    scores = standings(page.sheet)
    totals = [labelled(name, total) for name, total in zip(scores.sides, scores.totals, strict=True)]
    winners = both(scores.sides[side] for side in scores.winners)
    outcome = _("Won by {winners}", winners=winners) if winners else _("Not finished")
    return " · ".join(filter(None, (page.day, outcome, listed(totals))))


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
