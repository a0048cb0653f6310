"""Pickle a user's bot, with its code, for another process."""

import os
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from threading import Lock

# cloudpickle has one list of the modules to copy, for all threads.
_PACKING = Lock()


def pickle_with_own_code(value: object) -> bytes:
    """Pickle a value for another process. The user's own modules go with it as they are now, not as their files are."""
    import cloudpickle

    with _PACKING, ExitStack() as stack:
        for name in set(_own_modules()) - cloudpickle.list_registry_pickle_by_value():
            cloudpickle.register_pickle_by_value(sys.modules[name])
            stack.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])
        return bytes(cloudpickle.dumps(value))


def _own_modules() -> Iterator[str]:
    """The names of those loaded from source that is neither installed nor this package's."""
    homes = sysconfig.get_path("stdlib") + os.sep, str(Path(__file__).parent.parent) + os.sep
    for name, module in sys.modules.copy().items():
        file = str(getattr(module, "__file__", ""))
        installed = file.startswith(homes) or f"-packages{os.sep}" in file
        if file.endswith(".py") and not installed and name == module.__name__:
            yield name
