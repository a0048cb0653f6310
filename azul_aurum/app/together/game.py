"""A shared table's game, as one seat or a spectator sees it. It is the ordinary table, made from that seat's view."""

from dataclasses import replace
from functools import partial

from azul_aurum.app.base.actions import Open
from azul_aurum.app.base.controller import Work
from azul_aurum.app.base.controls import Button, Row, tool
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.play import hints, table_menu, table_screen, turns
from azul_aurum.app.play.coach import review_button
from azul_aurum.app.play.games import parts_of
from azul_aurum.app.play.replay import ReplayView
from azul_aurum.app.play.setup import MEDIUM
from azul_aurum.app.play.table_state import PERSON, ClickResult, TableState, TutorState
from azul_aurum.app.together.state import Change, GuestState, HalfDone
from azul_aurum.app.together.table import SharedTable
from azul_aurum.app.together.waiting_room import chooser
from azul_aurum.aurum.cards import card_name
from azul_aurum.core.language import _, both, sentences

CONFIRM = "play raised"


def moment_of(table: SharedTable, me: str) -> str:
    """Return a text that changes whenever a click on this guest's screen would come to mean something else."""
    state = replace(table.state(), own_seats=_own_seats(table, me))
    position = None if state.paused else parts_of(state.game).table.position_to_choose(state)
    game = f"{table.game_id} {state.people}"
    if table.vote:
        return f"{game} {state.record.length} {state.paused} {table.vote.is_closed}"
    if position and position.phase == "bid":
        # Three players bid at the same time, so another's bid must not spoil a tap.
        return f"{game} bid {position.round}"
    return f"{game} {state.record.length} {state.paused} {bool(position)}"


def _own_seats(table: SharedTable, me: str) -> tuple[int, ...]:
    if table.vote:
        return (0,)  # The whole class looks on from the teacher's seat.
    return (table.seats.index(me),) if table.guest(me) else ()


class SeatView:
    """Makes one device's screen of a game under way, and hands its moves to the lobby."""

    def __init__(self, state: GuestState, me: str, change: Change) -> None:
        assert state.table
        self._state, self._table, self._me, self._change = state, state.table, me, change
        self._is_seated = bool(self._table.guest(me))
        self._has_seen_score = not self._is_seated or me in self._table.seen_score
        self._seen = self._as_seen()

    def _as_seen(self) -> TableState:
        """Return the table's game with this device's seat, tutor and half-made move."""
        table, own = self._table, self._state.half_done
        state = replace(
            table.state(),
            own_seats=_own_seats(table, self._me),
            open_hands=table.choices.open_hands and self._is_seated,
            tutor=self._state.tutor(table.choices.game) if self._is_seated else TutorState(),
            picked=own.picked,
            raised=own.raised,
            hint=own.hint,
        )
        if not table.is_between_rounds:
            return state
        # Each device steps through a round's scoring at its own pace, and then stays on the last step.
        if self._has_seen_score:
            return state.with_pauses(0 if table.is_over else 1)
        return state.with_pauses(state.history.now.pauses - own.steps_seen)

    def show(self) -> Screen:
        seen, table = self._seen, self._table
        screen = table_screen.show(seen, self._choose, story=table.game_id)
        if seen.raised:
            screen = self._with_raised_move(screen)
        if table.choices.hints and self._is_seated and not table.is_over:
            screen = hints.with_hint(seen, table_screen.hintable(seen), screen)
        screen = screen.with_rows(more=table_menu.game_items(seen)).within(self._take)
        if screen.tone != "tutor":
            screen = self._with_the_others(screen)
        screen = screen._replace(layout="table", awake=True, rules=(table.choices.game,))
        return table_screen.fitted_to_a_phone(screen.in_context(self._state.half_done.moment))

    def due(self) -> Work[GuestState] | None:
        work = hints.hint_work(self._seen, table_screen.hintable(self._seen)) if self._seen.hint else None
        return work.within(self._take) if work else None

    def _choose(self, choice: ClickResult) -> TableState:
        """Take a click towards a move. Since there is no Undo, a card or a lone square needs a second tap."""
        seen, move = replace(self._seen, picked=choice.picked, raised=""), choice.move
        if not move:
            return seen
        parts = parts_of(seen.game)
        position = parts.table.position_to_choose(self._seen)
        position.play(move)  # This refuses an illegal move.
        needs_two_taps = getattr(move, "card", None) or position.phase == "tile"
        if needs_two_taps and not choice.is_sure and self._seen.raised != str(move):
            return replace(self._seen, raised=str(move))
        if parts.between_tricks and position.to_move != seen.game.to_move:
            return parts.between_tricks.hold_early_move(seen, move)
        return turns.play(seen, move)

    def _with_raised_move(self, screen: Screen) -> Screen:
        seen = self._seen
        move, parts = seen.game.read_move(seen.raised), parts_of(seen.game)
        spot = parts.clicks.path(parts.table.position_to_choose(seen), move)[-1]
        if card := getattr(move, "card", None):
            message = _("Choose {card} again, if you are sure.", card=card_name(card))
        else:
            message = _("Choose that square again, if you are sure.")
        confirm = Button(CONFIRM, _("I am sure"), primary=True, on_click=partial(screen.spots.on_click, spot))
        others = (replace(each, primary=False) for each in screen.rows.actions if isinstance(each, Button))
        spots = replace(screen.spots, lit=frozenset([spot]), spoken={spot: message})
        return screen._replace(message=message, spots=spots).with_rows(actions=(*others, confirm))

    def _take(self, after: TableState) -> GuestState:
        """Return this device's state after an action, and make any change to the game at the table itself."""
        table, before, moment = self._table, self._seen, after.history.now
        assert table.moment
        steps_seen = table.moment.pauses - moment.pauses if table.is_between_rounds else 0
        own = HalfDone(self._state.half_done.moment, after.picked, after.raised, after.hint, steps_seen)
        state = replace(self._state, half_done=own)
        if self._is_seated:
            state = replace(state, tutors={**state.tutors, table.choices.game: after.tutor})
        if moment == before.history.now or not self._is_seated:
            return state
        if not table.is_between_rounds:
            return self._change(state, lambda now: now.with_state(turns.play_forced_moves(after)))
        if moment.pauses:
            return state
        return self._change(state, lambda now: replace(now, seen_score=now.seen_score | {self._me}))

    def _with_the_others(self, screen: Screen) -> Screen:
        """Add what concerns the other guests: who is awaited or away, a seat to hand over, or a rematch."""
        table, state = self._table, self._state
        if table.is_over:
            return screen if self._seen.paused else self._with_ending(screen)
        if self._is_seated and table.guest(self._me) not in table.playing():
            take_back = partial(self._change, state, lambda now: now.played_by(self._me, PERSON))
            back = Button("take back", _("Play my seat"), primary=True, on_click=take_back, steady=True)
            return screen._replace(message=_("A bot is playing for you.")).with_rows(actions=(back,))
        if table.is_between_rounds and self._has_seen_score:
            waiting = _("Waiting for {players}…", players=both(each.name for each in table.awaited()))
            sheet = screen.sheet or parts_of(table.choices.game).table.sheet(
                self._seen.game.last_round, self._seen.names
            )
            picture = screen.picture if screen.sheet else None
            screen = screen._replace(picture=picture, sheet=sheet, message=waiting if table.awaited() else "")
            screen = screen.with_rows(actions=())
        return self._with_missing_guest(screen)

    def _with_missing_guest(self, screen: Screen) -> Screen:
        """Say so if the table waits for someone who has gone, and offer their seat to a bot."""
        table, state = self._table, self._state
        awaited = (each for each in table.awaited() if each.id != self._me)
        missing = next((each for each in awaited if each.id in state.away or table.is_overdue), None)
        is_busy = screen.has_main_button or screen.spots.lit
        if not missing or is_busy:
            return screen
        if missing.id in state.away:
            screen = screen._replace(
                message=_("Waiting for {player}, who is not connected.", player=missing.name)
            )
        if not self._is_seated:
            return screen
        hand_over = partial(self._change, state, lambda now: now.played_by(missing.id, MEDIUM))
        return screen.with_rows(
            actions=(Button("hand to bot", _("Let a bot play for them"), on_click=hand_over),)
        )

    def _with_ending(self, screen: Screen) -> Screen:
        table, state, me = self._table, self._state, self._me
        record = self._seen.record
        replay = tool("replay", _("Replay"), on_click=lambda: Open(ReplayView(record)))
        if not self._is_seated:
            return screen.with_actions(replay)
        if keen := [each.name for each in table.guests if each.id in table.want_rematch - {me}]:
            screen = screen._replace(
                message=sentences(screen.message, _("Ready for a rematch: {players}.", players=both(keen)))
            )
        has_asked = me in table.want_rematch
        rematch = Button(
            "rematch",
            _("Waiting…") if has_asked else _("Rematch"),
            not has_asked,
            primary=True,
            on_click=partial(
                self._change, state, lambda now: replace(now, want_rematch=now.want_rematch | {me})
            ),
        )
        screen = screen.with_actions(review_button(record, table.seats.index(me)), replay, rematch)
        return screen.with_rows(more=(*self._another_game(), *screen.rows.more))

    def _another_game(self) -> Row:
        if chooser(self._state).id != self._me or self._table.vote:
            return ()
        clear = partial(
            self._change, self._state, lambda now: SharedTable(now.number, now.guests, now.choices)
        )
        return (Button("another game", _("Choose another game"), on_click=clear),)
