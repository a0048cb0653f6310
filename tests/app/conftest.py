import pytest

from azul_aurum.teach.coach import aurum as aurum_reasons
from azul_aurum.teach.coach import aurum_causes
from azul_aurum.teach.coach import azul as azul_reasons
from azul_aurum.widgets import hosting
from tests.hosts import BARE


@pytest.fixture(autouse=True)
def bare_host(monkeypatch):
    """The calls in `widgets` then return their sessions, and nothing is painted."""
    monkeypatch.setattr(hosting, "NOTEBOOK", BARE)
    monkeypatch.setattr(hosting, "_default_host", BARE)


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    for reasons in (azul_reasons, aurum_reasons):
        monkeypatch.setattr(reasons.COACH, "efforts", (100,))
    monkeypatch.setattr(aurum_causes, "DEALS", 3)
