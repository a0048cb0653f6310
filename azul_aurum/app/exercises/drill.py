"""A drill: it asks about what is in doubt, names a mistake once it is sure, and comes to an end."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Literal

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.app.base.snapshots import Data, texts
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.exercises.question import (
    UNTRIED,
    Attempt,
    QuestionController,
    read_asked,
    with_way_on,
    write_asked,
)
from azul_aurum.app.exercises.walk import WalkController, reset_button
from azul_aurum.core.chance import seed_from
from azul_aurum.core.language import _, paragraphs, sentences
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.model import Mistake
from azul_aurum.teach.exercises.syllabus import Drill, mistakes_of
from azul_aurum.teach.learning.answers import Answered, answer_to
from azul_aurum.teach.learning.choosing import next_question, practice_question
from azul_aurum.teach.learning.diagnosis import recent_answers, ruled_out_mistakes
from azul_aurum.teach.learning.explaining import correction
from azul_aurum.teach.learning.learner import Learner
from azul_aurum.teach.learning.learner_data import FORMAT, stored_answer, write_answer
from azul_aurum.teach.learning.progress import Level
from azul_aurum.teach.learning.topics import topic_mastery
from azul_aurum.teach.worksheets import WorksheetPlan

STATIC_QUESTIONS = 4

Page = Literal["question", "correction", "mended", "mastered"]


@dataclass(frozen=True)
class DrillState:
    """How far a learner has got with a drill."""

    seed: int
    number: int = 0
    """The latest question's number, from 1."""
    asked: tuple[str, str, str] = ("", "", "")
    """That question's kind, position and move."""
    attempt: Attempt = UNTRIED
    first_try: bool = True
    streak: int = 0
    best: int = 0
    answers: tuple[Answered, ...] = ()
    """The learner's first tries, here and elsewhere in the course."""
    page: Page = "question"
    mistake: str = ""
    """The mistake that the page is about, if any."""
    step: int = 0
    """Which picture of a correction is on show."""
    told: tuple[str, ...] = ()
    """The mistakes that have been named, and not yet mended."""
    ended: bool = False
    """Whether mastery has been announced since the last correction."""


class DrillController(Controller[DrillState]):
    """Asks new questions on one topic until the learner has mastered it."""

    layout = "exercise"
    can_be_mastered = True

    def __init__(self, drill: Drill) -> None:
        self.drill = drill
        super().__init__(self._next(DrillState(drill.seed)))

        @lru_cache(maxsize=2)
        def pose(kind: str, position: str, move: str) -> QuestionController:
            return QuestionController(
                making.question(drill.game, kind, position, move=move), earns_tick=False
            )

        self._pose = pose

    def asking(self, state: DrillState) -> QuestionController:
        return self._pose(*state.asked)

    def show(self, state: DrillState) -> Screen:
        if state.page == "question":
            screen = self._question(state)
        elif state.page == "correction":
            screen = self._correction(state).page(state.step).within(lambda step: replace(state, step=step))
            screen = with_way_on(screen, "onward", _("Practise it"), partial(self._next, state))
            screen = screen.in_context("correction")
        else:
            screen = self._good_news(state)
        reset = reset_button(lambda: self._next(DrillState(state.seed)))
        return screen.with_actions(reset).in_context(state.number, state.mistake)

    def _question(self, state: DrillState) -> Screen:
        asking, more = self.asking(state), self._next_page(state)[0] == "question"
        screen = asking.page(state.attempt).within(partial(self._with_attempt, state))
        if asking.solved(state.attempt) or state.attempt.step is not None:
            label = _("Next question") if more else _("How am I doing?")
            screen = with_way_on(screen, "onward", label, partial(self._next, state))
        if state.mistake:
            status = _(
                "Question {number}. Watch out for this mistake: {mistake}.",
                number=state.number,
                mistake=_(self._mistake(state).name),
            )
        else:
            status = _(
                "Question {number}. Right in a row: {streak}. Best: {best}.",
                number=state.number,
                streak=state.streak,
                best=state.best,
            )
        if state.attempt.step is not None and not asking.solved(state.attempt):
            status = sentences(status, _("Only your own answers earn the tick."))
        return screen._replace(status=status)

    def _mistake(self, state: DrillState) -> Mistake:
        return mistakes_of(self.drill.syllabus.kinds)[state.mistake]

    def _correction(self, state: DrillState) -> WalkController:
        steps = correction(state.answers, self.drill.game, self.drill.topic, state.mistake)
        return WalkController(steps, _("One thing to mend: {mistake}", mistake=_(self._mistake(state).name)))

    def _good_news(self, state: DrillState) -> Screen:
        if state.page == "mended":
            mistake = self._mistake(state)
            heading = _("Mended: {mistake}", mistake=_(mistake.name))
            message = paragraphs(_("You have stopped making that mistake."), _(mistake.rule))
        else:
            heading = _("You have learned this: {topic}", topic=self.drill.title)
            message = _("Well done! You can stop here, or practise more.")
        return Screen(
            scene_picture(self.asking(state).question.working[-1].scene),
            heading,
            message,
            "good",
            context=state.page,
            rows=Rows(
                actions=(
                    Button(
                        "onward",
                        _("Next question") if state.page == "mended" else _("Practise more"),
                        primary=state.page == "mended",
                        on_click=partial(self._next, state),
                    ),
                )
            ),
        )

    def _with_attempt(self, state: DrillState, attempt: Attempt) -> DrillState:
        """Take the learner's latest attempt, and count it if it is their first try at the question."""
        asking = self.asking(state)
        if state.first_try and attempt.given is not None:
            answers = recent_answers(
                (*state.answers, answer_to(asking.question, attempt.given)), self.drill.game
            )
            streak = state.streak + 1 if asking.solved(attempt) else 0
            state = replace(
                state, answers=answers, streak=streak, best=max(state.best, streak), first_try=False
            )
        elif state.first_try and attempt.step is not None:
            # Looking at the answer ends a streak, but shows nothing of how the learner works.
            state = replace(state, streak=0, first_try=False)
        return replace(state, attempt=attempt)

    def with_learner(self, state: DrillState, learner: Learner) -> DrillState:
        answers = recent_answers(learner.answers, self.drill.game)
        return state if answers == state.answers else replace(state, answers=answers)

    def outcome(self, before: DrillState, state: DrillState) -> Outcome:
        answered = before.first_try and not state.first_try and state.attempt.given is not None
        mastered = answered and topic_mastery(state.answers, self.drill.game, self.drill.topic).mastered
        level: Level = "mastered" if mastered or state.page == "mastered" else "tried"
        answer = state.answers[-1] if answered else None
        return Outcome(level, answer, right=answer.is_right if answer else None)

    def _next_page(self, state: DrillState) -> tuple[Page, str]:
        """Return the next page, and the mistake that it is about. Mistakes are mended one at a time."""
        now = topic_mastery(state.answers, self.drill.game, self.drill.topic)
        for mistake in state.told:
            if mistake in ruled_out_mistakes(state.answers):
                return "mended", mistake
            if mistake in now.mistakes:
                return "question", mistake
        if now.mistakes:
            return "correction", now.mistakes[0]
        return "mastered" if now.mastered and not state.ended else "question", ""

    def _next(self, state: DrillState) -> DrillState:
        page, mistake = self._next_page(state)
        state = replace(state, page=page, mistake=mistake, step=0)
        match page:
            case "correction":
                return replace(state, told=(*state.told, mistake), ended=False)
            case "mended":
                return replace(state, told=tuple(each for each in state.told if each != mistake))
            case "mastered":
                return replace(state, ended=True)
        game, topic, seed = self.drill.game, self.drill.topic, seed_from(state.seed, state.number)
        if mistake:
            question = practice_question(state.answers, game, topic, mistake, seed)
            if mistake not in {wrong.mistake.id for wrong in question.wrong_answers}:
                # The streak needed another question, so the page must not say that it is mending this mistake.
                state = replace(state, mistake="")
        else:
            question = next_question(state.answers, game, topic, seed)
        asked = question.kind, question.position, question.move
        return replace(state, number=state.number + 1, asked=asked, attempt=UNTRIED, first_try=True)

    def to_data(self, state: DrillState) -> Data:
        return {
            "kind": "drill",
            "seed": state.seed,
            "number": state.number,
            "question": write_asked(state.asked),
            "attempt": state.attempt.to_data(),
            "first_try": state.first_try,
            "streak": state.streak,
            "best_streak": state.best,
            "answers": [write_answer(each) for each in state.answers],
            "page": state.page,
            "mistake": state.mistake,
            "correction_step": state.step,
            "mistakes_told": state.told,
            "ended": state.ended,
        }

    def from_data(self, data: Data) -> DrillState:
        return DrillState(
            seed=int(data["seed"]),
            number=int(data["number"]),
            asked=read_asked(data["question"]),
            attempt=Attempt.from_data(data["attempt"]),
            first_try=bool(data["first_try"]),
            streak=int(data["streak"]),
            best=int(data["best_streak"]),
            answers=tuple(stored_answer(each, FORMAT) for each in data["answers"]),
            page=data["page"],
            mistake=str(data["mistake"]),
            step=int(data["correction_step"]),
            told=texts(data["mistakes_told"]),
            ended=bool(data["ended"]),
        )

    def static_sections(self) -> list[StaticSection]:
        note = Screen(status=_("Here are a few questions to practise on."))
        plan = WorksheetPlan(self.drill.game, (self.drill.topic,), STATIC_QUESTIONS, 1, "a4", self.drill.seed)
        asked = map(QuestionController, plan.questions(0))
        return [
            StaticSection("", (note,)),
            *(section for asking in asked for section in asking.static_sections()),
        ]

    def hidden_answer(self) -> object:
        return self.asking(self.state).hidden_answer()
