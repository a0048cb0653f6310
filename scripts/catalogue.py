"""Bring each translation catalogue up to date with the source, and compile it: `python -m scripts.catalogue`."""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from azul_aurum.core.language import DOMAIN, LANGUAGES, LOCALE_DIR
from azul_aurum.records.games import GAMES
from azul_aurum.teach.rules import answers

TRANSLATED = [language for language in LANGUAGES if language != "en"]
# How many of each function's first arguments are text for the catalogue.
_TEXTS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}


def po_path(language: str) -> Path:
    return LOCALE_DIR / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def calls() -> Iterator[tuple[str, str, list[str], ast.Call]]:
    """Yield the file, function, texts and node of each message. Babel's own reader varies with the Python version."""
    for file in sorted(LOCALE_DIR.parent.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _TEXTS:
                given = node.args[: _TEXTS[node.func.id]]
                if texts := [str(text.value) for text in given if isinstance(text, ast.Constant)]:
                    yield file.relative_to(LOCALE_DIR.parent).as_posix(), node.func.id, texts, node


def extracted() -> Catalog:
    """Return every message of the Python source and of the rule answers, untranslated."""
    template = Catalog()
    for file, function, texts, _node in sorted(calls(), key=lambda call: (call[0], call[3].lineno)):
        context = texts.pop(0) if function == "pgettext" else None
        # Without line numbers, the catalogue changes only when a message does.
        template.add(texts if len(texts) > 1 else texts[0], locations=[(file, 0)], context=context)
    for game in GAMES.values():
        for text in answers.messages(game):
            template.add(text, locations=[(f"teach/rules/{game.name}.toml", 0)])
    return template


def read(language: str) -> Catalog:
    if not po_path(language).exists():
        return Catalog(locale=language, project="azul-aurum", fuzzy=False)
    with po_path(language).open("rb") as file:
        return read_po(file, locale=language)


def compiled(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def untranslated(catalogue: Catalog) -> list[object]:
    """Return the messages whose translation is missing or marked as fuzzy."""
    return [
        message.id
        for message in catalogue
        if message.id
        and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


def main() -> None:
    template = extracted()
    for language in TRANSLATED:
        catalogue, path = read(language), po_path(language)
        catalogue.update(template, update_creation_date=False, no_fuzzy_matching=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(language)))
        print(f"{path}: {len(catalogue)} messages, {len(untranslated(catalogue))} still to translate")
        for message in untranslated(catalogue):
            print(f"  {message}")


if __name__ == "__main__":
    main()
