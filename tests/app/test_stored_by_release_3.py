"""What release 3.0 stored must open, whole, for good. tests/data/README.md describes the files."""

import json
import shutil
from contextlib import closing

import pytest

from azul_aurum.app.base import snapshots
from azul_aurum.app.base.storage import StoredLearner
from azul_aurum.classroom.present.shared_class import SharedClass
from azul_aurum.storage.class_file import ClassFile
from azul_aurum.web import share_links
from tests.app.devices import Device, Store
from tests.app.test_contract import CALLS, STORED
from tests.app.together import Party
from tests.games import DATA

FOLDER = DATA / "stored_2"
SNAPSHOTS, TEXTS = (json.loads((FOLDER / name).read_bytes()) for name in ("snapshots.json", "texts.json"))


def written_again(views):
    return snapshots.read(snapshots.write(views.snapshot()))


@pytest.mark.parametrize("name", STORED)
def test_each_widget_opens_with_all_that_it_held(name):
    views = CALLS[name]().views
    views.restore(SNAPSHOTS[name])
    stored = {key: value for key, value in SNAPSHOTS[name].items() if key != "day"}  # That is always today.
    assert {key: written_again(views)[key] for key in stored} == stored


def test_the_learner_and_the_past_games_open():
    stored = StoredLearner(Store([TEXTS["learner"]]), Store([TEXTS["past games"]]))
    (game,), (answer,) = stored.past_games.now().games, stored.now().answers
    assert (answer.kind, answer.is_right) == ("points", True)
    assert (game.record().game.scores, game.seat, bool(game.costs)) == (game.scores, 0, True)


def test_a_class_opens_with_its_pupil_and_its_vote(tmp_path):
    with closing(ClassFile(shutil.copyfile(FOLDER / "class.sqlite3", tmp_path / "class.sqlite3"))) as file:
        live = SharedClass("3B", file)
    [(member, learner)] = live.pupils()
    assert (member.name, len(learner.answers)) == ("Ann", 1)
    party = Party()
    party.lobby.tables = live.lobby.tables
    pupil = party.arrive(member.id)
    pupil.controller.restore(TEXTS["guest"])
    assert pupil.message.startswith("Your vote: ")


def test_a_homeworks_link_opens():
    page = Device().front("homework")
    page.session.open_link(share_links.read(TEXTS["homework"]))
    assert page.controller.state.lessons == ("azul/05_tactics.ipynb",)
