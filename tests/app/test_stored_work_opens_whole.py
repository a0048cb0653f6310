"""All that release 2.0 stored must open as that release itself showed it. tests/data/README.md describes the files."""

import json
import shutil
from collections import defaultdict
from contextlib import closing

import pytest

from azul_aurum import aurum, widgets
from azul_aurum.app.base import snapshots
from azul_aurum.app.base.storage import LEARNER, PAST_GAMES, Place, StoredLearner
from azul_aurum.app.session import Session
from azul_aurum.app.teaching.in_class import for_pupil
from azul_aurum.classroom.present.shared_class import StoredClass
from azul_aurum.records.games import GAMES
from azul_aurum.storage.class_file import ClassFile
from azul_aurum.storage.classes import Classes
from azul_aurum.storage.in_memory import MemoryStore, TextsInMemory
from azul_aurum.storage.own_work import FileStore, WorkFile
from azul_aurum.web import share_links
from azul_aurum.widgets import hosting
from tests.app.stored_facts import described, facts_of, game_so_far, on_show, without_partner_rule
from tests.app.test_contract import CALLS, STORED
from tests.games import DATA
from tests.labs import lab_text
from tests.notebooks.learner import Pupil, run_cell
from tests.user import User

FOLDER = DATA / "stored_1_full"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())
WIDGETS = EXPECTED["widgets"]


def plain(value):
    return json.loads(json.dumps(value))


@pytest.fixture(autouse=True)
def beside_the_saved_games(monkeypatch):
    monkeypatch.chdir(FOLDER)
    yield
    hosting.host_in_browser(None)


@pytest.fixture
def file(tmp_path, monkeypatch):
    copy = shutil.copytree(FOLDER / "data", tmp_path / "data", copy_function=shutil.copyfile)
    monkeypatch.setenv("AZUL_AURUM_DATA", str(copy))
    yield (opened := WorkFile())
    opened.close()


@pytest.fixture
def storage():
    texts, storage = json.loads((FOLDER / "browser.json").read_bytes()), TextsInMemory()
    storage.texts = {key.removeprefix("azul-aurum 1 /games/ "): text for key, text in texts.items()}
    return storage


@pytest.fixture
def browser(storage):
    return lambda *key: MemoryStore(storage, *key)


@pytest.fixture
def sqlite(file):
    return lambda *key: FileStore(file, *key)


@pytest.fixture(params=["browser", "sqlite"])
def stores(request):
    return request.getfixturevalue(request.param)


def run(cell, make_session):
    hosting.host_in_browser(make_session)
    exec(EXPECTED["set up"], names := {})
    return run_cell(cell, names)


def opened(name, stores, cell=None):
    lesson, learner = WIDGETS[name]["lesson"], StoredLearner(stores(*LEARNER), stores(*PAST_GAMES))
    return run(
        cell or WIDGETS[name]["cell"],
        lambda controller, call: Session(controller, stores(lesson, call, 0), Place(lesson, call, learner)),
    )


def check(session, then):
    controller, state = session.controller, session.controller.state
    assert session.place.widget == then["identity"]
    assert session.screen().controls()["notice"].label == "This is as you left it."
    if "position" in then:
        game = controller.playing(state).reply(state.history.now).game
        if game.name == "aurum" and game.needs_deal:
            # A finished round's bid cards now stay on show while it is scored. Release 2.0 cleared them away.
            game = game._replace(bids=(None,) * game.players)
        assert described(game) == then["position"]
    elif "question" in then:
        assert without_partner_rule(controller.asking(state).question.position) == then["question"]
    if "puzzle" in then:
        game = described(controller.kind.read_saved(state.puzzle.position, 0))
        assert {**game, "best": state.puzzle.findings.best, "solved": state.solved} == then["puzzle"]
    if "played on" in then:
        assert plain(game_so_far(state.play.record)) == then["played on"]
    assert facts_of(session) == then["facts"]


@pytest.mark.parametrize("name", WIDGETS)
def test_each_widget_opens_whole(name, stores):
    check(opened(name, stores), WIDGETS[name])


@pytest.mark.parametrize("name", WIDGETS)
def test_each_is_still_whole_after_it_is_stored_as_version_2(name, browser, storage):
    key = "{lesson} {identity} 0".format(**WIDGETS[name])
    old, session = storage.texts[key], opened(name, browser)
    assert storage.texts[key] == old  # It is kept until there is something to put in its place.
    session.saved.save()
    assert json.loads(storage.texts[key])["version"] == 2
    check(opened(name, browser), WIDGETS[name])


def test_no_kind_of_widget_is_left_out(browser):
    stores = (browser(each["lesson"], each["identity"], 0) for each in WIDGETS.values())
    kinds = {snapshots.read(store.newer())["work"][0]["now"]["kind"] for store in stores}
    assert kinds | {"homework"} == {CALLS[name]().controller.snapshot()["kind"] for name in STORED}


def test_the_learner_opens_whole(stores):
    learner = StoredLearner(stores(*LEARNER), stores(*PAST_GAMES)).now()
    answers = [
        [a.game, a.kind, without_partner_rule(a.position), a.given, a.is_right] for a in learner.answers
    ]
    steps = [[v.lesson, v.widget, v.level, v.answered, v.is_right, v.misses] for v in learner.visits]
    missed = [[m.game, described(GAMES[m.game].read_saved(m.position, 0)), m.move] for m in learner.missed]
    now, then = plain({"id": learner.id, "answers": answers, "missed": missed}), EXPECTED["learner"]
    assert now == {key: then[key] for key in now}
    # The teacher's own step in the class came after these were noted, and is only in SQLite.
    assert [step for step in steps if step[0] != "class.ipynb"] == then["steps"]


def test_an_old_missed_win_is_a_puzzle_under_the_old_rule(browser):
    user = Pupil(opened("aurum puzzles", browser, 'widgets.puzzles("aurum", "missed")'))
    puzzle, (_game, position, move) = user.controller.state.puzzle, EXPECTED["learner"]["missed"][-1]
    assert (described(aurum.Game.parse(puzzle.position)), puzzle.missed) == (position, move)


@pytest.mark.parametrize("name", EXPECTED["links"])
def test_an_old_link_opens_as_the_same_game_and_can_be_shared_again(name):
    then = EXPECTED["links"][name]
    link = then["link"]
    for _version in (1, 2):
        session = run(then["cell"], lambda controller, call: Session(controller))
        session.open_link(share_links.read(link))
        now = plain(on_show(session))
        if name == "aurum analysis":  # The link holds only the lab. The table under it is the visitor's own.
            assert now["fields"] == then["facts"]["fields"]
            assert "team_gold=bid" in lab_text(User(session))
        else:
            assert {key: now[key] for key in then["facts"]} == then["facts"]
        link = share_links.write(session.screen().share.link(), 0)
        assert link.startswith("open=2.0.")


def test_a_new_link_follows_the_new_default():
    line = Pupil(widgets.position_lab("aurum", aurum.Game.new(seed=1))).session.screen().share.link()
    session = Pupil(widgets.position_lab("aurum")).session
    session.open_link(share_links.read(share_links.write(line, 0)))
    assert session.value.rules.team_gold == "swap"


def test_a_pupil_comes_back_to_the_question_that_was_asked_instead(file):
    found = Classes(file.path.parent).find("My class")
    with closing(ClassFile(found.path)) as file:
        live, storage = StoredClass("", file), TextsInMemory()
        storage.texts = file.texts_of("pupil")

    def session(controller, call):
        place = Place("class.ipynb", call, storage.learner())
        return for_pupil(controller, MemoryStore(storage, "class.ipynb", call, 0), place, live)

    then = EXPECTED["polled"]
    user = Pupil(run(then["cell"], session))
    assert (user.question.position, plain(on_show(user.session))) == (then["question"], then["facts"])


def test_an_old_challenge_keeps_its_rule_until_it_is_reset(browser):
    user = Pupil(opened("aurum challenge with fund", browser))
    user.press("undo")
    user.click("3:bid")
    assert user.offers("fund")
    user.press("reset")
    user.click("3:bid")
    assert (user.offers("fund"), "You take their" in user.message) == (False, True)


def test_start_again_follows_the_new_default(browser):
    user = Pupil(opened("aurum table", browser))
    user.press("start again")
    assert user.session.value.rules.team_gold == "swap"
    user.press("undo start again")
    assert user.session.value.rules.team_gold == "bid"


def test_the_two_partner_rules_share_an_identity_but_not_their_work():
    stores = defaultdict(TextsInMemory)

    def table(rule):
        cell = f'widgets.aurum_table(["person"] * 4, rules=aurum.Rules(team_gold="{rule}"), seed=1, open_hands=True)'
        return Pupil(opened("aurum table", lambda *key: MemoryStore(stores[key], *key), cell))

    for rule, bids in (("swap", 1), ("bid", 2)):
        user = table(rule)
        assert (user.session.record.length, user.offers("notice")) == (0, False)
        for _bid in range(bids):
            user.click(min(user.screen.spots.lit))
    assert [table(rule).session.record.length for rule in ("swap", "bid")] == [1, 2]


def test_old_work_that_is_damaged_is_set_aside_as_it_was(browser, storage):
    key = "{lesson} {identity} 0".format(**WIDGETS["aurum table"])
    storage.texts[key] = damaged = storage.texts[key].replace("greedy", "gentle", 1)
    assert "kept aside" in opened("aurum table", browser).screen().controls()["storage warning"].label
    assert storage.texts[f"set aside 1 {key}"] == damaged
