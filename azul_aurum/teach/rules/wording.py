"""Turn a question, as it was typed, into the terms that the search compares.

A term stands for all the words in words.toml that mean the same, in any language: "middle" and "中央" are both
the term "centre". A word that is not listed there is its own term.
"""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from functools import cache, lru_cache

from azul_aurum.teach.rules.answers import read_data

_LONGEST_PHRASE = 3
_KATAKANA, _KANJI = "[ァ-ヶー]", "[一-龥]"
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Remove an English ending, so that "scores", "scored" and "scoring" are all "score"."""
    if not word.isascii():
        return word
    # Imported only when someone searches, since the library loads the stemmers of all its languages.
    import snowballstemmer

    # A stemmer cannot be shared between threads, and a new one costs almost nothing.
    return str(snowballstemmer.stemmer("english").stemWord(word))


@cache
def listed_words() -> list[tuple[str, str]]:
    """Return each word or phrase of words.toml with a term that it means, or with "" if it is ignored."""
    table = read_data("words")
    lists = {"": table["ignored"], **table["same"]}
    return [(word.replace("_", " "), term) for term, words in lists.items() for word in words.split()]


@cache
def _meanings() -> dict[str, list[str]]:
    """Return the terms of each listed word or phrase, by its stems."""
    meanings: dict[str, list[str]] = {}
    for word, term in listed_words():
        spellings = [" ".join(map(stem, word.split()))]
        if re.fullmatch(_KATAKANA + "{3,}", word):
            spellings.append(word.translate(_TO_HIRAGANA))
        for spelling in spellings:
            terms = meanings.setdefault(spelling, [])
            if term and term not in terms:
                terms.append(term)
    return meanings


@cache
def _word_pattern() -> re.Pattern[str]:
    """Match one word. Japanese has no spaces, so take the longest listed word, a run of katakana or one kanji."""
    japanese = sorted((word for word in _meanings() if not word.isascii()), key=len, reverse=True)
    return re.compile("|".join([*japanese, "[a-z]+", "[0-9]+", _KATAKANA + "{2,}", _KANJI]))


def split_words(text: str) -> list[str]:
    """Return the words of a text in lower case, with "-3" read as "minus 3"."""
    plain = re.sub("['’`]", "", unicodedata.normalize("NFKC", text).casefold())
    return _word_pattern().findall(re.sub(r"(?<![a-z0-9])[-−](?=[0-9])", " minus ", plain))


def correct_spelling(word: str, known: Collection[str]) -> str:
    """Return the known word that this one seems to be a misspelling of, or else the word itself."""
    if len(word) < 3 or word.isdigit() or word in known or stem(word) in _meanings():
        return word
    # Swapped letters are the commonest slip of all, and difflib rates them low in a short word.
    for at in range(len(word) - 1):
        swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        if swapped in known:
            return swapped
    alike = [other for other in known if other[0] == word[0] and abs(len(other) - len(word)) < 2]
    if word.isascii() and len(word) < 5:
        # A short word is one letter from many real words, as "wash" is from "was". Mend only a gap, as in "flor".
        alike = [other for other in alike if len(other) == 5 and other[-1] == word[-1]]
    closest = get_close_matches(word, alike, n=1, cutoff=0.8 if word.isascii() else 0.66)
    return closest[0] if closest else word


def to_terms(words: list[str]) -> list[str]:
    """Return the terms that the words mean, in order. A listed phrase wins over its single words."""
    stems, meanings = [stem(word) for word in words], _meanings()
    terms: list[str] = []
    while stems:
        length = _LONGEST_PHRASE
        while length > 1 and " ".join(stems[:length]) not in meanings:
            length -= 1
        terms += meanings.get(" ".join(stems[:length]), stems[:1])
        del stems[:length]
    # "I bid 2 and won 4" never says "more", so add a term for how the first two numbers compare.
    numbers = [int(term) for term in terms if term.isdigit()]
    if len(numbers) > 1:
        first, second = numbers[:2]
        terms.append("rising" if first < second else "falling" if first > second else "same")
    return terms
