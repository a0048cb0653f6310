"""A chance as a question to answer: reading what a pupil types, and naming the usual wrong methods."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import N_, _, sentences
from azul_aurum.core.overlays import Scene
from azul_aurum.teach.exercises.model import Question, Step
from azul_aurum.teach.exercises.procedures import Procedure, ProcedureStep
from azul_aurum.teach.odds.model import Odds

KIND = "odds"

_HINTS = {
    "count": N_("Count the cases in which it happens, and divide by the number of all cases."),
    "and": N_("For “this and then that”, multiply the chances. Each draw leaves one fewer."),
    "none": N_("First find the chance that it never happens, by multiplying. Then take that from 1."),
}
_NUMBER = r"([0-9]{1,15})"

_WORK_OUT = ProcedureStep[Odds, Callable[[Odds], Fraction]](lambda odds: odds.chance)
_WORK_OUT.mistake(
    "odds/adds",
    N_("Adds the chances"),
    N_("You get {answer} if you add the chances."),
    N_("You have been adding chances."),
    N_("Chances of things that can happen together do not add up. For one thing and then another, multiply."),
    lambda odds: odds.by_adding(),
)
_WORK_OUT.mistake(
    "odds/puts-back",
    N_("Forgets that nothing is put back"),
    N_("You get {answer} if every draw has the same chance as the first."),
    N_("You have been putting each one back."),
    N_("Nothing is put back, so each draw leaves one fewer to draw from."),
    lambda odds: odds.by_putting_back(),
)
_WORK_OUT.mistake(
    "odds/opposite",
    N_("Answers the opposite question"),
    N_("{answer} is the chance that it does not happen."),
    N_("You have been answering the opposite question."),
    N_("Take the chance that it does not happen from 1."),
    lambda odds: 1 - odds.chance,
)
_PROCEDURE = Procedure[Odds](lambda odds, method: _WORK_OUT.by(method)(odds), _WORK_OUT)


class OddsSource(NamedTuple):
    """The bag or the cards that a question of chance starts from, as something to draw."""

    odds: Odds


def question_about(odds: Odds) -> Question:
    """Return a chance as a question, with its working and the answers that the usual wrong methods give."""
    scene = Scene(OddsSource(odds))
    return Question(
        sentences(odds.question, odds.unseen_facts),
        scene,
        odds.chance,
        _(_HINTS[odds.method]) if odds.method else "",
        (Step(sentences(*odds.working), scene),),
        _PROCEDURE.wrong_answers(odds, scene.subject),
        kind=KIND,
    )


def read_chance(typed: str, question: Question) -> Fraction:
    """Read a fraction, a decimal or a percentage. One that was rounded from an expected answer becomes that answer."""
    text = "".join(normalize("NFKC", typed).lower().split()).replace("⁄", "/").lstrip("=≈~")
    if found := re.fullmatch(rf"{_NUMBER}(/|÷|in|outof|分の){_NUMBER}", text):
        top, bottom = (found[3], found[1]) if found[2] == "分の" else (found[1], found[3])
        if int(bottom):
            return Fraction(int(top), int(bottom))
    elif found := re.fullmatch(r"(?=[.,]?[0-9])([0-9]{0,9})(?:[.,]([0-9]{0,20}))?(%?)", text):
        digits, unit = (
            found[1] + (found[2] or ""),
            Fraction(1, 10 ** len(found[2] or "") * (100 if found[3] else 1)),
        )
        if not found[3] and not found[2] and int(digits) > 1:
            raise InvalidInput(_("A chance is from 0 to 1. If you mean a percentage, add %."))
        return _before_rounding(int(digits), unit, question)
    raise InvalidInput(_("Write a fraction, a decimal or a percentage, such as 3/8, 0.375 or 37.5%."))


def _before_rounding(units: int, unit: Fraction, question: Question) -> Fraction:
    """Return the expected answer that rounds to so many `units`, or else that number itself."""
    given = units * unit
    expected = {
        each
        for each in (question.answer, *(wrong.answer for wrong in question.wrong_answers))
        if isinstance(each, Fraction)
    }
    if given in expected:
        return given
    # From three figures on, an answer that was cut off in place of rounded is as good.
    near = {
        each
        for each in expected
        if abs(each - given) <= unit / 2 or (units >= 100 and 0 < each - given < unit)
    }
    if len(near) > 1 or (near and 0 < units < 10):
        raise InvalidInput(_("Give one more digit, so that your answer can be marked."))
    return near.pop() if near and units else given
