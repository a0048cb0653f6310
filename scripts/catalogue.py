"""Bring each translation catalogue up to date with the source, and compile it: `python -m scripts.catalogue`."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from azul_aurum.core.language import DOMAIN, LANGUAGES, LOCALE_DIR

TRANSLATED = [language for language in LANGUAGES if language != "en"]


def po_path(language: str) -> Path:
    return LOCALE_DIR / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def extracted() -> Catalog:
    """Every message in the package, with the files that use it."""
    template = Catalog()
    for file, _line, message, _comments, context in extract_from_dir(LOCALE_DIR.parent):
        # Without line numbers, the catalogue changes only when a message does.
        template.add(message, locations=[(Path(file).as_posix(), 0)], context=context)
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
        catalogue.update(template, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(language)))
        print(f"{path}: {len(catalogue)} messages, {len(untranslated(catalogue))} still to translate")


if __name__ == "__main__":
    main()
