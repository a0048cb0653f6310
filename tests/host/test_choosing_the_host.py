import subprocess
import sys

from azul_aurum import widgets
from azul_aurum.app.session import Session
from azul_aurum.widgets.hosting import using_host
from azul_aurum.widgets.notebook_widget import Widget
from tests.hosts import BARE


def test_a_call_gives_an_ipywidget_unless_another_host_is_named():
    with using_host(BARE):
        assert isinstance(widgets.azul_lab(), Session)
    assert isinstance(widgets.azul_lab(), Widget)


def test_a_broken_anywidget_raises_its_own_error():
    code = "import sys; sys.modules['anywidget'] = None; from azul_aurum import widgets; widgets.azul_lab()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "ModuleNotFoundError: import of anywidget" in done.stderr
