"""Public names that are imported on first use, so that the rules and the command line start fast."""

from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import walk_packages
from typing import Any


def on_first_use(package: str, homes: Mapping[str, str]) -> Callable[[str], Any]:
    """Return a `__getattr__` for a package, which imports each name when it is first used.

    `homes` gives the module that defines each name. A name that is itself a module is its own home.
    """

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module = import_module(f"{package}.{homes[name]}")
        return module if homes[name] == name else getattr(module, name)

    return find


def import_all_of(package: str) -> None:
    """Import every module of a package now, so that nobody waits for one later."""
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)
