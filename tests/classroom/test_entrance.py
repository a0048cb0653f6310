"""The stored class, when things are not as they should be. tests/browser/test_restart.py has the rest."""

import socket
import sys

import pytest

from azul_aurum import cli
from azul_aurum.classroom.present import server
from azul_aurum.classroom.present.entrance import FILE


@pytest.fixture
def share(tmp_path, monkeypatch, capsys):
    """Runs the command up to the point of serving. Gives the class's entrance, and what was printed."""
    monkeypatch.setenv("AZUL_AURUM_DATA", str(tmp_path / "data"))

    def share(*more):
        served = []
        monkeypatch.setattr(server, "serve", lambda *_, **given: served.append(given) or given["on_ready"]())
        words = ["present", "00_start", "--share", "--address", "127.0.0.1", "--no-browser", "--lang", "en"]
        assert cli.main([*words, *more]) == 0
        return served[0]["entrance"], capsys.readouterr().out

    return share


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_owner_can_read_it(share, tmp_path):
    share("--port=0")
    assert [path.stat().st_mode & 0o077 for path in (tmp_path / "data", tmp_path / "data" / FILE)] == [0, 0]


def test_a_class_whose_port_is_taken_moves_and_says_so(share):
    first, _said = share("--port=0")
    with socket.create_server(("127.0.0.1", first.port)):
        second, said = share()
    assert second == first._replace(port=second.port) != first
    assert "must scan the code again" in said


@pytest.mark.parametrize("junk", [b"", b"[]", b'{"version": 2}', b"\xff"])
def test_a_damaged_file_gives_a_new_class(share, tmp_path, junk):
    first, _said = share("--port=0")
    (tmp_path / "data" / FILE).write_bytes(junk)
    second, said = share("--port=0")
    assert second.token != first.token
    assert "this is a new class" in said


def test_a_class_runs_although_nothing_can_be_saved(share, tmp_path):
    (tmp_path / "data").touch()  # Permissions would not stop root, who runs the tests in a container.
    assert share("--port=0")[1].count("Cannot save") == 1
