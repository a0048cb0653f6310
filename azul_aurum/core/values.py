"""Building immutable values on the hot path."""

from collections.abc import Callable
from typing import Any, TypeVar

Item = TypeVar("Item")
T = TypeVar("T", bound=tuple[Any, ...])

build: Callable[[type[T], tuple[Any, ...]], T] = tuple.__new__
"""`build(Board, fields)` is `Board(*fields)` without the Python-level call, which is half of its cost."""


def replaced(items: tuple[Item, ...], at: int, item: Item) -> tuple[Item, ...]:
    changed = list(items)
    changed[at] = item
    return tuple(changed)
