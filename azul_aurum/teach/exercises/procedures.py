"""The tools for declaring mistakes. Finding an answer is a procedure of steps, and a mistake replaces one step.

Each game's `mistakes` folder declares them. Steps return plain values, so answering by any method is cheap.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar, cast

from azul_aurum.core.overlays import NO_OVERLAYS, Overlays, Scene
from azul_aurum.teach.exercises.model import Answer, Mistake, WrongAnswer

Case = TypeVar("Case")
"""The type of a question's position, once it has been read."""
Way = TypeVar("Way")
"""The type of the function that does one step."""

Method = Mapping[object, object]
"""How someone works: the way in which they do each step that they get wrong. The right method is empty."""

Illustrate = Callable[[Case, Method], Scene | Overlays]
"""A function that shows how a wrong answer comes about. If it gives only marks, they go on the question's picture."""


@dataclass(frozen=True, eq=False)
class WrongRule(Mistake, Generic[Case]):
    """A mistake, with the code that makes it."""

    methods: tuple[Method, ...]
    """A method for each form that the mistake takes. Merging methods of different steps makes several mistakes."""
    picture: Illustrate[Case] | None
    """How to show the mistake, or None to use the picture of the question's procedure."""
    drills: Mapping[str, Sequence[str]]
    """The topics that drill it, for each kind of question. If it is empty, every topic that can show it does."""


@dataclass(eq=False)
class ProcedureStep(Generic[Case, Way]):
    """One step in finding an answer: the `right` way to do it, and the mistakes that do it another way."""

    right: Way
    mistakes: list[WrongRule[Case]] = field(default_factory=list)

    def by(self, method: Method) -> Way:
        """Return the function with which someone who uses this method does the step."""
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
    """The way in which one kind of question is answered.

    `answer(case, method)` gives the answer that a method leads to. A wrong answer is put down only to the `suspects`,
    each of which is a step, for all of its mistakes, or a single mistake.
    """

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
        """Return the answer that a method gives, with a picture of the part that `mistake` has in it."""
        scene = partial(_scene, mistake.picture or self.picture, case, method, subject)
        return WrongAnswer(mistake, self.answer(case, method), scene)


def _scene(picture: Illustrate[Case], case: Case, method: Method, subject: object) -> Scene:
    shown = picture(case, method)
    return Scene(subject, shown) if isinstance(shown, Overlays) else shown


def with_question_marks(marks: Overlays) -> Overlays:
    """Add "?" to each label, so that nobody takes points that a wrong rule counted for the answer."""
    return marks._replace(labels=tuple((spot, f"{text}?") for spot, text in marks.labels))
