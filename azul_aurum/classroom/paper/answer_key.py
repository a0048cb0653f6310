"""The teacher's pages of a worksheet: the answers, their working, and the mistake behind each wrong one."""

from collections.abc import Sequence
from math import ceil

from azul_aurum.classroom.paper.pages import Block, Paper, beside, heading, paginate, printed, ruled
from azul_aurum.classroom.paper.questions import INDENT, badge
from azul_aurum.core.language import _, sentences
from azul_aurum.draw.colours import NAVY, SOFT_INK
from azul_aurum.teach.exercises.model import Mistake, Question

_PICTURE_WIDTH = 250
_SMALL_TEXT = 11
_COLUMNS = 3


def _at_a_glance(questions: Sequence[Question], width: float) -> Block:
    """Return all the answers in a few columns, for marking a pile of papers without turning the page."""
    pitch, depth = width / _COLUMNS, ceil(len(questions) / _COLUMNS)
    columns = [Block(pitch - 12, 4) for _column in range(_COLUMNS)]
    for place, question in enumerate(questions):
        columns[place // depth].item(f"{place + 1}.", question.show(question.answer), 12, indent=INDENT)
    block = beside(width, *((n * pitch, column) for n, column in enumerate(columns)))
    block.height += 6
    return block


def _wrong_answers(block: Block, question: Question) -> None:
    answers: dict[Mistake, list[str]] = {}
    for wrong in sorted(
        question.wrong_answers, key=lambda wrong: wrong.answer if isinstance(wrong.answer, int) else 0
    ):
        answers.setdefault(wrong.mistake, []).append(question.show(wrong.answer))
    if answers:
        block.height += 3
        block.write(_("Likely wrong answers"), _SMALL_TEXT, NAVY, bold=True)
    for mistake, shown in answers.items():
        # An answer may be a list itself, so commas would not keep two of them apart.
        verdict = _("{answer} → {mistake}.", answer=" / ".join(shown), mistake=_(mistake.name))
        block.item("✗", sentences(verdict, _(mistake.rule)), _SMALL_TEXT, indent=14)


def _entry(number: int, question: Question, width: float) -> Block:
    words, picture = Block(width - INDENT - _PICTURE_WIDTH - 14), Block(_PICTURE_WIDTH)
    words.write(_("The answer: {answer}.", answer=question.show(question.answer)), bold=True)
    words.write(question.text, _SMALL_TEXT, SOFT_INK)
    for step in question.working:
        words.item("•", step.caption, _SMALL_TEXT, indent=14)
    _wrong_answers(words, question)
    picture.add(printed(question.working[-1].scene, 400), scale=0.72)
    block = beside(width, (INDENT, words), (width - _PICTURE_WIDTH, picture))
    badge(block, number)
    return block


def key_pages(
    questions: Sequence[Question], paper: Paper, title: str, version: str, note: str
) -> list[Block]:
    """Return the pages of one version's answer key. `note` goes in the footer."""
    width = paper.room.width
    entries = (ruled(_entry(number, question, width)) for number, question in enumerate(questions, 1))
    blocks = [heading(width, title, version), _at_a_glance(questions, width), *entries]
    return paginate(blocks, paper, f"{version}   {note}".strip())
