"""A question as a pupil of a shared class meets it: the teacher may hold back its feedback, or ask another."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from azul_aurum.app.controller import Controller, Fold, Outcome
from azul_aurum.app.keeping import Kept
from azul_aurum.app.question import UNTRIED, Attempt, QuestionController, read_asked, write_asked
from azul_aurum.app.screen import Screen
from azul_aurum.app.snapshots import Data
from azul_aurum.app.teaching.live_class import Orders, Others, Poll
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


@dataclass(frozen=True)
class PolledState:
    poll: Poll
    attempt: Attempt = UNTRIED


class PolledController(Controller[PolledState]):
    layout = "exercise"
    can_be_mastered = True

    def __init__(self, asking: QuestionController, poll: Poll, orders: Kept[Orders]) -> None:
        super().__init__(PolledState(poll))
        self.orders, self._pose = orders, posing(asking)

    def asking(self, state: PolledState) -> QuestionController:
        return self._pose(state.poll.others)

    def knowing(self, state: PolledState, learner: Learner) -> PolledState:
        poll = self.orders.now().poll(state.poll.lesson, state.poll.widget)
        return PolledState(poll, state.attempt if poll.others == state.poll.others else UNTRIED)

    def show(self, state: PolledState) -> Screen:
        asking = self.asking(state)
        screen = self._held(asking, state.attempt) if state.poll.is_held else asking.show(state.attempt)
        if state.poll.others:
            screen = screen._replace(status=_("Your teacher has asked another."))
        return screen._replace(context=f"{state.poll.part} {screen.context}")

    def _held(self, asking: QuestionController, attempt: Attempt) -> Screen:
        """Nothing on it depends on whether the answer is right."""
        screen, answer = asking.show(Attempt(attempt.picked)), asking.answer(attempt)
        if answer is None:
            return screen._replace(actions=tuple(each for each in screen.actions if each.name == "check"))
        said = _(
            "You answered: {answer}. Wait for your teacher to reveal the answers.",
            answer=asking.question.show(answer),
        )
        return Screen(screen.picture, screen.heading, said, chosen=screen.chosen, context="held")

    def after(self, state: PolledState, control: str, value: str) -> PolledState:
        attempt = Attempt(state.attempt.picked) if state.poll.is_held else state.attempt
        return replace(state, attempt=self.asking(state).after(attempt, control, value))

    def outcome(self, before: PolledState, state: PolledState) -> Outcome:
        return self.asking(state).outcome(before.attempt, state.attempt)._replace(part=state.poll.part)

    def to_data(self, state: PolledState) -> Data:
        instead = [write_asked(each) for each in state.poll.others]
        return {"kind": "question", "attempt": state.attempt.to_data(), "asked_instead": instead}

    def from_data(self, data: Data) -> PolledState:
        poll = self.state.poll._replace(others=tuple(map(read_asked, data["asked_instead"])))
        return PolledState(poll, Attempt.from_data(data["attempt"]))

    def unfolded(self) -> list[Fold]:
        return self._pose(()).unfolded()
