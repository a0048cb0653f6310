"""Helpers for building immutable values quickly, for code that runs on every move."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

Item = TypeVar("Item")
T = TypeVar("T", bound=tuple[object, ...])

build: Callable[[type[T], tuple[object, ...]], T] = tuple.__new__
"""`build(Board, fields)` is `Board(*fields)` without the Python-level call, which is half of its cost."""


class Word(StrEnum):
    """A base for an enumeration of words. Each member equals its string, and prints as that string does."""

    __repr__ = str.__repr__


def replaced(items: tuple[Item, ...], at: int, item: Item) -> tuple[Item, ...]:
    """Return a copy of the tuple with one item replaced."""
    changed = list(items)
    changed[at] = item
    return tuple(changed)
