"""The class against the bot, on the projector and on a pupil's phone.

It is a shared table whose only guest is the teacher. Every pupil sees it from the teacher's seat, and a move that
anyone chooses is a ballot. The teacher closes the vote, and plays the winner.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from azul_aurum.app.base.controls import Button, tool
from azul_aurum.app.base.screen import Note, Screen, only_marked
from azul_aurum.app.play import hints, notes, table_screen, turns
from azul_aurum.app.play.details import with_details
from azul_aurum.app.play.table_state import ClickResult, TableState, TutorState
from azul_aurum.app.together.game import SeatView
from azul_aurum.app.together.state import GuestState
from azul_aurum.app.together.table import SharedTable
from azul_aurum.app.together.vote import Vote
from azul_aurum.core.language import _, labelled, ngettext, sentences, you
from azul_aurum.teach.coach.findings import CLOSE
from azul_aurum.teach.coach.games import coach_for
from azul_aurum.teach.coach.model import mover_view


class ClassView(SeatView):
    """Makes one device's screen of the class's game. Only the teacher's `_is_seated`."""

    @property
    def _vote(self) -> Vote:
        assert self._table.vote
        return self._table.vote

    def _as_seen(self) -> TableState:
        return replace(super()._as_seen(), tutor=TutorState(), raised="")

    def show(self) -> Screen:
        screen = super().show().without("tutor")
        if not self._seen.is_turn_here:
            return screen if self._is_seated or self._table.is_over else screen.with_rows(actions=())
        return self._with_result(screen) if self._vote.is_closed else self._with_open_vote(screen)

    def _choose(self, choice: ClickResult) -> TableState:
        """Take a click towards a move. A whole move is handed to `_take` as the one that is raised."""
        if not (choice.move and self._seen.is_turn_here):
            return replace(self._seen, picked=choice.picked)
        self._seen.game.play(choice.move)  # This refuses an illegal move.
        return replace(self._seen, picked=(), raised=str(choice.move))

    def _take(self, after: TableState) -> GuestState:
        state = replace(super()._take(replace(after, raised="")), tutors=self._state.tutors)
        if not after.raised:
            return state
        return self._change_vote(state, lambda vote: vote.with_ballot(self._me, after.raised))

    def _change_vote(self, state: GuestState, make: Callable[[Vote], Vote]) -> GuestState:
        return self._change(state, lambda now: replace(now, vote=now.vote and make(now.vote)))

    def _describe(self, move: str, player: str = "") -> str:
        game = self._seen.game
        return coach_for(game).describe(mover_view(game), game.read_move(move), player or you())

    def _with_open_vote(self, screen: Screen) -> Screen:
        vote, own = self._vote, self._vote.move_of(self._me)
        if self._is_seated:
            close = partial(self._change_vote, self._state, lambda now: replace(now, is_closed=True))
            count, size = len(vote.ballots), max(len(vote.ballots), self._state.pupils_here)
            counted = _("{count} of {size} have voted.", count=count, size=size)
            button = Button("close vote", _("Close the vote"), bool(count), primary=True, on_click=close)
            if not self._seen.picked:
                screen = screen._replace(message=sentences(_("Choose a move on your phone."), counted))
            others = (
                replace(each, primary=False) for each in screen.rows.actions if isinstance(each, Button)
            )
            return screen.with_rows(actions=(*others, button))
        if not own or self._seen.picked:
            return screen
        message = sentences(labelled(_("Your vote"), self._describe(own)), _("You can still choose another."))
        return self._with_labels(screen._replace(message=message, tone="good"), {own: "✓"})

    def _with_result(self, screen: Screen) -> Screen:
        result = self._vote.result()
        leaders = list(zip(notes.LETTERS, result, strict=False))
        cards = tuple(
            Note(letter, ngettext("{n} vote", "{n} votes", count), self._describe(move), ())
            for letter, (move, count) in leaders
        )
        is_tied = len(result) > 1 and result[0][1] == result[1][1]
        outcome = _("It is a tie, and A was chosen first.") if is_tied else _("A has the most votes.")
        screen = screen._replace(
            message=self._coachs_opinion(result[0][0]) or sentences(outcome, cards[0].what),
            notes=cards,
            spots=only_marked(frozenset()),
        ).with_rows(actions=())
        screen = self._with_labels(screen, {move: f"{letter} ×{count}" for letter, (move, count) in leaders})
        screen = with_details(screen, _("How the class voted"), label=_("The votes"))
        if not self._is_seated:
            return screen

        def play(table: SharedTable) -> SharedTable:
            state = table.state()
            return table.with_state(turns.play(state, state.game.read_move(result[0][0])))

        def ask_coach() -> GuestState:
            return self._take(hints.toggle_hint(self._seen, table_screen.hintable(self._seen)))

        return screen.with_actions(
            tool("coach", _("Ask the coach"), not self._seen.hint, on_click=ask_coach),
            Button("play vote", _("Play A"), primary=True, on_click=partial(self._change, self._state, play)),
        )

    def _coachs_opinion(self, chosen: str) -> str:
        """Say what the coach would have done, once the teacher has asked and it has thought."""
        seen = self._seen
        if not (seen.hint and (findings := seen.hint.findings)):
            return ""
        reason = notes.why_best(seen.game, findings, seen.names)[0]
        if chosen == findings.best:
            return sentences(_("The coach agrees with the class!"), reason)
        advice = self._describe(findings.best, _("The coach"))
        if findings.loss(chosen) < CLOSE:
            return sentences(advice, _("Your move is about as good."))
        return sentences(advice, reason)

    def _with_labels(self, screen: Screen, labels: dict[str, str]) -> Screen:
        return notes.with_labels(screen, self._seen.game, labels.items(), " · ")
