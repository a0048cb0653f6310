"""Reading text as people type it."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import TypeVar

from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import _, either

MAX_TEXT = 10_000

T = TypeVar("T")

# A Japanese keyboard's punctuation, which NFKC leaves alone, and invisible marks that pasting brings along.
_KEYS = str.maketrans("、。・ー−–", ",./---", "\ufeff\u200b")
_FIELD = re.compile(r"(?<![A-Z0-9_])([A-Z_]+)\s*=")


def tidy(text: object) -> str:
    """Upper-case, half-width text without outer spaces."""
    if not isinstance(text, str):
        raise InvalidInput(_("Expected text, but got {value}.", value=quoted(text)))
    if len(text) > MAX_TEXT:
        raise InvalidInput(_("The text is too long: the limit is {limit} characters.", limit=f"{MAX_TEXT:,}"))
    return unicodedata.normalize("NFKC", text).translate(_KEYS).upper().strip()


def quoted(value: object) -> str:
    """Someone's input, short and printable enough to go in a message."""
    huge = isinstance(value, int) and value.bit_length() > 128
    text = "…" if huge else " ".join(str(value).split())
    text = "".join(letter if letter.isprintable() else "?" for letter in text[:41])
    return _("“{text}”", text=text if len(text) <= 40 else text[:39] + "…")


def read_fields(text: str, known: Sequence[str], problems: Problems) -> dict[str, str]:
    """Split tidied `name=value name=value` text. A value runs to the next name, spaces and all."""
    lead, *rest = _FIELD.split(text)
    if lead.strip(" ,;\t\r\n"):
        problems.add(
            _(
                "Cannot read {text}. Write name=value, where the name is {names}.",
                text=quoted(lead),
                names=either(known),
            )
        )
    fields: dict[str, str] = {}
    for key, value in zip(rest[::2], rest[1::2], strict=True):
        name = key.lower().replace("center", "centre")
        if name not in known:
            problems.add(_("There is no field {name}. Use {names}.", name=quoted(name), names=either(known)))
        elif name in fields:
            problems.add(_("The field {name} is given twice.", name=quoted(name)))
        else:
            fields[name] = value.strip(" ,;\t\r\n")
    return fields


def write_fields(**fields: object) -> str:
    """Leaves out whatever is empty, zero or False."""
    return " ".join(f"{name}={value}" for name, value in fields.items() if value)


def split_position(text: object, example: str) -> tuple[str, list[str]]:
    """A game's text as the table's part and each player's."""
    if not (tidied := tidy(text)):
        raise InvalidInput(_("The text is empty. A position looks like {example}", example=example))
    table, *seats = tidied.split("|")
    return table, seats


def whole_number(value: object, low: int, high: int) -> int:
    """An int, or its digits as text, from `low` to `high`."""
    number = value
    if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9]{1,20}", digits := tidy(value)):
        number = int(digits)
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
    """A field's number; the default stands in when it is absent or faulty."""
    if name in fields:
        with problems.at(name):
            return whole_number(fields[name], low, high)
    return default


def one_of(value: object, choices: Collection[str]) -> str:
    """One of some lower-case words, however it was typed."""
    word = (
        tidy(value).lower().replace("gray", "grey").replace("color", "colour")
        if isinstance(value, str)
        else ""
    )
    if word not in choices:
        raise InvalidInput(
            _("Expected {choices}, but got {value}.", choices=either(choices), value=quoted(value))
        )
    return word


def read_word(fields: dict[str, str], name: str, choices: Sequence[str], problems: Problems) -> str:
    """A field's word; the first choice stands in when it is absent or faulty."""
    if name in fields:
        with problems.at(name):
            return one_of(fields[name], choices)
    return choices[0]


def list_of(value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise InvalidInput(_("Expected a list, but got {value}.", value=quoted(value)))
    return list(value)


def instance_of(value: object, kind: type[T], name: str) -> T:
    """Guards an argument, so that passing the wrong thing is a message and not a traceback."""
    if not isinstance(value, kind):
        raise InvalidInput(_("Expected {kind}, but got {value}.", kind=name, value=quoted(value)))
    return value
