"""Make the table aid: a game's rules on one page."""

from azul_aurum.classroom.paper.games import PAPER_PARTS
from azul_aurum.classroom.paper.pages import PAPERS, Block, beside, heading, paginate, ruled
from azul_aurum.classroom.paper.parts import FIGURE
from azul_aurum.classroom.paper.questions import INDENT, badge
from azul_aurum.core.language import _
from azul_aurum.draw.colours import NAVY
from azul_aurum.draw.painter import pdf
from azul_aurum.records.games import kind_of
from azul_aurum.teach.rules.answers import RuleTopic, topics_of


def _section(number: int, topic: RuleTopic, figure: Block, width: float) -> Block:
    words = Block(width - INDENT - FIGURE - 18, -1)
    words.write(topic.title, 15, NAVY, bold=True)
    for rule in topic.rules:
        if rule.on_aid:
            words.item("•", rule.gist)
    block = beside(width, (INDENT, words), (width - FIGURE, figure))
    badge(block, number)
    return ruled(block, 10)


def table_aid(game: str, paper: str) -> bytes:
    """Return a game's table aid as a PDF."""
    part = PAPER_PARTS[kind_of(game).name]
    room, sections = PAPERS[paper].room, list(zip(topics_of(kind_of(game)), part.figures(), strict=False))
    title = _("{game} at the table", game=_(kind_of(game).title))
    # Find the largest type that fits on one page, in this language and on this paper.
    for percent in range(110, 50, -2):
        body = heading(room.width * 100 / percent, title)
        body.height += 4
        body.add(part.legend(body.width))
        for number, (topic, figure) in enumerate(sections, 1):
            body.add(_section(number, topic, figure, body.width))
        if body.height * percent / 100 <= room.height:
            break
    fitted = Block(room.width)
    fitted.add(body, scale=percent / 100)
    return pdf(paginate([fitted], PAPERS[paper], ""), title)
