"""Working through a walk or a question: plain controllers for the exercise widget."""

from collections.abc import Callable, Sequence

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.core.text import whole_number
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises.model import Answer, Question, Step, WrongAnswer, paragraphs
from azul_aurum.widgets.screen import Action, Screen, Tone

CHOICE = "choice:"
"""Begins the name of each action that is an answer rather than a control."""


class Run:
    """What the exercise widget needs beyond a screen."""

    @property
    def status(self) -> str:
        return ""

    @property
    def wants_number(self) -> bool:
        return False

    @property
    def solved(self) -> bool:
        return False

    def screen(self) -> Screen:
        raise NotImplementedError

    def press(self, action: str) -> None:
        raise NotImplementedError

    def click(self, spot: str) -> None:
        """Nothing is clickable unless a run says so."""

    def enter(self, text: str) -> None:
        """A number was typed."""


def help_actions() -> tuple[Action, ...]:
    return Action("hint", _("Hint")), Action("answer", _("Show the answer")), Action("reset", _("Reset"))


class Stepper(Run):
    def __init__(self, steps: Sequence[Step], heading: str = "") -> None:
        self.steps, self.heading, self.at = steps, heading, 0

    @property
    def status(self) -> str:
        if len(self.steps) == 1:
            return ""
        return _("Step {number} of {count}", number=self.at + 1, count=len(self.steps))

    def screen(self) -> Screen:
        caption, scene = self.steps[self.at]
        more = self.at + 1 < len(self.steps)
        moving = (Action("back", _("Back"), self.at > 0), Action("next", _("Next"), more, primary=more))
        actions = (*moving * (len(self.steps) > 1), Action("reset", _("Reset")))
        return Screen(scene_picture(scene), self.heading, caption, "plain", actions)

    def press(self, action: str) -> None:
        moved = {"back": self.at - 1, "next": self.at + 1, "reset": 0}.get(action, self.at)
        self.at = max(0, min(moved, len(self.steps) - 1))


class QuestionRun(Run):
    """`on_try(right, wrong_answers)` hears of each answer; asking to see the answer counts as a wrong one."""

    def __init__(
        self,
        question: Question,
        on_try: Callable[[bool, Sequence[WrongAnswer]], None] = lambda right, wrong_answers: None,
    ) -> None:
        self.question, self._on_try = question, on_try
        self._reset()

    def _reset(self) -> None:
        self._picked: frozenset[str] = frozenset()
        self._crossed: tuple[str, ...] = ()
        self._note: tuple[str, Tone] | None = None
        self._wrong_answers: Sequence[WrongAnswer] = ()
        self._working: Stepper | None = None
        self._solved = self._hinted = False

    @property
    def solved(self) -> bool:
        return self._solved

    @property
    def settled(self) -> bool:
        """Whether the answer is out, found or shown."""
        return self._solved or self._working is not None

    @property
    def status(self) -> str:
        return self._working.status if self._working else ""

    @property
    def wants_number(self) -> bool:
        return self._asking and not self.question.choices

    @property
    def _asking(self) -> bool:
        return not (self.settled or self._wrong_answers)

    def screen(self) -> Screen:
        question = self.question
        if self._working:
            return self._working.screen()
        if self._solved:
            caption, scene = question.working[-1]
            praise = (
                _("Right!")
                if question.choices
                else _("Right: {answer}", answer=question.show(question.answer))
            )
            again = (Action("answer", _("Show the working")),) * (len(question.working) > 1)
            actions = (*again, Action("reset", _("Reset")))
            return Screen(scene_picture(scene), question.text, paragraphs(praise, caption), "good", actions)
        return self._diagnosis() if self._wrong_answers else self._ask()

    def _ask(self) -> Screen:
        question, picked = self.question, self._picked
        spots = frozenset(choice.key for choice in question.choices if choice.on_board)
        buttons = [
            Action(CHOICE + key, "✓ " * (key in picked) + label, primary=key in picked)
            for key, label, on_board in question.choices
            if not on_board
        ]
        if question.many:
            buttons.append(Action("check", _("Check"), primary=True))
        message, tone = self._note or (self._prompt(on_board=bool(spots)), "plain")
        subject, marks = question.scene
        picture = scene_picture(Scene(subject, marks.plus(Overlays(wrong=self._crossed))))
        return Screen(
            picture, question.text, message, tone, (*buttons, *help_actions()), spots, chosen=picked
        )

    def _prompt(self, *, on_board: bool) -> str:
        if not self.question.choices:
            return _("Type or tap a number, then press Check.")
        if not self.question.many:
            return _("Answer by clicking in the picture.") if on_board else _("Pick an answer.")
        if on_board:
            return _("Click every one in the picture, then press Check. There may be none.")
        return _("Pick one or more, then press Check.")

    def _diagnosis(self) -> Screen:
        first, *others = self._wrong_answers
        verdict = _("Not quite. Was it this?") if others else _("Not quite.")
        other = [Action("other", _("Or: {mistake}", mistake=_(slip.mistake.name))) for slip in others[:1]]
        actions = (Action("again", _("Try again"), primary=True), *other, *help_actions()[1:])
        message = paragraphs(verdict, self.question.explain(first))
        return Screen(scene_picture(first.scene), self.question.text, message, "bad", actions)

    def click(self, spot: str) -> None:
        if not self._asking or all(choice.key != spot for choice in self.question.choices):
            return
        if self.question.many:
            self._picked ^= {spot}
            self._crossed = tuple(crossed for crossed in self._crossed if crossed != spot)
        else:
            self._judge(frozenset([spot]))

    def enter(self, text: str) -> None:
        if self.wants_number:
            if not text.strip():
                raise InvalidInput(_("Type or tap a number, then press Check."))
            self._judge(whole_number(text, -999, 999))

    def press(self, action: str) -> None:
        if action == "reset":
            self._reset()
        elif self._working:
            self._working.press(action)
        elif action.startswith(CHOICE):
            self.click(action.removeprefix(CHOICE))
        elif action == "check" and self._asking:
            self._judge(self._picked)
        elif action == "hint":
            self._note, self._hinted = (self.question.hint, "plain"), True
        elif action == "again":
            self._wrong_answers, self._note, self._crossed = (), None, ()
        elif action == "other":
            self._wrong_answers = (*self._wrong_answers[1:], *self._wrong_answers[:1])
        elif action == "answer":
            if not self._solved:
                self._on_try(False, ())
            self._show_working()

    def _judge(self, answer: Answer) -> None:
        question = self.question
        self._solved, self._wrong_answers = question.accepts(answer), question.diagnose(answer)
        self._on_try(self._solved, self._wrong_answers)
        if self._solved or self._wrong_answers:
            return
        if isinstance(answer, int) or isinstance(question.answer, int):
            wrong = _("Not {answer}.", answer=question.show(answer))
        else:
            self._crossed = tuple(sorted(answer - question.answer))
            wrong = _("There is more to pick.") if answer < question.answer else _("Not quite.")
        if self._hinted:
            self._show_working(wrong)
        else:
            self._note, self._hinted = (paragraphs(wrong, question.hint), "bad"), True

    def _show_working(self, lead: str = "") -> None:
        question = self.question
        steps = list(question.working)
        answer = _("The answer: {answer}.", answer=question.show(question.answer))
        steps[0] = steps[0]._replace(caption=paragraphs(lead, steps[0].caption))
        steps[-1] = steps[-1]._replace(caption=paragraphs(steps[-1].caption, answer))
        self._working, self._wrong_answers = Stepper(steps, question.text), ()
