"""Keeping score at a real table. A click on a finished round corrects the sheet at once."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.history import History
from azul_aurum.app.base.screen import (
    Button,
    Download,
    Field,
    File,
    Menu,
    Remark,
    Row,
    Rows,
    Screen,
    Spots,
    Upload,
    number_menu,
    picture_downloads,
    tool,
)
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.labs.keeper_data import read_keeper, write_keeper
from azul_aurum.app.labs.keeper_state import MOST_PAST, KeeperState, ScoredGame
from azul_aurum.app.labs.pads import PADS
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.scores import score_table, warning
from azul_aurum.app.play.setup import shared_name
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

    def __init__(self, sheet: ScoreSheet) -> None:
        super().__init__(KeeperState(History(ScoredGame(sheet, 0).at_latest())))

    def show(self, state: KeeperState) -> Screen:
        page, sheet = state.page, state.page.sheet
        if state.aside:
            screen = _set_up(state) if state.aside == SET_UP else _past_games(state)
            back = tool(
                "back", _("Back to the scores"), primary=True, on_click=lambda: replace(state, aside="")
            )
            screen = screen._replace(layout="rules").with_rows(top=(back, *screen.rows.top))
        else:
            screen = self._scores(state)
        return screen._replace(
            context=f"{page.game} {sheet.name} {sheet.players} {page.open_round}",
            page=f"{page.game} {page.open_round} {sheet.is_over} {state.aside}",
            awake=not sheet.is_over,
            rules=(sheet.name,),
        )

    def _delete_game(self, state: KeeperState) -> KeeperState:
        return replace(self.afresh(state), past=state.past, replaced=False)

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

    def _scores(self, state: KeeperState) -> Screen:
        page = state.page
        sheet, index, pad = page.sheet, page.open_round, PADS[page.sheet.name]
        shown, scores = page.with_draft(), standings(sheet)
        doubt = pad.doubt(shown.entries[index]) if page.draft or not page.is_draft else ""
        begun = not page.is_draft or bool(page.draft and not doubt)
        panels, new = (
            pad.panels(shown, index, begun=begun),
            Button("new", _("New sheet"), on_click=partial(self.afresh, state)),
        )
        if page.is_draft:
            message = sentences(doubt, pad.advice(shown, index, begun=begun))
            label = _("Finish it anyway") if doubt else _("Finish round {number}", number=index + 1)
            first = Button(
                "finish",
                label,
                bool(page.draft),
                primary=not doubt,
                on_click=partial(_finish_round, state),
                style="main",
            )
        elif index < page.latest:
            correct = _("This is round {number}. Click to correct it; the totals follow.", number=index + 1)
            message = sentences(correct, doubt, *scores.remarks(index), scores.verdict())
            first = Button(
                "latest",
                _("Back to the latest round"),
                primary=True,
                on_click=partial(_open_round, state, page.latest),
            )
        else:
            message = sentences(doubt, *scores.remarks(index), scores.verdict())
            first = Button("new", _("Rematch"), primary=True, on_click=new.on_click)
        so_far = sentences(_("Round {number} is done.", number=index), scores.verdict())
        # Once play is under way, the round comes first on a phone's screen.
        settings = _settings(state)
        return Screen(
            Picture([[*panels, _chart(page, panels, scores)] if sheet.is_over else panels]),
            message=sentences(_side_effect(state), message, _left_out(sheet)),
            tone="good" if sheet.is_over else "plain",
            spots=Spots(
                frozenset(spot.name for panel in panels for spot in panel.sketch.spots),
                partial(self._clicked, state),
            ),
            status=so_far if scores.rounds and page.is_draft else "",
            sheet=score_table(scores),
            rows=Rows(
                top=(*(() if sheet.results else settings), *_notices(state)),
                tabs=(
                    tool(SET_UP, _("Set-up"), on_click=lambda: replace(state, aside=SET_UP)),
                    *_round_buttons(state),
                ),
                actions=(first, state.history.undo_button(lambda _history: state.undone())),
                form=(settings if sheet.results else (),),
                more=(
                    *([] if first.name == new.name else [new]),
                    tool(
                        PAST, _("Past games"), bool(state.past), on_click=lambda: replace(state, aside=PAST)
                    ),
                    Button(
                        "delete",
                        _("Delete this game"),
                        not page.is_blank,
                        on_click=partial(self._delete_game, state),
                    ),
                    Upload("open", _("Open a sheet"), on_change=partial(self.opened, state)),
                    *_files(page, panels, scores),
                ),
            ),
        )

    def _clicked(self, state: KeeperState, spot: str) -> KeeperState:
        page, clash, refusal = state.page, 0, None
        index, whole = page.open_round, page.with_draft()
        earlier = whole.with_rounds(whole.written()[: index + 1])
        for entries in PADS[whole.name].changes(earlier, index, spot):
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


def _finish_round(state: KeeperState) -> KeeperState:
    page = state.page
    finished = replace(page, sheet=page.with_draft(), draft="", day=page.day or date.today().isoformat())
    return state.moved(state.history.then(finished.at_latest()))


def _open_round(state: KeeperState, index: int) -> KeeperState:
    return state.moved(state.history.amended(replace(state.page, open_round=index)))


def _set_name(state: KeeperState, seat: int, name: str) -> KeeperState:
    sheet = state.page.sheet
    named = sheet.with_names(replaced(sheet.given_names, seat, name))
    return replace(state, history=state.history.amended(replace(state.page, sheet=named)))


def _set_rule(state: KeeperState, name: str, value: str) -> KeeperState:
    """Score the sheet again by another rule, or begin a new one if its entries would not hold."""
    page = state.page
    option = parts_of(page.sheet.name).options()[name]
    sheet = replace(page.sheet, rules=replace(page.sheet.rules, **{name: option.read(value)}))
    if option.rescores:
        return state.moved(state.history.then(page.corrected(sheet.with_rounds(page.sheet.written()))))
    return _new_game(state, sheet, sheet.players)


def _players_menu(state: KeeperState) -> Menu:
    sheet = state.page.sheet

    def set_players(players: int) -> KeeperState:
        return replace(_new_game(state, sheet, players), aside=state.aside)

    return number_menu("players", _("Players"), sheet.players, kind_of(sheet.name).sides, set_players)


def _settings(state: KeeperState) -> Row:
    sheet = state.page.sheet
    names = (
        Field(
            f"name {seat}",
            str(seat + 1),
            value=name,
            placeholder=player_name(seat),
            on_change=partial(_set_name, state, seat),
        )
        for seat, name in enumerate(sheet.given_names)
    )
    options = (
        option.menu(f"rule {name}", getattr(sheet.rules, name), partial(_set_rule, state, name))
        for name, option in parts_of(sheet.name).options().items()
        if option.on_sheet
    )
    twice = shared_name(sheet.names)
    return _players_menu(state), *options, *names, *([Remark("same name", twice)] if twice else [])


def _notices(state: KeeperState) -> Row:
    away = Remark("replaced", _("The sheet that you had before is under Past games."))
    put_away = (away, tool("bring back", _("Bring it back"), on_click=state.undone)) if state.replaced else ()
    return (*put_away, *warning(state.page.sheet))


def _round_buttons(state: KeeperState) -> Row:
    """Return a tab for each round. Only the open one has room for a word."""

    def tab(index: int) -> Button:
        is_open = index == state.page.open_round
        label = _("Round {number}", number=index + 1) if is_open else str(index + 1)
        return tool(f"round {index}", label, primary=is_open, on_click=lambda: _open_round(state, index))

    return tuple(map(tab, range(state.page.latest + 1)))


def _chart(page: ScoredGame, panels: Sequence[Panel], scores: Standings) -> Panel:
    return score_chart(scores, page.open_round + 1, height=panels[0].sketch.height)


def _files(page: ScoredGame, panels: Sequence[Panel], scores: Standings) -> Row:
    sheet, about = page.sheet, _("The file holds only the finished rounds.") if page.draft else ""

    def picture() -> Picture:
        """It has no page around it to give the totals and the winner."""
        rows = scores.table()
        table = [table_panel(rows, scores.winners, scores.verdict(), sheet.names)] if rows else []
        return Picture([[*panels, _chart(page, panels, scores)], table])

    return (
        Download(
            "save",
            _("Download sheet"),
            make=lambda: File(f"{sheet.name}-scores.json", sheet.to_bytes(), about=about),
        ),
        *picture_downloads("scores", picture),
    )


def _set_up(state: KeeperState) -> Screen:
    sheet = state.page.sheet
    words, scene = SET_UPS[sheet.name](sheet.players, sheet.rules)
    heading = _("Set-up for {players} players", players=sheet.players)
    # Another number would put away a game that is under way.
    return Screen(
        scene_picture(scene), heading, words, rows=Rows(top=() if sheet.entries else (_players_menu(state),))
    )


def _past_games(state: KeeperState) -> Screen:
    return Screen(
        heading=_("Past games"),
        message=_(
            "Choose a game to see it, or to go on with it. The latest {most} are kept.", most=MOST_PAST
        ),
        rows=Rows(
            tools=tuple(
                tool(f"game {page.game}", _summary(page), on_click=partial(state.taking_up, page))
                for page in state.past
            )
        ),
    )


def _summary(page: ScoredGame) -> str:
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
