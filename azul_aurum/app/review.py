"""A review on screen: its chart and costliest moves, and another try at each."""

from dataclasses import dataclass, replace

from azul_aurum.app import notes
from azul_aurum.app.controller import SPOT, Progress
from azul_aurum.app.history import History
from azul_aurum.app.parts import parts_of
from azul_aurum.app.screen import Button, Menu, Note, Screen, Tone
from azul_aurum.app.table_state import PERSON, Moment, Picked, TableState
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.core.protocol import Game
from azul_aurum.draw.review import review_picture
from azul_aurum.records import Record
from azul_aurum.records.games import kind_of
from azul_aurum.teach.coach.hints import CLOSE, Advice
from azul_aurum.teach.coach.review import Decision, Review, open_turns, review

LEAVE = "leave review"


@dataclass(frozen=True)
class Retry:
    decision: int
    picked: Picked = ()
    tried: str = ""
    answered: bool = False


@dataclass(frozen=True)
class ReviewState:
    seat: int
    estimates: tuple[notes.Estimates, ...]
    """For each of the seat's decisions."""
    costliest: tuple[int, ...]
    retry: Retry | None = None


def reviewed(record: Record, seat: int, names: tuple[str, ...], progress: Progress) -> ReviewState:
    found = review(record, seat, progress)
    state = ReviewState(seat, tuple(notes.written(each.values) for each in found.decisions), found.costliest)
    Reviewing(record, names).costly_notes(state)  # Slow the first time, so that is now.
    return state


class Reviewing:
    def __init__(self, record: Record, names: tuple[str, ...]) -> None:
        self.turns, self.names, self.parts = open_turns(record), names, parts_of(record.game)
        self.secret_hands = kind_of(record.game).secret_hands

    def show(self, state: ReviewState) -> Screen:
        screen = self._retry(state, state.retry) if state.retry else self._overview(state)
        return screen._replace(context=f"review {state.seat} {state.retry and state.retry.decision}")

    def after(self, state: ReviewState, control: str, value: str) -> ReviewState:
        if not (retry := state.retry):
            return replace(state, retry=Retry(state.costliest[int(control.removeprefix("retry "))]))
        if control == "overview":
            return replace(state, retry=None)
        if control == "answer":
            return replace(state, retry=Retry(retry.decision, answered=True))
        game, key = self._decisions(state)[retry.decision].game, value if control == SPOT else control
        picked, move = self.parts.clicks.pick(game, retry.picked, key, self.names[state.seat])
        if not move:
            return replace(state, retry=replace(retry, picked=picked))
        game.play(move)
        return replace(state, retry=Retry(retry.decision, tried=str(move)))

    def costly_notes(self, state: ReviewState) -> tuple[Note, ...]:
        found, decisions = [], self._decisions(state)
        for number, at in enumerate(state.costliest, 1):
            note = notes.note(str(number), self._advice(state, at, str(decisions[at].move)))
            when = _("Round {number}.", number=decisions[at].game.round)
            found.append(note._replace(what=sentences(when, note.what)))
        return tuple(found)

    def _decisions(self, state: ReviewState) -> list[Decision]:
        turns = [turn for turn in self.turns if turn.before.to_move == state.seat]
        return [
            Decision(turn.before, turn.move, notes.read(turn.before, estimates))
            for turn, estimates in zip(turns, state.estimates, strict=True)
        ]

    def _advice(self, state: ReviewState, at: int, move: str) -> Advice:
        game = self._decisions(state)[at].game
        return notes.advised(game, move, state.estimates[at], self.names, get_language())

    def _overview(self, state: ReviewState) -> Screen:
        player, decisions = self.names[state.seat], self._decisions(state)
        retries = [
            Button(f"retry {place}", _("Retry no. {number}", number=place + 1), primary=not place)
            for place in range(len(state.costliest))
        ]
        seats = {str(seat): name for seat, name in enumerate(self.names)}
        screen = Screen(
            actions=(*retries, Button(LEAVE, _("Back to the game"), primary=not retries)),
            tools=(Menu("whose", _("Moves of"), value=str(state.seat), options=seats),),
        )
        if not decisions:
            return screen._replace(message=_("{player} has had no choice to make yet.", player=player))
        message = sentences(
            _("These moves cost {player} most. Retry one, and look for a better move.", player=player)
            if retries
            else _("The coach finds no move by {player} that clearly lost points.", player=player),
            _("The values are estimates, and can be a few points out."),
            _("Each move is judged only by what its player could know.") if self.secret_hands else "",
        )
        picture = review_picture(Review(state.seat, tuple(decisions), state.costliest))
        return screen._replace(picture=picture, message=message, notes=self.costly_notes(state))

    def _table(self, game: Game, picked: Picked) -> Screen:
        seats = [PERSON if seat == game.to_move else "greedy" for seat in range(game.players)]
        record = Record.start(game, names=self.names).with_seats(seats)
        return self.parts.table.show(TableState(History(Moment(record)), picked=picked))

    def _retry(self, state: ReviewState, retry: Retry) -> Screen:
        decision = self._decisions(state)[retry.decision]
        played = self._advice(state, retry.decision, str(decision.move))
        tried = self._advice(state, retry.decision, retry.tried) if retry.tried else None
        screen = self._table(decision.game, retry.picked)
        actions = (
            *(Button(action.name, action.label) for action in screen.actions),
            Button("answer", _("Show the best moves"), not retry.answered),
            Button("overview", _("Back to the review"), primary=tried is not None and tried.loss < CLOSE),
        )
        shown = ((_("Played"), played), (_("Your try"), tried))
        screen = screen._replace(
            actions=actions, notes=tuple(notes.note(tag, move) for tag, move in shown if move)
        )
        if retry.answered:
            screen = notes.with_hints(screen, decision.game, state.estimates[retry.decision], self.names)
            return screen._replace(
                message=_("The coach's moves are marked with letters, and explained below.")
            )
        if retry.picked:
            return screen
        if tried is None:
            return screen._replace(
                message=sentences(_("Find a better move than was played."), screen.message)
            )
        message, tone = _verdict(played, tried)
        return screen._replace(message=message, tone=tone)


def _verdict(played: Advice, tried: Advice) -> tuple[str, Tone]:
    if tried.loss < CLOSE:
        return _("Well done: the coach finds nothing clearly better."), "good"
    if tried.loss <= played.loss - CLOSE:
        return _("That is better, but there is a better move still. Try again."), "plain"
    return _("That is not clearly better than what was played. Try again."), "bad"
