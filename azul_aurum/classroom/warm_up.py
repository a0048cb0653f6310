"""Load the package as a JupyterLab kernel starts, so that the first lesson is quick. This is an IPython extension."""

import gc
from typing import Any

from azul_aurum.core.lazy import import_all_of


def load_ipython_extension(shell: Any) -> None:
    preload()


def preload() -> None:
    """Import every module and draw one picture, which is most of what a lesson would otherwise wait for."""
    from azul_aurum import azul, draw

    for package in ("teach", "draw", "app", "widgets"):
        import_all_of(f"azul_aurum.{package}")
    draw.picture(azul.Game.new(seed=0).boards[0])._repr_mimebundle_()
    gc.freeze()  # All this stays for good, so the collector need not look through it again.
