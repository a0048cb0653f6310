"""What a rule's answer is made of. A game's module has its own `Rulebook` as `PART`."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from azul_aurum.core.language import N_, _, get_language, labelled, listed, paragraphs, sentences
from azul_aurum.records.games import GAMES, GameKind
from azul_aurum.teach.exercises.making import walk
from azul_aurum.teach.exercises.model import Step

GUIDE, RULEBOOK, PUBLISHER, HOUSE = "guide", "rulebook", "publisher", "house"
_SOURCES = {
    GUIDE: N_("the Japanese guide"),
    RULEBOOK: N_("the published rulebook"),
    PUBLISHER: N_("the publisher's description and reviews"),
    HOUSE: N_("our own ruling where no source speaks"),
}


def walked(game: str, kind: str, position: str, moves: str = "", step: int = -1) -> Callable[[], Step]:
    """One step of a walk, worked out only when it is shown."""
    return lambda: walk(game, kind, position, moves=moves).steps[step]


class Rule(NamedTuple):
    id: str
    """Such as "azul/marker"."""
    question: str
    gist: str
    """All that the table aid says."""
    detail: str
    sources: tuple[str, ...]
    example: Callable[[], Step]
    practice: tuple[str, str]
    """The start of a lesson's path, and the English heading of its step."""
    editions: str = ""
    """Where editions or sources differ."""
    refusals: tuple[str, ...] = ()
    """The `IllegalMove.rule`s that it explains."""
    on_aid: bool = False

    @property
    def game(self) -> GameKind:
        return GAMES[self.id.partition("/")[0]]

    @property
    def answer(self) -> str:
        return sentences(self.gist, self.detail)

    @property
    def explanation(self) -> str:
        """The answer, and any difference between editions."""
        editions = _("Editions and sources: {difference}", difference=self.editions) if self.editions else ""
        return paragraphs(self.answer, editions)

    @property
    def credit(self) -> str:
        return _("Source: {sources}.", sources=listed(_(_SOURCES[source]) for source in self.sources))


class Topic(NamedTuple):
    title: str
    rules: tuple[Rule, ...]


class Rulebook(NamedTuple):
    topics: tuple[Callable[[], Topic], ...]
    """In playing order, and then the variants."""
    set_up: Callable[[int, Any], Step]
    """For so many players, with these options."""


def titled(game: GameKind, title: str) -> str:
    return title if _(game.title) in title else labelled(_(game.title), title)


@cache
def _topics(game: GameKind, _language: str) -> tuple[Topic, ...]:
    return tuple(topic() for topic in game.part(Rulebook).topics)


def topics_of(game: GameKind) -> tuple[Topic, ...]:
    return _topics(game, get_language())


def rules_of(*games: GameKind) -> dict[str, Rule]:
    return {rule.id: rule for game in games for topic in topics_of(game) for rule in topic.rules}


def rule_behind(refusal: str, *games: GameKind) -> Rule | None:
    """None for a refusal that is about the screen, or that could be either game's."""
    found = [rule for rule in rules_of(*games).values() if refusal in rule.refusals]
    return found[0] if len(found) == 1 else None
