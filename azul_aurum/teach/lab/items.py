"""A score as a list of items."""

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


def is_blank(item: Item) -> bool:
    """Return whether an item has nothing to show, as for a line that is not full."""
    return not (item.points or item.why or item.is_total)
