"""What a release offers keeps working. Lines may be added to data/public_api.txt, but only for something new."""

import inspect
import re
from functools import cache, reduce
from importlib import import_module
from pathlib import Path

import pytest

import azul_aurum
from azul_aurum import IllegalMove, InvalidInput, Record, aurum, azul, bots, teach, widgets
from azul_aurum.classroom.report import ClassReport
from azul_aurum.cli import COMMANDS, main
from tests.games import played_out

PINNED = Path(__file__).parent / "data/public_api.txt"
DOCS = Path(__file__).parents[1] / "docs"
MODULES = ["", "azul", "aurum", "bots", "teach", "draw", "widgets", "classroom", "classroom.hub"]
FLAGS = {
    "start": "--version --dir --port --no-browser",
    "score": "--json",
    "rules": "--json",
    "present": "--dir --share --class --new-class --teacher-link --base-url --address --seats --port --no-browser",
    "play": "--base-url --address --seats --port --no-browser",
    "worksheet": "--out --force --paper --topics --count --versions --seed",
    "aid": "--out --force --paper",
    "new": "--dir",
    "report": "--class --csv --dir --html --force --lessons --steps",
    "export": "--dir",
    "site": "--dir --pyodide --cdn --serve --port --no-browser",
}


@cache
def examples():
    """Values whose members are public: results, which have no public class, and classes that set theirs late."""
    start, ended = azul.Game.new(seed=1), played_out(azul.Game.new(seed=1))
    side = aurum.score_side(3, 3)
    with pytest.raises(bots.BotError) as fault:
        bots.match("azul", [lambda view, rng: None, "random"], games=1, workers=1, progress=False)
    return {
        "IllegalMove": IllegalMove("rule", "why"),
        "InvalidInput": InvalidInput("why"),
        "bots.BotError": fault.value,
        "azul.View": start.view(0),
        "aurum.View": aurum.Game.new().view(0),
        "<preview>": start.preview(start.legal_moves()[0]),
        "<tile>": azul.score_tile(start.boards[0].wall, 0, 0),
        "<board round>": azul.score_round(start.boards[0]),
        "<bonus>": azul.score_bonus(start.boards[0].wall),
        "<azul round>": ended.game.last_round,
        "<ending>": ended.game.result,
        "<trick>": aurum.resolve_trick("B1 C2 P3"),
        "<side>": side,
        "<aurum round>": aurum.score_round([side, side]),
        "<turn>": Record.start(start).play(start.legal_moves()[0]).turns[0],
        "<standing>": bots.match("azul", ["random"] * 2, games=1, workers=1, progress=False).standings[0],
        "teach.Learner": teach.Learner(),
        "<question>": teach.question("azul", "floor", "floor=M"),
        "<review>": teach.review(Record.start(start)),
        "<class report>": ClassReport((), ()),
        "<choice>": teach.question("aurum", "winner", "B1 C2 P3").choices[0],
        "<table>": widgets.azul_table(),
    }


def resolve(name):
    import_module("azul_aurum.classroom.hub")
    owner, _dot, member = name.rpartition(".")
    if owner in examples():
        return getattr(examples()[owner], member)
    return reduce(getattr, filter(None, name.split(".")), azul_aurum)


def describe(name):
    """With its parameters, if users call it. Of the classes, they call only `Rules`."""
    value = resolve(name)
    if not (inspect.isroutine(value) or name.endswith(".Rules")):
        return name
    parameters = [p.replace(annotation=p.empty) for p in inspect.signature(value).parameters.values()]
    return name + str(inspect.Signature([p for p in parameters if p.name != "self"]))


def pinned():
    return {line.partition("(")[0]: line for line in PINNED.read_text(encoding="utf-8").splitlines()}


def test_every_pinned_name_is_there_with_its_signature():
    assert [describe(name) for name in pinned()] == list(pinned().values())


def test_a_call_that_is_pinned_again_has_only_gained_optional_arguments():
    for line in PINNED.read_text(encoding="utf-8").splitlines():
        latest = pinned()[line.partition("(")[0]]
        assert latest == line or re.fullmatch(rf"{re.escape(line[:-1])}(, \*|, \w+=[^,]+)+\)", latest)


@pytest.mark.parametrize("module", MODULES)
def test_every_exported_name_is_pinned(module):
    assert {f"{module}.{name}".lstrip(".") for name in resolve(module).__all__} <= pinned().keys()


def test_the_reference_has_every_pinned_name_and_no_other():
    names, _commands = (DOCS / "reference.md").read_text(encoding="utf-8").split("`azul-aurum`", 1)
    code = re.sub('".*?"', "", " ".join(re.findall("`([^`\n]+)`", names)))
    listed = set(re.findall(r"\w+", code))
    assert {name.rpartition(".")[2] for name in pinned()} - listed == set()
    # Spots, Python's own names, and the names of examples' variables.
    others = "3R C7 G3 M StrEnum UserWarning ValueError azul_aurum done learner str"
    known = set(re.findall(r"\w+", " ".join([*pinned().values(), others])))
    assert {word for word in listed - known if not word.isdigit()} == set()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_keeps_its_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    offered = set(re.findall(r"^  (--[a-z-]+)", capsys.readouterr().out, re.MULTILINE))
    assert offered == {"--lang", *FLAGS[command].split()}
