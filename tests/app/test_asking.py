"""Asking a rule: in its own widget, at a table, after a refusal, and in a terminal."""

import json

from azul_aurum import cli, widgets
from azul_aurum.app.course import contents
from azul_aurum.app.course.rules import ASK, LEAVE, OPEN_RULES, QUESTION, WHY
from tests.user import User

HANDS = "| hand=B2 B9 bid=C3 gold=G0 | hand=C4 bid=S2 | hand=P3 bid=P2"


def test_an_answer_has_its_picture_source_editions_and_step():
    user = User(widgets.rules())
    user.set(QUESTION, "won more tricks than I bid")
    screen, link = user.screen, user.control("practise")
    assert screen.heading == "Aurum: What if I win more tricks than I bid?"
    assert "\nEditions and sources: The guide describes the online edition" in screen.message
    assert (
        "Source: the Japanese guide, Board Game Arena's help, the publisher's description and reviews."
        in user.control("small print").label
    )
    assert "Tricks won" in screen.picture.alt
    assert contents.step(link.lesson, link.step).heading == "Too many: the online rule"


def test_with_nothing_close_it_says_so_and_the_topics_lead_to_every_rule():
    user = User(widgets.rules("azul"))
    user.set(QUESTION, "pizza")
    assert user.message.startswith("We found no answer.")
    assert len(user.screen.rows.files) == 7
    user.press("topic azul 3", "read azul/zero")
    assert user.message.startswith("A score never goes below 0.")


def test_a_weak_match_is_offered_and_not_answered_in_the_widget_at_a_table_and_in_a_terminal(capsys):
    question, doubt = "how do I wash the azul bag", "We are not sure that we have an answer to that."
    assert cli.main(["rules", question, "--lang", "en"]) == 1
    message, *listed = capsys.readouterr().out.splitlines()
    assert message.startswith(doubt)
    assert cli.main(["rules", question, "--json", "--lang", "en"]) == 1
    printed = json.loads(capsys.readouterr().out)
    assert printed["answers"] == []
    assert listed == [f"  Azul: {rule['question']}" for rule in printed["nearest"]]
    for widget in (widgets.rules(), widgets.azul_table()):
        user = User(widget)
        if user.offers(OPEN_RULES):
            user.press(OPEN_RULES)
        user.set(QUESTION, question)
        assert (user.message, user.screen.picture) == (message, None)
        assert [tool.name for tool in user.screen.rows.files] == [
            f"read {rule['id']}" for rule in printed["nearest"]
        ]
        user.press("read azul/empty-bag")
        assert user.message.startswith("Only when the bag is empty")


def test_a_question_about_strategy_leads_to_the_tactics_lesson():
    user = User(widgets.rules("azul"))
    user.set(QUESTION, "any tips?")
    assert user.control("practise").lesson == "azul/05_tactics.ipynb"


def test_an_answer_may_have_no_picture_step_or_source(capsys):
    user = User(widgets.rules("azul"))
    user.set(QUESTION, "jokers")
    assert user.message.startswith("We cover only the base game of Azul")
    assert (user.screen.picture, user.screen.rows.answers) == (None, ())
    assert cli.main(["rules", "azul jokers", "--json", "--lang", "en"]) == 0
    answer = json.loads(capsys.readouterr().out)["answers"][0]
    assert (answer["example"], answer["practice"], answer["sources"]) == (None, None, [])


def test_a_table_answers_for_its_own_game_and_waits_untouched():
    user = User(widgets.aurum_table(["person", "greedy", "greedy"], start=HANDS))
    state = user.controller.state
    user.press(OPEN_RULES)
    user.set(QUESTION, "同点")
    user.press(ASK)
    assert (user.screen.heading, user.screen.layout) == ("What if an Aurum round is tied?", "rules")
    user.press(LEAVE)
    assert (user.controller.state, user.screen.layout) == (state, "table")


def test_a_question_that_is_too_long_says_so_at_a_table():
    user = User(widgets.azul_table())
    user.press(OPEN_RULES)
    user.set(QUESTION, "tile " * 100)
    assert (user.screen.tone, user.offers(LEAVE)) == ("bad", True)


def test_a_refusal_leads_to_its_rule_until_the_next_move():
    user = User(widgets.aurum_table(["person", "greedy", "greedy"], start=HANDS))
    assert not user.offers(WHY)
    user.click("1:G0")
    user.press(WHY)
    assert user.screen.heading == "May I lead gold?"
    user.press(LEAVE)
    user.click("1:G0", "B2")
    assert not user.offers(WHY)


def test_so_does_one_in_an_exercise():
    user = User(widgets.challenge("azul", "fill", "factories=YYYK/BBRW | lines=W/R/././."))
    user.click("1Y", "1:line 2")
    user.press(WHY)
    assert user.screen.heading == "Azul: May a line hold two colours?"


def test_the_command_answers_in_words_or_json(capsys):
    assert cli.main(["rules", "can", "I", "lead", "gold", "--lang", "ja"]) == 0
    assert capsys.readouterr().out.startswith("オーラム：金カードでリードできますか？")
    assert cli.main(["rules", "--json", "no tiles left", "--lang", "en"]) == 0
    answer = json.loads(capsys.readouterr().out)["answers"][0]
    assert (answer["id"], answer["practice"]["lesson"]) == ("azul/empty-bag", "azul/04_game_end.ipynb")


def test_the_command_lists_the_topics_when_nothing_is_close(capsys):
    assert cli.main(["rules", "pizza", "--lang", "en"]) == 1
    assert "Azul: Pay for the floor\n  How much does the floor cost?" in capsys.readouterr().out
    assert cli.main(["rules", "pizza", "--json", "--lang", "en"]) == 1
    assert json.loads(capsys.readouterr().out)["answers"] == []


def test_the_front_page_searches_both_games():
    user = User(widgets.front_page())
    user.set(QUESTION, "同点")
    assert user.screen.heading.startswith("Who wins Azul")
    user.press("read aurum/tie", LEAVE)
    assert user.screen.layout == "front"
