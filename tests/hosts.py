"""A host for tests that look at screens, and need no ipywidgets."""

from azul_aurum.app.session import Session
from azul_aurum.widgets.hosting import Host

BARE = Host(lambda controller, call: Session(controller))
"""The calls in `widgets` return their sessions, and nothing is painted or stored."""
