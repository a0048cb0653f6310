"""Which rules answer a question. Rare terms count for most, as in any text search."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import fsum, log, sqrt
from typing import NamedTuple

from azul_aurum.core.language import LANGUAGES, speaking
from azul_aurum.core.text import check_length
from azul_aurum.records.games import GAMES, GameKind
from azul_aurum.teach.rules.answers import Rule, rules_of
from azul_aurum.teach.rules.wording import listed_words, respelt, split, terms

MAX_QUESTION = 300
MOST_ANSWERS = 4

# These shape a question, but are not enough to make it one about a game.
_GENERAL = {"who", "when", "where", "how", "howmany", "may", "must", "not", "all", "each", "only"}
_PAIR_REACH = 4
_PAIR_WEIGHT, _GAME_WEIGHT, _GENERAL_WEIGHT, _ANSWER_WEIGHT = 0.2, 0.4, 0.7, 0.4
_MAIN_RULE_BOOST = 1.06

Terms = frozenset[str]
"""With pairs, which are two terms and a space."""


class _Entry(NamedTuple):
    """One rule, in all languages at once."""

    askings: list[Terms]
    counts: Mapping[str, float]
    """How often each term comes up, in the askings and in the answer."""


def _with_pairs(found: Sequence[str]) -> Terms:
    """Terms that stand close together also count as a pair, in either order, since Japanese reverses many."""
    pairs = [pair for gap in range(1, _PAIR_REACH + 1) for pair in zip(found, found[gap:], strict=False)]
    return frozenset(
        [*found, *(f"{one} {other}" if one < other else f"{other} {one}" for one, other in pairs)]
    )


def _kind_weight(term: str) -> float:
    if " " in term:
        return _PAIR_WEIGHT
    if term in GAMES:
        return _GAME_WEIGHT
    return _GENERAL_WEIGHT if term in _GENERAL or term.isdigit() else 1


def _texts() -> dict[str, tuple[list[str], list[str]]]:
    """By rule, the ways of asking for it, and its answers."""
    texts: dict[str, tuple[list[str], list[str]]] = {
        rule.id: (list(rule.phrases), []) for rule in rules_of(*GAMES.values()).values()
    }
    for language in LANGUAGES:
        with speaking(language):
            for rule in rules_of(*GAMES.values()).values():
                askings, answers = texts[rule.id]
                askings.append(rule.question)
                answers += [rule.answer, rule.editions]
    return texts


class _Index:
    def __init__(self, texts: Mapping[str, tuple[list[str], list[str]]]) -> None:
        self.spellings = {word for phrase, _term in listed_words() for word in phrase.split()}
        self.entries: dict[str, _Entry] = {}
        self.by_game: dict[str, set[str]] = {game: set() for game in GAMES}
        spread = defaultdict[str, float](float)
        for rule, (asked, answers) in texts.items():
            words = list(map(split, asked))
            self.spellings.update(*words)
            askings = [_with_pairs(terms(each)) for each in words]
            counts = defaultdict[str, float](float, Counter(term for asking in askings for term in asking))
            for term in _with_pairs(terms(split(" ".join(answers)))):
                counts[term] += _ANSWER_WEIGHT
            for term, count in counts.items():
                spread[term] += min(count, 1)
            self.entries[rule] = _Entry(askings, counts)
            self.by_game[rule.partition("/")[0]].update(counts)
        self.weights = {
            term: log(1 + len(texts) / max(1, rules)) * _kind_weight(term) for term, rules in spread.items()
        }

    def weight(self, found: Iterable[str]) -> float:
        return fsum(self.weights[term] for term in found)

    def score(self, rule: Rule, asked: Terms) -> float:
        """How much of the question the rule covers, and how like it the nearest asking is."""
        (askings, counts), whole = self.entries[rule.id], self.weight(asked)
        covered = fsum(self.weights[term] * (1 - 1 / (1 + counts.get(term, 0))) for term in asked) / whole
        nearest = max(self.weight(asked & each) / sqrt(whole * self.weight(each)) for each in askings if each)
        # A word that only the other game uses, such as "tile" or "trick", all but settles it.
        foreign = self.weight(term for term in asked - self.by_game[rule.game.name] if " " not in term)
        return (covered + nearest) * (1 - foreign / whole) ** 2 * (_MAIN_RULE_BOOST if rule.on_aid else 1)


@cache
def _index() -> _Index:
    return _Index(_texts())


def search(question: str, games: Sequence[GameKind]) -> list[Rule]:
    """The best answers first, and none if nothing is close. A game that the question names replaces `games`."""
    check_length(question, MAX_QUESTION)
    if not question.strip():
        return []
    index = _index()
    found = terms([respelt(word, index.spellings) for word in split(question)])
    known = [term for term in found if term in index.weights]
    telling = [term for term in known if term not in _GENERAL and not term.isdigit()]
    # Japanese words that are not listed fall apart into several kanji.
    unknown = sum(1 if len(term) > 1 else 0.5 for term in found if term not in index.weights)
    if len(telling) <= unknown / 2:
        return []
    asked = frozenset(_with_pairs(known) & index.weights.keys())
    rules = rules_of(*([kind for name, kind in GAMES.items() if name in found] or games)).values()
    scores = {rule.id: index.score(rule, asked) for rule in rules}
    best = sorted(rules, key=lambda rule: -scores[rule.id])[:MOST_ANSWERS]
    return [rule for rule in best if scores[rule.id] > scores[best[0].id] / 2]
