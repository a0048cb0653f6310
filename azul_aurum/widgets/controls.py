"""Small controls that the widgets share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import anywidget
import ipywidgets
import traitlets

from azul_aurum.records.files import MAX_BYTES
from azul_aurum.widgets.screen import Action
from azul_aurum.widgets.stage import STATIC


def flow(*children: Any) -> Any:
    """A row that wraps on a narrow screen."""
    return ipywidgets.Box(children).add_class("aa-flow")


def column(*children: Any) -> Any:
    return ipywidgets.VBox(children).add_class("aa-column")


def split(left: Any, right: Any) -> Any:
    """Side by side where there is room, else one above the other."""
    return ipywidgets.Box([left, right]).add_class("aa-split")


def card(*children: Any) -> Any:
    return ipywidgets.VBox(children).add_class("aa-card")


def set_visible(widget: Any, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def close_all(widget: Any) -> None:
    """ipywidgets closes neither a box's children nor a widget's layout and style."""
    owned = [getattr(widget, "layout", None), getattr(widget, "style", None)]
    for part in (*getattr(widget, "children", ()), *filter(None, owned)):
        close_all(part)
    ipywidgets.Widget.close(widget)


class ActionBar(ipywidgets.Box):  # type: ignore[misc]
    """Buttons that are relabelled, never remade: that keeps focus and leaks nothing."""

    children: tuple[Any, ...]

    def __init__(self, on_press: Callable[[str], None]) -> None:
        super().__init__()
        self.add_class("aa-flow").add_class("aa-actions")
        self._on_press = on_press
        self._actions: Sequence[Action] = ()

    def show(self, actions: Iterable[Action]) -> None:
        self._actions = tuple(actions)
        while len(self.children) < len(self._actions):
            button = ipywidgets.Button()
            button.on_click(self._pressed)
            self.children = (*self.children, button)
        for place, button in enumerate(self.children):
            set_visible(button, place < len(self._actions))
        for button, action in zip(self.children, self._actions, strict=False):
            with button.hold_sync():
                button.description, button.disabled = action.label, not action.enabled
                button.button_style = "primary" if action.primary else ""

    def _pressed(self, button: Any) -> None:
        place = self.children.index(button)
        if place < len(self._actions) and self._actions[place].enabled:
            self._on_press(self._actions[place].name)


class Upload(anywidget.AnyWidget):
    """Unlike ipywidgets' FileUpload, it needs no icon font and does not send the whole of a huge file."""

    _esm = (STATIC / "upload.js").read_text(encoding="utf-8")

    label = traitlets.Unicode().tag(sync=True)
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)

    def __init__(self, label: str, on_file: Callable[[bytes], None]) -> None:
        super().__init__(label=label)
        self.on_msg(lambda _widget, _content, buffers: on_file(bytes(buffers[0]) if buffers else b""))
