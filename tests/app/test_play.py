"""Play: its set-up, the end of a game, and the games that were left at release 2.0's tables."""

import json
import shutil
from dataclasses import asdict

import pytest

from azul_aurum import widgets
from azul_aurum.app.session import Session
from azul_aurum.storage.in_memory import MemoryStore, TextsInMemory
from azul_aurum.storage.migrations.links_v1 import linked_steps
from azul_aurum.storage.own_work import FileStore, WorkFile
from azul_aurum.web import share_links
from azul_aurum.widgets.hosting import Host, using_host
from tests.app.tables import actions, azul_table
from tests.games import DATA
from tests.notebooks.learner import run_cell
from tests.user import User

OLD = DATA / "play_1"
EXPECTED = json.loads((OLD / "expected.json").read_bytes())
LAST_TILE = "factories=W | wall=xxxx./...../...../...../..... score={} | score={}"


def started(game, **choices):
    user = User(widgets.play(game, seed=1))
    for name, value in choices.items():
        user.set(f"form {name}", value)
    said = user.message
    user.press("form start")
    return user, said


@pytest.mark.parametrize(
    ("game", "choices", "said", "seats"),
    [
        ("azul", {}, "You play against 1 bot.", "person gentle"),
        ("azul", {"level": "strong", "players": 3}, "You play against 2 bots.", "person strong strong"),
        ("azul", {"who": "friends", "players": 4}, "4 people take turns on this device.", "person " * 4),
        ("azul", {"players": 4, "who": "friends"}, "4 people take turns on this device.", "person " * 4),
        ("aurum", {}, "You and a bot are partners, against two more bots.", "person gentle greedy gentle"),
        ("aurum", {"players": 3}, "You play against 2 bots.", "person gentle gentle"),
        (
            "aurum",
            {"who": "friends", "players": 3, "seat 2": "greedy"},
            "2 people take turns on this device, with 1 bot.",
            "person person greedy",
        ),
    ],
)
def test_the_set_up_says_who_will_play_and_seats_just_them(game, choices, said, seats):
    user, message = started(game, **choices)
    assert (message, user.widget.record.seats) == (said, tuple(seats.split()))


def test_more_players_in_a_game_of_friends_are_people_too():
    user = azul_table("person", "person")
    user.press("new")
    user.set("form players", 4)
    user.press("form start")
    assert user.widget.record.seats == ("person",) * 4


def test_there_is_no_game_to_go_back_to_before_the_first():
    user = User(widgets.play("azul", seed=1))
    assert (user.offers("form cancel"), user.session.views.work()) == (False, None)
    assert not user.offers("form rule 0")
    user.press("form options")
    user.set("form rule 0", "grey")
    user.press("form start")
    assert (user.widget.value.rules.wall, user.offers("undo")) == ("grey", False)
    assert user.screen.tone == "tutor"
    assert user.screen.status == "Round 1 · You 0 · Bot 0"


@pytest.mark.parametrize(
    ("seats", "scores", "heading", "tone"),
    [
        (("person", "greedy"), (9, 3), "You win!", "good"),
        (("person", "greedy"), (0, 30), "Bot wins", "plain"),
        (("person", "person"), (9, 3), "Player 1 wins", "plain"),
    ],
)
def test_the_end_says_who_won_and_why_and_is_green_only_for_your_own_win(seats, scores, heading, tone):
    user = azul_table(*seats, start=LAST_TILE.format(*scores))
    user.click("1W", "1:line 1")
    user.press("skip")
    ending, (best, second) = user.screen, sorted(user.widget.value.scores, reverse=True)
    assert (ending.heading, ending.tone) == (heading, tone)
    assert f"It ended {best} to {second}." in ending.message
    assert actions(user) == ["review", "replay", "play again"]
    user.press("replay")
    assert user.screen.status == "Move 1 of 1"
    user.press("next", "leave replay")
    assert user.screen == ending


@pytest.fixture(params=["browser", "sqlite"])
def stores(request, tmp_path, monkeypatch):
    """Make stores in which release 2.0 left a game at each of its tables. A pupil's are like a browser's."""
    if request.param == "browser":
        memory = TextsInMemory()
        memory.texts = json.loads((OLD / "browser.json").read_bytes())
        yield lambda *key: MemoryStore(memory, *key)
        return
    copy = shutil.copytree(OLD / "data", tmp_path / "data", copy_function=shutil.copyfile)
    monkeypatch.setenv("AZUL_AURUM_DATA", str(copy))
    file = WorkFile()
    yield lambda *key: FileStore(file, *key)
    file.close()


def open_play(game, stores):
    lesson = EXPECTED[game]["lesson"]
    with using_host(Host(lambda controller, call: Session(controller, stores(lesson, call, 0)))):
        return User(widgets.play(game))


def facts(record):
    return {
        "moves": " ".join(f"{turn.move}," for turn in record.turns),
        "seats": list(record.seats),
        "names": list(record.given_names),
        "scores": list(record.game.scores),
        "rules": asdict(record.game.rules),
    }


def listed_games(user):
    return [each.name for each in user.screen.rows.answers if "analysing" not in each.label]


@pytest.mark.parametrize("game", EXPECTED)
def test_every_game_that_was_left_at_an_old_table_can_be_continued(game, stores):
    user, wanted, found = open_play(game, stores), EXPECTED[game]["games"], []
    assert len(listed_games(user)) == len(wanted)
    for _game in wanted:
        # The game that was chosen last comes first in the list, so the last in it has not been seen.
        user.press(listed_games(user)[-1])
        found.append(facts(user.widget.record))
        assert user.screen.picture
        user = open_play(game, stores)
        assert facts(user.widget.record) == found[-1]
        user.press("games")
    assert sorted(found, key=str) == sorted(wanted, key=str)


def test_old_games_keep_their_undo_and_their_lab_and_outlast_a_new_game(stores):
    user = open_play("azul", stores)
    user.press(user.screen.rows.answers[-1].name)
    user.press("back to game", "new", "form start")
    user.session.start_again()
    user = open_play("azul", stores)
    user.press("games")
    assert len(listed_games(user)) == len(EXPECTED["azul"]["games"])
    user.press("game 0")
    moves = user.widget.record.length
    user.press("undo")
    assert user.widget.record.length == moves - 2


def test_someone_with_one_old_game_comes_straight_back_to_it():
    memory, texts = TextsInMemory(), json.loads((OLD / "browser.json").read_bytes())
    friends, strong = "azul_table ff035e98fe85efca", "azul_table f4379872e00a6661"
    memory.texts = {key: text for key, text in texts.items() if friends in key}
    memory.texts[f"azul/06_play.ipynb {strong} 0"] = "damaged"
    before = dict(memory.texts)
    user = open_play("azul", lambda *key: MemoryStore(memory, *key))
    assert facts(user.widget.record) in EXPECTED["azul"]["games"]
    assert (user.widget.record.names[0], user.offers("games"), user.offers("undo")) == ("Ann", False, True)
    user.press("undo")
    assert before.items() < memory.texts.items()


@pytest.mark.parametrize("game", EXPECTED)
def test_a_link_to_each_old_step_opens_its_game(game):
    steps = {step.number: step for step in linked_steps(EXPECTED[game]["lesson"])}
    for link in EXPECTED[game]["links"]:
        user = User(run_cell(steps[link["step"]].code, {"widgets": widgets}))
        user.session.open_link(share_links.read(link["link"]))
        assert facts(user.session.record)["moves"] == link["moves"]
