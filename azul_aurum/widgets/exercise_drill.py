"""Working through a drill: one question after another, with a streak."""

from collections import Counter
from collections.abc import Sequence

from azul_aurum.core.language import _
from azul_aurum.teach.exercises.drills import Drill
from azul_aurum.teach.exercises.model import WrongAnswer
from azul_aurum.teach.exercises.syllabus import DrillTarget
from azul_aurum.widgets.exercise_runs import QuestionRun, Run
from azul_aurum.widgets.screen import Action, Screen


class DrillRun(Run):
    def __init__(self, drill: Drill) -> None:
        self.drill = drill
        self._reset()

    def _reset(self) -> None:
        self.made = Counter[DrillTarget]()
        self.number = self.streak = self.best = 0
        self._pose()

    def _pose(self) -> None:
        self.run = QuestionRun(self.drill.question(self.number, list(self.made.elements())), self._tried)
        self._first_try = True

    def _tried(self, right: bool, wrong_answers: Sequence[WrongAnswer]) -> None:
        # Twice, so that a mistake stays in the drill until it has been avoided twice.
        self.made.update(self._aims(wrong_answers) * 2)
        if self._first_try:
            self.streak = self.streak + 1 if right else 0
            self.best = max(self.best, self.streak)
            if right:
                # Each trap that was there and was avoided counts as progress on that mistake.
                self.made -= Counter(self._aims(self.run.question.wrong_answers))
        self._first_try = False

    def _aims(self, wrong_answers: Sequence[WrongAnswer]) -> list[DrillTarget]:
        return list(
            dict.fromkeys(DrillTarget(self.run.question.kind, slip.mistake.id) for slip in wrong_answers)
        )

    @property
    def status(self) -> str:
        return _(
            "Question {number}. Right in a row: {streak}. Best: {best}.",
            number=self.number + 1,
            streak=self.streak,
            best=self.best,
        )

    @property
    def wants_number(self) -> bool:
        return self.run.wants_number

    @property
    def solved(self) -> bool:
        return self.run.solved

    def screen(self) -> Screen:
        screen = self.run.screen()
        if not self.run.settled:
            return screen
        onward = Action("onward", _("Next question"), primary=not any(a.primary for a in screen.actions))
        return screen._replace(actions=(*screen.actions[:-1], onward, screen.actions[-1]))

    def click(self, spot: str) -> None:
        self.run.click(spot)

    def enter(self, text: str) -> None:
        self.run.enter(text)

    def press(self, action: str) -> None:
        if action == "reset":
            self._reset()
        elif action == "onward":
            self.number += 1
            self._pose()
        else:
            self.run.press(action)
