"""Start child processes in the same way on every system."""

import multiprocessing
import os
import sys
from collections.abc import Callable
from threading import Thread

import psutil
from pebble import ProcessPool


def make_pool(size: int, set_up: Callable[..., None], *arguments: object) -> ProcessPool:
    """Make a pool of `size` processes, which start at its first task. Each begins by calling `set_up`."""
    # Forking is unsafe beside threads, and macOS and Windows do not do it anyway.
    context = multiprocessing.get_context("spawn")
    return ProcessPool(size, initializer=_begin, initargs=(set_up, *arguments), context=context)


def close_pool(pool: ProcessPool) -> None:
    """End a pool's processes, whatever they are doing, and wait until they have gone."""
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def give_way_to_server(*, to_all: bool = False) -> None:
    """Lower this process's priority, so that a click comes first. With `to_all`, so does any other work."""
    if sys.platform == "win32":
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS if to_all else psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(15 if to_all else 3)


def _begin(set_up: Callable[..., None], *arguments: object) -> None:
    Thread(target=_end_with_parent, daemon=True).start()
    set_up(*arguments)


def _end_with_parent() -> None:
    """A parent that is killed cannot stop a child that is busy, so the child watches for that itself."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
