"""Exercises as plain values. The widget, worksheets and the offline copy all show these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from azul_aurum.core.language import _, both, numeral, paragraphs
from azul_aurum.core.overlays import Scene
from azul_aurum.teach.odds.model import chance_in_words

Answer = int | Fraction | frozenset[str]
"""A number, a chance, or the keys of the chosen choices."""


class Step(NamedTuple):
    """One picture with its caption, in a walk or in the working of an answer."""

    caption: str
    scene: Scene


class Walk(NamedTuple):
    """An exercise that shows a series of steps, and asks nothing."""

    game: str
    kind: str
    position: str
    steps: tuple[Step, ...]


@dataclass(frozen=True, eq=False)
class Mistake:
    """A named wrong rule. The texts are catalogue entries: pass them to `_` when showing them."""

    id: str
    name: str
    symptom: str
    """What to say after one wrong answer: that this mistake would give it. It may name the `{answer}`."""
    diagnosis: str
    """What to say once the learner's answers leave no doubt that they make this mistake."""
    rule: str
    """The right rule."""


@dataclass(frozen=True)
class WrongAnswer:
    """The answer that a mistake gives on one position, with a picture of how it comes about."""

    mistake: Mistake
    answer: Answer
    make_scene: Callable[[], Scene] = field(compare=False, repr=False)
    feedback: str | None = None
    """A teacher's own words, in place of the mistake's."""

    @property
    def name(self) -> str:
        return self.feedback or _(self.mistake.name)

    @property
    def scene(self) -> Scene:
        return self.make_scene()


class Choice(NamedTuple):
    """One answer that can be picked. With `on_board`, its key is a spot of the picture, which can be clicked."""

    key: str
    label: str
    on_board: bool = False


class Question(NamedTuple):
    """A question with its picture, its answer, the steps that work it out, and the wrong answers that we expect."""

    text: str
    scene: Scene
    answer: Answer
    hint: str
    working: tuple[Step, ...]
    wrong_answers: tuple[WrongAnswer, ...] = ()
    choices: tuple[Choice, ...] = ()
    """The answers that can be picked. It is empty when the answer is a number."""
    many: bool = False
    """Whether several choices may be picked."""
    loss: bool = False
    """Whether the number is points lost, which people write with or without a minus sign."""
    game: str = ""
    kind: str = ""
    position: str = ""
    move: str = ""

    def __repr__(self) -> str:
        return f"Question({self.text!r}, position={self.position!r}, answer={self.answer!r})"

    def show(self, answer: Answer) -> str:
        """Write an answer as people read it."""
        if isinstance(answer, int):
            return numeral(answer)
        if isinstance(answer, Fraction):
            return chance_in_words(answer)
        return both(choice.label for choice in self.choices if choice.key in answer) or _("none")

    def accepts(self, answer: Answer) -> bool:
        return self.meant(answer) == self.answer

    def diagnose(self, answer: Answer) -> tuple[WrongAnswer, ...]:
        """Return the wrong answer of every mistake that would give this answer."""
        return tuple(wrong for wrong in self.wrong_answers if wrong.answer == self.meant(answer))

    def explain(self, wrong: WrongAnswer, among: Sequence[WrongAnswer] = ()) -> str:
        """Say how a wrong answer comes about, from one mistake or `among` a pair, and give the right rule."""
        answer = self.show(wrong.answer)
        if wrong.feedback is not None:
            return wrong.feedback
        if len(among) < 2:
            return paragraphs(_(wrong.mistake.symptom, answer=answer), _(wrong.mistake.rule))
        one, other = (_(each.mistake.name) for each in among)
        said = _(
            "That is what you would get if you made two mistakes: “{one}” and “{other}”.",
            one=one,
            other=other,
        )
        return paragraphs(said, _(wrong.mistake.rule))

    def meant(self, answer: Answer) -> Answer:
        """Return an answer as the learner meant it. A number of points lost loses its minus sign."""
        return abs(answer) if self.loss and isinstance(answer, int) else answer


def keys(*items: object) -> frozenset[str]:
    """Return the answer that picks the choices with these keys."""
    return frozenset(map(str, items))


def yes_and_no() -> tuple[Choice, ...]:
    return Choice("yes", _("Yes")), Choice("no", _("No"))


def yes_no_answer(yes: bool) -> frozenset[str]:
    """Return the answer "yes" or "no", for a question whose choices are `yes_and_no()`."""
    return keys("yes" if yes else "no")
