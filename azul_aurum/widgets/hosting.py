"""From a call to its widget: which host shows it."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from azul_aurum.app.controller import Controller
from azul_aurum.app.session import Session
from azul_aurum.widgets.identity import identity, variant

if TYPE_CHECKING:
    from azul_aurum.widgets.host import Widget

SessionMaker = Callable[[Controller[Any], str], Session]
"""From a controller and its call's identity."""

ROLE, TEACHER, PUPIL = "AZUL_AURUM_ROLE", "teacher", "pupil"
"""The variable by which a shared class tells a kernel whose it is, and its values."""

_browser: SessionMaker | None = None


def host_in_browser(make: SessionMaker | None) -> None:
    """From now on a call gives what `make` makes of it. For a site's worker, and for its build."""
    global _browser
    _browser = make


def in_browser() -> bool:
    """Whether widgets are being made for a site, where Python runs in the visitor's own browser."""
    return _browser is not None


def hosted(controller: Controller[Any], call: str, **arguments: object) -> "Widget":
    """`arguments` leave out the wording, so that a lesson's two languages share their work."""
    controller.variant = variant(arguments)
    if _browser:
        return cast("Widget", _browser(controller, identity(call, arguments)))
    try:
        from azul_aurum.widgets.host import ValueWidget, Widget
    except ImportError:
        return cast("Widget", Session(controller))
    widget = ValueWidget if controller.has_value else Widget
    if "ipykernel" not in sys.modules:
        return widget(Session(controller))
    from azul_aurum.widgets.notebook import stored_session

    return widget(stored_session(controller, identity(call, arguments)))
