"""A table for either game. It plays the people's and the bots' moves, and leads to the set-up and the menu."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controller import Work
from azul_aurum.app.base.controls import Button, Row, Upload, tool
from azul_aurum.app.base.history import STEPS, History
from azul_aurum.app.base.past_games import FinishedGame
from azul_aurum.app.base.screen import Screen, Share
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.course.paths import past_games_link
from azul_aurum.app.play import other_games, setup, table_menu, table_screen, turns, tutor
from azul_aurum.app.play.bot_turns import PACES, bot_turn
from azul_aurum.app.play.coach import GameController, review_button
from azul_aurum.app.play.hints import Hintable, hint_work
from azul_aurum.app.play.position_links import AnalysisLab
from azul_aurum.app.play.replay import ReplayView
from azul_aurum.app.play.scores import warning
from azul_aurum.app.play.seating import read_start
from azul_aurum.app.play.table_data import read_table, write_table
from azul_aurum.app.play.table_state import PERSON, ClickResult, Moment, SetUp, TableState, TutorState
from azul_aurum.app.play.typed_deal import with_deal_field
from azul_aurum.core.chance import seed_from, seed_or_random
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Bot
from azul_aurum.core.text import one_of
from azul_aurum.records import Record
from azul_aurum.records.games import GameKind, kind_of
from azul_aurum.records.loading import as_game, from_bytes
from azul_aurum.teach.learning.learner import Learner


class TableController(GameController[TableState]):
    """Shows a game, or in its place the set-up of another. Each game's own screens come from its `parts`."""

    layout = "table"

    def __init__(
        self,
        record: Record,
        own: Mapping[str, Bot],
        seed: int,
        pace: str,
        *,
        open_hands: bool = False,
        with_tutor: bool | None = False,
        lab: Callable[[GameKind], AnalysisLab] | None = None,
    ) -> None:
        """`record` must say who is in each seat. `own` holds any of the user's own bots, by name.

        If `with_tutor` is None, the tutor is on for a learner who has not learned the game.
        """
        earlier = (Moment(record.up_to(length)) for length in range(record.length))
        past = tuple(moment for moment in earlier if _undo_stops_at(moment.record))[-STEPS:]
        start = TableState(History(Moment(record), past), seed, seed_or_random(None), one_of(pace, PACES))
        super().__init__(replace(start, open_hands=open_hands, tutor=TutorState(with_tutor)), lab)
        self.own_bots = own
        self.has_lobby = False
        """Whether the host has shared tables, to which the set-up can lead."""
        self.kind = kind_of(record.game)

    def hintable(self, state: TableState) -> Hintable:
        return table_screen.hintable(state)

    def with_learner(self, state: TableState, learner: Learner) -> TableState:
        following = tutor.with_learner(state.tutor, self.kind.name, learner)
        return state if following == state.tutor else replace(state, tutor=following)

    def finished_game(self, state: TableState) -> FinishedGame | None:
        if not (state.game.is_over and state.people) or state.game == self.start.game:
            return None
        return FinishedGame(state.record, state.people[0] if len(state.people) == 1 else None)

    def show(self, state: TableState) -> Screen:
        if state.choosing_game:
            screen = other_games.show(state, self.start, partial(self.open_stored_lab, state))
        elif state.set_up:
            screen = self._set_up_screen(state, state.set_up)
        else:
            screen = self._game_screen(state)
        return screen._replace(rules=(self.kind.name,))

    def afresh(self, state: TableState) -> TableState:
        return replace(self.start, other_games=state.other_games) if state.other_games else self.start

    def _game_screen(self, state: TableState) -> Screen:
        """Return the game's own screen with the table's buttons under it, and the table's menu."""
        screen = table_screen.show(state, partial(self._choose, state), story=state.record.first)
        screen = screen.within(turns.play_forced_moves)
        screen = screen.in_context(len(state.history.past), state.record.length, state.paused, state.holder)
        if screen.tone != "tutor":
            screen = self._with_way_on(state, screen)
        undo = state.history.undo_button(partial(self._undo_or_redo, state))
        screen = screen._replace(share=Share(f"{self.kind.name}-game", link=state.record.to_bytes)).with_rows(
            top=warning(state.record), tools=(undo, *screen.rows.tools), more=self._menu(state)
        )
        return table_screen.fitted_to_a_phone(self.with_coach(state, screen))

    def _with_way_on(self, state: TableState, screen: Screen) -> Screen:
        """Add what leads on when nobody has a move to make: a new game, the next deal, or the bots' Continue."""
        if state.paused:
            return screen
        if state.game.is_over:
            return screen.with_actions(*self._ending_buttons(state))
        if state.game.needs_deal:
            return with_deal_field(screen, state, partial(self._after_deal, state))
        return screen.with_actions(_pause_button(state)) if state.bots_paused or not state.people else screen

    def _menu(self, state: TableState) -> Row:
        is_over = state.game.is_over and not state.paused
        return (
            *self._other_game_items(state),
            state.history.redo_button(partial(self._undo_or_redo, state)),
            *(() if is_over else (review_button(state.record),)),
            *table_menu.game_items(state),
            *table_menu.settings(state),
        )

    def _ending_buttons(self, state: TableState) -> Row:
        same_again = setup.set_up_of(state.record, self._player_labels())
        return (
            review_button(state.record),
            tool("replay", _("Replay"), on_click=lambda: Open(ReplayView(state.record, self.lab))),
            Button(
                "play again",
                _("Play again"),
                primary=True,
                on_click=partial(self._start_game, state, same_again),
            ),
        )

    def _other_game_items(self, state: TableState) -> Row:
        """Return the menu's items that put another game on the table."""

        def set_up() -> TableState:
            return replace(state, set_up=setup.set_up_of(state.record, self._player_labels()))

        waiting = tool("games", _("Your other games"), on_click=lambda: replace(state, choosing_game=True))
        return (
            tool("new", _("New game"), on_click=set_up),
            *([waiting] if state.other_games else []),
            past_games_link(self.kind.name),
            Upload("open", _("Open a saved game"), on_change=partial(self.with_file, state)),
        )

    def _set_up_screen(self, state: TableState, set_up: SetUp) -> Screen:
        """Return the set-up, with the buttons that leave it."""
        known, is_valid = self._player_labels(), not setup.problem_with(set_up)
        screen = setup.show(set_up, self.kind, known, has_lobby=self.has_lobby)
        screen = screen.within(lambda edited: replace(state, set_up=edited))
        if not (set_up.shows_options or set_up.on_own_phones):
            screen = screen.with_rows(answers=(*screen.rows.answers, table_menu.tutor_switch(state)))

        def seat_players(record: Record, like: Moment | None = None) -> TableState:
            return self._replace_game(state, setup.seated(set_up, record), like)

        cancel = tool("form cancel", _("Cancel"), on_click=lambda: self._cancel_set_up(state, set_up))
        if set_up.opening:
            open_game = partial(seat_players, set_up.opening)
            return screen.with_actions(
                cancel, Button("form open", _("Open the game"), is_valid, primary=True, on_click=open_game)
            )
        start = partial(self._start_game, state, set_up)
        if not set_up.on_own_phones:
            screen = screen.with_actions(
                Button("form start", _("Start"), is_valid, primary=True, on_click=start)
            )
        if set_up.is_first:
            return screen.with_rows(more=self._other_game_items(state)[1:])
        keep = tool(
            "form keep",
            _("Keep this game, with these players"),
            is_valid,
            on_click=lambda: seat_players(state.record, state.history.now),
        )
        can_keep = setup.changes_only_seats(set_up, state.record, known) and not state.game.is_over
        return screen.with_rows(actions=(cancel, *screen.rows.actions), files=(keep,) if can_keep else ())

    def _cancel_set_up(self, state: TableState, set_up: SetUp) -> TableState:
        return replace(state, set_up=self.start.set_up if set_up.is_first else None)

    def _choose(self, state: TableState, choice: ClickResult) -> TableState:
        state = replace(state, picked=choice.picked)
        return turns.play(state, choice.move, step=True) if choice.move else state

    def _undo_or_redo(self, state: TableState, history: History[Moment]) -> TableState:
        state = self._go_to_history(state, history)
        return replace(state, bots_paused=not state.people)

    def with_file(self, state: TableState, content: bytes) -> TableState:
        record = as_game(from_bytes(content))
        if (kind := kind_of(record.game)) is not self.kind:
            raise InvalidInput(
                _("That file is a game of {game}. Open it at that game's table.", game=_(kind.title))
            )
        if record.seats and set(record.seats) <= self._player_labels().keys():
            return self._replace_game(state, record)
        is_first = bool(state.set_up and state.set_up.is_first)
        asking = replace(setup.set_up_of(record, self._player_labels()), opening=record, is_first=is_first)
        return replace(state, set_up=asking, choosing_game=False)

    def value(self, state: TableState) -> object:
        return state.game

    def with_value(self, state: TableState, given: object) -> TableState:
        record, now = read_start(self.kind, given, state.bot_seed, state.game.players), state.record
        names = record.given_names if any(record.given_names) else now.given_names
        return self._replace_game(state, record.with_names(names).with_seats(now.seats))

    def due(self, state: TableState) -> Work[TableState] | None:
        if state.set_up or state.choosing_game or tutor.speech_at(state).waits:
            return None
        # Undo takes back a bot's move together with the person's move before it.
        play = partial(turns.play, state, step=not state.people)
        return (
            hint_work(state, self.hintable(state))
            or turns.timed_pause(state)
            or bot_turn(state, self.own_bots, play)
        )

    def to_data(self, state: TableState) -> Data:
        return write_table(state)

    def from_data(self, data: Data) -> TableState:
        return read_table(data, self.start.record.first)

    def _player_labels(self) -> dict[str, str]:
        return setup.player_labels(list(self.own_bots))

    def _after_deal(self, state: TableState, dealt: Record) -> TableState:
        return self._go_to_history(state, state.history.then(Moment(dealt)))

    def _start_game(self, state: TableState, set_up: SetUp) -> TableState:
        state = self._replace_game(state, setup.new_game(set_up, state.record, state.next_seed))
        return replace(state, next_seed=seed_from(state.next_seed), tutor=replace(state.tutor, scored_at=0))

    def _replace_game(self, state: TableState, record: Record, like: Moment | None = None) -> TableState:
        """Put another game on the table. Undo brings back the one that it replaces, if that had been started."""
        moment = replace(like, record=record) if like else Moment(record)
        is_first = state.set_up and state.set_up.is_first
        history = History(moment) if is_first else _without_finished_games(state.history).then(moment)
        state = replace(
            self._go_to_history(state, history), set_up=None, choosing_game=False, bots_paused=False
        )
        return turns.play_forced_moves(state)

    def _go_to_history(self, state: TableState, history: History[Moment]) -> TableState:
        """Return the state at another moment, without whatever was half done at this one."""
        if history.now.record.first != state.record.first:
            # Hands that were opened for one game would spoil the deal of another.
            state = replace(state, open_hands=self.start.open_hands)
        return replace(
            state,
            history=history,
            picked=(),
            holder=None,
            pause_is_running=False,
            bot_move="",
            typed_deal="",
            hint=None,
            tutor=replace(state.tutor, doubtful_move="", given_in_a_row=0),
        )


def table_before_set_up(
    kind: GameKind, seed: int, lab: Callable[[GameKind], AnalysisLab], *, has_lobby: bool
) -> TableController:
    """Return a table that opens on its set-up, filled in for one person against easy bots."""
    players = kind.game.new(seed=seed).players
    seats = setup.against_bots(kind, players, setup.EASY)
    record = Record.start(kind.new(players, seed)).with_seats(seats[:players])
    table = TableController(record, {}, seed, "normal", with_tutor=None, lab=lab)
    table.has_lobby = has_lobby
    set_up = replace(setup.set_up_of(record, setup.player_labels()), is_first=True)
    table.start = table.state = replace(table.start, set_up=set_up, next_seed=seed)
    return table


def _pause_button(state: TableState) -> Button:
    toggle = partial(replace, state, bots_paused=not state.bots_paused, bot_move="")
    if state.bots_paused:
        return tool("continue", _("Continue"), primary=True, on_click=toggle)
    return tool("pause", _("Pause"), on_click=toggle)


def _without_finished_games(history: History[Moment]) -> History[Moment]:
    """Drop Undo's steps through games that have ended, so that a table does not grow with each game."""
    ended = [each.record for each in (*history.past, history.now) if each.record.game.is_over]
    past = (each for each in history.past if not any(game.goes_on_from(each.record) for game in ended))
    return replace(history, past=tuple(past))


def _undo_stops_at(record: Record) -> bool:
    """Return whether Undo should stop at a record's last position. It passes over the turns of bots."""
    seat = record.game.to_move
    return seat is None or record.seats[seat] == PERSON or PERSON not in record.seats
