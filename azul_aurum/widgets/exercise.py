"""The one widget that runs every exercise, and the four calls that make one in a notebook."""

from collections.abc import Callable, Iterable

import anywidget
import ipywidgets
import traitlets

from azul_aurum.core.language import _
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.challenges import Challenge
from azul_aurum.teach.exercises.drills import Drill
from azul_aurum.teach.exercises.model import Question, Walk
from azul_aurum.widgets import markup
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.controls import ActionBar, close_all, column, set_visible
from azul_aurum.widgets.exercise_challenge import ChallengeRun
from azul_aurum.widgets.exercise_drill import DrillRun
from azul_aurum.widgets.exercise_runs import CHOICE, QuestionRun, Run, Stepper
from azul_aurum.widgets.screen import Action, Screen
from azul_aurum.widgets.stage import STATIC


class _Keypad(anywidget.AnyWidget):
    """Sends a whole number at once. A Text field's Enter can overtake its last digit on a slow connection."""

    _esm = (STATIC / "keypad.js").read_text(encoding="utf-8")
    _css = (STATIC / "exercise.css").read_text(encoding="utf-8")

    words = traitlets.Dict().tag(sync=True)
    wanted = traitlets.Bool().tag(sync=True)

    def __init__(self, on_number: Callable[[str], None]) -> None:
        words = {"field": _("Your answer"), "check": _("Check"), "erase": _("Erase"), "minus": _("Minus")}
        super().__init__(words=words)
        self.on_msg(lambda _widget, content, _buffers: on_number(str(content)))


class _SomeActions(ActionBar):
    """Answers and controls come in one list, so that a saved picture shows both, but get a row each."""

    def __init__(self, on_press: Callable[[str], None], *, answers: bool) -> None:
        super().__init__(on_press)
        self._answers = answers

    def show(self, actions: Iterable[Action]) -> None:
        mine = [action for action in actions if action.name.startswith(CHOICE) == self._answers]
        super().show(mine)
        set_visible(self, bool(mine))


def _run(exercise: making.Exercise) -> Run:
    if isinstance(exercise, Walk):
        return Stepper(exercise.steps)
    if isinstance(exercise, Question):
        return QuestionRun(exercise)
    return DrillRun(exercise) if isinstance(exercise, Drill) else ChallengeRun(exercise)


class ExerciseWidget(Widget):
    def __init__(self, exercise: making.Exercise) -> None:
        super().__init__(_run(exercise))
        self.add_class("aa-exercise")
        self.exercise = exercise
        close_all(self.actions)
        self.actions = _SomeActions(self.press, answers=False)
        self._answers = _SomeActions(self.press, answers=True).add_class("aa-answers")
        self._keypad, self._status = _Keypad(self.enter), ipywidgets.HTML()
        parts = [
            column(self._status, self.heading),
            self.stage,
            column(self.message, self._answers, self._keypad, self.actions),
        ]
        self.children = [ipywidgets.Box(parts).add_class("aa-exercise-grid")]
        self.refresh()

    def enter(self, text: str) -> None:
        with self.guard():
            self.controller.enter(text)

    def update(self, screen: Screen) -> None:
        self._status.value = markup.block(self.controller.status, "aa-status")
        self._answers.show(screen.actions)
        self._keypad.wanted = self.controller.wants_number

    def hidden(self) -> object:
        exercise = self.exercise
        if isinstance(exercise, Challenge):
            return exercise.target
        if isinstance(exercise, Walk):
            return [(caption, scene.overlays) for caption, scene in exercise.steps]
        question = self.controller.run.question if isinstance(exercise, Drill) else exercise
        return question.show(question.answer), [caption for caption, _scene in question.working]


def walk(
    game: str, kind: str, position: str, *, moves: str = "", captions: list[str] | None = None
) -> Widget:
    """Back and Next over a tour, some `moves`, or the working of any kind of question."""
    return ExerciseWidget(making.walk(game, kind, position, moves=moves, captions=captions))


def predict(
    game: str,
    kind: str,
    position: str,
    *,
    move: str = "",
    question: str | None = None,
    hint: str | None = None,
) -> Widget:
    """A question on a position. The rules work out the answer, and say what went wrong with a wrong one."""
    return ExerciseWidget(making.predict(game, kind, position, move=move, question=question, hint=hint))


def challenge(
    game: str,
    goal: str,
    position: str,
    *,
    target: int | None = None,
    question: str | None = None,
    hint: str | None = None,
) -> Widget:
    """A goal to reach by playing. Without a `target`, the learner must do as well as can be done."""
    return ExerciseWidget(making.challenge(game, goal, position, target=target, question=question, hint=hint))


def drill(game: str, topic: str, *, seed: int | None = None) -> Widget:
    """Endless questions on a topic, which come back to the mistakes that this learner makes."""
    return ExerciseWidget(making.drill(game, topic, seed=seed))
