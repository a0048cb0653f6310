"""How a wrong answer may have come about, and a mistake set beside its right rule."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from azul_aurum.core.language import _
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.model import Answer, Question, Step, WrongAnswer, paragraphs
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.learning.choosing import practice_question
from azul_aurum.teach.learning.diagnosis import WINDOW


def explanations(question: Question, given: Answer) -> list[tuple[WrongAnswer, ...]]:
    """Each mistake that would give a wrong answer or, if none would, each pair. Each has its own picture."""
    kind = SYLLABUSES[question.game].kinds[question.kind]
    if (alone := question.diagnose(given)) or question.accepts(given) or not kind.procedure:
        return [(wrong,) for wrong in alone]
    case, subject = kind.case(question.position, question.move), question.scene.subject
    found = {}
    for pair in combinations(kind.procedure.mistakes, 2):
        for first, second in product(*(mistake.methods for mistake in pair)):
            if kind.procedure.answer(case, method := {**first, **second}) == question.meant(given):
                found[pair] = tuple(kind.procedure.wrong_answer(each, case, method, subject) for each in pair)
    return list(found.values())


def correction(answers: Sequence[Answered], game: str, topic: str, mistake: str) -> tuple[Step, Step]:
    """A mistake that we are sure of, and then the right rule, on the learner's own board if one shows it alone."""
    question, wrong = next(
        pair for pair in _examples(answers, game, topic, mistake) if pair[1].mistake.id == mistake
    )
    said = _(
        "Here that gives {wrong}, but the answer is {right}.",
        wrong=question.show(wrong.answer),
        right=question.show(question.answer),
    )
    last = question.working[-1]
    return (
        Step(paragraphs(_(wrong.mistake.diagnosis), question.text, said), wrong.scene),
        Step(paragraphs(_(wrong.mistake.rule), last.caption), last.scene),
    )


def _examples(
    answers: Sequence[Answered], game: str, topic: str, mistake: str
) -> Iterator[tuple[Question, WrongAnswer]]:
    for each in reversed(answers[-WINDOW:]):
        question = each.question
        yield from ((question, wrong) for wrong in question.diagnose(each.answer))
    question = practice_question((), game, topic, mistake, seed=0)
    yield from ((question, wrong) for wrong in question.wrong_answers)
