"""The rule answers, and the search for them."""

import copy
import re
from collections import Counter

import pytest

from azul_aurum import InvalidInput, set_language
from azul_aurum.app.course import contents
from azul_aurum.core.language import LANGUAGES
from azul_aurum.draw.pictures import scene_picture
from azul_aurum.records.games import AURUM, AZUL
from azul_aurum.teach.rules import answers, numbers
from azul_aurum.teach.rules.answers import rule_behind, rules_of
from azul_aurum.teach.rules.search import search
from benchmarks.asking import DECLINED, INVENTED, RIGHT, WRONG, judge, read_questions
from scripts import catalogue, rules_page

BOTH = [AZUL, AURUM]


def first(question, games=BOTH):
    answer = search(question, games).answer
    return answer.id if answer else None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_is_short_and_is_found_by_its_own_question(language):
    set_language(language)
    for rule in rules_of(*BOTH).values():
        assert len(re.findall(r"\.(?: |$)|。", rule.answer)) in (2, 3), rule.id
        assert first(rule.question, [rule.game]) == rule.id


def test_every_example_shows_its_marks():
    for rule in rules_of(*BOTH).values():
        assert rule.example or not (rule.on_aid or rule.refusals), rule.id
        if rule.example:
            caption, scene = rule.example.work_out()
            assert scene.overlays.spots() & scene_picture(scene).spots or not scene.overlays.spots(), rule.id
            assert "Make a guess" not in caption
            assert "Watch what happens" not in caption


def test_every_practice_is_a_whole_lesson_or_a_step_with_something_to_do():
    for rule in rules_of(*BOTH).values():
        if rule.practice:
            step = contents.step(*rule.practice)
            assert len(rule.practice) == 1 or (step.id == rule.practice[1] and step.widgets), rule.id
            assert step.lesson.startswith(rule.game.name)


def test_names_are_unique_and_sources_and_keywords_are_known():
    rules = [rule for game in BOTH for topic in answers.topics_of(game) for rule in topic.rules]
    assert len({rule.id for rule in rules}) == len(rules)
    for rule in rules:
        assert set(rule.sources) <= answers.SOURCES.keys(), rule.id
        assert set(rule.keywords) <= answers.read_data("words")["same"].keys(), rule.id


@pytest.fixture
def new_entry(monkeypatch):
    """Add an entry to a copy of azul.toml, for the test to change."""
    data = {name: copy.deepcopy(answers.read_data(name)) for name in ("azul", "aurum")}
    entry = {"name": "new", "question": "Why?", "gist": "For {row_bonus}.", "detail": "So.", "phrases": []}
    data["azul"]["topic"][0]["rule"].append(entry)
    monkeypatch.setattr(answers, "read_data", data.get)
    monkeypatch.setattr(answers, "_read_topics", answers._read_topics.__wrapped__)
    return entry


def test_a_new_entry_is_extracted_and_takes_its_numbers_from_the_engine(new_entry, monkeypatch):
    monkeypatch.setattr(numbers.azul, "ROW_BONUS", 99)
    assert rules_of(AZUL)["azul/new"].answer == "For 99. So."
    assert "For {row_bonus}." in catalogue.extracted()


@pytest.mark.parametrize(
    ("key", "value", "named"),
    [("gist", "For {prize}.", "numbers.py has no 'prize'"), ("phrase", [], "'phrase'")],
)
def test_a_slip_in_an_entry_names_its_file_and_rule(new_entry, key, value, named):
    new_entry[key] = value
    with pytest.raises(ValueError, match=f"azul.toml, rule new: .*{named}"):
        rules_of(AZUL)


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
        ("how does a round end in Azul", "azul/round-end"),
        ("should the discards be visible or hidden", "azul/open-information"),
        ("minus points", "azul/floor"),
        ("same colour on two lines", "azul/two-lines"),
        ("can a joker go on the floor line", "azul/base-game"),
        ("how many special factories for 3 players", "azul/base-game"),
        ("when does the game end in Crystal Mosaic", "azul/base-game"),
        ("best strategy for the floor line", "azul/strategy"),
        ("オーラムのコツ", "aurum/strategy"),
        ("do I tip the lid into the bag", "azul/empty-bag"),
        ("how long does aurum take", "aurum/time"),
        ("azul solo", "azul/alone"),
        ("azul with 6 players", "azul/players"),
        ("azul expert variant", "azul/grey-wall"),
        ("aurum expert variant", "aurum/advanced"),
        ("can I trade cards with my partner", "aurum/partner-bid"),
        ("a tile alone", "azul/tile-points"),
        ("can partners discuss strategy", "aurum/secret"),
        ("how do I wash the bag", None),
        ("who goes first in ludo", None),
        ("how many cards do we deal in poker", None),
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
    assert [entry for entry in read_questions("regression") if judge(entry) != RIGHT] == []


def test_the_tuning_questions_are_seldom_answered_wrongly():
    """The held-out questions are left alone, so that nobody tunes on them by accident."""
    counts = Counter(map(judge, read_questions("tuning")))
    assert counts[RIGHT] >= 80
    assert counts[DECLINED] >= 46
    assert counts[WRONG] + counts[INVENTED] <= 5


def test_a_table_keeps_to_its_game_unless_the_other_is_named():
    assert first("同点", [AURUM]) == "aurum/tie"
    assert first("tie in azul", [AURUM]) == "azul/winner"
    assert "aurum/tie" in [rule.id for rule in search("同点", BOTH).others]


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
    assert rules_page.PAGE.read_text("utf-8") == rules_page.page(), (
        "docs/rules.md is stale. Run: python -m scripts.rules_page"
    )
