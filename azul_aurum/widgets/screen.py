"""What a controller wants shown. Controllers are plain Python, so they are tested without a browser."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, Protocol

from azul_aurum.draw import Picture

Tone = Literal["plain", "good", "bad"]


class Action(NamedTuple):
    """A button under the picture. Pressing it calls the controller's `press(name)`."""

    name: str
    label: str
    enabled: bool = True
    primary: bool = False


class Sheet(NamedTuple):
    """A small table of text. The first cell of each row is its title."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    strong: tuple[int, ...] = ()
    """Rows to stress, such as totals."""


class Screen(NamedTuple):
    """All text here is plain: it is escaped when it is shown."""

    picture: Picture | None = None
    heading: str = ""
    message: str = ""
    tone: Tone = "plain"
    actions: tuple[Action, ...] = ()
    clickable: frozenset[str] = frozenset()
    """Spots that answer a click. Include illegal ones, so that they can say why not."""
    lit: frozenset[str] = frozenset()
    """Clickable spots that glow as legal targets."""
    chosen: frozenset[str] = frozenset()
    spoken: Mapping[str, str] = MappingProxyType({})
    """More to say about some spots, after their own names, to a screen reader or on hovering."""
    sheet: Sheet | None = None


class Controller(Protocol):
    """Refuse a click or press by raising IllegalMove or InvalidInput before changing anything."""

    def screen(self) -> Screen: ...
    def click(self, spot: str) -> None: ...
    def press(self, action: str) -> None: ...
