import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from azul_aurum import __version__, cli
from azul_aurum.core.language import get_language


@pytest.fixture(autouse=True)
def english_in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("psutil.net_if_addrs", dict)  # No test may share anything on a real network.


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_every_command_has_help_and_is_listed(name, capsys):
    for words, expected in ([name], "--lang"), ([], f"\n  {name} "):
        with pytest.raises(SystemExit, match="0"):
            cli.main([*words, "--help"])
        assert expected in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("presnt", "There is no command “presnt”. Use start"),
        ("--lang fr", "There is no language “fr”"),
        ("--port 70000", "from 0 to 65535"),
        ("--port eighty", "“eighty”"),
        ("present --seats 5", "--seats needs --share"),
        ("present --share --seats 0", "--seats: Expected a whole number"),
        ("present --class 3B", "--class needs --share"),
        ("report homework --class 3B", "Give either the files"),
        ("present --dir nowhere", "There are no notebooks in nowhere"),
        ("present --bogus", "azul-aurum present --help"),
        ("worksheet", "The command needs azul|aurum."),
        ("worksheet chess", "Expected azul or aurum, but got “chess”"),
        ("worksheet azul --topics floor,gold", "but got “gold”"),
        ("worksheet azul --count 0", "--count: Expected a whole number from 1"),
        ("worksheet azul --versions 99 --seed x", "--seed: Expected a whole number"),
        ("worksheet azul --out", "--out needs a value after it."),
        ("worksheet azul --force=yes", "--force takes no value."),
        ("worksheet azul --out taken", "must end in .pdf"),
        ("aid azul --paper a3", "--paper: Expected a4 or letter"),
        ("aid azul extra", "The command does not know extra."),
        ("aid aurum --out taken/aid.pdf", "Cannot write taken"),
        ("export", "The command needs DIR."),
        ("export taken", "taken exists already"),
        ("export .", ". exists already"),
        ("export taken/course", "Cannot write taken"),
        ("export course chess", "There is no lesson “chess”"),
        ("present --share", "This computer is not on a network"),
        ("--dir", "azul-aurum --help"),
        ("--port 0 --dir taken/lessons", "Cannot write the lessons to"),
    ],
)
def test_bad_input_gets_a_message_and_exit_code_2(words, message, capsys, tmp_path):
    (tmp_path / "taken").write_text("a file")
    assert cli.main(words.split()) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize("name", ["start", "present"])
def test_a_busy_port_is_named(name, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert cli.main([name, "--port", str(port)]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("locale", "words", "language"),
    [
        ("ja_JP.UTF-8", "", "ja"),
        ("Japanese_Japan.932", "", "ja"),
        ("de_DE.UTF-8", "", "en"),
        ("ja_JP.UTF-8", "start --lang en", "en"),
        ("C", "--lang=ja start", "ja"),
    ],
)
def test_the_language_is_the_systems_unless_one_is_chosen(locale, words, language, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    seen = []
    monkeypatch.setattr("azul_aurum.cli.start.run", lambda args: seen.append(args.lang) or 0)
    assert cli.main(words.split()) == 0
    assert seen == [language] == [get_language()]


def test_the_command_line_loads_nothing_heavy_by_itself():
    code = "import sys, azul_aurum.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"tornado", "matplotlib", "ipywidgets", "nbformat", "numpy"} & set(loaded)


def test_the_version_is_ours_and_makes_no_folder(capsys, tmp_path):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"azul-aurum {__version__}\n"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "words", ["aid", "aid azul extra", "aid azul --out", "aid azul --force=yes", "aid --help"]
)
def test_nothing_rests_on_the_wording_of_argparse(words, capsys, monkeypatch):
    def said():
        with suppress(SystemExit):
            cli.main(words.split())
        return [stream.split() for stream in capsys.readouterr()]

    expected = said()
    monkeypatch.setattr("argparse._", lambda message: message and re.sub(r"^[a-z]{5}", "other", message))
    assert said() == expected


@pytest.mark.parametrize("words", [["present"], ["worksheet", "azul"], ["start"]])
def test_with_the_rules_alone_a_command_names_the_library_that_it_lacks(words, tmp_path):
    without_libraries = [sys.executable, "-S", "-m", "azul_aurum"]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    ran = subprocess.run(
        [*without_libraries, *words, "--lang", "en"],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 1
    assert re.fullmatch(r"This command needs \w+, which is missing\. .*--no-deps\.\n", ran.stderr)
