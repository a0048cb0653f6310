"""Lower the priority of the server's child processes."""

import os
import sys

import psutil


def give_way_to_server(*, to_all: bool = False) -> None:
    """Lower this process's priority, so that the server answers clicks first. `to_all` makes it the lowest."""
    if sys.platform == "win32":
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS if to_all else psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(19 if to_all else 8)
