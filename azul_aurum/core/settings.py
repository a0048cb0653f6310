"""What a user can set for the whole package."""

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import LANGUAGES, _, either, use_language


def set_language(language: str) -> None:
    """Make all messages, pictures and widgets from now on in this `language`: "en" or "ja".

    >>> set_language("en")
    """
    code = str(language).strip().lower().replace("-", "_").partition("_")[0]
    if code not in LANGUAGES:
        raise InvalidInput(
            _(
                "There is no language “{language}”. Choose {choices}.",
                language=language,
                choices=either(LANGUAGES),
            )
        )
    use_language(code)
