"""Find the rule that answers a question, and judge whether the match is good enough to show as the answer.

A question and each rule's phrases are turned into terms (see wording.py), and rare terms count for most. Words
that no rule uses count against every rule, which is how a question about something else is noticed.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import fsum, log, sqrt
from typing import NamedTuple

from azul_aurum.core.language import LANGUAGES, _, speaking
from azul_aurum.core.text import check_length
from azul_aurum.records.games import GAMES, GameKind
from azul_aurum.teach.rules.answers import Rule, rules_of
from azul_aurum.teach.rules.wording import correct_spelling, listed_words, split_words, to_terms

MAX_QUESTION = 300
MOST_RULES = 4

# These shape a question, but are not enough to make it one about a game.
_GENERAL_TERMS = {"who", "when", "where", "how", "howmany", "may", "must", "not", "all", "each", "only"}
_OTHER_GAME = "other_game"
_PAIR_REACH = 4
# The weights and scores were tuned with `python -m benchmarks.asking`.
_PAIR_WEIGHT = 0.2
_GAME_NAME_WEIGHT = 0.4
_GENERAL_WEIGHT = 0.7
_ANSWER_TEXT_WEIGHT = 0.4
_UNKNOWN_WORD_WEIGHT = 6.0
_MAIN_RULE_BOOST = 1.06
_KANJI_AS_WORDS = 0.75
_MOST_FOR_A_LEAD = 0.12
_SURE_SCORE = 0.58
_NEAR_SCORE = 0.1

Terms = frozenset[str]
"""Single terms, and pairs of terms that stood close together, each written with a space between."""


class SearchResult(NamedTuple):
    """The rules that a search found for a question."""

    answer: Rule | None
    """The best rule, or None if no rule matches well enough to be shown as the answer."""
    others: tuple[Rule, ...]
    """Other rules that come near, the nearest first."""

    @property
    def doubt(self) -> str:
        """What to tell the asker when there is no answer."""
        if self.others:
            return _("We are not sure that we have an answer to that. These questions come nearest.")
        return _(
            "We found no answer. We cover only the base games of Azul and Aurum. Try other words, or choose a topic."
        )


class _RuleTerms(NamedTuple):
    """The terms of one rule, in all languages at once."""

    phrases: list[Terms]
    counts: Mapping[str, float]
    """How often each term comes up in the phrases and in the answer."""


def _with_pairs(terms: Sequence[str]) -> Terms:
    """Add a pair for terms that stand close together. Pairs have no order, since Japanese reverses many."""
    pairs = [pair for gap in range(1, _PAIR_REACH + 1) for pair in zip(terms, terms[gap:], strict=False)]
    return frozenset([*terms, *(" ".join(sorted(pair)) for pair in pairs)])


def _is_general(term: str) -> bool:
    return term in _GENERAL_TERMS or term.isdigit()


def _weight_of_kind(term: str) -> float:
    if " " in term:
        return _PAIR_WEIGHT
    if term in GAMES:
        return _GAME_NAME_WEIGHT
    return _GENERAL_WEIGHT if _is_general(term) else 1


def _rules_in_every_language() -> dict[str, list[Rule]]:
    translations = defaultdict[str, list[Rule]](list)
    for language in LANGUAGES:
        with speaking(language):
            for rule in rules_of(*GAMES.values()).values():
                translations[rule.id].append(rule)
    return translations


class _Index:
    """The terms of all the rules, and how much each term counts."""

    def __init__(self) -> None:
        self.spellings = {word for phrase, _term in listed_words() for word in phrase.split()}
        self.rules: dict[str, _RuleTerms] = {}
        self.terms_by_game: dict[str, set[str]] = {game: set() for game in GAMES}
        for translations in _rules_in_every_language().values():
            self._add(translations)
        rules_using = defaultdict[str, float](float)
        for rule in self.rules.values():
            for term, count in rule.counts.items():
                rules_using[term] += min(count, 1)
        self.weights = {
            term: log(1 + len(self.rules) / max(1, count)) * _weight_of_kind(term)
            for term, count in rules_using.items()
        }

    def _add(self, translations: Sequence[Rule]) -> None:
        rule = translations[0]
        phrase_words = [
            split_words(text) for text in [*rule.phrases, *(each.question for each in translations)]
        ]
        answer_words = split_words(" ".join(f"{each.answer} {each.editions}" for each in translations))
        phrases = [_with_pairs(to_terms(words)) for words in phrase_words]
        counts = defaultdict[str, float](float)
        for phrase in phrases:
            for term in phrase:
                counts[term] += 1
        for term in _with_pairs(to_terms(answer_words)):
            counts[term] += _ANSWER_TEXT_WEIGHT
        self.rules[rule.id] = _RuleTerms([phrase for phrase in phrases if phrase], counts)
        self.terms_by_game[rule.game.name].update(counts)
        self.spellings.update(*phrase_words, answer_words)

    def weigh(self, terms: Iterable[str]) -> float:
        return fsum(self.weights[term] for term in terms)

    def score(self, rule: Rule, asked: Terms, unknown_words: float) -> float:
        """Rate from 0 to about 1 how well a rule fits a question's known terms and its count of unknown words."""
        phrases, counts = self.rules[rule.id]
        whole = self.weigh(asked) + unknown_words * _UNKNOWN_WORD_WEIGHT
        # A term counts for half if the rule uses it once, and for more the more often it does.
        covered = fsum(self.weights[term] * (1 - 1 / (1 + counts.get(term, 0))) for term in asked) / whole
        likeness = max(self.weigh(asked & phrase) / sqrt(whole * self.weigh(phrase)) for phrase in phrases)
        # A word that only the other game uses, such as "tile" or "trick", all but rules this game out.
        foreign = self.weigh(term for term in asked - self.terms_by_game[rule.game.name] if " " not in term)
        boost = _MAIN_RULE_BOOST if rule.on_aid else 1
        return (covered + likeness) / 2 * (1 - foreign / whole) ** 2 * boost


@cache
def _index() -> _Index:
    return _Index()


def _count_unknown(terms: Iterable[str], index: _Index) -> float:
    """Count the words that no rule uses. An unknown Japanese word falls apart into one or two single kanji."""
    unknown = [term for term in terms if term not in index.weights and not term.isdigit()]
    return sum(1 if len(term) > 1 else _KANJI_AS_WORDS for term in unknown)


def _is_sure(ranked: Sequence[Rule], scores: Mapping[str, float]) -> bool:
    """Judge whether the best rule is the answer. A clear lead over its game's other rules adds to its score."""
    best = ranked[0]
    second = next(rule for rule in ranked[1:] if rule.game is best.game)
    lead = scores[best.id] - scores[second.id]
    return scores[best.id] + min(lead, _MOST_FOR_A_LEAD) >= _SURE_SCORE


def search(question: str, games: Sequence[GameKind]) -> SearchResult:
    """Search the rules of these games, or else of the games that the question names."""
    check_length(question, MAX_QUESTION)
    if not question.strip():
        return SearchResult(None, ())
    index = _index()
    terms = to_terms([correct_spelling(word, index.spellings) for word in split_words(question)])
    known = [term for term in terms if term in index.weights]
    if _OTHER_GAME in terms or all(map(_is_general, known)):
        return SearchResult(None, ())
    asked = frozenset(_with_pairs(known) & index.weights.keys())
    unknown_words = _count_unknown(terms, index)

    named_games = [game for name, game in GAMES.items() if name in terms]
    rules = rules_of(*(named_games or games)).values()
    scores = {rule.id: index.score(rule, asked, unknown_words) for rule in rules}
    ranked = sorted(rules, key=lambda rule: -scores[rule.id])
    answer = next((rule for rule in ranked if asked.intersection(rule.keywords)), None)
    is_mostly_known = index.weigh(asked) > unknown_words * _UNKNOWN_WORD_WEIGHT
    if answer is None and is_mostly_known and _is_sure(ranked, scores):
        answer = ranked[0]
    least = max(scores[ranked[0].id] / 2, _NEAR_SCORE)
    near = [rule for rule in ranked[:MOST_RULES] if scores[rule.id] >= least and rule is not answer]
    return SearchResult(answer, tuple(near))
