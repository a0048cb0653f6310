"""A host in a browser has only the standard library, so every lesson must reach its screens with that alone."""

import json
import subprocess
import sys
from pathlib import Path

from tests.notebooks.learner import NOTEBOOKS, sources

BLOCKED = "ipywidgets anywidget IPython matplotlib numpy PIL joblib tqdm cloudpickle"
RUN = """
import ast, json, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
from azul_aurum.app.session import Session
from azul_aurum.widgets.hosting import set_host
from tests.hosts import BARE

set_host(BARE)

def panels(source, names):
    tree = ast.parse(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(tree, "<cell>", "exec"), names)
    made = eval(ast.unparse(last), names)
    if not isinstance(made, Session):
        return None
    made.settle()
    screen = made.screen()
    assert screen.tone == "plain", screen.message
    if screen.layout in ("report", "front", "keeper"):
        return len(screen.controls())
    is_one_picture = len(getattr(made.controller, "steps", ())) == 1
    assert is_one_picture or "past_games" in source or (screen.message and screen.controls()), source
    assert screen.picture.alt
    return sum(bool(panel.sketch.strokes) for panel in screen.picture.panels)

found = {}
for lesson, cells in json.load(sys.stdin).items():
    names = {}
    found[lesson] = [panels(source, names) for source in cells]
print(json.dumps(found))
"""


def test_every_lesson_runs_to_its_end_and_each_call_gives_a_screen_with_a_picture():
    """Twins have the same code, and the Japanese ones need the catalogue too."""
    lessons = {
        name: sources(name, "code") for name in NOTEBOOKS if name.startswith("ja/") and "explore" not in name
    }
    done = subprocess.run(
        [sys.executable, "-c", RUN, *BLOCKED.split()],
        input=json.dumps(lessons),
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[2],
    )
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout.splitlines()[-1])
    assert len(found) >= 19
    for name, cells in lessons.items():
        calls = ["widgets." in source or "worksheet_maker(" in source for source in cells]
        assert [bool(panels) for panels in found[name]] == calls, name
