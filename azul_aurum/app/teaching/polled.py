"""A question as a pupil of a shared class meets it: the teacher may hold back its feedback, or ask another."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.screen import Screen, only_marked
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.storage import Place
from azul_aurum.app.exercises.question import UNTRIED, Attempt, QuestionController, read_asked, write_asked
from azul_aurum.app.teaching.live_class import LiveClass, Others, Poll
from azul_aurum.core.language import _
from azul_aurum.teach.exercises import making
from azul_aurum.teach.learning.learner import Learner


def posing(first: QuestionController) -> Callable[[Others], QuestionController]:
    """From a poll's `others` to the question that is now being asked."""

    @lru_cache(maxsize=4)
    def pose(others: Others) -> QuestionController:
        if not others:
            return first
        kind, position, move = others[-1]
        return QuestionController(making.question(first.question.game, kind, position, move=move))

    return pose


def _while_held(attempt: Attempt) -> Attempt:
    """While feedback is held, everyone has the class's own question, and not a similar one."""
    return UNTRIED if attempt.similar else attempt


@dataclass(frozen=True)
class PolledState:
    poll: Poll
    attempt: Attempt = UNTRIED
    held_answer: str = ""
    """While feedback is held, the pupil's first answer as people read it. That is the one that counts."""


class PolledController(Controller[PolledState]):
    layout = "exercise"
    can_be_mastered = True

    def __init__(self, asking: QuestionController, place: Place, live: LiveClass) -> None:
        super().__init__(PolledState(Poll(place.lesson, place.widget)))
        self._learner, self._live, self._pose = place.learner, live, posing(asking)

    def asking(self, state: PolledState) -> QuestionController:
        return self._pose(state.poll.others)

    def with_learner(self, state: PolledState, learner: Learner) -> PolledState:
        poll = self._live.poll(state.poll.lesson, state.poll.widget)
        attempt = state.attempt if poll.others == state.poll.others else UNTRIED
        # `learner` is as the pupil may see themselves, which is without their held answers.
        visits = self._learner.value.visits if poll.is_held else ()
        given = (
            each.given
            for each in visits
            if (each.lesson, each.widget) == (poll.lesson, poll.widget + poll.part)
        )
        return PolledState(poll, attempt, next(given, ""))

    def show(self, state: PolledState) -> Screen:
        screen = self._held(state) if state.poll.is_held else self.asking(state).show(state.attempt)
        screen = screen.within(lambda attempt: replace(state, attempt=attempt))
        if state.poll.others and not state.attempt.similar:
            screen = screen._replace(status=_("Your teacher has asked another."))
        return screen.in_context(state.poll.part)

    def _held(self, state: PolledState) -> Screen:
        """Show the question without its feedback. Nothing on the screen depends on whether the answer is right."""
        asking, attempt = self.asking(state), _while_held(state.attempt)
        screen, answer = asking.show(Attempt(attempt.picked)), asking.answer(attempt)
        given = state.held_answer or ("" if answer is None else asking.question.show(answer))
        if not given:
            return screen.without("hint", "answer", "reset")
        said = _("You answered: {answer}. Wait for your teacher to reveal the answers.", answer=given)
        return Screen(
            screen.picture, screen.heading, said, spots=only_marked(screen.spots.chosen), context="held"
        )

    def afresh(self, state: PolledState) -> PolledState:
        """A held answer stays as it is until Reveal."""
        return state if state.poll.is_held else PolledState(state.poll)

    def outcome(self, before: PolledState, state: PolledState) -> Outcome:
        return self.asking(state).outcome(before.attempt, state.attempt)._replace(part=state.poll.part)

    def to_data(self, state: PolledState) -> Data:
        instead = [write_asked(each) for each in state.poll.others]
        return {"kind": "question", "attempt": state.attempt.to_data(), "asked_instead": instead}

    def from_data(self, data: Data) -> PolledState:
        poll = self.state.poll._replace(others=tuple(map(read_asked, data["asked_instead"])))
        return PolledState(poll, Attempt.from_data(data["attempt"]))
