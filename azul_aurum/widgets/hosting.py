"""Choose the host that shows a widget.

The host is the notebook's ipywidgets, unless a site or the server has named its own with `set_host` or `using_host`.
Nothing is guessed from what is installed, so a broken anywidget raises its own error.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from azul_aurum.app.base.abilities import HasValue
from azul_aurum.app.base.controller import Controller
from azul_aurum.widgets.identity import identity, variant

if TYPE_CHECKING:
    from azul_aurum.widgets.notebook_widget import Widget

Maker = Callable[[Controller[Any], str], object]
"""A function that makes what a public call returns, from its controller and its identity."""


class Host(NamedTuple):
    """Something that shows widgets."""

    make: Maker
    runs_typed_code: bool = False
    """Whether Python runs in the visitor's own browser, so that they may write a bot."""
    for_pupil: bool = False
    """Whether the widget is for a pupil of a shared class."""
    has_lobby: bool = False
    """Whether it has shared tables."""
    visitor: str = ""
    """The server's id for the person whom the widget is for."""


def _make_ipywidget(controller: Controller[Any], call: str) -> object:
    # Imported here, since the other hosts run without ipywidgets and IPython.
    from azul_aurum.widgets.notebook_session import stored_session
    from azul_aurum.widgets.notebook_widget import ValueWidget, Widget

    widget = ValueWidget if isinstance(controller, HasValue) else Widget
    return widget(stored_session(controller, call))


NOTEBOOK = Host(_make_ipywidget)
_default_host = NOTEBOOK
_temporary_host: ContextVar[Host | None] = ContextVar("host", default=None)


def current_host() -> Host:
    """Return the host that shows widgets just now."""
    return _temporary_host.get() or _default_host


def set_host(host: Host) -> None:
    """Have this host show all widgets from now on."""
    global _default_host
    _default_host = host


@contextmanager
def using_host(host: Host) -> Iterator[None]:
    """Have this host show the widgets that are made within a block. The server has one for each visitor."""
    token = _temporary_host.set(host)
    try:
        yield
    finally:
        _temporary_host.reset(token)


def host_in_browser(make: Maker | None) -> None:
    """Make widgets for a site from now on, in its worker or in its build. None goes back to the notebook's."""
    set_host(Host(make, runs_typed_code=True) if make else NOTEBOOK)


def hosted(controller: Controller[Any], call: str, **arguments: object) -> "Widget":
    """Hand a controller to the host, and return its widget.

    `call` and `arguments` identify the widget's stored work. Leave any wording out of them, so that both languages
    share it.
    """
    controller.variant = variant(arguments)
    return cast("Widget", current_host().make(controller, identity(call, arguments)))
