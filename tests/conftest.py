import logging
import os
import sys
import tempfile
from functools import partial

import nbval.kernel
import nbval.plugin
import pytest
from hypothesis import settings

from azul_aurum import set_language
from azul_aurum.app.course import contents
from tests import tools

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class KeptKernel:
    """One kernel for all of nbval's notebooks, since starting and importing cost more than most lessons do."""

    kernel = None

    def __call__(self, name, cwd, **options):
        if not (self.kernel and self.kernel.is_alive()):
            self.kernel = nbval.kernel.RunningKernel(name, cwd, **options)
            self.kernel.stop = lambda: self.run("import ipywidgets; ipywidgets.Widget.close_all()")
        self.run(f"import os; os.chdir({cwd!r})\n%reset -f")
        return self.kernel

    def run(self, code):
        self.kernel.await_idle(self.kernel.execute_cell_input(code), timeout=60)

    def stop(self):
        if self.kernel and self.kernel.is_alive():
            nbval.kernel.RunningKernel.stop(self.kernel)


def pytest_configure(config):
    config.pluginmanager.register(tools)
    # Windows cannot delete a database that is still open.
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    # Even when they are run from a notebook, the tests neither read nor write the user's work.
    os.environ["AZUL_AURUM_DATA"] = f"{folder.name}/data"
    os.environ.pop("JPY_SESSION_NAME", None)
    nbval.plugin.RunningKernel = kept = KeptKernel()
    config.add_cleanup(kept.stop)
    # Two workers' kernels can pick the same free port, and one then dies. So nbval's use socket files.
    if sys.platform != "win32":
        nbval.kernel.KernelManager = partial(
            nbval.kernel.KernelManager, transport="ipc", ip=f"{folder.name}/kernel"
        )


def pytest_collection_modifyitems(items):
    """A picture's HTML holds its PNG, whose bytes vary with the libraries. Its digest is compared instead."""
    for notebook in {item.parent for item in items if isinstance(item.parent, nbval.plugin.IPyNbFile)}:
        notebook.skip_compare += ("text/html",)


class Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.errors = []

    def emit(self, record):
        self.errors.append(record.exc_info[1] if record.exc_info else RuntimeError(record.getMessage()))


@pytest.fixture(autouse=True)
def faults():
    """A widget shows a handler's exception instead of raising it, so raise it here."""
    handler, log = Faults(), logging.getLogger("azul_aurum")
    log.addHandler(handler)
    yield handler.errors
    log.removeHandler(handler)
    if handler.errors:
        raise handler.errors[0]


@pytest.fixture(autouse=True)
def packaged_lessons():
    """A test that shows other lessons must not leave them on show for the next."""
    contents.show_lessons(contents.packaged)


@pytest.fixture(autouse=True)
def english():
    set_language("en")
    yield
    set_language("en")
