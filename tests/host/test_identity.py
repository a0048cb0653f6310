"""Which widget gets which stored work, in real kernels."""

import os
import subprocess
import sys
import tempfile
import uuid
from contextlib import contextmanager

import pytest
from jupyter_client.manager import KernelManager

from azul_aurum import Record, aurum, azul
from azul_aurum.classroom.kernels import OwnKernelSpecs
from azul_aurum.widgets.identity import identity

SET_UP = """
from azul_aurum import set_language, widgets
from azul_aurum.app.base.controller import Event
def walk(**options): return widgets.walk("aurum", "trick", "C6 S9 B3", **options)
def go(widget, steps): [widget.deliver(Event("next")) for _ in range(steps)]
def at(widget): return widget.session.controller.state
"""


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.setenv("AZUL_AURUM_DATA", str(tmp_path / "data"))
    for name in ("en/a.ipynb", "ja/a.ipynb", "en/b.ipynb", ".azul-aurum.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text('{"cells": [{"id": "one"}, {"id": "two"}]}')
    return tmp_path


@contextmanager
def kernel(course, **env):
    """Gives `run(code, cell)`, which returns what the code prints. The kernel is killed at the end."""
    # Socket files cannot clash as ports can. But Windows has none, and on macOS tmp_path is too long for one.
    socket = {"transport": "ipc", "ip": f"{tempfile.gettempdir()}/{uuid.uuid4().hex[:8]}"}
    manager = KernelManager(kernel_spec_manager=OwnKernelSpecs(), **{} if sys.platform == "win32" else socket)
    manager.start_kernel(env=os.environ | env, cwd=course)
    client = manager.client()
    client.start_channels()

    def run(code, cell=None):
        content = {"code": code, "silent": False}
        request = client.session.msg("execute_request", content, metadata={"cellId": cell} if cell else {})
        client.shell_channel.send(request)
        printed = ""
        while True:
            message = client.get_iopub_msg(timeout=90)
            assert message["msg_type"] != "error", message["content"]
            printed += message["content"]["text"] if message["msg_type"] == "stream" else ""
            mine = message["parent_header"].get("msg_id") == request["msg_id"]
            if mine and message["content"].get("execution_state") == "idle":
                return printed.strip()

    try:
        client.wait_for_ready(90)
        run(SET_UP)
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def test_work_follows_its_call_through_reruns_edits_languages_and_hosts(course):
    with kernel(course, JPY_SESSION_NAME=str(course / "en/a.ipynb")) as run:
        run("a = walk(); go(a, 1)", "one")
        run("b, c = walk(), walk(); go(b, 2); go(c, 3)", "two")
        assert run("b, c = walk(), walk(); print(at(b), at(c))", "two") == "2 3"
        assert run("a = walk(captions=list('abcde'))  # reworded\nprint(at(a))", "one") == "1"
        assert run("print(at(widgets.walk('aurum', 'trick', 'C6 S9 B4')))", "one") == "0"
        assert run("print(at(walk()))", "one") == "1"
        run(f"import os; os.environ['JPY_SESSION_NAME'] = {str(course / 'en/b.ipynb')!r}")
        assert run("go(walk(), 4); print(at(walk()))", "one") == "0"
        # A front end that sends no cell ids.
        run("x = widgets.walk('azul', 'board', ''); go(x, 1)")
        run("x = widgets.walk('azul', 'board', ''); go(x, 1)")
        assert run("print(at(x))") == "2"
    with kernel(course, JPY_SESSION_NAME=str(course / "ja/a.ipynb")) as run:
        run("set_language('ja')")
        assert run("print(at(walk()))", "inserted above") == "0"
        assert run("print(at(walk()), at(walk()))", "two") == "2 3"
        assert run("print(at(walk()))", "one") == "1"


def test_nothing_is_stored_by_a_script_or_by_a_kernel_without_a_notebook(course, monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    with kernel(course) as run:
        run("go(walk(), 1)", "one")
    # A script that a notebook starts inherits the notebook's name.
    env = os.environ | {"JPY_SESSION_NAME": str(course / "en/a.ipynb")}
    subprocess.run([sys.executable, "-c", f"import ipykernel\n{SET_UP}go(walk(), 1)"], env=env, check=True)
    assert not (course / "data").exists()


def test_an_identity_never_changes():
    """Stored work is found by it. An optional argument that is added later is left out, as these are."""
    game = azul.Game.new(seed=1)
    given = {"start": game, "game": Record.start(game), "rules": aurum.Rules(overbid="bid"), "seed": 0}
    assert (
        identity("call", given)
        == identity("call", given | {"later": None, "moves": ""})
        == "call c0c9888338bc2d2c"
    )
    assert identity("call", given | {"seed": None}) != identity("call", given)
