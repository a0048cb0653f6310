"""What using a control does.

Each control carries its action, a function that returns one of these:
- the controller's next state;
- `Open` or `Close`, to open a view on top of this one or to close this one;
- a `File` to download, or None to do nothing.

An action refuses by raising IllegalMove or InvalidInput. Actions stay in Python. They are not sent to a page, and two
controls that differ only in their actions are equal.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

Action = Callable[[], Any]
"""Returns the next state."""
Wrap = Callable[[Any], Any]
"""Turns the next state of an inner part into the next state of whatever holds that part."""


class File(NamedTuple):
    name: str
    content: bytes
    mime: str = "application/json"
    about: str = ""
    """What the user should know about it."""


@dataclass(frozen=True)
class Open:
    """An action's result that opens a view on top of the present one. `views.py` keeps the stack."""

    view: Any
    """A `Controller`."""
    then: Wrap = lambda result: result
    """Turns what the view hands back with `Close` into the opener's next state."""
    stored_as: str = ""
    """The view's key in the widget's snapshot, if it should still be open after a reload. See `ReopensView`."""
    is_recorded: bool = False
    """Whether the view's `outcome` goes to the learner, as the widget's own does."""


@dataclass(frozen=True)
class Close:
    """An action's result that closes its own view. A `result` counts as the result of the action that opened it."""

    result: Any = None


def wrapped(result: Any, wrap: Wrap) -> Any:
    """Return an inner part's result as that of whatever holds the part. Only a state goes through `wrap`."""
    if isinstance(result, Open):
        return replace(result, then=lambda handed_back: wrapped(result.then(handed_back), wrap))
    return result if isinstance(result, Close | File) else wrap(result)
