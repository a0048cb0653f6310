"""A question as a pupil of a shared class meets it: the teacher may hold back its feedback, or ask another."""

from dataclasses import replace

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.screen import Screen, only_marked
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.storage import Place
from azul_aurum.app.exercises.question import Attempt, QuestionController, read_asked
from azul_aurum.app.teaching.live_class import LiveClass
from azul_aurum.core.language import _
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.learning.progress import part_name


class PolledQuestion(QuestionController):
    """A question that follows the teacher's orders, which it copies into `asked_instead` and `held_answer`."""

    def __init__(self, question: Question, place: Place, live: LiveClass) -> None:
        super().__init__(question)
        self._place, self._live = place, live

    def with_learner(self, state: Attempt, learner: Learner) -> Attempt:
        poll = self._live.poll(self._place.lesson, self._place.widget)
        if poll.others != state.asked_instead:
            state = Attempt(asked_instead=poll.others)
        if not poll.is_held:
            return replace(state, held_answer=None)
        # `learner` is as the pupil may see themselves, which is without their held answers.
        visits, here = self._place.learner.value.visits, (poll.lesson, poll.widget + poll.part)
        given = next((each.given for each in visits if (each.lesson, each.widget) == here), "")
        return replace(state, held_answer=given)

    def show(self, state: Attempt) -> Screen:
        screen = super().show(state) if state.held_answer is None else self._without_feedback(state)
        if state.asked_instead and not state.similar:
            screen = screen._replace(status=_("Your teacher has asked another."))
        return screen.in_context(len(state.asked_instead))

    def _without_feedback(self, state: Attempt) -> Screen:
        """Return the question while it is held. Nothing on the screen depends on whether the answer is right."""
        # Everyone has the class's own question, and not a similar one.
        picked = () if state.similar else state.picked
        untried = Attempt(picked, asked_instead=state.asked_instead, held_answer=state.held_answer)
        screen, asking = self.page(untried), self.asking(untried)
        answer = None if state.similar else asking.answer(state)
        given = state.held_answer or ("" if answer is None else asking.question.show(answer))
        if not given:
            return screen.without("hint", "answer")
        waiting = _("You answered: {answer}. Wait for your teacher to reveal the answers.", answer=given)
        return Screen(
            screen.picture, screen.heading, waiting, spots=only_marked(screen.spots.chosen), context="held"
        )

    def afresh(self, state: Attempt) -> Attempt:
        """Return the question untried. A held answer stays as it is until Reveal."""
        return Attempt(asked_instead=state.asked_instead) if state.held_answer is None else state

    def outcome(self, before: Attempt, state: Attempt) -> Outcome:
        return super().outcome(before, state)._replace(part=part_name(len(state.asked_instead)))

    def from_data(self, data: Data) -> Attempt:
        instead = tuple(map(read_asked, data["asked_instead"]))
        attempt = Attempt.from_data(data["attempt"])
        return replace(attempt, asked_instead=instead, held_answer=self.state.held_answer)
