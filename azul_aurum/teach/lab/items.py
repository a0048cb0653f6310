"""A score as a list of items, and two such lists side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from azul_aurum.core.language import signed


class Item(NamedTuple):
    """One row of an itemised score, such as the floor."""

    key: str
    """A name that is the same in every scenario and language, so that items can be matched."""
    label: str
    points: int
    why: str = ""
    is_total: bool = False
    working: str = ""
    """A short form of `why`, in a few words."""

    @property
    def figure(self) -> str:
        return str(self.points) if self.is_total else signed(self.points)


class Difference(NamedTuple):
    """One item, as it was in the pinned scenario and as it is now."""

    pinned: Item
    now: Item

    @property
    def change(self) -> int:
        return self.now.points - self.pinned.points


def compare(pinned: Sequence[Item], now: Sequence[Item]) -> list[Difference]:
    """Pair up two lists of the same items, and leave out those that are blank in both."""
    return [
        Difference(old, new)
        for old, new in zip(pinned, now, strict=True)
        if not (is_blank(old) and is_blank(new))
    ]


def is_blank(item: Item) -> bool:
    return not (item.points or item.why or item.is_total)
