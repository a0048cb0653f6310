"""The types with which each game lists its kinds of question, its tours, its goals and its drill topics."""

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
    """Everything that is needed to ask one kind of question, such as what a floor costs."""

    read: Callable[..., Case]
    """Reads a position in notation, and with `needs_move` a move too, into the case that the others work on."""
    pose: Callable[[Case], Question]
    """Makes the question about a case."""
    procedure: Procedure[Case] | None = None
    """Gives the wrong answers that mistakes lead to. It is None for a kind that diagnoses no mistakes."""
    source: Callable[[Random], Iterable[tuple[str, str]]] = lambda rng: ()
    """Plays one game for the drills, and gives (position, move) for each place where this could be asked."""
    needs_move: bool = False

    def case(self, position: str, move: str = "") -> Case:
        return self.read(position, move) if self.needs_move else self.read(position)

    def ask(self, position: str, move: str = "") -> Question:
        """Make the question about a position in notation, with its wrong answers."""
        case = self.case(position, move)
        question = self.pose(case)
        wrong = self.procedure.wrong_answers(case, question.scene.subject) if self.procedure else ()
        return question._replace(wrong_answers=wrong, position=position, move=move)


QuestionKinds = Mapping[str, QuestionKind[Any]]


class DrillTarget(NamedTuple):
    """A kind of question, on a position where this mistake would give a wrong answer."""

    kind: str
    mistake: str
    """The mistake's id."""


class Topic(NamedTuple):
    """What one drill is about: a title, and the kinds of question that it asks."""

    title: str
    """A catalogue entry: pass it to `_` when showing it."""
    kinds: tuple[str, ...]
    allows: Callable[[str], bool] = lambda position: True
    """Says whether a position may be asked. It keeps out those that need a later lesson."""


class Syllabus(NamedTuple):
    """All the exercises that one game offers, each under the name that a notebook calls it by."""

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
    """Return every mistake that these kinds of question can diagnose, by its id."""
    return {rule.id: rule for kind in kinds.values() if kind.procedure for rule in kind.procedure.mistakes}
