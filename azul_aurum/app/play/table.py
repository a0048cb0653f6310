"""A table for either game: the seats, Undo, saving and opening, and the bots' turns."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from azul_aurum import bots
from azul_aurum.app.base.controller import Progress, Work
from azul_aurum.app.base.history import STEPS, History
from azul_aurum.app.base.screen import (
    Button,
    Control,
    Field,
    Menu,
    Remark,
    Row,
    Rows,
    Screen,
    Share,
    Switch,
    Upload,
    tool,
)
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.play import setup
from azul_aurum.app.play.coach import AnalysisLab, GameController
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.hint_state import TableState
from azul_aurum.app.play.scores import game_download, warning
from azul_aurum.app.play.seating import read_start
from azul_aurum.app.play.table_data import read_table, write_table
from azul_aurum.app.play.table_state import PERSON, ClickResult, Form, Moment
from azul_aurum.bots.players import NAMES, hurried
from azul_aurum.bots.referee import checked_move
from azul_aurum.core.chance import seed_from, seed_or_random
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Bot, Game, Move
from azul_aurum.core.text import one_of
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.records import Record
from azul_aurum.records.games import GameKind, kind_of
from azul_aurum.records.loading import as_game, from_bytes

PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.35, "instant": 0.0}
"""Seconds a beat."""


class TableController(GameController[TableState]):
    layout = "table"

    def __init__(
        self,
        record: Record,
        own: Mapping[str, Bot],
        seed: int,
        pace: str,
        *,
        open_hands: bool = False,
        lab: Callable[[GameKind], AnalysisLab] | None = None,
    ) -> None:
        """The record has its seats, and `own` the user's bots among them."""
        earlier = (Moment(record.up_to(length)) for length in range(record.length))
        past = tuple(moment for moment in earlier if _undo_stops_at(moment.record))[-STEPS:]
        start = TableState(History(Moment(record), past), seed, seed_or_random(None), one_of(pace, PACES))
        super().__init__(replace(start, open_hands=open_hands), lab)
        self.own = own
        self.kind, self.parts = kind_of(record.game), parts_of(record.game)

    def hands_open(self, state: TableState) -> bool:
        return state.open_hands

    def hintable(self, state: TableState) -> Game | None:
        # A hint names cards, so it waits until the device has been passed.
        seen = state.watcher == state.game.to_move or not self.kind.secret_hands
        if not (state.person_to_move and seen):
            return None
        between_tricks = self.parts.between_tricks
        game: Game = between_tricks.position_to_hint(state) if between_tricks else state.game
        return game

    def show(self, state: TableState) -> Screen:
        form = self._form(state, state.form) if state.form else ()
        if state.form and state.form.opening:
            message = _("This saved game does not say who played each seat. Choose, and then open it.")
            return Screen(message=message, context="opening", rows=Rows(form=form))
        if state.past_round:
            return self._past_round(state)
        screen, game = self.parts.table.show(state, partial(self._choose, state)), state.game
        screen = screen.within(self._play_forced_moves)
        if game.is_over and not state.paused:
            again = Button(
                "play again",
                _("Play again"),
                primary=True,
                on_click=lambda: self._start_game(state, setup.filled(state.record, self._known())),
                style="game-over",
            )
            screen = screen.with_actions(again)
        elif game.to_move is not None and not state.paused and (state.held or not state.people):
            screen = screen.with_actions(_pause_button(state))
        go_to = partial(self._undo_or_redo, state)
        listing = self.parts.table.move_list(state) if state.listing else []
        empty = (Remark("no moves", _("No moves yet.")),) if state.listing and not listing else ()
        screen = screen._replace(
            context=f"{len(state.history.past)} {state.record.length} {state.paused} {state.holder}",
            timing=Timing(
                hash(state.record.first),
                (state.record.length, -state.history.now.pauses),
                PACES[state.pace],
                state.names,
                self._pause_seconds(state) or 0,
            ),
            moves=tuple(listing),
            share=Share(f"{state.record.game.name}-game", link=state.record.to_bytes),
            rules=(self.kind.name,),
        ).with_rows(
            top=warning(state.record),
            answers=self._dealing(state) if game.needs_deal and not state.paused else (),
            tools=(state.history.undo_button(go_to),),
            more=(state.history.redo_button(go_to), *self._tools(state), *empty),
            form=form,
        )
        return self.with_coach(state, screen) if screen.picture else screen

    def _choose(self, state: TableState, choice: ClickResult) -> TableState:
        state = replace(state, picked=choice.picked)
        return self._play(state, choice.move, step=True) if choice.move else state

    def _undo_or_redo(self, state: TableState, history: History[Moment]) -> TableState:
        state = self._go_to_history(state, history)
        return replace(state, held=not state.people)

    def with_file(self, state: TableState, content: bytes) -> TableState:
        record = as_game(from_bytes(content))
        if (kind := kind_of(record.game)) is not self.kind:
            raise InvalidInput(
                _("That file is a game of {game}. Open it at that game's table.", game=_(kind.title))
            )
        if record.seats and set(record.seats) <= self._known().keys():
            return self._replace_game(state, record)
        return replace(state, form=setup.filled(record, self._known(), opening=True))

    def value(self, state: TableState) -> object:
        return state.game

    def with_value(self, state: TableState, given: object) -> TableState:
        record, now = read_start(self.kind, given, state.seed, state.game.players), state.record
        names = record.given_names if any(record.given_names) else now.given_names
        return self._replace_game(state, record.with_names(names).with_seats(now.seats))

    def due(self, state: TableState) -> Work[TableState] | None:
        return self.hint_work(state) or self._timed_pause(state) or self._bot_work(state)

    def _bot_work(self, state: TableState) -> Work[TableState] | None:
        game, look, beat = state.game, self.parts.table, PACES[state.pace]
        if game.to_move in (None, *state.people) or state.paused or state.held or state.past_round:
            return None
        if state.form and state.form.opening:
            return None
        who, stopped = state.record.seats[game.to_move], replace(state, held=True, coming="")

        def made(move: Move) -> TableState:
            return self._play(state, move, step=not state.people)

        if state.coming:
            move = game.read_move(state.coming)
            shown = look.beats(state, move)[1] * beat
            return Work(
                (game, move),
                None,
                lambda _nothing: made(move),
                stopped,
                False,
                seconds=lambda _nothing: shown,
            )
        bot = self.own[who] if who in self.own else bots.make(game.name, who)
        seed = seed_from(state.seed, len(state.record.turns))
        return Work(
            (game, who),
            partial(_bot_move, bot, who, game, seed),
            lambda move: (
                replace(state, coming=str(move)) if look.beats(state, move)[1] * beat else made(move)
            ),
            stopped,
            visible=False,
            seconds=lambda move: look.beats(state, move)[0] * beat,
        )

    def _pause_seconds(self, state: TableState) -> float | None:
        between_tricks = self.parts.between_tricks
        return between_tricks.pause_seconds(state, PACES[state.pace]) if between_tricks else None

    def _timed_pause(self, state: TableState) -> Work[TableState] | None:
        """Return the wait that ends a pause by itself, if one is running."""
        between_tricks, seconds = self.parts.between_tricks, self._pause_seconds(state)
        if not between_tricks or seconds is None or state.past_round:
            return None
        return Work(
            (state.game, "pause"),
            None,
            lambda _nothing: self._play_forced_moves(between_tricks.end_pause(state)),
            between_tricks.hold_pause(state),
            visible=False,
            seconds=lambda _nothing: seconds,
        )

    def to_data(self, state: TableState) -> Data:
        return write_table(state)

    def from_data(self, data: Data) -> TableState:
        return read_table(data, self.start.record.first)

    def _past_round(self, state: TableState) -> Screen:
        results = _results(state.record)
        return Screen(
            heading=_("The scores of round {number}", number=state.past_round),
            sheet=self.parts.table.sheet(results[state.past_round], state.names),
            context="past round",
            rows=Rows(
                tabs=tuple(
                    tool(
                        f"sheet {n}",
                        str(n),
                        primary=n == state.past_round,
                        on_click=partial(replace, state, past_round=n),
                    )
                    for n in results
                ),
                actions=(
                    Button(
                        "sheet 0",
                        _("Back to the game"),
                        primary=True,
                        on_click=lambda: replace(state, past_round=0),
                    ),
                ),
            ),
        )

    def _known(self) -> dict[str, str]:
        """Labels for all who can sit here."""
        built_in = {
            "random": _("Bot: random"),
            "gentle": _("Bot: gentle"),
            "greedy": _("Bot: greedy"),
            "strong": _("Bot: strong"),
        }
        return {
            PERSON: _("Person"),
            **{name: built_in[name] for name in NAMES},
            **{own: own for own in self.own},
        }

    def _tools(self, state: TableState) -> Row:
        paces = {"slow": _("slow"), "normal": _("normal"), "fast": _("fast"), "instant": _("instant")}
        tools: list[Control] = [
            tool("new", _("New game…"), on_click=partial(self._toggle_form, state)),
            tool(
                "sheets",
                _("Score sheets"),
                state.game.last_round is not state.record.first.last_round,
                on_click=lambda: replace(state, past_round=max(_results(state.record))),
            ),
            tool("moves", _("Moves"), on_click=lambda: replace(state, listing=not state.listing)),
            game_download("save", _("Save"), state.record),
            Upload("open", _("Open…"), on_change=partial(self.with_file, state)),
            Menu(
                "pace",
                _("Bots"),
                value=state.pace,
                options=paces,
                on_change=lambda pace: replace(state, pace=pace),
            ),
        ]
        if self.kind.secret_hands:
            is_open = state.open_hands
            tools.append(
                Switch(
                    "open hands",
                    _("Show all hands"),
                    value=is_open,
                    shows_hand=not is_open,
                    on_change=lambda is_on: replace(state, open_hands=is_on, holder=None),
                )
            )
        return tuple(tools)

    def _dealing(self, state: TableState) -> Row:
        example, problem = self.parts.table.DEAL_EXAMPLE, self._deal_problem(state) if state.deal else ""
        return (
            Field(
                "deal text",
                _("The deal"),
                value=state.deal,
                placeholder=example,
                holds="line",
                on_change=partial(self._type_deal, state),
            ),
            Button("deal", _("Deal"), primary=True, on_click=partial(self._deal, state)),
            *([Remark("deal problem", problem)] if problem else []),
        )

    def _deal_problem(self, state: TableState) -> str:
        try:
            state.record.deal(state.deal)
        except InvalidInput as error:
            return str(error)
        return ""

    def _type_deal(self, state: TableState, text: str) -> TableState:
        state = replace(state, deal=text)
        return state if self._deal_problem(state) else self._deal(state)

    def _deal(self, state: TableState) -> TableState:
        return self._go_to_history(state, state.history.then(Moment(state.record.deal(state.deal))))

    def _toggle_form(self, state: TableState) -> TableState:
        return replace(state, form=None if state.form else setup.filled(state.record, self._known()))

    def _form(self, state: TableState, form: Form) -> tuple[Row, ...]:
        """Return the rows of the set-up form, and its buttons."""

        def with_form(edited: Form | None) -> TableState:
            return replace(state, form=edited)

        def seat_players(record: Record, like: Moment | None = None) -> TableState:
            return self._replace_game(state, setup.seated(form, record), like)

        known, is_valid = self._known(), not setup.problem_with(form)
        rows = (
            tuple(each.within(with_form) for each in row) for row in setup.rows(form, state.record, known)
        )
        cancel = tool("form cancel", _("Cancel"), on_click=lambda: with_form(None))
        if form.opening:
            open_game = partial(seat_players, form.opening)
            return *rows, (
                tool("form open", _("Open the game"), is_valid, primary=True, on_click=open_game),
                cancel,
            )
        start = tool(
            "form start",
            _("Start the new game"),
            is_valid,
            primary=True,
            on_click=partial(self._start_game, state, form),
        )
        keep = tool(
            "form keep",
            _("Keep this game, with these names and seats"),
            is_valid and setup.changes_only_seats(form, state.record, known),
            on_click=lambda: seat_players(state.record, state.history.now),
        )
        return *rows, (start, keep, cancel)

    def _start_game(self, state: TableState, form: Form) -> TableState:
        state = self._replace_game(state, setup.new_game(form, state.record, state.next_seed))
        return replace(state, next_seed=seed_from(state.next_seed))

    def _replace_game(self, state: TableState, record: Record, like: Moment | None = None) -> TableState:
        """Put another game on the table. Undo brings back the one that it replaces."""
        moment = replace(like, record=record) if like else Moment(record)
        return self._play_forced_moves(
            replace(self._go_to_history(state, state.history.then(moment)), form=None, held=False)
        )

    def _go_to_history(self, state: TableState, history: History[Moment]) -> TableState:
        if history.now.record.first != state.record.first:
            # Hands that were opened for one game would spoil the deal of another.
            state = replace(state, open_hands=self.start.open_hands, form=None)
        return replace(
            state,
            history=history,
            picked=(),
            holder=None,
            pause_is_running=False,
            coming="",
            deal="",
            past_round=0,
            hint=None,
        )

    def _play(self, state: TableState, move: Move, *, step: bool) -> TableState:
        record = state.record.play(move)
        moment = replace(state.history.now, record=record, pauses=self.parts.table.pauses(record))
        history = state.history.then(moment) if step else state.history.amended(moment)
        after, between_tricks = (
            replace(state, history=history, picked=(), coming="", hint=None),
            self.parts.between_tricks,
        )
        return self._play_forced_moves(between_tricks.after_move(state, after) if between_tricks else after)

    def _play_forced_moves(self, state: TableState) -> TableState:
        move = self.parts.table.automatic_move(state) if state.person_to_move else None
        return self._play(state, move, step=False) if move else state


def _pause_button(state: TableState) -> Button:
    toggle = partial(replace, state, held=not state.held, coming="")
    if state.held:
        return tool("continue", _("Continue"), primary=True, on_click=toggle)
    return tool("pause", _("Pause"), on_click=toggle)


def _bot_move(bot: Bot, name: str, game: Game, seed: int, progress: Progress) -> Move:
    return checked_move(hurried(bot, progress.others_waiting), name, game, Random(seed))


def _results(record: Record) -> dict[int, object]:
    """Of each round that has been scored, by its number."""
    turns = (turn for turn in record.turns if turn.after.last_round is not turn.before.last_round)
    return {turn.before.round: turn.after.last_round for turn in turns}


def _undo_stops_at(record: Record) -> bool:
    seat = record.game.to_move
    return seat is None or record.seats[seat] == PERSON or PERSON not in record.seats
