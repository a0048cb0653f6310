"""Finding an answer is a procedure of steps, and a mistake replaces one step.

Each game's `mistakes` folder declares them. Steps return plain values, so answering by any method is cheap.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar, cast

from azul_aurum.core.overlays import NO_OVERLAYS, Overlays, Scene
from azul_aurum.teach.exercises.model import Answer, Mistake, WrongAnswer

Case = TypeVar("Case")
"""A position once it has been read."""
Way = TypeVar("Way")
"""The function that does one step."""

Method = Mapping[object, object]
"""How someone works: the way in which they do each step that they get wrong. The right method is empty."""

Illustrate = Callable[[Case, Method], Scene | Overlays]
"""Shows how a wrong answer comes about. Bare marks go on the question's own picture."""


@dataclass(frozen=True, eq=False)
class WrongRule(Mistake, Generic[Case]):
    """A mistake, with how it works."""

    methods: tuple[Method, ...]
    """One for each form that the mistake takes. Merge methods of different steps to make several mistakes."""
    picture: Illustrate[Case] | None
    """None for the usual one of the question's procedure."""
    drills: Mapping[str, Sequence[str]]
    """By kind of question, the topics that drill it. If empty, every topic whose questions can show it."""


@dataclass(eq=False)
class ProcedureStep(Generic[Case, Way]):
    right: Way
    mistakes: list[WrongRule[Case]] = field(default_factory=list)

    def by(self, method: Method) -> Way:
        return cast(Way, method.get(self, self.right))

    def mistake(
        self,
        id: str,
        name: str,
        symptom: str,
        diagnosis: str,
        rule: str,
        *ways: Way,
        picture: Illustrate[Case] | None = None,
        drills: Mapping[str, Sequence[str]] | None = None,
    ) -> WrongRule[Case]:
        """Declare a mistake in this step. Each of `ways` is one form of it, and its words must fit them all."""
        methods: tuple[Method, ...] = tuple({self: way} for way in ways)
        made = WrongRule(id, name, symptom, diagnosis, rule, methods, picture, drills or {})
        self.mistakes.append(made)
        return made


class Procedure(Generic[Case]):
    """How one kind of question is answered. A wrong answer is put down to `suspects`: steps, or single mistakes."""

    def __init__(
        self,
        answer: Callable[[Case, Method], Answer],
        *suspects: ProcedureStep[Case, Any] | WrongRule[Case],
        picture: Illustrate[Case] = lambda case, method: NO_OVERLAYS,
    ) -> None:
        self.answer, self.suspects, self.picture = answer, suspects, picture

    @property
    def mistakes(self) -> Iterator[WrongRule[Case]]:
        for suspect in self.suspects:
            yield from suspect.mistakes if isinstance(suspect, ProcedureStep) else [suspect]

    def wrong_answers(self, case: Case, subject: object = None) -> tuple[WrongAnswer, ...]:
        """Return what each mistake alone gives, where that is wrong. `subject` is the question's picture.

        Every mistake's first form comes before any second form, since the first is the likelier.
        """
        right, found = self.answer(case, {}), dict[tuple[str, Answer], WrongAnswer]()
        forms = [
            (number, mistake, way) for mistake in self.mistakes for number, way in enumerate(mistake.methods)
        ]
        for _number, mistake, method in sorted(forms, key=lambda form: form[0]):
            wrong = self.wrong_answer(mistake, case, method, subject)
            if wrong.answer != right:
                found.setdefault((mistake.id, wrong.answer), wrong)
        return tuple(found.values())

    def wrong_answer(
        self, mistake: WrongRule[Case], case: Case, method: Method, subject: object
    ) -> WrongAnswer:
        """What a method gives, with a picture of the part that `mistake` has in it."""
        scene = partial(_scene, mistake.picture or self.picture, case, method, subject)
        return WrongAnswer(mistake, self.answer(case, method), scene)


def _scene(picture: Illustrate[Case], case: Case, method: Method, subject: object) -> Scene:
    shown = picture(case, method)
    return Scene(subject, shown) if isinstance(shown, Overlays) else shown


def with_question_marks(marks: Overlays) -> Overlays:
    """Points counted by a wrong rule get a question mark, so that nobody takes them for the answer."""
    return marks._replace(labels=tuple((spot, f"{text}?") for spot, text in marks.labels))
