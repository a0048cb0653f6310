"""The rule answers, and the search for them."""

import re

import pytest

from azul_aurum import InvalidInput, set_language
from azul_aurum.app import course
from azul_aurum.core.language import LANGUAGES
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import AURUM, AZUL
from azul_aurum.teach.rules.answers import rule_behind, rules_of
from azul_aurum.teach.rules.search import search
from scripts import rules_page
from tests.benchmarks.asking import asked

BOTH = [AZUL, AURUM]


def first(question, games=BOTH):
    return next((rule.id for rule in search(question, games)), None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_is_short_and_is_found_by_its_own_question(language):
    set_language(language)
    for rule in rules_of(*BOTH).values():
        assert len(re.findall(r"\.(?: |$)|。", rule.answer)) in (2, 3), rule.id
        assert first(rule.question, [rule.game]) == rule.id


def test_every_answer_has_an_example_whose_marks_show_and_a_step_to_work():
    for rule in rules_of(*BOTH).values():
        caption, scene = rule.example.work_out()
        assert scene.overlays.spots() & scene_picture(scene).spots or not scene.overlays.spots(), rule.id
        assert "Press Next" not in caption
        step = course.step(*rule.practice)
        assert step.widget
        assert step.lesson.startswith(rule.game.name)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("no tiles left", "azul/empty-bag"),
        ("can I lead gold", "aurum/lead"),
        ("同点", "azul/winner"),
        ("どうてん", "azul/winner"),
        ("オーラム 同点", "aurum/tie"),
        ("ＣＡＮ　Ｉ　ＬＥＡＤ　ＧＯＬＤ？", "aurum/lead"),
        ("can i laed glod", "aurum/lead"),
        ("how many factorys for 3 plyers", "azul/set-up"),
        ("do diagnal tiles count", "azul/gaps"),
        ("ｺﾞｰﾙﾄﾞでリード", "aurum/lead"),
        ("スタートプレーヤーマーカって何", "azul/marker"),
        ("I bid two and won six", "aurum/overbid"),
        ("I bid six and won two", "aurum/points"),
        ("I can’t play a card", "aurum/pass"),
        ("pizza recipe", None),
        ("what is the weather tomorrow", None),
        ("best strategy for monopoly", None),
        ("ラーメン食べたい", None),
        ("?!", None),
        ("", None),
    ],
)
def test_questions_as_people_type_them(question, rule):
    assert first(question) == rule


def test_the_kept_questions_are_still_answered():
    assert [entry for entry in asked() if entry["now"] != entry["rule"]] == []


def test_a_table_keeps_to_its_game_unless_the_other_is_named():
    assert first("同点", [AURUM]) == "aurum/tie"
    assert first("tie in azul", [AURUM]) == "azul/winner"
    assert "aurum/tie" in [rule.id for rule in search("同点", BOTH)]


def test_an_endless_question_is_refused():
    with pytest.raises(InvalidInput, match="300 characters"):
        search("tile " * 61, BOTH)


@pytest.mark.parametrize("game", BOTH, ids=lambda game: game.name)
def test_every_refusal_of_the_engine_has_its_rule(game):
    package = rules_page.PAGE.parents[1] / "azul_aurum"
    files = [*(package / game.name).glob("*.py"), package / "core" / "protocol.py"]
    source = "".join(file.read_text("utf-8") for file in files)
    raised = set(re.findall(r'(?:IllegalMove\(\s*|return |rule == )"([a-z]+(?:-[a-z]+)+)"', source))
    raised -= {"no-tiles", "last-round"}  # These are why a game ended.
    assert len(raised) > 8
    assert [refusal for refusal in raised if not rule_behind(refusal, game)] == []


def test_the_rules_page_is_made_from_the_answers():
    assert rules_page.PAGE.read_text("utf-8") == rules_page.page(), "python -m scripts.rules_page"
