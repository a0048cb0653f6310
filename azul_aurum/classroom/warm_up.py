"""What JupyterLab's kernels do before a lesson. They load this as an IPython extension, as they start."""

import gc
from importlib import import_module
from pkgutil import walk_packages
from typing import Any


def load_ipython_extension(shell: Any) -> None:
    preload()


def preload() -> None:
    """Most of the wait for a lesson would be for imports, and for the fonts of the first picture."""
    from azul_aurum import app, azul, draw, teach, widgets

    for package in (teach, draw, app, widgets):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    draw.picture(azul.Game.new(seed=0).boards[0])._repr_mimebundle_()
    gc.freeze()  # All this stays for good, so the collector need not look through it again.
