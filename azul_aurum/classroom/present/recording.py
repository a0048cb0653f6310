"""Record the widgets that a notebook shows. This runs beside the notebook's cells, in their child process."""

import os
from base64 import b64encode
from collections import Counter
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from azul_aurum import classroom, load, set_language, widgets
from azul_aurum.app.base.controller import Controller
from azul_aurum.app.session import Session
from azul_aurum.classroom.present.calls import FOREIGN_WIDGET, WIDGET, RecordedCall, pack
from azul_aurum.core.language import get_language
from azul_aurum.widgets.hosting import Host, set_host

_occurrences = Counter[str]()


class RecordedWidget(ipywidgets.DOMWidget, ipywidgets.ValueWidget):  # type: ignore[misc]
    """What a public call returns here. The notebook's code can use it as it would the real widget."""

    call: RecordedCall
    value: Any = traitlets.TraitType(None)

    def __init__(self, controller: Controller[Any], identity: str) -> None:
        self.session = Session(controller)
        controller.screen()  # A widget that cannot be shown should fail here, in its cell.
        self.occurrence = _occurrences[identity]
        _occurrences[identity] += 1
        self.is_followed = self._is_shown = False
        super().__init__()
        if (first := self.session.value) is not None:
            self.value = first

    def __getattr__(self, name: str) -> Any:
        if name != "session" and name in self.session.controller.offers:
            return getattr(self.session, name)
        raise AttributeError(f"This widget has no attribute {name!r}")

    def observe(self, *arguments: Any, **keywords: Any) -> None:
        super().observe(*arguments, **keywords)
        if hasattr(self, "call"):
            self.is_followed = True
            self._update()

    def show(self) -> None:
        self._is_shown = True
        self._publish()

    @traitlets.validate("value")
    def _take(self, proposal: Any) -> object:
        if hasattr(self, "call") and proposal.value != self.session.value:
            self.session.value = proposal.value
            self.call = self.call._replace(value=proposal.value)
            self._update()
        return self.session.value

    def _update(self) -> None:
        if self._is_shown:
            self._publish(update=True)

    def _publish(self, *, update: bool = False) -> None:
        try:
            pickled, has_own_bot = pack(self.call)
        except Exception:  # A notebook's own objects can fail to pickle in any way.
            data: dict[str, object] = {FOREIGN_WIDGET: {}}
        else:
            call = b64encode(pickled).decode()
            data = {WIDGET: {"call": call, "has_own_bot": has_own_bot, "is_followed": self.is_followed}}
        publish_display_data(data, transient={"display_id": self.model_id}, update=update)  # type: ignore[no-untyped-call,unused-ignore]


def _show(widget: Any) -> None:
    """Show ours, even from inside boxes. Any other widget is only noted."""
    if isinstance(widget, RecordedWidget):
        widget.show()
    elif isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            _show(child)
    else:
        publish_display_data({FOREIGN_WIDGET: {}})  # type: ignore[no-untyped-call,unused-ignore]


def _recorded(module: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: object, **keywords: object) -> RecordedWidget:
        widget: RecordedWidget = function(*arguments, **keywords)
        if function.__name__ == "replay":
            # The server works in another folder, and reads no file for a visitor.
            arguments, keywords = (_loaded(*arguments, *keywords.values()),), {}
        widget.call = RecordedCall(
            module, function.__name__, arguments, keywords, get_language(), widget.occurrence
        )
        return widget

    return call


def _loaded(game: Any) -> object:
    return load(game) if isinstance(game, str | os.PathLike) and os.path.isfile(game) else game  # noqa: PTH113


@cache
def _take_over() -> None:
    set_host(Host(RecordedWidget))
    for module, names in ((widgets, widgets.__all__), (classroom, ["worksheet_maker"])):
        for name in names:
            setattr(module, name, _recorded(module.__name__, getattr(module, name)))
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    shell.display_formatter.ipython_display_formatter.for_type(ipywidgets.Widget, _show)


def begin_lesson(language: str) -> None:
    """Get ready for a notebook's first cell."""
    _take_over()
    _occurrences.clear()
    set_language(language)
