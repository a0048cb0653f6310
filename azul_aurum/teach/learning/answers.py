"""One answer as plain data, which holds enough to mark it again."""

from functools import lru_cache
from typing import NamedTuple

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, either, get_language
from azul_aurum.core.text import instance_of, quoted, tidy, whole_number, with_nearest
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.exercises.model import Answer, Question

MAX_NOTATION = 700
"""The most bytes in a question's position and move together. It keeps a full learner's file under the size limit."""


class Answered(NamedTuple):
    """A question, in notation, with the answer that a learner gave to it."""

    game: str
    kind: str
    position: str
    move: str
    given: tuple[str, ...]
    """The keys of the choices, or a number's digits."""

    @property
    def question(self) -> Question:
        return cached_question(self.game, self.kind, self.position, self.move, get_language())

    @property
    def answer(self) -> Answer:
        """The answer as the learner meant it. A number of points lost has no minus sign."""
        return _marked(self)[0]

    @property
    def is_right(self) -> bool:
        return _marked(self)[1]


@lru_cache(maxsize=2048)
def cached_question(game: str, kind: str, position: str, move: str, _language: str) -> Question:
    """Make the question, or return it from the cache.

    The cache is big enough for all of the drills' questions, which a class meets many times over. `_language` is there
    only to keep each language's questions apart.
    """
    return making.question(game, kind, position, move=move)


@lru_cache(maxsize=8192)
def _marked(answered: Answered) -> tuple[Answer, bool]:
    """Return the answer as the learner meant it, and whether it is right."""
    question = answered.question
    answer = question.meant(frozenset(answered.given) if question.choices else int(answered.given[0]))
    return answer, question.accepts(answer)


def answer_to(question: Question, given: object) -> Answered:
    """Read what a learner gave as their answer to a question, and refuse what could not be an answer.

    `given` is a number, or one or more choices by key or by label.
    """
    instance_of(question, Question, "teach.question(…)")
    if question.game not in SYLLABUSES:
        raise InvalidInput(_("This question does not say which game it is about."))
    position, move = (" ".join(text.split()) for text in (question.position, question.move))
    if len((position + move).encode(errors="replace")) > MAX_NOTATION:
        raise InvalidInput(_("The text is too long: the limit is {limit} characters.", limit=MAX_NOTATION))
    several = list(given) if isinstance(given, list | tuple | set | frozenset) else [given]
    if len(several) != 1 and not question.many:
        raise InvalidInput(_("This question takes one answer, not {count}.", count=len(several)))
    if question.choices:
        read = sorted({_key(question, each) for each in several})
    else:
        read = [str(whole_number(several[0], -999, 999))]
    return Answered(question.game, question.kind, position, move, tuple(read))


def _key(question: Question, given: object) -> str:
    """Return the key of the choice that `given` names, by its key or its label."""
    typed = tidy(given if isinstance(given, str) else str(given))
    for choice in question.choices:
        if typed in (tidy(choice.key), tidy(choice.label)):
            return choice.key
    choices = either(quoted(choice.key) for choice in question.choices)
    problem = _("Expected {choices}, but got {value}.", choices=choices, value=quoted(given))
    raise InvalidInput(with_nearest(problem, given, (choice.key for choice in question.choices)))
