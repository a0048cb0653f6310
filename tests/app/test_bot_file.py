"""The bot editor's download, run as its writer would run it."""

import runpy
import subprocess
import sys

import pytest

from azul_aurum.app.play.bot_editor import EditorController
from azul_aurum.app.play.bot_file import bot_file
from azul_aurum.app.session import Session
from azul_aurum.records.games import GAMES
from tests.user import User

USES_THE_MODULES = """\
from __future__ import annotations
# 私のボット
def my_bot(view, rng):
\tassert azul.Board and aurum.Card
    return bots.make("{game}", "random")(view, rng)"""


def download(game, code=None):
    pupil = User(Session(EditorController(GAMES[game], {"mine": print}, seed=1)))
    pupil.set("opponent", "random" if code else "mine")
    if code:
        pupil.set("code", code)
    return pupil.download("save")


@pytest.mark.parametrize("game", GAMES)
def test_the_file_plays_a_match_when_it_is_run(tmp_path, game):
    file = download(game, USES_THE_MODULES.format(game=game))
    (tmp_path / file.name).write_bytes(file.content)
    done = subprocess.run([sys.executable, file.name], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(b"24 games played.")
    assert b"my_bot won" in done.stdout


def test_it_can_be_imported_and_names_no_opponent_that_only_the_lesson_has(tmp_path, capsys):
    file = download("azul")
    (tmp_path / file.name).write_bytes(file.content)
    assert callable(runpy.run_path(str(tmp_path / file.name))["my_bot"])
    assert not capsys.readouterr().out
    assert b'[my_bot, "greedy"]' in file.content


def test_saving_a_file_that_was_pasted_back_adds_nothing():
    saved = bot_file("def my_bot(view, rng): ...", "azul", "greedy", 24)
    assert bot_file(saved, "azul", "greedy", 24) == saved
