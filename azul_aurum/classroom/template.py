"""The process that forking.py copies. For each line of options that it reads, it starts a kernel and writes its id."""

import json
import os
import signal
import sys
from importlib import import_module

from ipykernel.kernelapp import IPKernelApp

from azul_aurum.classroom.warm_up import preload

# What a kernel would otherwise import for itself, as it starts.
_LATER = ("ipykernel.debugger", "IPython.core.completerlib", "IPython.extensions.storemagic", "psutil")


def main() -> None:
    requests, answers = (open(os.dup(number), mode) for number, mode in ((0, "r"), (1, "w")))  # noqa: PTH123, SIM115
    # Nothing that a library or a lesson reads or prints may touch those two.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # A kernel sets this, but matplotlib reads it on being imported.
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    for name in _LATER:
        import_module(name)
    preload()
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
