"""Exercises as plain values. The widget, worksheets and the offline copy all show these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from azul_aurum.core.language import _, both, numeral, paragraphs
from azul_aurum.core.overlays import Scene

Answer = int | frozenset[str]
"""A number, or the keys of the chosen choices."""


class Step(NamedTuple):
    caption: str
    scene: Scene


class Walk(NamedTuple):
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
    """All that one answer shows: that this would give it. It may name the `{answer}`."""
    diagnosis: str
    """Says what the learner is doing, once their answers leave no doubt."""
    rule: str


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
    """With `on_board`, the key is a spot of the question's scene, which can be clicked."""

    key: str
    label: str
    on_board: bool = False


class Question(NamedTuple):
    text: str
    scene: Scene
    answer: Answer
    hint: str
    working: tuple[Step, ...]
    wrong_answers: tuple[WrongAnswer, ...] = ()
    choices: tuple[Choice, ...] = ()
    """Empty when the answer is a number."""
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
        """An answer as people read it."""
        if isinstance(answer, int):
            return numeral(answer)
        return both(choice.label for choice in self.choices if choice.key in answer) or _("none")

    def accepts(self, answer: Answer) -> bool:
        return self.meant(answer) == self.answer

    def diagnose(self, answer: Answer) -> tuple[WrongAnswer, ...]:
        """Every mistake that would give this answer."""
        return tuple(wrong for wrong in self.wrong_answers if wrong.answer == self.meant(answer))

    def explain(self, wrong: WrongAnswer, among: Sequence[WrongAnswer] = ()) -> str:
        """What would give the answer, alone or `among` a pair of mistakes, and the right rule."""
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
        return abs(answer) if self.loss and isinstance(answer, int) else answer


def keys(*items: object) -> frozenset[str]:
    return frozenset(map(str, items))


def yes_and_no() -> tuple[Choice, ...]:
    return Choice("yes", _("Yes")), Choice("no", _("No"))


def verdict(yes: bool) -> frozenset[str]:
    return keys("yes" if yes else "no")
