"""The process that forking.py copies. For each line of options that it reads, it starts a kernel and writes its id."""

import gc
import json
import os
import signal
import sys
from importlib import import_module
from typing import Any

from ipykernel.kernelapp import IPKernelApp

from azul_aurum.app.controller import Controller
from azul_aurum.app.session import Session
from azul_aurum.classroom.notebooks import course_dir
from azul_aurum.classroom.warm_up import preload
from azul_aurum.widgets.hosting import host_in_browser

# What a kernel would otherwise import for itself, as it starts.
_LATER = (
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "tornado.platform.asyncio",
)


def _rehearse() -> None:
    """Fills the caches of pictures and of diagnosis once for a whole class, from the lessons that most begin with."""

    def painted(controller: Controller[Any], _call: str) -> Session:
        session = Session(controller)
        for panel in picture.panels if (picture := session.screen().picture) else ():
            panel.sketch.jpeg()
        return session

    host_in_browser(painted)
    for file in course_dir().glob("en/*/00_*.ipynb"):
        cells, names = json.loads(file.read_bytes())["cells"], dict[str, object]()
        for cell in (cell for cell in cells if cell["cell_type"] == "code"):
            exec("".join(cell["source"]), names)
    host_in_browser(None)
    gc.freeze()


def main() -> None:
    requests, answers = (open(os.dup(number), mode) for number, mode in ((0, "r"), (1, "w")))  # noqa: PTH123, SIM115
    # Nothing that a library or a lesson reads or prints may touch those two.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for name in _LATER:
        import_module(name)
    preload()
    if "--rehearse" in sys.argv:
        _rehearse()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So a kernel that has ended needs no waiting for.
    parent = os.getpid()
    for line in requests:
        if os.fork() == 0:
            os.setsid()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            with requests, answers:
                print(os.getpid(), file=answers)
            # Python's own generator is seeded afresh by a fork, but NumPy's is not.
            if chance := sys.modules.get("numpy.random"):
                chance.seed()
            IPKernelApp.launch_instance([*json.loads(line), f"--IPKernelApp.parent_handle={parent}"])
            return


if __name__ == "__main__":
    main()
