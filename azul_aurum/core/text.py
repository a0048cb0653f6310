"""Reading text as people type it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence, Sized
from functools import cached_property
from typing import TypeVar

from azul_aurum.core.errors import InvalidInput, Problems, refusing_at
from azul_aurum.core.language import _, either, sentences

MAX_TEXT = 10_000
MAX_NUMBER = 999_999
"""A loose upper limit, for reading a number that is checked more closely later."""

T = TypeVar("T")

# What keyboards type for our punctuation and NFKC leaves alone, and the quotes that pasting brings along.
_KEYS = str.maketrans("、。・ー−–—‐×✕✖→⇒", ",./-----XXX>>", "\"'`“”„‘’«»「」『』\ufe0f")
_ARROW = re.compile(r"[-=]>")
_FIELD = re.compile(r"(?<![A-Z0-9_])([A-Z_]+)\s*=")
_GAPS = " ,;\t\r\n"


def check_length(text: str, limit: int = MAX_TEXT) -> None:
    if len(text) > limit:
        raise InvalidInput(_("The text is too long: the limit is {limit} characters.", limit=f"{limit:,}"))


def tidy(text: object) -> str:
    """Return typed text in upper case and half-width letters, without quotes, invisible marks or outer spaces."""
    if not isinstance(text, str):
        raise InvalidInput(_("Expected text, but got {value}.", value=quoted(text)))
    check_length(text)
    if not text.isascii():
        visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
        text = unicodedata.normalize("NFKC", visible)
    return _ARROW.sub(">", text.translate(_KEYS)).upper().strip()


class Vocabulary:
    """A table that turns the words people type, in either language, into notation, such as "red" into R.

    A phrase is listed as `light_blue`, and may be typed with spaces, a hyphen or nothing between its words.
    An `ambiguous` phrase could be one name or two, so it is refused.
    """

    def __init__(self, words: Mapping[str, str], *, ambiguous: str = "") -> None:
        self._signs = {_joined(tidy(word)): sign for sign, listed in words.items() for word in listed.split()}
        self._phrases = tidy(" ".join([*words.values(), ambiguous])).split()

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self._phrases, key=len, reverse=True)
        # Japanese has no spaces between words, but an English one must stand alone.
        english = "|".join(word.replace("_", "[ _-]*") for word in longest_first if word.isascii())
        japanese = [word for word in longest_first if not word.isascii()]
        return re.compile("|".join([f"(?<![A-Z])(?:{english or '(?!)'})(?![A-Z])", *japanese]))

    def in_notation(self, text: object) -> str:
        """Return the text tidied, with each of the words replaced."""
        return self._pattern.sub(self._sign, tidy(text))

    def _sign(self, found: re.Match[str]) -> str:
        if (sign := self._signs.get(_joined(found[0]))) is None:
            raise InvalidInput(
                _(
                    "{text} could be one name or two. Use just one of the words, or put a comma between them.",
                    text=quoted(found[0].lower()),
                )
            )
        return sign


def _joined(phrase: str) -> str:
    return re.sub("[ _-]", "", phrase)


_CHOICES = Vocabulary(
    {
        "GREY": "gray 灰色 グレー",
        "COLOURED": "colored 色つき 色付き",
        "YES": "true はい",
        "NO": "false いいえ",
        "AZUL": "アズール",
        "AURUM": "オーラム",
    }
)


def printable(text: str) -> str:
    """Return the text with "?" in place of each character that cannot be printed, such as a terminal's codes."""
    return "".join(letter if letter.isprintable() or letter == "\u3000" else "?" for letter in text)


def quoted(value: object) -> str:
    """Return someone's input in quotation marks, cut short and made printable so that it can go in a message."""
    try:
        text = " ".join(str(value).split())
    except (TypeError, ValueError):  # A move built from the wrong things, or thousands of digits.
        text = "…"
    text = printable(text[:41])
    return _("“{text}”", text=text if len(text) <= 40 else text[:39] + "…")


def with_nearest(problem: str, given: object, names: Iterable[str]) -> str:
    """Return the problem, followed by "Did you mean…?" if one of the names is close to what was given."""
    from difflib import get_close_matches  # Only a mistake pays for importing it.

    known = {name.lower().lstrip("-"): name for name in names}
    near = get_close_matches(given.lower().strip("- "), known, 1, 0.65) if isinstance(given, str) else ()
    return sentences(problem, *(_("Did you mean {name}?", name=quoted(known[name])) for name in near))


def read_fields(
    text: str, known: Sequence[str], problems: Problems, *, bare: str = "", one_word: Collection[str] = ()
) -> dict[str, str]:
    """Split tidied `name=value name=value` text, in any order. A value runs to the next name, spaces and all.

    The field `bare` needs no name: it gets what comes before the first, or after a `one_word` field's value.
    """
    lead, *rest = _FIELD.split(text)
    named, unnamed = [], [lead]
    for key, value in problems.few(list(zip(rest[::2], rest[1::2], strict=True))):
        name, value = key.lower().replace("center", "centre"), value.strip(_GAPS)
        if bare and name in one_word:
            value, *after = re.split(f"[{_GAPS}]", value, maxsplit=1)
            unnamed += after
        named.append((name, value))
    if (loose := " ".join(unnamed).strip(_GAPS)) and bare:
        named.insert(0, (bare, loose))
    elif loose:
        problems.add(
            _(
                "Cannot read {text}. Write name=value, where the name is {names}.",
                text=quoted(lead),
                names=either(known),
            )
        )
    fields: dict[str, str] = {}
    for name, value in named:
        if name not in known:
            problems.add(no_field(name, known))
        elif name in fields:
            problems.add(given_twice(name))
        else:
            fields[name] = value
    return fields


def no_field(name: object, known: Sequence[str]) -> str:
    """Return the sentence that says that there is no such field, and lists the `known` ones."""
    problem = _("There is no field {name}. Use {names}.", name=quoted(name), names=either(known))
    return with_nearest(problem, name, known)


def given_twice(name: str) -> str:
    return _("The field {name} is given twice.", name=quoted(name))


def write_fields(**fields: object) -> str:
    """Write fields as `name=value name=value`, leaving out any that is empty, zero or False."""
    return " ".join(f"{name}={value}" for name, value in fields.items() if value)


def split_position(text: object, example: str) -> tuple[str, list[str]]:
    """Split a position's text at each `|`, into the table's part and a part for each player."""
    if not (tidied := tidy(text)):
        raise InvalidInput(_("The text is empty. A position looks like {example}", example=example))
    table, *seats = tidied.split("|")
    return table, seats


def whole_number(value: object, low: int, high: int) -> int:
    """Read a whole number from `low` to `high`, given as a number or as text, and refuse anything else."""
    if type(value) is int and low <= value <= high:
        return value
    number = value
    if isinstance(value, str) and (digits := re.fullmatch(r"([-+]?[0-9]{1,20})(\.0?)?", tidy(value))):
        number = int(digits[1])
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    elif hasattr(value, "__index__") and not isinstance(value, bool):
        number = value.__index__()
    if type(number) is not int or not low <= number <= high:
        raise InvalidInput(
            _(
                "Expected a whole number from {low} to {high}, but got {value}.",
                low=low,
                high=high,
                value=quoted(value),
            )
        )
    return number


def read_number(
    fields: dict[str, str], name: str, low: int, high: int, default: int, problems: Problems
) -> int:
    """Return a field's number, or the default if the field is absent or faulty. A fault is noted in `problems`."""
    if name in fields:
        with problems.at(name):
            return whole_number(fields[name], low, high)
    return default


def one_of(value: object, choices: Collection[str]) -> str:
    """Return which of some lower-case words was meant, however it was typed, and refuse anything else."""
    word = _CHOICES.in_notation(value).lower().replace("color", "colour") if isinstance(value, str) else ""
    word = word.removesuffix(".")
    if word not in choices:
        problem = _("Expected {choices}, but got {value}.", choices=either(choices), value=quoted(value))
        raise InvalidInput(with_nearest(problem, word, choices))
    return word


def yes_or_no(value: object, name: str) -> bool:
    """Read an option that is on or off, from a bool or a word. Python's own `bool` would take "no" for true."""
    if not isinstance(value, Sized) and value in (True, False):
        return bool(value)
    with refusing_at(name):
        return one_of(value, ("yes", "no")) == "yes"


def read_word(fields: dict[str, str], name: str, choices: Sequence[str], problems: Problems) -> str:
    """Return a field's word, or the first choice if the field is absent or faulty. A fault is noted in `problems`."""
    if name in fields:
        with problems.at(name):
            return one_of(fields[name], choices)
    return choices[0]


def list_of(value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise InvalidInput(_("Expected a list, but got {value}.", value=quoted(value)))
    return list(value)


def mapping_of(value: object) -> Mapping[object, object]:
    if not isinstance(value, Mapping):
        raise InvalidInput(
            _("Expected names with values in curly brackets, but got {value}.", value=quoted(value))
        )
    return value


def instance_of(value: object, kind: type[T], name: str) -> T:
    """Return the value if it is of this kind. Otherwise refuse it with a message that calls the kind `name`."""
    if not isinstance(value, kind):
        raise InvalidInput(_("Expected {kind}, but got {value}.", kind=name, value=quoted(value)))
    return value


def width_of(text: str) -> int:
    """Return how many columns a text takes in a terminal, where Japanese letters take two."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
