"""A question: the answer is judged, a known mistake is named, and the working can be stepped through."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.actions import Action
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button, Control, Keypad
from azul_aurum.app.base.screen import Rows, Screen, Spots, Tone, only_marked
from azul_aurum.app.base.snapshots import Data, int_or_none, texts
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.exercises.walk import WalkController, reset_button
from azul_aurum.core.chance import seed_from
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, paragraphs, sentences
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.core.text import whole_number
from azul_aurum.draw.motion.moves import Timing
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.model import Answer, Question, WrongAnswer
from azul_aurum.teach.learning.answers import answer_to
from azul_aurum.teach.learning.choosing import similar_question
from azul_aurum.teach.learning.explaining import explanations
from azul_aurum.teach.learning.progress import Recorded
from azul_aurum.teach.learning.streaks import Asked

CHOICE = "choice "
"""The start of the name of each button that is an answer."""


@dataclass(frozen=True)
class Attempt:
    """How far a learner has got with one question."""

    picked: tuple[str, ...] = ()
    given: tuple[str, ...] | None = None
    """The answer that is being judged on screen: the keys of its choices, or a number's digits."""
    hints: int = 0
    """How often the hint has been shown."""
    mistake_shown: int = 0
    """Which of the mistakes that fit is on show."""
    step: int | None = None
    """Which picture of the working is on show, if any is."""
    similar: Asked | None = None
    """The question that is being asked in place of one whose answer was given away."""
    asked_instead: tuple[Asked, ...] = ()
    """In a shared class, the questions that the teacher has asked in this one's place. The last is on show."""
    held_answer: str | None = None
    """While a teacher holds feedback back, the pupil's first answer as people read it, or "" until they give one."""

    def to_data(self) -> Data:
        return {
            "picked": self.picked,
            "given": self.given,
            "hints": self.hints,
            "mistake_shown": self.mistake_shown,
            "working_step": self.step,
            "similar": self.similar and write_asked(self.similar),
        }

    @staticmethod
    def from_data(data: Data) -> "Attempt":
        return Attempt(
            picked=texts(data["picked"]),
            given=None if data["given"] is None else texts(data["given"]),
            hints=int(data["hints"]),
            mistake_shown=int(data["mistake_shown"]),
            step=int_or_none(data["working_step"]),
            similar=read_asked(data["similar"]) if data.get("similar") else None,
        )


UNTRIED = Attempt()


def write_asked(asked: Asked) -> Data:
    """Return a question's kind, position and move as stored data."""
    kind, position, move = asked
    return {"kind": kind, "position": position, "move": move}


def read_asked(data: Data) -> Asked:
    return str(data["kind"]), str(data["position"]), str(data["move"])


def hint_button(on_click: Action) -> Button:
    return Button("hint", _("Hint"), on_click=on_click)


def answer_button(on_click: Action) -> Button:
    return Button("answer", _("Show me"), on_click=on_click)


def hint_sections(hint: str) -> tuple[StaticSection, ...]:
    return (StaticSection(_("Hint"), (Screen(message=hint),)),) if hint else ()


def with_way_on(screen: Screen, name: str, label: str, on_click: Action) -> Screen:
    """Give a screen a main button that leads on, unless its own still has a picture to show."""
    if screen.has_main_button:
        return screen
    return screen.with_actions(Button(name, label, primary=True, on_click=on_click))


def _with_way_to_tick(working: Screen, ask_similar: Action) -> Screen:
    """Say that seeing the answer has not finished the step, and offer a question that will."""
    status = " · ".join(filter(None, (working.status, _("To earn the tick, answer one yourself."))))
    return with_way_on(working._replace(status=status), "earn", _("Try one myself"), ask_similar)


class QuestionController(Controller[Attempt]):
    """Asks one question, and explains a wrong answer."""

    layout = "exercise"
    can_be_mastered = True

    def __init__(self, question: Question, *, earns_tick: bool = True) -> None:
        """Ask a question. `earns_tick` is false for one of several, as in a drill, which has its own way on."""
        super().__init__(UNTRIED)
        self.question, self.earns_tick = question, earns_tick
        self._similar = lru_cache(maxsize=4)(self._pose)
        self._explanations = lru_cache(maxsize=1)(partial(explanations, question))

    def _pose(self, asked: Asked) -> "QuestionController":
        kind, position, move = asked
        return QuestionController(making.question(self.question.game, kind, position, move=move))

    def asking(self, state: Attempt) -> "QuestionController":
        """Return the controller of the question that is on show: this one, or one that is asked in its place."""
        asked = state.similar or next(reversed(state.asked_instead), None)
        return self._similar(asked) if asked else self

    def answer(self, state: Attempt) -> Answer | None:
        if state.given is None:
            return None
        return frozenset(state.given) if self.question.choices else int(state.given[0])

    def solved(self, state: Attempt) -> bool:
        return (answer := self.answer(state)) is not None and self.question.accepts(answer)

    def diagnosis(self, state: Attempt) -> list[tuple[WrongAnswer, ...]]:
        """Return each mistake, or pair of them, that would give the answer."""
        return [] if (answer := self.answer(state)) is None else self._explanations(answer)

    def show(self, state: Attempt) -> Screen:
        return self.page(state).with_actions(reset_button(lambda: self.afresh(state)))

    def page(self, state: Attempt) -> Screen:
        """Return the screen without Start again, for an exercise that asks this among other questions."""
        asking = self.asking(state)
        screen = asking._current_screen(state)
        if state.step is not None and asking.earns_tick and not asking.solved(state):
            screen = _with_way_to_tick(screen, partial(self._ask_similar, state))
        if not state.similar:
            return screen
        status = screen.status or _("Here is another like it.")
        return screen._replace(status=status).in_context(seed_from(state.similar))

    def _current_screen(self, state: Attempt) -> Screen:
        """Return the working, the praise, the named mistake or the question, whichever the attempt has reached."""
        if state.step is not None:
            screen = self._working(state).page(state.step).within(lambda step: replace(state, step=step))
            return screen.in_context("working")
        if self.solved(state):
            return self._praise(state)._replace(context="solved")
        if self.diagnosis(state):
            return self._mistake(state)._replace(context="mistake")
        return self._ask(state)

    def _ask_similar(self, state: Attempt) -> Attempt:
        # With no similar question, this one is asked again.
        missed = self.asking(replace(state, similar=None)).question
        similar = similar_question(missed, self.asking(state).question.position)
        return Attempt(similar=similar, asked_instead=state.asked_instead)

    def _show_working(self, state: Attempt) -> Attempt:
        return replace(state, given=state.given if self.solved(state) else None, step=0)

    def _enter_number(self, state: Attempt, text: str) -> Attempt:
        return self._judge(state, (str(whole_number(text, -999, 999)),)) if text.strip() else state

    def _pick(self, state: Attempt, key: str) -> Attempt:
        if self.question.many:
            return replace(state, picked=tuple(sorted(set(state.picked) ^ {key})), given=None)
        return self._judge(state, (key,))

    def outcome(self, before: Attempt, state: Attempt) -> Outcome:
        outcome = self.asking(state)._own_outcome(before, state)
        # With a similar question only the tick is at stake. Reports keep the answer to the one that was set.
        return Outcome(outcome.level, spent=True, right=outcome.right) if state.similar else outcome

    def _own_outcome(self, before: Attempt, state: Attempt) -> Outcome:
        question, given, solved = self.question, self.answer(state), self.solved(state)
        outcome = Outcome(
            "mastered" if solved else "tried", spent=given is not None or state.step is not None
        )
        if given is None or state.given == before.given:
            return outcome
        try:
            return outcome._replace(answer=answer_to(question, state.given), right=solved)
        except InvalidInput:
            # It is a teacher's own question, or its position is too long for a learner's file.
            return outcome._replace(
                recorded=Recorded(question.text, question.show(given), solved), right=solved
            )

    def _judge(self, state: Attempt, given: tuple[str, ...]) -> Attempt:
        """Take an answer. One that no known mistake explains gets the hint, and the next time the working."""
        if given == state.given:
            return state
        state = replace(state, given=given)
        if self.solved(state) or self.diagnosis(state):
            return state
        # Someone who is picking several things is getting nearer with each try, so is left to go on.
        gives_up = state.hints > 0 and not self.question.many
        return replace(state, hints=state.hints + 1, step=0 if gives_up else None)

    def _ask(self, state: Attempt) -> Screen:
        question, answer = self.question, self.answer(state)
        spots = frozenset(choice.key for choice in question.choices if choice.on_board)
        answers: list[Control] = [
            Button(
                CHOICE + key,
                f"✓ {label}" if key in state.picked else label,
                primary=key in state.picked,
                on_click=partial(self._pick, state, key),
                style="choice",
            )
            for key, label, on_board in question.choices
            if not on_board
        ]
        if not question.choices:
            answers.append(Keypad("number", _("Your answer"), on_change=partial(self._enter_number, state)))
        actions = []
        if question.many:
            check = partial(self._judge, state, state.picked)
            actions.append(Button("check", _("Check"), answer is None, primary=True, on_click=check))
        if question.hint:
            actions.append(hint_button(lambda: replace(state, given=None, hints=state.hints + 1)))
        crossed = tuple(key for key in state.given or () if key in spots and key not in self._right_keys())
        message = question.hint if state.hints else self._prompt(on_board=bool(spots))
        tone: Tone = "plain" if answer is None else "bad"
        return Screen(
            scene_picture(
                Scene(question.scene.subject, question.scene.overlays.plus(Overlays(wrong=crossed)))
            ),
            question.text,
            sentences(self._describe_miss(state), message),
            tone,
            timing=Timing(question.scene.subject, (-1,)),
            spots=Spots(spots, partial(self._pick, state), chosen=frozenset(state.picked)),
            rows=Rows(
                answers=tuple(answers), actions=(*actions, answer_button(partial(self._show_working, state)))
            ),
        )

    def _right_keys(self) -> frozenset[str]:
        return self.question.answer if isinstance(self.question.answer, frozenset) else frozenset()

    def _prompt(self, *, on_board: bool) -> str:
        if not self.question.choices:
            return _("Enter a number.")
        if not self.question.many:
            return _("Choose your answer in the picture.") if on_board else _("Choose an answer.")
        if on_board:
            return _("Choose every right answer in the picture. There may be none.")
        return _("Choose one or more.")

    def _describe_miss(self, state: Attempt) -> str:
        """Say which parts of the given answer are right and which are wrong."""
        answer, show, right = self.answer(state), self.question.show, self._right_keys()
        if answer is None or self.solved(state):
            return ""
        if not isinstance(answer, frozenset):
            return _("Not {answer}.", answer=show(answer))
        return sentences(
            _("Right so far: {answer}.", answer=show(answer & right)) if answer & right else "",
            _("Not {answer}.", answer=show(answer - right))
            if answer - right
            else _("There is more to choose."),
        )

    def _praise(self, state: Attempt) -> Screen:
        question, (caption, scene) = self.question, self.question.working[-1]
        praise = (
            _("Right!") if question.choices else _("Right: {answer}", answer=question.show(question.answer))
        )
        working = Button("answer", _("Show why"), on_click=partial(self._show_working, state))
        return Screen(
            scene_picture(scene),
            question.text,
            paragraphs(praise, caption),
            "good",
            timing=Timing(question.scene.subject, (len(question.working) - 1,)),
            rows=Rows(actions=(working,) if len(question.working) > 1 else ()),
        )

    def _mistake(self, state: Attempt) -> Screen:
        """Return the screen that names a mistake which gives the learner's answer. There may be several."""
        question, fits = self.question, self.diagnosis(state)
        pages = [(fit, wrong) for fit in fits for wrong in fit]
        (fit, wrong), (later, following) = (pages[(state.mistake_shown + n) % len(pages)] for n in (0, 1))
        actions = [
            Button(
                "again",
                _("Try again"),
                primary=True,
                on_click=lambda: replace(state, given=None, mistake_shown=0),
            ),
            answer_button(partial(self._show_working, state)),
        ]
        others = []
        if len(pages) > 1:
            name = _(following.mistake.name)
            label = _("And: {mistake}", mistake=name) if later is fit else _("Or: {mistake}", mistake=name)
            show_next = partial(replace, state, mistake_shown=state.mistake_shown + 1)
            others.append(Button("other", label, on_click=show_next))
        # A cross on something that could be picked says that it was picked.
        unpicked = {choice.key for choice in question.choices} - set(state.given or ())
        marks = wrong.scene.overlays
        marks = marks._replace(wrong=tuple(spot for spot in marks.wrong if spot not in unpicked))
        verdict = _("Not quite. Was it this?") if len(fits) > 1 else _("Not quite.")
        return Screen(
            scene_picture(Scene(wrong.scene.subject, marks)),
            question.text,
            paragraphs(verdict, question.explain(wrong, among=fit)),
            "bad",
            spots=only_marked(state.picked),
            rows=Rows(tools=tuple(others), actions=tuple(actions)),
        )

    def _verdict(self) -> str:
        return _("The answer: {answer}.", answer=self.question.show(self.question.answer))

    def _working(self, state: Attempt) -> WalkController:
        steps, miss = list(self.question.working), self._describe_miss(state)
        if miss:
            lead = sentences(miss, _("Here is how to work it out."))
            steps[0] = steps[0]._replace(caption=paragraphs(lead, steps[0].caption))
        steps[-1] = steps[-1]._replace(caption=paragraphs(steps[-1].caption, self._verdict()))
        return WalkController(steps, self.question.text)

    def to_data(self, state: Attempt) -> Data:
        instead = [write_asked(each) for each in state.asked_instead]
        return {"kind": "question", "attempt": state.to_data(), "asked_instead": instead}

    def from_data(self, data: Data) -> Attempt:
        # In a class, the attempt may be at a question that the teacher asked in this one's place.
        return UNTRIED if data["asked_instead"] else Attempt.from_data(data["attempt"])

    def static_sections(self) -> list[StaticSection]:
        question, asked = self.question, self.show(self.start)._replace(message="").with_rows(answers=())
        if not all(choice.on_board for choice in question.choices):
            asked = asked._replace(
                status=_("Which of these? There may be more than one.") if question.many else _("Which one?")
            ).with_rows(
                answers=tuple(
                    Button(choice.key, choice.label, on_click=lambda: self.start)
                    for choice in question.choices
                )
            )
        mistakes = tuple(
            StaticSection(
                _("{answer} → {mistake}.", answer=question.show(wrong.answer), mistake=_(wrong.mistake.name)),
                (Screen(scene_picture(wrong.scene), message=question.explain(wrong), tone="bad"),),
            )
            for wrong in question.wrong_answers
        )
        inside = [StaticSection("", WalkController(question.working).screens())]
        if mistakes:
            inside.append(StaticSection("", (Screen(heading=_("Likely wrong answers")),), mistakes))
        answer = StaticSection(
            _("Show the answer"), (Screen(message=self._verdict(), tone="good"),), tuple(inside)
        )
        return [StaticSection("", (asked,), (*hint_sections(question.hint), answer))]

    def hidden_answer(self) -> object:
        return self.question.show(self.question.answer), [step.caption for step in self.question.working]
