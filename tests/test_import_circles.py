"""No module imports itself by way of others, even from inside a function."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import azul_aurum

PACKAGE = Path(azul_aurum.__file__).parent
# `Game.parse`, `str(game)` and `game.view` are public methods, and their long bodies are in files of their own.
ALLOWED = {
    (f"azul_aurum.{game}.game", f"azul_aurum.{game}.{part}")
    for game in ("azul", "aurum")
    for part in ("notation", "view")
}


def imported_by(path, modules):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in modules else node.module


def test_imports_form_no_circle():
    modules = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in PACKAGE.rglob("*.py")
    }
    imports = {
        name: {other for other in imported_by(path, modules) if (name, other) not in ALLOWED}
        for name, path in modules.items()
        # The top of the package names its parts only for type checkers, and imports each on first use.
        if name != "azul_aurum"
    }
    order = list(TopologicalSorter(imports).static_order())  # A circle raises CycleError, which names it.
    assert order.index("azul_aurum.core.language") < order.index("azul_aurum.core.errors")
