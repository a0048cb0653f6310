"""Building immutable values on the hot path."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

Item = TypeVar("Item")
T = TypeVar("T", bound=tuple[object, ...])

build: Callable[[type[T], tuple[object, ...]], T] = tuple.__new__
"""`build(Board, fields)` is `Board(*fields)` without the Python-level call, which is half of its cost."""


class Word(StrEnum):
    """One of a few words. It equals, prints and shows as its string."""

    __repr__ = str.__repr__


def replaced(items: tuple[Item, ...], at: int, item: Item) -> tuple[Item, ...]:
    changed = list(items)
    changed[at] = item
    return tuple(changed)
