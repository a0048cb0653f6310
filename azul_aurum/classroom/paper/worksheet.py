"""A whole worksheet: every version's questions, and then every version's key."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from string import ascii_uppercase
from typing import NamedTuple

from azul_aurum.classroom.paper.choosing import questions
from azul_aurum.classroom.paper.key import key_pages
from azul_aurum.classroom.paper.pages import PAPERS, Block, pdf
from azul_aurum.classroom.paper.questions import question_pages
from azul_aurum.core.chance import seed_or_random
from azul_aurum.core.language import _, game_titles

LENGTH = 10
MAX_LENGTH = 40
MAX_VERSIONS = 10


def fresh_seed() -> int:
    """Short enough to copy from a printed key."""
    return seed_or_random(None) % 100_000


class WorksheetPlan(NamedTuple):
    """What the teacher asked for. No topics means all of them."""

    game: str
    topics: tuple[str, ...]
    length: int
    versions: int
    paper: str
    seed: int

    @property
    def command(self) -> str:
        topics = f" --topics {','.join(self.topics)}" * bool(self.topics)
        return f"azul-aurum worksheet {self.game}{topics} --count {self.length} --seed {self.seed}"


class Worksheet(NamedTuple):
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


def make(order: WorksheetPlan, progress: Callable[[int, int], None] = lambda done, total: None) -> Worksheet:
    paper, game = PAPERS[order.paper], game_titles()[order.game]
    title, key_title = _("{game} worksheet", game=game), _("{game} answer key", game=game)
    parts: dict[str, list[Block]] = {}
    keys: list[Block] = []
    for version, letter in enumerate(ascii_uppercase[: order.versions]):
        progress(version, order.versions + 1)
        asked = list(questions(order.game, order.topics, order.length, order.seed, version))
        name = _("Version {letter}", letter=letter) * (order.versions > 1)
        parts[name or _("Questions")] = question_pages(asked, paper, title, name)
        # The seed gives the answers away, so it is printed only on the key.
        keys += key_pages(asked, paper, key_title, name, _("Made with: {command}", command=order.command))
    progress(order.versions, order.versions + 1)
    parts[_("Answer key")] = keys
    pages = [page for part in parts.values() for page in part]
    return Worksheet(pdf(pages, title), _guide(list(parts), [len(part) for part in parts.values()]))
