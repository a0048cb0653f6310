"""What our kernels do before a lesson. They load this as an IPython extension, as they start."""

import gc
import os
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any


def load_ipython_extension(shell: Any) -> None:
    preload()
    # It makes itself known to a kernel on being imported, which in a forked one was before there was a kernel.
    shell.extension_manager.load_extension("ipywidgets")


@cache
def preload() -> None:
    """Most of the wait for a lesson would be for imports, and for the fonts of the first picture."""
    from azul_aurum import app, azul, draw, teach, widgets

    for package in (teach, draw, app, widgets):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    draw.picture(azul.Game.new(seed=0).boards[0])._repr_mimebundle_()
    gc.freeze()  # All this stays for good, so the collector need not look through it again.


def begin_lesson(shell: Any, variables: dict[str, str]) -> None:
    """For `present`. Undoes all that one of the course's lessons leaves in a kernel."""
    from ipywidgets import Widget

    from azul_aurum import set_language
    from azul_aurum.widgets.notebook import forget_widgets

    if variables.keys() <= os.environ.keys():
        Widget.close_all()
        forget_widgets()
        shell.reset()
        set_language("en")
    os.environ.update(variables)
