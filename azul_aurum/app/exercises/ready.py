""" "Ready to play?": one question on each idea that a game needs, and then what is solid and what to look at again."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.screen import Button, Remark, Rows, Screen
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.course import contents
from azul_aurum.app.exercises.ideas import IDEAS
from azul_aurum.app.exercises.question import UNTRIED, Attempt, QuestionController, read_asked, write_asked
from azul_aurum.core.chance import seed_from
from azul_aurum.core.language import _, paragraphs
from azul_aurum.draw.covers import cover_panel
from azul_aurum.draw.layout import Picture
from azul_aurum.records.games import GameKind
from azul_aurum.teach.exercises import making
from azul_aurum.teach.learning.choosing import practice_question
from azul_aurum.teach.learning.streaks import Asked


@dataclass(frozen=True)
class ReadyState:
    seed: int
    number: int = 0
    """Of the idea that is being asked about, from 0."""
    right: tuple[bool, ...] = ()
    """At the first try, for each idea so far."""
    attempt: Attempt = UNTRIED
    asked: Asked | None = None
    """The question on show. It is stored, since another release may choose another for the same seed."""

    @property
    def has_tried(self) -> bool:
        return len(self.right) > self.number


def _with_attempt(state: ReadyState, asking: QuestionController, attempt: Attempt) -> ReadyState:
    """Take the learner's latest attempt, and count it if it is their first try at the question."""
    if not state.has_tried and asking.outcome(state.attempt, attempt).spent:
        state = replace(state, right=(*state.right, asking.solved(attempt)))
    return replace(state, attempt=attempt)


class ReadyController(Controller[ReadyState]):
    layout = "exercise"
    can_be_mastered = True

    def __init__(self, kind: GameKind, seed: int) -> None:
        self.kind, self.ideas = kind, IDEAS[kind.name]
        super().__init__(self._at(ReadyState(seed), 0))

        @lru_cache(maxsize=2)
        def pose(asked: Asked) -> QuestionController:
            question_kind, position, move = asked
            question = making.question(kind.name, question_kind, position, move=move)
            return QuestionController(question, earns_tick=False)

        self._pose = pose

    def _at(self, state: ReadyState, number: int) -> ReadyState:
        """Move to an idea, and choose its question. After the last idea there is none."""
        asked = None
        if number < len(self.ideas):
            idea = self.ideas[number]
            question = practice_question((), self.kind.name, idea.topic, idea.mistake, state.seed)
            asked = question.kind, question.position, question.move
        return replace(state, number=number, attempt=UNTRIED, asked=asked)

    def asking(self, state: ReadyState) -> QuestionController | None:
        return self._pose(state.asked) if state.asked else None

    def show(self, state: ReadyState) -> Screen:
        if not (asking := self.asking(state)):
            return self._result(state)
        screen = asking.page(state.attempt).without("hint", "again")
        screen, count = screen.within(partial(_with_attempt, state, asking)), len(self.ideas)
        if state.has_tried:
            stepping = any(
                isinstance(each, Button) and each.primary and each.enabled for each in screen.rows.actions
            )
            label = _("Next question") if state.number + 1 < count else _("See how you did")
            go_on = partial(self._at, state, state.number + 1)
            screen = screen.with_actions(Button("onward", label, primary=not stepping, on_click=go_on))
        status = _("Question {number} of {count}", number=state.number + 1, count=count)
        return screen._replace(status=status).in_context(state.number, state.has_tried)

    def _result(self, state: ReadyState) -> Screen:
        results = list(zip(self.ideas, state.right, strict=True))
        solid = [_("✓ {idea}", idea=_(idea.title)) for idea, right in results if right]
        links = [
            step.link(f"idea {number}", _(idea.title))
            for number, (idea, right) in enumerate(results)
            if not right and (step := contents.teaching(idea.mistake))
        ]
        table = contents.with_widget(self.kind.name, f"{self.kind.name}_table")
        heading = _("You are ready to play!")
        if links:
            heading = _("Solid: {right} of {count}", right=len(solid), count=len(results))
        return Screen(
            Picture([[cover_panel(self.kind)]]),
            heading,
            paragraphs(*solid) or _("Nothing is solid yet, and each of these steps takes only a minute."),
            "plain" if links else "good",
            status=_("To earn the tick, check again and get them all right.") if links else "",
            context="result",
            rows=Rows(
                answers=(Remark("to do", _("Look at these again:")), *links) if links else (),
                actions=(
                    table.link("play", _("Play a game"), primary=not links),
                    Button(
                        "reset",
                        _("Check again, with new questions"),
                        on_click=lambda: self._at(ReadyState(seed_from(state.seed)), 0),
                        style="reset",
                    ),
                ),
            ),
        )

    def outcome(self, before: ReadyState, state: ReadyState) -> Outcome:
        asking, first_try = self.asking(state), len(state.right) > len(before.right)
        answer = asking.outcome(before.attempt, state.attempt).answer if asking and first_try else None
        return Outcome(
            "mastered" if sum(state.right) == len(self.ideas) else "tried",
            answer,
            right=answer.is_right if answer else None,
        )

    def to_data(self, state: ReadyState) -> Data:
        return {
            "kind": "ready check",
            "seed": state.seed,
            "number": state.number,
            "right": state.right,
            "asked": {self.kind.name: write_asked(state.asked)} if state.asked else {},
            "attempt": state.attempt.to_data(),
        }

    def from_data(self, data: Data) -> ReadyState:
        right, asked = tuple(map(bool, data["right"])), data["asked"].get(self.kind.name)
        attempt = Attempt.from_data(data["attempt"])
        return ReadyState(int(data["seed"]), int(data["number"]), right, attempt, asked and read_asked(asked))

    def static_sections(self) -> list[StaticSection]:
        asked = (self.asking(self._at(self.start, number)) for number in range(len(self.ideas)))
        return [fold for asking in asked if asking for fold in asking.static_sections()]

    def hidden_answer(self) -> object:
        asking = self.asking(self.start)
        return asking and asking.hidden_answer()
