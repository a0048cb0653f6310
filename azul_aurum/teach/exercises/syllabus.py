"""The shape of one game's table of exercises."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import NamedTuple

from azul_aurum.teach.exercises.challenges import Goal, Stage
from azul_aurum.teach.exercises.model import Mistake, Question, Step


class QuestionKind(NamedTuple):
    """A kind of question."""

    make: Callable[..., Question]
    """From a position in notation and, with `needs_move`, a move."""
    source: Callable[[Random], Iterable[tuple[str, str]]] = lambda rng: ()
    """For drills: plays one game, and gives (position, move) for each place where this could be asked."""
    needs_move: bool = False

    def ask(self, position: str, move: str) -> Question:
        return self.make(position, move) if self.needs_move else self.make(position)


class DrillTarget(NamedTuple):
    """A kind of question, on a position where this mistake would give a wrong answer."""

    kind: str
    mistake: str
    """Its id."""


class Topic(NamedTuple):
    title: str
    """A catalogue entry: pass it to `_` when showing it."""
    targets: tuple[DrillTarget, ...]
    allows: Callable[[str], bool] = lambda position: True
    """Keeps out positions that need a later lesson."""


class Syllabus(NamedTuple):
    kinds: Mapping[str, QuestionKind]
    tours: Mapping[str, Callable[[str], tuple[Step, ...]]]
    goals: Mapping[str, Goal]
    stage: Stage
    topics: Mapping[str, Topic]


def targets(kind: str, *mistakes: Mistake) -> tuple[DrillTarget, ...]:
    return tuple(DrillTarget(kind, mistake.id) for mistake in mistakes)
