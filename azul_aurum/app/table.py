"""A table for either game: the seats, Undo, saving and opening, and the bots' turns."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random

from azul_aurum import bots
from azul_aurum.app import setup
from azul_aurum.app.controller import SPOT, Controller, Fold, Progress, Work
from azul_aurum.app.games import parts_of
from azul_aurum.app.history import STEPS, History
from azul_aurum.app.scores import game_download, warning
from azul_aurum.app.screen import (
    YES,
    Button,
    Control,
    Field,
    Menu,
    Remark,
    Row,
    Screen,
    Share,
    Switch,
    Upload,
    tool,
)
from azul_aurum.app.seating import read_start
from azul_aurum.app.snapshots import Data
from azul_aurum.app.table_data import read_table, write_table
from azul_aurum.app.table_state import PERSON, Moment, TableState
from azul_aurum.bots.players import NAMES
from azul_aurum.bots.referee import checked_move
from azul_aurum.core.chance import seed_from, seed_or_random
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.protocol import Bot, Game, Move, no_turn_error
from azul_aurum.core.text import one_of
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.records import Record
from azul_aurum.records.games import kind_of
from azul_aurum.records.loading import as_game, from_bytes

PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.35, "instant": 0.0}
"""Seconds a beat."""


class TableController(Controller[TableState]):
    layout = "table"

    def __init__(
        self, record: Record, own: Mapping[str, Bot], seed: int, pace: str, *, open_hands: bool = False
    ) -> None:
        """The record has its seats, and `own` the user's bots among them."""
        earlier = (Moment(record.up_to(length)) for length in range(record.length))
        past = tuple(moment for moment in earlier if _undo_stops_at(moment.record))[-STEPS:]
        start = TableState(History(Moment(record), past), seed, seed_or_random(None), one_of(pace, PACES))
        super().__init__(replace(start, open_hands=open_hands))
        self.own = own
        self.kind, self.parts = kind_of(record.game), parts_of(record.game)

    def record(self, state: TableState) -> Record:
        return state.record

    def names(self, state: TableState) -> tuple[str, ...]:
        return state.names

    def hands_open(self, state: TableState) -> bool:
        return state.open_hands

    def hintable(self, state: TableState) -> Game | None:
        # A hint names cards, so it waits until the device has been passed.
        seen = state.watcher == state.game.to_move or not self.kind.secret_hands
        return state.game if state.person_to_move and seen else None

    def show(self, state: TableState) -> Screen:
        form = setup.rows(state.form, state.record, self._known()) if state.form else ()
        if state.form and state.form.opening:
            message = _("This saved game does not say who played each seat. Choose, and then open it.")
            return Screen(message=message, form=form, context="opening")
        if state.past_round:
            return self._past_round(state)
        screen, game = self.parts.table.show(state), state.game
        actions = screen.actions
        if game.is_over and not state.paused:
            actions += (Button("play again", _("Play again"), primary=True),)
        if game.to_move is not None and not state.paused and (state.held or not state.people):
            actions += (
                tool("continue", _("Continue"), primary=True) if state.held else tool("pause", _("Pause")),
            )
        listing = self.parts.table.move_list(state) if state.listing else []
        empty = (Remark("no moves", _("No moves yet.")),) if state.listing and not listing else ()
        return screen._replace(
            context=f"{len(state.history.past)} {state.record.length} {state.paused} {state.holder}",
            timing=Timing(
                hash(state.record.first),
                (state.record.length, -state.history.now.pauses),
                PACES[state.pace],
                state.names,
            ),
            moves=tuple(listing),
            top=warning(state.record),
            answers=self._dealing(state) if game.needs_deal and not state.paused else (),
            actions=actions,
            tools=(state.history.undo_button(),),
            more=(state.history.redo_button(), *self._tools(state), *empty),
            form=form,
            share=Share(state.record.to_bytes),
            rules=(self.kind.name,),
        )

    def after(self, state: TableState, control: str, value: str) -> TableState:
        if control.startswith("form "):
            return self._set_up(state, control, value)
        if control.startswith("sheet "):
            return replace(state, past_round=int(control.removeprefix("sheet ")))
        match control:
            case "sheets":
                return replace(state, past_round=max(_results(state.record)))
            case "play again":
                same = replace(state, form=setup.filled(state.record, self._known()))
                return self._set_up(same, "form start", "")
            case "undo" | "redo":
                history = state.history.undone() if control == "undo" else state.history.redone()
                state = self._jumped(state, history)
                return replace(state, held=not state.people)
            case "pause" | "continue":
                return replace(state, held=control == "pause", coming="")
            case "new":
                return replace(state, form=None if state.form else setup.filled(state.record, self._known()))
            case "moves":
                return replace(state, listing=not state.listing)
            case "pace":
                return replace(state, pace=value)
            case "open hands":
                return replace(state, open_hands=value == YES, holder=None)
            case "show":
                return replace(state, holder=state.game.to_move)
            case "deal text":
                state = replace(state, deal=value)
                return state if self._deal_problem(state) else self.after(state, "deal", "")
            case "deal":
                return self._jumped(state, state.history.then(Moment(state.record.deal(state.deal))))
        if state.paused:
            return self._onward(self.parts.table.paused_after(state, control))
        state, move = self.clicked(state, value if control == SPOT else control)
        return self._play(state, move, step=True) if move else state

    def clicked(self, state: TableState, key: str) -> tuple[TableState, Move | None]:
        game = state.game
        if game.to_move is None:
            raise no_turn_error(game)
        player = state.names[game.to_move]
        if not state.person_to_move:
            raise IllegalMove("not-your-turn", _("Wait for {player} to move.", player=player))
        picked, move = self.parts.clicks.pick(game, state.picked, key, player)
        return replace(state, picked=picked), move

    def opened(self, state: TableState, content: bytes) -> TableState:
        record = as_game(from_bytes(content))
        if (kind := kind_of(record.game)) is not self.kind:
            raise InvalidInput(
                _("That file is a game of {game}. Open it at that game's table.", game=_(kind.title))
            )
        if record.seats and set(record.seats) <= self._known().keys():
            return self._another(state, record)
        return replace(state, form=setup.filled(record, self._known(), opening=True))

    def value(self, state: TableState) -> object:
        return state.game

    def with_value(self, state: TableState, given: object) -> TableState:
        record, now = read_start(self.kind, given, state.seed, state.game.players), state.record
        names = record.given_names if any(record.given_names) else now.given_names
        return self._another(state, record.with_names(names).with_seats(now.seats))

    def due(self, state: TableState) -> Work[TableState] | None:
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

    def to_data(self, state: TableState) -> Data:
        return write_table(state)

    def from_data(self, data: Data) -> TableState:
        return read_table(data, self.start.record.first)

    def unfolded(self) -> list[Fold]:
        return self.still(self.start)

    def _past_round(self, state: TableState) -> Screen:
        results = _results(state.record)
        return Screen(
            heading=_("The scores of round {number}", number=state.past_round),
            sheet=self.parts.table.sheet(results[state.past_round], state.names),
            tabs=tuple(tool(f"sheet {n}", str(n), primary=n == state.past_round) for n in results),
            actions=(Button("sheet 0", _("Back to the game"), primary=True),),
            context="past round",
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
            tool("new", _("New game…")),
            tool("sheets", _("Score sheets"), state.game.last_round is not state.record.first.last_round),
            tool("moves", _("Moves")),
            game_download("save", _("Save"), state.record),
            Upload("open", _("Open…")),
            Menu("pace", _("Bots"), value=state.pace, options=paces),
        ]
        if self.kind.secret_hands:
            is_open = state.open_hands
            tools.append(Switch("open hands", _("Show all hands"), value=is_open, shows_hand=not is_open))
        return tuple(tools)

    def _dealing(self, state: TableState) -> Row:
        example, problem = self.parts.table.DEAL_EXAMPLE, self._deal_problem(state) if state.deal else ""
        return (
            Field("deal text", _("The deal"), value=state.deal, placeholder=example, holds="line"),
            Button("deal", _("Deal"), primary=True),
            *([Remark("deal problem", problem)] if problem else []),
        )

    def _deal_problem(self, state: TableState) -> str:
        try:
            state.record.deal(state.deal)
        except InvalidInput as error:
            return str(error)
        return ""

    def _set_up(self, state: TableState, control: str, value: str) -> TableState:
        form = state.form
        assert form
        match control:
            case "form cancel":
                return replace(state, form=None)
            case "form keep":
                return self._another(state, setup.seated(form, state.record), state.history.now)
            case "form open" if form.opening:
                return self._another(state, setup.seated(form, form.opening))
            case "form start":
                state = self._another(state, setup.new_game(form, state.record, state.next_seed))
                return replace(state, next_seed=seed_from(state.next_seed))
        return replace(state, form=setup.edited(form, control, value))

    def _another(self, state: TableState, record: Record, like: Moment | None = None) -> TableState:
        """Undo brings back the game that this replaces."""
        moment = replace(like, record=record) if like else Moment(record)
        return self._onward(replace(self._jumped(state, state.history.then(moment)), form=None, held=False))

    def _jumped(self, state: TableState, history: History[Moment]) -> TableState:
        if history.now.record.first != state.record.first:
            # Hands that were opened for one game would spoil the deal of another.
            state = replace(state, open_hands=self.start.open_hands, form=None)
        return replace(state, history=history, picked=(), holder=None, coming="", deal="", past_round=0)

    def _play(self, state: TableState, move: Move, *, step: bool) -> TableState:
        record = state.record.play(move)
        moment = replace(state.history.now, record=record, pauses=self.parts.table.pauses(record))
        history = state.history.then(moment) if step else state.history.amended(moment)
        holder = state.holder if record.game.to_move == state.holder and not moment.pauses else None
        return self._onward(replace(state, history=history, picked=(), holder=holder, coming=""))

    def _onward(self, state: TableState) -> TableState:
        move = self.parts.table.unasked(state) if state.person_to_move else None
        return self._play(state, move, step=False) if move else state


def _bot_move(bot: Bot, name: str, game: Game, seed: int, _progress: Progress) -> Move:
    return checked_move(bot, name, game, Random(seed))


def _results(record: Record) -> dict[int, object]:
    """Of each round that has been scored, by its number."""
    turns = (turn for turn in record.turns if turn.after.last_round is not turn.before.last_round)
    return {turn.before.round: turn.after.last_round for turn in turns}


def _undo_stops_at(record: Record) -> bool:
    seat = record.game.to_move
    return seat is None or record.seats[seat] == PERSON or PERSON not in record.seats
