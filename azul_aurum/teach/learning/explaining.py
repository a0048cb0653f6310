"""Explaining how a wrong answer may have come about, and showing a mistake beside its right rule."""

from collections.abc import Iterator, Sequence

from azul_aurum.core.language import _, paragraphs
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.model import Answer, Question, Step, WrongAnswer
from azul_aurum.teach.learning.answers import Answered
from azul_aurum.teach.learning.choosing import practice_question
from azul_aurum.teach.learning.diagnosis import WINDOW
from azul_aurum.teach.learning.skills import Hypothesis, predictor_for, skills

MOST_PAIRS = 3
"""The most pairs of mistakes to offer as explanations. If more pairs give an answer, it points to none of them."""


def explanations(question: Question, given: Answer) -> list[tuple[WrongAnswer, ...]]:
    """Return the ways in which a wrong answer may have come about.

    Each way is one mistake that gives the answer or, if no single mistake does, a likely pair. Every mistake has its
    own picture.
    """
    alone = question.diagnose(given)
    if alone or question.accepts(given) or not (question.game and question.wrong_answers):
        return [(wrong,) for wrong in alone]
    kind = SYLLABUSES[question.game].kinds[question.kind]
    assert kind.procedure
    case, subject, found = kind.case(question.position, question.move), question.scene.subject, {}
    for likely in _likeliest(question, question.meant(given)):
        pair = tuple(mistake for mistake in kind.procedure.mistakes if mistake.id in likely.mistakes)
        if not len(pair) == len(likely.faults) == 2:
            break
        found[pair] = tuple(kind.procedure.wrong_answer(each, case, likely.method, subject) for each in pair)
    return list(found.values()) if len(found) <= MOST_PAIRS else []


def _likeliest(question: Question, given: Answer) -> Iterator[Hypothesis]:
    """Yield the hypotheses that give exactly this answer, likeliest first.

    It stops once a slip or an unlisted rule is the likelier cause.
    """
    skill = skills(question.game)[question.kind]
    predictor = predictor_for(question.game, question.kind, question.position, question.move)
    weighed = [
        (prior * predictor.chance(given, predictor.expected(each)), each)
        for prior, each in zip(skill.prior, skill.hypotheses, strict=True)
    ]
    for _weight, each in sorted(weighed, key=lambda pair: -pair[0]):
        if predictor.expected(each).answer != given:
            return
        yield each


def correction(answers: Sequence[Answered], game: str, topic: str, mistake: str) -> tuple[Step, Step]:
    """Return two steps: one shows a mistake that we are sure of, and the next shows the right rule.

    They use one of the learner's own recent questions, if this mistake by itself gives the answer that they gave.
    """
    question, wrong = next(
        pair for pair in _examples(answers, game, topic, mistake) if pair[1].mistake.id == mistake
    )
    said = _(
        "That way gives {wrong} here, but the answer is {right}.",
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
    """Yield questions with their wrong answers: the learner's own, latest first, and then a practice question's."""
    for each in reversed(answers[-WINDOW:]):
        question = each.question
        yield from ((question, wrong) for wrong in question.diagnose(each.answer))
    question = practice_question((), game, topic, mistake, seed=0)
    yield from ((question, wrong) for wrong in question.wrong_answers)
