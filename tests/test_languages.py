"""The catalogues are whole and fresh, and what they say can be drawn."""

import gettext
import io
import re
from string import Formatter

import pytest

from azul_aurum import IllegalMove, InvalidInput, azul, set_language
from azul_aurum.cli import main
from azul_aurum.draw import lettering
from scripts import catalogue

translated = pytest.mark.parametrize("language", catalogue.TRANSLATED)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(texts):
    return {name for text in forms(texts) for _, name, _, _ in Formatter().parse(text) if name is not None}


def messages(found):
    return {(message.context, *forms(message.id)) for message in found if message.id}


@translated
def test_every_message_is_translated(language):
    assert messages(catalogue.read(language)) == messages(catalogue.extracted()), (
        "The catalogue is stale. Run: python -m scripts.catalogue"
    )
    assert catalogue.untranslated(catalogue.read(language)) == []


@translated
def test_the_compiled_catalogue_is_fresh(language):
    saved = catalogue.po_path(language).with_suffix(".mo").read_bytes()
    fresh = catalogue.compiled(catalogue.read(language))
    # The header, which is the empty message, names Babel's version.
    saved, fresh = (gettext.GNUTranslations(io.BytesIO(mo))._catalog | {"": ""} for mo in (saved, fresh))
    assert saved == fresh, "The compiled catalogue is stale. Run: python -m scripts.catalogue"


@translated
def test_a_translation_has_the_placeholders_of_its_message(language):
    for message in catalogue.read(language):
        if message.id:
            assert placeholders(message.string) == placeholders(message.id), message.id


def test_every_call_names_the_placeholders_of_its_message():
    for file, function, texts, call in catalogue.calls():
        if function != "N_":
            given = {keyword.arg for keyword in call.keywords}
            assert placeholders(texts) - ({"n"} if function == "ngettext" else set()) <= given, (file, texts)


@translated
def test_the_bundled_fonts_have_every_letter(language):
    found = [message for message in catalogue.read(language) if message.id]
    letters = {
        letter for message in found for text in forms(message.id) + forms(message.string) for letter in text
    }
    assert [letter for letter in letters if not letter.isspace() and not lettering.can_draw(letter)] == []


def test_a_score_sheet_and_its_keeper_each_have_one_japanese_name():
    for message in catalogue.read("ja"):
        english, japanese = forms(message.id)[0].lower(), forms(message.string)[0]
        assert "得点表" not in japanese
        assert "score sheet" not in english or "スコアシート" in japanese
        assert "keeper" not in english or "得点係" in japanese


def test_a_refusal_follows_the_language_and_its_rule_does_not():
    game = azul.Game.parse("factories=RRBB | lines=B/./././.")
    found = {}
    for language in ("ja-JP", "en"):
        set_language(language)
        with pytest.raises(IllegalMove) as refusal:
            game.play("1R1")
        found[refusal.value.rule, language] = str(refusal.value)
    assert len({rule for rule, _language in found}) == 1
    japanese, english = found.values()
    assert japanese.startswith("ライン1はもう埋まっています。赤は")
    assert english.startswith("Line 1 is full. Put red")


def test_an_unknown_language_changes_nothing():
    set_language("ja")
    with pytest.raises(InvalidInput, match="「fr」という言語はありません"):
        set_language("fr")
    with pytest.raises(InvalidInput, match="整数"):
        azul.Game.new(players=5)


@pytest.mark.parametrize(
    ("locale", "options", "japanese"),
    [
        ("ja_JP.UTF-8", [], True),
        ("ja_JP.UTF-8", ["--lang", "en"], False),
        ("C", ["--lang=ja"], True),
        ("C", [], False),
    ],
)
def test_the_command_speaks_the_chosen_language_or_the_systems(
    monkeypatch, capsys, locale, options, japanese
):
    monkeypatch.setenv("LC_ALL", locale)
    assert main(["score", "B10 C3 S10 Z3", *options]) == 0
    output = capsys.readouterr().out
    assert ("トリックを取ります" in output) == japanese
    assert bool(re.search("[a-z]{3}", output)) != japanese
