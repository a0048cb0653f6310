"""The translation catalogue. Each message is a whole sentence with named placeholders."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ja")
DOMAIN = "azul_aurum"
LOCALE_DIR = Path(__file__).parent.parent / "locale"

_chosen = "en"
# A widget speaks the language that it was made in, on any thread, whatever has been chosen since.
_spoken: ContextVar[str | None] = ContextVar("spoken", default=None)


def use_language(code: str) -> None:
    """Use one of the LANGUAGES from now on. `set_language` is the public way, which checks what it is given."""
    global _chosen
    _chosen = code


def get_language() -> str:
    return _spoken.get() or _chosen


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use one of the LANGUAGES for the length of a block, without disturbing other threads."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE_DIR, [language], fallback=True)


def _(message: str, /, **values: object) -> str:
    """Translate a message into the current language, and fill in its placeholders."""
    return _catalogue(get_language()).gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a message that has a singular and a plural. It can show the count as `{n}`."""
    return _catalogue(get_language()).ngettext(one, many, n).format(n=n, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose translation depends on where it is used, which `context` names."""
    return _catalogue(get_language()).pgettext(context, message).format(**values)


def N_(message: str) -> str:
    """Mark a message in a table for the catalogue; pass it to `_` when it is shown."""
    return message


def listed(items: Iterable[object]) -> str:
    """Join items as "a, b, c"."""
    return pgettext("between list items", ", ").join(map(str, items))


def both(items: Iterable[object]) -> str:
    """Join items as "a, b and c"."""
    *most, last = [str(item) for item in items] or [""]
    return _("{most} and {last}", most=listed(most), last=last) if most else last


def either(items: Iterable[object]) -> str:
    """Join items as "a, b or c"."""
    *most, last = [str(item) for item in items] or [""]
    return _("{most} or {last}", most=listed(most), last=last) if most else last


def sentences(*parts: str) -> str:
    """Join whole sentences, skipping empty ones. Japanese puts no space between them."""
    return ("" if get_language() == "ja" else " ").join(part for part in parts if part)


def numeral(number: int) -> str:
    """Write a number with a real minus sign, as in 3 or −4."""
    return str(number).replace("-", "−")


def paragraphs(*parts: str) -> str:
    """Join texts with line breaks, skipping empty ones.

    The break keeps a number that ends one text from being read with a number that begins the next.
    """
    return "\n".join(filter(None, parts))


def labelled(label: object, text: object) -> str:
    """Join a label and its text as "label: text"."""
    return _("{label}: {text}", label=label, text=text)


def signed(points: int) -> str:
    """Write points with their sign, as in +3, 0 or −4."""
    return f"{points:+d}".replace("-", "−") if points else "0"


def player_name(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


def you() -> str:
    """Return the name of someone who is the only person at a table, and has given no name."""
    return pgettext("a player's name", "You")


def is_you(name: str) -> bool:
    """Return whether a sentence about this player should speak to them, as in "You win"."""
    return name == you()


def mid_sentence(name: str) -> str:
    """Return a name as it is written after a word such as "for" or "to", where "You" has no capital."""
    return pgettext("inside a sentence", "you") if is_you(name) else name


def player_names(players: int) -> list[str]:
    return [player_name(seat) for seat in range(players)]
