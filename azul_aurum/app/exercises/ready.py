""" "Ready to play?": one question on each idea that a game needs, and then a list of what to look at again."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from azul_aurum.app.base.abilities import Outcome
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Rows, Screen, only_marked
from azul_aurum.app.base.snapshots import Data
from azul_aurum.app.base.static_copy import StaticSection
from azul_aurum.app.course import contents
from azul_aurum.app.exercises.ideas import IDEAS
from azul_aurum.app.exercises.question import (
    UNTRIED,
    Attempt,
    QuestionController,
    read_asked,
    with_way_on,
    write_asked,
)
from azul_aurum.core.chance import seed_from
from azul_aurum.core.language import _
from azul_aurum.draw.covers import cover_panel
from azul_aurum.draw.layout import Picture
from azul_aurum.records.games import GameKind
from azul_aurum.teach.exercises import making
from azul_aurum.teach.learning.choosing import practice_question
from azul_aurum.teach.learning.streaks import Asked


@dataclass(frozen=True)
class ReadyState:
    """How far a learner has got with the check."""

    seed: int
    number: int = 0
    """The index of the idea that is being asked about."""
    right: tuple[bool, ...] = ()
    """Whether the first try was right, for each idea so far."""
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
    """Asks one question on each of a game's ideas. Only first tries count."""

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
            label = _("Next question") if state.number + 1 < count else _("See how you did")
            # Only the first try counts, so a wrong one leads on too, and not to a second.
            screen = screen.without("check").with_rows(answers=())
            screen = screen._replace(spots=only_marked(screen.spots.chosen))
            screen = with_way_on(screen, "onward", label, partial(self._at, state, state.number + 1))
        status = _("Question {number} of {count}", number=state.number + 1, count=count)
        return screen._replace(status=status).in_context(state.number, state.has_tried)

    def _result(self, state: ReadyState) -> Screen:
        """Return the last screen, which links to a step for each idea that was missed, and to a game."""
        missed = [idea for idea, right in zip(self.ideas, state.right, strict=True) if not right]
        links = tuple(
            step.link(f"idea {idea.mistake}", _(idea.title))
            for idea in missed
            if (step := contents.step_that_teaches(idea.mistake))
        )
        play = contents.first_step_with(self.kind.name, "play").link("play", _("Play a game"))
        new_check = partial(self._at, ReadyState(seed_from(state.seed)), 0)
        again = Button("reset", _("Try again"), primary=bool(missed), on_click=new_check)
        screen = Screen(context="result", rows=Rows(answers=links, tools=(play,), actions=(again,)))
        if missed:
            return screen._replace(
                heading=_("You got {right} of {count} right.", right=sum(state.right), count=len(self.ideas)),
                message=_("To earn the tick, get them all right. Look at these again first:"),
            )
        return screen._replace(
            picture=Picture([[cover_panel(self.kind)]]),
            heading=_("You are ready to play!"),
            message=_("You got every question right."),
            tone="good",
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
        return [section for asking in asked if asking for section in asking.static_sections()]

    def hidden_answer(self) -> object:
        asking = self.asking(self.start)
        return asking and asking.hidden_answer()
