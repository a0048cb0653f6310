"""Load the package as a JupyterLab kernel starts, so that the first lesson is quick. This is an IPython extension."""

import gc
from importlib import import_module
from pkgutil import walk_packages
from typing import Any


def load_ipython_extension(shell: Any) -> None:
    preload()


def preload() -> None:
    """Import every module and draw one picture, which is most of what a lesson would otherwise wait for."""
    from azul_aurum import app, azul, draw, teach, widgets

    for package in (teach, draw, app, widgets):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    draw.picture(azul.Game.new(seed=0).boards[0])._repr_mimebundle_()
    gc.freeze()  # All this stays for good, so the collector need not look through it again.
