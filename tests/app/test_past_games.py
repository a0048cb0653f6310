"""Finished games are kept from every table, with their replays, their reviews and the player's record."""

import pytest

from azul_aurum import Record, azul, widgets
from azul_aurum.app.base import past_games
from azul_aurum.app.base.dialogs import CONFIRM
from azul_aurum.app.base.storage import PAST_GAMES
from tests.app.devices import Device

ENDING = """centre=BBBBBK | wall=xxxx./...../...../...../..... lines=W/./././. floor=M score={}
    | lines=./Y/Y/Y/Y score=12"""
WIN, LOSS = ("CK", "1:line 2"), ("CB", "1:floor")


def finish(device, clicks, score=3, rival="greedy"):
    def table():
        return widgets.azul_table(["person", rival], start=ENDING.format(score), pace="instant")

    user = device.open(f"lesson {clicks}", table)
    user.click(*clicks)
    while not user.offers("play again"):
        user.press("skip" if user.offers("skip") else "next")
    return user


def listed(device, game=None):
    return device.open("list", lambda: widgets.past_games(game))


def buttons(user, action):
    return [each for each in user.screen.rows.answers if each.name.startswith(action)]


def test_a_game_outlasts_the_next_and_is_one_tap_from_its_replay_and_its_review():
    device = Device()
    assert listed(device).message.startswith("No games yet")
    table = finish(device, LOSS)
    played = table.widget.record
    table.press("play again")
    user = listed(device)
    assert buttons(user, "replay")[0].label.startswith("You lost · Azul")
    user.press(buttons(user, "replay")[0].name, "last")
    assert user.session.views.top.state.so_far.game.scores == played.game.scores
    user.press("leave replay", buttons(listed(device), "review")[0].name)
    assert user.offers("why 0")
    assert listed(device, "aurum").message.startswith("No games yet")


def test_the_record_counts_each_game_once_against_each_bot():
    device = Device()
    finish(device, LOSS).press("undo", "redo")
    finish(device, WIN)
    finish(device, WIN, score=20, rival="gentle")
    assert listed(device).screen.sheet.rows == (("Easy bot", "1", "0"), ("Medium bot", "1", "1"))


def test_a_review_at_the_table_names_the_costliest_cause_with_a_link():
    device = Device()
    table = finish(device, LOSS)
    assert not listed(device).offers("practise")
    table.press("review")
    user = listed(device)
    assert user.message.startswith("What has cost you most: ")
    assert user.control("practise").lesson == "azul/05_tactics.ipynb"


def test_a_full_list_says_so_at_the_table_and_drops_nothing(monkeypatch):
    monkeypatch.setattr(past_games, "MOST_GAMES", 1)
    device = Device()
    finish(device, LOSS)
    table = finish(device, WIN)
    assert table.control("storage warning").label.startswith("Past games is full")
    user = listed(device)
    assert user.message.startswith("The list is full")
    assert buttons(user, "replay")[0].label.startswith("You lost")
    user.set("deleting", "yes")
    user.press(buttons(user, "delete")[0].name, CONFIRM)
    table.session.refresh()
    assert not table.offers("storage warning")
    assert [each.label[:7] for each in buttons(listed(device), "replay")] == ["You won"]


def test_a_deleted_game_is_not_put_back_by_the_table_that_still_shows_it():
    device = Device()
    table, user = finish(device, LOSS), listed(device)
    user.set("deleting", "yes")
    user.press(buttons(user, "delete")[0].name, CONFIRM)
    table.session.refresh()
    assert listed(device).message.startswith("No games yet")


def test_older_games_are_on_later_pages():
    device = Device()
    for score in range(4):
        finish(device, WIN, score)
    user = listed(device)
    assert (len(buttons(user, "replay")), user.offers("newer")) == (3, False)
    user.press("older")
    assert (len(buttons(user, "replay")), user.offers("older")) == (1, False)


@pytest.mark.parametrize("text", ["{", '{"format": 99}'])
def test_games_that_cannot_be_read_are_set_aside_with_a_message(text):
    device = Device()
    device.stores[PAST_GAMES].append(text)
    assert listed(device).control("storage warning").label.startswith("Your past games could not be read")


def test_a_game_that_a_table_only_opens_on_is_not_kept():
    device, record = Device(), Record.start(azul.Game.parse(ENDING.format(3))).play("CK2").play("CB1")
    device.open("lesson", lambda: widgets.azul_table(["person", "greedy"], start=record))
    assert record.game.is_over
    assert listed(device).message.startswith("No games yet")
