"""The pool of worker processes that matches, the server and the lesson runner all use."""

import multiprocessing
import os
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial
from multiprocessing.connection import Connection
from threading import Thread

from pebble import ProcessPool

# A parent that is killed cannot stop a child that is busy. So each child waits on this pipe, in which nothing is
# ever sent: it closes when the parent ends.
_CHILDREN_END, _PARENT_END = multiprocessing.Pipe(duplex=False)


def make_pool(
    size: int, set_up: Callable[..., None], *arguments: object, in_users_program: bool = False
) -> ProcessPool:
    """Make a pool of `size` processes, which start at its first task. Each begins by calling `set_up`.

    Nothing is forked, since that is unsafe beside threads. Python's own "spawn" runs the main script again in each
    child, which breaks a script with no `__main__` guard. So `in_users_program` has loky start the processes
    instead. The server stays with "spawn", which can hand a child shared memory.
    """
    if in_users_program:
        from loky.backend import get_context

        context = copy(get_context("loky"))
        # So that a learner's own random.py, beside their notebook, is not taken for Python's.
        context.Process = partial(context.Process, env={"PYTHONSAFEPATH": "1"})
    else:
        context = multiprocessing.get_context("spawn")
    return ProcessPool(
        size, initializer=_begin, initargs=(_CHILDREN_END, set_up, *arguments), context=context
    )


def close_pool(pool: ProcessPool) -> None:
    """End a pool's processes, whatever they are doing, and wait until they have gone."""
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def _begin(from_parent: Connection, set_up: Callable[..., None], *arguments: object) -> None:
    Thread(target=_end_with_parent, args=(from_parent,), daemon=True).start()
    set_up(*arguments)


def _end_with_parent(from_parent: Connection) -> None:
    with suppress(EOFError, OSError):
        from_parent.recv_bytes()
    os._exit(0)
