"""What someone in a notebook gets from `?`, from Tab and from a slip of the finger."""

import doctest
import inspect
import re

import pytest
from IPython.core.completer import IPCompleter, provisionalcompleter
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import azul_aurum
from azul_aurum import InvalidInput, ScoreSheet, aurum, azul, bots, draw, teach, widgets
from azul_aurum.app.play.table import PACES
from azul_aurum.bots.players import NAMES
from azul_aurum.classroom.lessons import choose_lessons
from azul_aurum.teach.exercises.making import SYLLABUSES
from tests.test_public_api import MODULES, pinned, resolve

# A result has no public class, so its members are told by the call that returns it.
NAMED = [name for name in ("", *pinned()) if not name.startswith(("<", "__"))]


def member(name):
    """As its class or module has it; None for a field."""
    owner, _dot, last = name.rpartition(".")
    found = resolve(owner)
    if last and not (inspect.ismodule(found) or inspect.isclass(found)):
        found = type(found)
    found = getattr(found, last, None) if last else found
    documented = callable(found) or inspect.ismodule(found) or isinstance(found, property)
    return found if documented else None


@pytest.mark.parametrize("name", NAMED)
def test_a_question_mark_tells_the_arguments_and_an_example_that_runs(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("azul_aurum.draw.painter.jpeg", lambda *_given: b"")  # Painting is slow.
    owner, _dot, last = name.rpartition(".")
    if (found := member(name)) is None:
        assert f"`{last}`" in member(owner).__doc__
        return
    assert found.__doc__
    if isinstance(found, property):
        return
    if "(" in pinned().get(name, ""):
        arguments = set(inspect.signature(found).parameters) - {"self"}
        assert arguments - set(re.findall(r"`(\w+)", found.__doc__)) == set()
    names = {name: getattr(azul_aurum, name) for name in azul_aurum.__all__}
    example = doctest.DocTestParser().get_doctest(found.__doc__, names, name, None, 0)
    assert example.examples
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed == 0


def from_both(part):
    return [name for syllabus in SYLLABUSES.values() for name in getattr(syllabus, part)]


@pytest.mark.parametrize(
    ("call", "allowed"),
    [
        (widgets.predict, from_both("kinds")),
        (widgets.walk, from_both("tours")),
        (widgets.challenge, from_both("goals")),
        (widgets.drill, from_both("topics")),
        (widgets.azul_table, [*NAMES, *PACES]),
        (widgets.aurum_table, [*NAMES, *PACES]),
        (bots.make, NAMES),
        (bots.match, NAMES),
    ],
)
def test_it_lists_the_allowed_values(call, allowed):
    assert set(allowed) - set(re.findall(r'"(\w+)"', call.__doc__)) == set()


@pytest.mark.parametrize("jedi", [True, False])
def test_tab_offers_the_public_names_and_no_others(jedi):
    shell = InteractiveShell(config=Config({"HistoryManager": {"enabled": False}}), user_module=None)
    for name in MODULES:
        completer = IPCompleter(shell, {"module": resolve(name)}, use_jedi=jedi)
        with provisionalcompleter():
            offered = {each.text.rpartition(".")[2] for each in completer.completions("module.", 7)}
        assert offered == set(resolve(name).__all__)


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        (lambda: widgets.predict("azul", "flor", "floor=M"), "floor"),
        (lambda: widgets.drill("aurum", "nugets"), "nuggets"),
        (lambda: widgets.challenge("azul", "dney", "factories=RRRR"), "deny"),
        (lambda: widgets.azul_table(["person", "gready"]), "greedy"),
        (lambda: widgets.azul_lab(show="haet"), "heat"),
        (lambda: widgets.replay("aurun"), "aurum"),
        (lambda: ScoreSheet.new("Azull"), "azul"),
        (lambda: aurum.Rules(overbid="trick"), "tricks"),
        (lambda: azul.Board.parse("scoer=3"), "score"),
        (lambda: draw.picture(azul.Board.parse(""), highlight="flor"), "floor"),
        (lambda: teach.Learner().next_question("azul", "scorng"), "scoring"),
        (lambda: choose_lessons(None, ["azul/06_ply"], "en"), "azul/06_play"),
    ],
)
def test_a_misspelt_name_suggests_the_nearest(slip, meant):
    with pytest.raises(InvalidInput, match=f"Did you mean “{meant}”"):
        slip()


def test_nothing_is_suggested_when_nothing_is_near():
    with pytest.raises(InvalidInput, match=r"but got “chess”\.$"):
        bots.make("chess", "random")
