"""The pupil's pages of a worksheet: two questions to a row, unless a picture needs the whole width."""

from collections.abc import Iterator, Sequence

from azul_aurum.classroom.paper.games import PAPER_PARTS
from azul_aurum.classroom.paper.pages import BODY, Block, Paper, beside, heading, paginate, printed, ruled
from azul_aurum.core.language import _
from azul_aurum.draw import lettering
from azul_aurum.draw.colours import INK, NAVY, SOFT_INK, WHITE
from azul_aurum.draw.shapes import Box
from azul_aurum.records.games import kind_of
from azul_aurum.teach.exercises.model import Question

INDENT = 28
_GUTTER = 22
_SCALES = (0.95, 0.86, 0.78)
"""The scales at which the pictures may be printed."""
_WRAP = 400
"""The width at which a picture wraps. A wider one would be too small to read in one column."""


def badge(block: Block, number: int) -> None:
    """Draw a question's number in a circle, at a block's top left."""
    block.rect(Box(0, -2, 21, 21), NAVY, radius=11)
    block.text((10.5, 8.5), str(number), 11.5, WHITE, "centre", bold=True)


def _instruction(question: Question, words: bool) -> str:
    if not any(choice.on_board for choice in question.choices):
        return _("Circle all that apply:") if question.many else _("Circle one:")
    return _("Circle all that apply, above or here:") if words else _("Circle it in the picture.")


def _answer_space(question: Question, width: float) -> Block:
    block = Block(width, 26)
    if not question.choices:
        block.rect(Box(width - 62, 0, 60, 26), edge=INK, width=1.1)
        block.text((width - 70, 13), _("Answer"), 11.5, SOFT_INK, "right")
        return block
    words = [choice.label for choice in question.choices if not choice.on_board]
    if question.many and not words:
        words = [question.show(frozenset())]  # Or a right "none" would look like no answer at all.
    x = block.text((0, 11), _instruction(question, bool(words)), 11.5, SOFT_INK, "left", room=width) + 16
    for word in words:
        if x + lettering.text_width(word, BODY, True) > width:
            x, block.height = 0, block.height + 22
        x += block.text((x, block.height - 15), word, BODY, align="left", bold=True) + 22
    return block


def _cell(number: int, question: Question, width: float, wrap: float, scale: float) -> Block:
    """Return one question with its number, its picture and room for the answer."""
    block = Block(width)
    badge(block, number)
    block.write(question.text, indent=INDENT)
    block.height = max(block.height, 22)
    picture = printed(question.scene, wrap)
    scale = min(scale, width / picture.width)
    block.add(picture, min(INDENT - 4, width - picture.width * scale), scale)
    block.height += 2
    block.add(_answer_space(question, width - INDENT), INDENT)
    return block


def _rows(questions: Sequence[Question], width: float, scale: float) -> Iterator[Block]:
    half, waiting = (width - _GUTTER) / 2, list[Block]()
    for number, question in enumerate(questions, 1):
        wide = question.kind == PAPER_PARTS[kind_of(question.game).name].wide_kind
        if not wide:
            waiting.append(_cell(number, question, half, _WRAP, scale))
        if waiting and (wide or len(waiting) == 2 or number == len(questions)):
            yield beside(width, *((n * (half + _GUTTER), cell) for n, cell in enumerate(waiting)))
            waiting = []
        if wide:
            yield _cell(number, question, width, 2 * _WRAP, scale)


def _top(questions: Sequence[Question], width: float, title: str, version: str) -> Block:
    """Return the top of the first page: the title, lines for a name and a date, and the legend."""
    block = heading(width, title, version)
    y, block.height = block.height + 16, block.height + 34
    for label, left, right in ((_("Name"), 0, 0.62), (_("Date"), 0.66, 1)):
        taken = block.text((left * width, y), label, BODY, align="left")
        block.line(left * width + taken + 6, right * width, y + 7, INK, 0.7)
    part = PAPER_PARTS[kind_of(questions[0].game).name]
    block.add(part.legend(width))
    if note := part.note({question.kind for question in questions}):
        block.write(note, 11, SOFT_INK)
        block.height += 3
    return block


def question_pages(questions: Sequence[Question], paper: Paper, title: str, version: str) -> list[Block]:
    """Return one version's pages of questions, with the largest pictures that need no extra page."""
    width = paper.room.width
    top, footer = _top(questions, width, title, version), f"{title}   {version}"
    return min(
        (paginate([top, *map(ruled, _rows(questions, width, scale))], paper, footer) for scale in _SCALES),
        key=len,
    )
