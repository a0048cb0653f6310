"""A drill: one question after another, with a streak."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from azul_aurum.app.controller import Controller, Fold
from azul_aurum.app.question import UNTRIED, Attempt, QuestionController
from azul_aurum.app.screen import Button, Screen
from azul_aurum.core.language import _
from azul_aurum.teach.exercises.drills import Drill
from azul_aurum.teach.exercises.model import WrongAnswer

Made = tuple[tuple[str, str], ...]
"""A kind of question and a mistake's id, as often as it should weigh."""

UNFOLDED = 4
_REMEMBERED = 60


@dataclass(frozen=True)
class DrillState:
    seed: int
    number: int = 0
    attempt: Attempt = UNTRIED
    first_try: bool = True
    streak: int = 0
    best: int = 0
    made: Made = ()
    made_before: Made = ()
    """As it stood when this question was chosen."""


class DrillController(Controller[DrillState]):
    layout = "exercise"

    def __init__(self, drill: Drill) -> None:
        super().__init__(DrillState(drill.seed))

        @lru_cache(maxsize=2)
        def pose(seed: int, number: int, made: Made) -> QuestionController:
            return QuestionController(drill._replace(seed=seed).question(number, made))

        self._pose = pose

    def asking(self, state: DrillState) -> QuestionController:
        return self._pose(state.seed, state.number, state.made_before)

    def show(self, state: DrillState) -> Screen:
        asking = self.asking(state)
        screen = asking.show(state.attempt)
        *actions, reset = screen.actions
        if asking.solved(state.attempt) or state.attempt.step is not None:
            stepping = any(isinstance(action, Button) and action.primary for action in actions)
            actions.append(Button("onward", _("Next question"), primary=not stepping))
        status = _(
            "Question {number}. Right in a row: {streak}. Best: {best}.",
            number=state.number + 1,
            streak=state.streak,
            best=state.best,
        )
        return screen._replace(
            status=status, actions=(*actions, reset), context=f"{state.number} {screen.context}"
        )

    def after(self, state: DrillState, control: str, value: str) -> DrillState:
        if control == "reset":
            return DrillState(state.seed)
        if control == "onward":
            return replace(
                state, number=state.number + 1, attempt=UNTRIED, first_try=True, made_before=state.made
            )
        asking = self.asking(state)
        attempt = asking.after(state.attempt, control, value)
        answered = attempt.given not in (None, state.attempt.given)
        # Asking to see the answer counts as a wrong one.
        if answered or (control == "answer" and not asking.solved(attempt)):
            state = self._tried(state, asking, attempt)
        return replace(state, attempt=attempt)

    def _tried(self, state: DrillState, asking: QuestionController, attempt: Attempt) -> DrillState:
        def traps(wrong_answers: Iterable[WrongAnswer]) -> Made:
            return tuple(dict.fromkeys((asking.question.kind, wrong.mistake.id) for wrong in wrong_answers))

        # Twice, so that a mistake stays in the drill until it has been avoided twice.
        made = (state.made + 2 * traps(asking.diagnosis(attempt)))[-_REMEMBERED:]
        if not state.first_try:
            return replace(state, made=made)
        streak = state.streak + 1 if asking.solved(attempt) else 0
        if streak:
            # Each trap that was there and was avoided counts as progress on that mistake.
            made = tuple((Counter(made) - Counter(traps(asking.question.wrong_answers))).elements())
        return replace(state, made=made, streak=streak, best=max(state.best, streak), first_try=False)

    def unfolded(self) -> list[Fold]:
        note = Screen(status=_("Here are the first few. The live lessons have as many as you like."))
        asked = (self.asking(replace(self.start, number=number)) for number in range(UNFOLDED))
        return [Fold("", (note,)), *(fold for asking in asked for fold in asking.unfolded())]

    def unseen(self) -> object:
        return self.asking(self.state).unseen()
