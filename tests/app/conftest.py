import sys

import pytest


@pytest.fixture(autouse=True)
def no_host(monkeypatch):
    """The calls in `widgets` then return their sessions, and nothing is painted."""
    monkeypatch.setitem(sys.modules, "azul_aurum.widgets.host", None)
