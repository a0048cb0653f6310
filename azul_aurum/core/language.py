"""The translation catalogue. Each message is a whole sentence with named placeholders."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

LANGUAGES = ("en", "ja")
DOMAIN = "azul_aurum"
LOCALE_DIR = Path(__file__).parent.parent / "locale"

_language = "en"
_catalogue = gettext.NullTranslations()


def set_language(language: str) -> None:
    """Show all messages and pictures from now on in `"en"` or `"ja"`."""
    global _language, _catalogue
    code = str(language).strip().lower().replace("-", "_").partition("_")[0]
    if code not in LANGUAGES:
        # Imported here because the errors' own messages come from this module.
        from azul_aurum.core.errors import InvalidInput

        raise InvalidInput(
            _(
                "There is no language “{language}”. Choose {choices}.",
                language=language,
                choices=either(LANGUAGES),
            )
        )
    _language = code
    _catalogue = gettext.translation(DOMAIN, LOCALE_DIR, [code], fallback=True)


def get_language() -> str:
    return _language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use another language for the length of a block."""
    before = _language
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


def _(message: str, /, **values: object) -> str:
    return _catalogue.gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """A message that depends on a count, which it can show as `{n}`."""
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """A word that is translated differently in different places."""
    return _catalogue.pgettext(context, message).format(**values)


def N_(message: str) -> str:
    """Mark a message in a table for the catalogue; pass it to `_` when it is shown."""
    return message


def listed(items: Iterable[object]) -> str:
    """a, b, c"""
    return pgettext("between list items", ", ").join(map(str, items))


def both(items: Iterable[object]) -> str:
    """a, b and c"""
    *most, last = [str(item) for item in items] or [""]
    return _("{most} and {last}", most=listed(most), last=last) if most else last


def either(items: Iterable[object]) -> str:
    """a, b or c"""
    *most, last = [str(item) for item in items] or [""]
    return _("{most} or {last}", most=listed(most), last=last) if most else last


def sentences(*parts: str) -> str:
    """Whole sentences in a row, skipping empty ones. Japanese puts no space between them."""
    return ("" if _language == "ja" else " ").join(part for part in parts if part)


def signed(points: int) -> str:
    """+3, 0 or −4, with a real minus sign."""
    return f"{points:+d}".replace("-", "−") if points else "0"


def game_titles() -> dict[str, str]:
    return {"azul": _("Azul"), "aurum": _("Aurum")}


def player_name(seat: int) -> str:
    return _("Player {number}", number=seat + 1)
