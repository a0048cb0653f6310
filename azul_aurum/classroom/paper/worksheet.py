"""A whole worksheet: every version's questions, and then every version's key."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from string import ascii_uppercase
from typing import NamedTuple

from azul_aurum import __version__
from azul_aurum.classroom.paper.answer_key import key_pages
from azul_aurum.classroom.paper.pages import PAPERS, Block
from azul_aurum.classroom.paper.questions import question_pages
from azul_aurum.core.language import _, get_language
from azul_aurum.draw.painter import pdf
from azul_aurum.records.games import kind_of
from azul_aurum.teach.worksheets import WorksheetPlan


class Worksheet(NamedTuple):
    """A worksheet's PDF, with a guide to its pages."""

    content: bytes
    guide: list[str]
    """Sentences that say which pages hold what."""


def _guide(names: Sequence[str], lengths: Sequence[int]) -> list[str]:
    return [
        _("{part}: pages {first} to {last}.", part=name, first=last - length + 1, last=last)
        if length > 1
        else _("{part}: page {last}.", part=name, last=last)
        for name, length, last in zip(names, lengths, accumulate(lengths), strict=True)
    ]


def _command(plan: WorksheetPlan) -> str:
    """Return the command that makes the same file again, in this release."""
    topics = f" --topics {','.join(plan.topics)}" if plan.topics else ""
    return (
        f"azul-aurum worksheet {plan.game}{topics} --count {plan.length} --versions {plan.versions} "
        f"--seed {plan.seed} --paper {plan.paper} --lang {get_language()}"
    )


def make(plan: WorksheetPlan, progress: Callable[[int, int], None] = lambda done, total: None) -> Worksheet:
    """Return the worksheet that a plan describes. `progress` is told how many parts are done, and of how many."""
    paper, game = PAPERS[plan.paper], _(kind_of(plan.game).title)
    title, key_title = _("{game} worksheet", game=game), _("{game} answer key", game=game)
    made_with = _("Made with release {version}: {command}", version=__version__, command=_command(plan))
    parts: dict[str, list[Block]] = {}
    keys: list[Block] = []
    progress(0, plan.versions + 1)
    for version, asked in enumerate(plan.sheets()):
        name = _("Version {letter}", letter=ascii_uppercase[version]) if plan.versions > 1 else ""
        parts[name or _("Questions")] = question_pages(asked, paper, title, name)
        # The seed gives the answers away, so it is printed only on the key.
        keys += key_pages(asked, paper, key_title, name, made_with)
        progress(version + 1, plan.versions + 1)
    parts[_("Answer key")] = keys
    pages = [page for part in parts.values() for page in part]
    return Worksheet(pdf(pages, title), _guide(list(parts), [len(part) for part in parts.values()]))
