"""A widget as its public call and arguments, from which the server builds each visitor a widget of their own."""

import io
import pickle
from collections.abc import Mapping
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from azul_aurum.bots.pickling import pickle_with_own_code
from azul_aurum.bots.players import BuiltIn, bot_name
from azul_aurum.core.language import speaking
from azul_aurum.core.protocol import Bot

WIDGET = "application/vnd.azul-aurum.widget+json"
"""The type of a cell's output that holds one of our widgets: a pickled `RecordedCall`, and whether code follows it."""
FOREIGN_WIDGET = "application/vnd.azul-aurum.foreign-widget+json"
"""The type of an output that stands for another library's widget."""


class PackedBot:
    """A notebook's own bot, still pickled. It is unpickled when it is first asked for a move, in a worker."""

    def __init__(self, name: str, pickled: bytes) -> None:
        self.__name__ = name
        self._pickled = pickled
        self._bot: Bot | None = None

    def __call__(self, view: Any, rng: Random) -> Any:
        if self._bot is None:
            self._bot = pickle.loads(self._pickled)
        return self._bot(view, rng)


class RecordedCall(NamedTuple):
    module: str
    name: str
    arguments: tuple[object, ...]
    keywords: Mapping[str, object]
    language: str
    occurrence: int = 0
    """How many of the lesson's earlier widgets have the same identity."""
    value: object = None
    """What the notebook then set the widget's `value` to, if it did."""

    def make(self) -> Any:
        """Make the call again. What it returns depends on the host that is in use."""
        with speaking(self.language):
            return getattr(import_module(self.module), self.name)(*self.arguments, **self.keywords)


class _Packer(pickle.Pickler):
    has_own_bot = False

    def reducer_override(self, value: Any) -> Any:
        if not callable(value) or isinstance(value, type | BuiltIn) or _is_library_code(value):
            return NotImplemented
        self.has_own_bot = True
        return PackedBot, (bot_name(value), pickle_with_own_code(value))


def _is_library_code(value: Any) -> bool:
    """Say whether this is one of the functions with which our own values are unpickled."""
    return str(getattr(value, "__module__", "")).partition(".")[0] in (
        "azul_aurum",
        "copyreg",
        "builtins",
        "numpy",
    )


def pack(call: RecordedCall) -> tuple[bytes, bool]:
    """Pickle a call so that unpickling it runs none of the notebook's code. Also say if it has the notebook's bot."""
    packer = _Packer(file := io.BytesIO())
    packer.dump(call)
    return file.getvalue(), packer.has_own_bot
