"""From a question as it was typed to the terms that the search compares, which both languages share."""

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
    # Imported only when someone searches, since the library loads the stemmers of all its languages.
    import snowballstemmer

    # A stemmer cannot be shared between threads, and a new one costs almost nothing.
    return str(snowballstemmer.stemmer("english").stemWord(word))


@cache
def listed_words() -> list[tuple[str, str]]:
    """Each word or phrase with a term that it means, or with "" if it says nothing."""
    table = read_data("words")
    lists = {"": table["ignored"], **table["same"]}
    return [(word.replace("_", " "), term) for term, words in lists.items() for word in words.split()]


@cache
def meanings() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word, term in listed_words():
        kana = [word.translate(_TO_HIRAGANA)] if re.fullmatch(_KATAKANA + "{3,}", word) else []
        for key in (" ".join(map(stem, word.split())), *kana):
            found[key] = [each for each in dict.fromkeys([*found.get(key, ()), term]) if each]
    return found


@cache
def _pattern() -> re.Pattern[str]:
    """Japanese has no spaces: take the longest listed word, or else a run of katakana or one kanji."""
    japanese = sorted((word for word in meanings() if not word.isascii()), key=len, reverse=True)
    return re.compile("|".join([*japanese, "[a-z]+", "[0-9]+", _KATAKANA + "{2,}", _KANJI]))


def split(text: str) -> list[str]:
    plain = re.sub("['’`]", "", unicodedata.normalize("NFKC", text).casefold())
    return _pattern().findall(re.sub(r"(?<![a-z0-9])[-−](?=[0-9])", " minus ", plain))


def respelt(word: str, known: Collection[str]) -> str:
    """The nearest known word, if this one looks like a misspelling of it."""
    if len(word) < 3 or word in known or stem(word) in meanings():
        return word
    # Swapped letters are the commonest slip of all, and difflib rates them low in a short word.
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    near = [swap for swap in swaps if swap in known]
    alike = [other for other in known if other[0] == word[0] and abs(len(other) - len(word)) < 2]
    return (near or get_close_matches(word, alike, 1, 0.8 if word.isascii() else 0.66) or [word])[0]


def terms(words: list[str]) -> list[str]:
    stems, found, known = [stem(word) for word in words], [], meanings()
    while stems:
        length = _LONGEST_PHRASE
        while length > 1 and " ".join(stems[:length]) not in known:
            length -= 1
        found += known.get(" ".join(stems[:length]), stems[:1])
        del stems[:length]
    # "I bid 2 and won 4" never says "more".
    numbers = [int(term) for term in found if term.isdigit()]
    if len(numbers) > 1:
        first, second = numbers[:2]
        found.append("rising" if first < second else "falling" if first > second else "same")
    return found
