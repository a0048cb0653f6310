"""Read the rule answers from azul.toml and aurum.toml, in the current language."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from azul_aurum.core.language import N_, _, get_language, labelled, listed, paragraphs, sentences
from azul_aurum.records.games import GameKind
from azul_aurum.teach.rules.examples import Example
from azul_aurum.teach.rules.numbers import NUMBERS

SOURCES = {
    "guide": N_("the Japanese guide"),
    "rulebook": N_("the published rulebook"),
    "online": N_("Board Game Arena's help"),
    "publisher": N_("the publisher's description and reviews"),
    "house": N_("our own ruling where no source speaks"),
}
_TRANSLATED_KEYS = ("question", "gist", "detail", "editions")


@dataclass(frozen=True)
class Rule:
    """The answer to one question. Each field but `game` is a key of a `[[topic.rule]]` in the game's file.

    The four texts are written in English and translated through the catalogue. They may name a number from
    numbers.py, as in "A complete row earns {row_bonus}."
    """

    game: GameKind
    name: str
    question: str
    gist: str
    """The short answer, which is all that the table aid prints."""
    detail: str
    """One or two more sentences."""
    phrases: Sequence[str]
    """Other ways in which players ask the question, in any language. Only the search reads them."""
    editions: str = ""
    """How editions or sources differ, if they do."""
    tip: str = ""
    """What the tutor says, as a catalogue entry. `teach/tutor` fills in any facts of the position."""
    sources: Sequence[str] = ()
    """Keys of SOURCES. An answer about these lessons, and not about the game, has none."""
    example: Example | None = None
    practice: Sequence[str] = ()
    """The start of a lesson's path, and then the id of a step unless the whole lesson is meant."""
    refusals: Sequence[str] = ()
    """The values of `IllegalMove.rule` that this answer explains."""
    on_aid: bool = False
    """Whether the table aid prints the gist."""
    keywords: Sequence[str] = ()
    """Terms of words.toml that send a question to this answer, whatever else the question says."""

    @property
    def id(self) -> str:
        """The game and the name, such as "azul/marker"."""
        return f"{self.game.name}/{self.name}"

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
        """A sentence that names the sources, or "" if there are none."""
        names = listed(_(SOURCES[source]) for source in self.sources)
        return _("Source: {sources}.", sources=names) if names else ""


class RuleTopic(NamedTuple):
    """The rules about one part of a game, such as dealing."""

    title: str
    rules: tuple[Rule, ...]


@cache
def read_data(name: str) -> dict[str, Any]:
    """Return the contents of one of this folder's TOML files."""
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))


def messages(game: GameKind) -> Iterator[str]:
    """Yield each English text of a game's file that the catalogue must translate."""
    for topic in read_data(game.name)["topic"]:
        yield topic["title"]
        for entry in topic["rule"]:
            yield from (entry[key] for key in (*_TRANSLATED_KEYS, "tip") if key in entry)


def _read_rule(game: GameKind, entry: Mapping[str, Any], numbers: Mapping[str, object]) -> Rule:
    fields = dict(entry)
    try:
        fields |= {key: _(entry[key], **numbers) for key in _TRANSLATED_KEYS if key in entry}
        if "example" in entry:
            fields["example"] = Example(game.name, **entry["example"])
        return Rule(game, **fields)
    except KeyError as error:
        raise ValueError(f"{game.name}.toml, rule {entry.get('name')}: numbers.py has no {error}") from error
    except TypeError as error:
        raise ValueError(f"{game.name}.toml, rule {entry.get('name')}: {error}") from error


@cache
def _read_topics(game: GameKind, _language: str) -> tuple[RuleTopic, ...]:
    numbers = NUMBERS[game.name]()
    return tuple(
        RuleTopic(_(topic["title"]), tuple(_read_rule(game, entry, numbers) for entry in topic["rule"]))
        for topic in read_data(game.name)["topic"]
    )


def topics_of(game: GameKind) -> tuple[RuleTopic, ...]:
    """Return a game's topics: first those of a round, in playing order, and then the rest."""
    return _read_topics(game, get_language())


def rules_of(*games: GameKind) -> dict[str, Rule]:
    """Return all the rules of these games, by their ids."""
    return {rule.id: rule for game in games for topic in topics_of(game) for rule in topic.rules}


def rule_behind(refusal: str, *games: GameKind) -> Rule | None:
    """Return the rule that explains a refused move, or None unless exactly one does."""
    found = [rule for rule in rules_of(*games).values() if refusal in rule.refusals]
    return found[0] if len(found) == 1 else None


def with_game_title(game: GameKind, heading: str) -> str:
    """Put the game's title before a heading, unless the heading already names the game."""
    return heading if _(game.title) in heading else labelled(_(game.title), heading)
