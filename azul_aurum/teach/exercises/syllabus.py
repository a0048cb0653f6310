"""The shape of one game's table of exercises."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple

from azul_aurum.core.language import _
from azul_aurum.teach.exercises.challenges import Goal, Narrator
from azul_aurum.teach.exercises.model import Question, Step
from azul_aurum.teach.exercises.procedures import Case, Procedure, WrongRule


@dataclass(frozen=True)
class QuestionKind(Generic[Case]):
    read: Callable[..., Case]
    """From a position in notation and, with `needs_move`, a move."""
    pose: Callable[[Case], Question]
    procedure: Procedure[Case] | None = None
    source: Callable[[Random], Iterable[tuple[str, str]]] = lambda rng: ()
    """For drills: plays one game, and gives (position, move) for each place where this could be asked."""
    needs_move: bool = False

    def case(self, position: str, move: str = "") -> Case:
        return self.read(position, move) if self.needs_move else self.read(position)

    def ask(self, position: str, move: str = "") -> Question:
        case = self.case(position, move)
        question = self.pose(case)
        wrong = self.procedure.wrong_answers(case, question.scene.subject) if self.procedure else ()
        return question._replace(wrong_answers=wrong, position=position, move=move)


QuestionKinds = Mapping[str, QuestionKind[Any]]


class DrillTarget(NamedTuple):
    """A kind of question, on a position where this mistake would give a wrong answer."""

    kind: str
    mistake: str
    """Its id."""


class Topic(NamedTuple):
    title: str
    """A catalogue entry: pass it to `_` when showing it."""
    kinds: tuple[str, ...]
    allows: Callable[[str], bool] = lambda position: True
    """Keeps out positions that need a later lesson."""


class Syllabus(NamedTuple):
    kinds: QuestionKinds
    tours: Mapping[str, Callable[[str], tuple[Step, ...]]]
    goals: Mapping[str, Goal[Any]]
    narrator: Narrator[Any, Any]
    topics: Mapping[str, Topic]


class Drill(NamedTuple):
    """A topic to practise, and the seed for choosing its questions."""

    game: str
    topic: str
    seed: int
    syllabus: Syllabus

    @property
    def title(self) -> str:
        return _(self.syllabus.topics[self.topic].title)


def mistakes_of(kinds: QuestionKinds) -> dict[str, WrongRule[Any]]:
    """By id."""
    return {rule.id: rule for kind in kinds.values() if kind.procedure for rule in kind.procedure.mistakes}
