"""Matches in other processes: the same results as in this one, and nothing left behind."""

import importlib
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from azul_aurum import aurum, bots, set_language

play = partial(bots.match, games=8, workers=2, progress=False)


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = set(psutil.Process().children())
    yield
    # Python and loky each keep one helper, which cleans up after a program that is killed.
    left = [" ".join(child.cmdline()) for child in set(psutil.Process().children()) - before]
    assert [command for command in left if "resource_tracker" not in command] == []


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def write(source):
        (tmp_path / "mybot.py").write_text(source)
        sys.modules.pop("mybot", None)
        return importlib.import_module("mybot")

    yield write
    sys.modules.pop("mybot")


def test_a_bot_from_a_file_plays_as_it_is_now(write_bot, tmp_path):
    source = "AT = {}\ndef bot(view, rng): return view.legal_moves()[AT]"
    first = play("azul", [write_bot(source.format(0)).bot, "random"])
    mybot = write_bot(source.format(-1))
    assert first != play("azul", [mybot.bot, "random"]) == play("azul", [mybot.bot, "random"], workers=1)
    mybot.AT = 0
    (tmp_path / "mybot.py").write_text("half written (")
    assert play("azul", [mybot.bot, "random"]) == first


@pytest.mark.parametrize(
    "source",
    [
        "turns = 0\ndef bot(view, rng):\n global turns\n turns += 1\n return choose(view, turns)",
        "class Bot:\n turns = 0\n def __call__(self, view, rng):\n  self.turns += 1\n"
        "  return choose(view, self.turns)\nbot = Bot()",
        # This one changes for the first time in the second game.
        "seen = []\ndef bot(view, rng):\n seen.extend([1] * view.seat)\n return choose(view, len(seen))",
    ],
    ids=["global", "object", "late"],
)
def test_a_bot_that_keeps_state_scores_the_same_with_any_workers(write_bot, source):
    source += "\ndef choose(view, n): return view.legal_moves()[n % len(view.legal_moves())]"
    alone, shared = (play("azul", [write_bot(source).bot, "random"], workers=n) for n in (1, 2))
    assert alone == shared


class Reporter:
    """Keeps no state. It says which process it is in, and waits until so many have been heard from."""

    def __init__(self, folder, processes):
        self.folder, self.processes = folder, processes

    def __call__(self, view, rng):
        print(f"{os.getpid()}\n", end="")
        (self.folder / str(os.getpid())).touch()
        deadline = time.monotonic() + 60
        while len(list(self.folder.iterdir())) < self.processes and time.monotonic() < deadline:
            time.sleep(0.01)
        return view.legal_moves()[0]


@pytest.mark.parametrize(("workers", "processes"), [(2, 2), (None, 1)])
def test_games_are_shared_out_among_the_cores(capfd, monkeypatch, tmp_path, workers, processes):
    monkeypatch.setattr("azul_aurum.bots.matches._cores", lambda: 1)
    play("aurum", [Reporter(tmp_path, processes), "random"], workers=workers, cancel=lambda: False)
    seen = set(capfd.readouterr().err.split())
    assert len(seen) == processes
    assert str(os.getpid()) not in seen


@pytest.mark.parametrize("workers", [2, None])
def test_cancel_stops_a_bot_that_hangs(tmp_path, monkeypatch, workers):
    monkeypatch.setattr("azul_aurum.bots.matches._cores", lambda: 1)
    hanging, done = tmp_path / "hanging", []

    def bot(view, rng):
        while view.seat == 1:
            hanging.touch()
        return view.legal_moves()[0]

    with ThreadPoolExecutor() as thread:
        result = thread.submit(
            play,
            "azul",
            [bot, "random"],
            workers=workers,
            progress=lambda count, total: done.append(count),
            cancel=lambda: 1 in done and hanging.exists(),
        ).result()
    assert (result.cancelled, result.games) == (True, 1)


@pytest.mark.parametrize("status", [0, 1])
def test_a_worker_that_dies_names_the_bot_and_its_position(status):
    def fatal(view, rng):
        return view.legal_moves()[0] if len(view.tricks) < 2 else os._exit(status)

    set_language("ja")
    with pytest.raises(bots.BotError, match=r"fatal.*Python そのものが止まりました") as caught:
        play("aurum", ["greedy", fatal])
    error = caught.value
    assert (error.bot, sum(aurum.Game.parse(error.position).won)) == ("fatal", 2)


def test_a_bot_that_no_worker_can_load_plays_here():
    class Homely:
        def __call__(self, view, rng):
            return view.legal_moves()[0]

        def __reduce__(self):
            return int, ("not a number",)

    assert play("azul", [Homely(), "random"]) == play("azul", [Homely(), "random"], workers=1)


@pytest.mark.parametrize("blocked", [[], ["numpy", "loky", "pebble", "tqdm", "matplotlib", "cloudpickle"]])
def test_a_plain_script_runs_once_and_needs_no_library(tmp_path, blocked):
    script = tmp_path / "script.py"
    script.write_text(
        f"import sys; sys.modules.update(dict.fromkeys({blocked}))\n"
        "from azul_aurum import bots\n"
        "def last(view, rng): return view.legal_moves()[-1]\n"
        "print(bots.match('aurum', [last, 'greedy'], games=8, workers=2).outcomes)"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, check=True)
    expected = play("aurum", [lambda view, rng: view.legal_moves()[-1], "greedy"], workers=1)
    assert done.stdout.decode().strip() == str(expected.outcomes)
    assert done.stderr.split()[-1:] == ([] if blocked else [b"8/8"])
