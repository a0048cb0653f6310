"""For teachers: the commands behind `azul-aurum`, and a form that makes worksheets in a notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from azul_aurum.classroom.paper.maker import worksheet_maker

__all__ = ["worksheet_maker"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command line starts fast.
    if name in __all__:
        return getattr(import_module(f"{__name__}.paper.maker"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
