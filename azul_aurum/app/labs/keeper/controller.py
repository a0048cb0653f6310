"""The score keeper's controller, which chooses the page on show and gives every page its Undo and its menu."""

from dataclasses import replace
from functools import partial

from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Download, Row, Upload, tool
from azul_aurum.app.base.history import History
from azul_aurum.app.base.screen import Screen, Share
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.static_copy import StaticSection, still_picture
from azul_aurum.app.labs.keeper.data import read_keeper, write_keeper
from azul_aurum.app.labs.keeper.entering import entry_page, show_scores
from azul_aurum.app.labs.keeper.past_games import open_past_games
from azul_aurum.app.labs.keeper.scores import scores_page, scores_picture
from azul_aurum.app.labs.keeper.set_up import edition_page, open_table_guide, players_page, start_scoring
from azul_aurum.app.labs.keeper.state import DELETED, KeeperState, Page, ScoredGame
from azul_aurum.app.play.scores import warning
from azul_aurum.core.language import _, sentences
from azul_aurum.core.text import instance_of
from azul_aurum.records import ScoreSheet
from azul_aurum.records.loading import as_sheet, from_bytes


class KeeperController(Controller[KeeperState]):
    """Keeps the score of a game that is played at a real table."""

    layout = "keeper"

    def __init__(self, sheet: ScoreSheet, *, knows_players: bool, knows_rules: bool) -> None:
        """Start on a sheet. The keeper first asks about whatever the caller did not know."""
        state = KeeperState(
            History(ScoredGame(sheet).at_scores()), page=Page.PLAYERS, knows_edition=knows_rules
        )
        super().__init__(start_scoring(state) if knows_players else state)

    def show(self, state: KeeperState) -> Screen:
        game, sheet = state.game, state.game.sheet
        if state.page == Page.PLAYERS:
            screen = players_page(state)
        elif state.page == Page.EDITION:
            screen = edition_page(state)
        else:
            screen = scores_page(state) if game.open_side is None else entry_page(state, game.open_side)
        notice = _(state.notice, number=state.notice_round) if state.notice else ""
        picture = partial(scores_picture, sheet)
        return screen._replace(
            message=sentences(notice, *(each.label for each in warning(sheet)), screen.message),
            context=f"{state.page} {game.number} {sheet.name} {sheet.players} {game.open_round} {game.open_side}",
            awake=not sheet.is_over,
            rules=(sheet.name,),
            share=Share(f"{sheet.name}-scores", picture=picture) if sheet.results else None,
        ).with_rows(tools=_tools(state), more=self._menu(state))

    def afresh(self, state: KeeperState) -> KeeperState:
        """Return the page on which a new game is set up. The names and the past games stay."""
        return replace(state.with_new_game(state.game.sheet, state.game.sheet.players), page=Page.PLAYERS)

    def opened(self, state: KeeperState, content: bytes) -> KeeperState:
        return self.with_value(state, as_sheet(from_bytes(content)))

    def value(self, state: KeeperState) -> ScoreSheet:
        return state.game.sheet

    def with_value(self, state: KeeperState, given: object) -> KeeperState:
        return replace(state.with_sheet(instance_of(given, ScoreSheet, "ScoreSheet")), page=Page.GAME)

    def to_data(self, state: KeeperState) -> Data:
        return write_keeper(state)

    def from_data(self, data: Data) -> KeeperState:
        return read_keeper(data)

    def static_sections(self) -> list[StaticSection]:
        """Return a picture of the pad, since the questions that come before it have none."""
        return still_picture(self, replace(self.start, page=Page.GAME))

    def _delete_game(self, state: KeeperState) -> KeeperState:
        return replace(self.afresh(state), past=state.past, notice=DELETED)

    def _menu(self, state: KeeperState) -> Row:
        sheet, has_begun = state.game.sheet, not state.game.is_blank
        about = _("The file holds only the finished rounds.") if state.game.draft else ""
        controls = (
            Button("new game", _("New game"), has_begun, on_click=partial(self.afresh, state)),
            tool(
                "players and rules",
                _("Players and rules"),
                state.page != Page.PLAYERS,
                on_click=lambda: replace(state, page=Page.PLAYERS),
            ),
            tool("set-up", _("How to set up the table"), on_click=partial(open_table_guide, sheet)),
            tool("past games", _("Past games"), bool(state.past), on_click=partial(open_past_games, state)),
            Download(
                "save",
                _("Save as a file"),
                make=lambda: File(f"{sheet.name}-scores.json", sheet.to_bytes(), about=about),
            ),
            Upload("open", _("Open a file"), on_change=partial(self.opened, state)),
            Button("delete", _("Delete this game"), has_begun, on_click=partial(self._delete_game, state)),
        )
        return tuple(control for control in controls if control.enabled)


def _tools(state: KeeperState) -> Row:
    game = state.game
    undo = state.history.undo_button(lambda _history: state.undone())
    if state.page == Page.GAME and game.open_side is not None and game.is_at_draft and game.sheet.results:
        return undo, Button("scores", _("Scores"), on_click=partial(show_scores, state))
    return (undo,)
