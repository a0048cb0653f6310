"""Taking a picture or a line of text away, through the browser."""

from functools import partial
from typing import Any

import anywidget
import ipywidgets
import traitlets

from azul_aurum.core.language import _
from azul_aurum.draw.layout import FORMATS
from azul_aurum.widgets import markup
from azul_aurum.widgets.base import Widget
from azul_aurum.widgets.controls import flow
from azul_aurum.widgets.stage import STATIC

JSON = "application/json"


class Copy(anywidget.AnyWidget):
    """A button that puts `text` on the clipboard."""

    _esm = (STATIC / "copy.js").read_text(encoding="utf-8")

    label = traitlets.Unicode().tag(sync=True)
    done = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)


def picture_buttons(widget: Widget, stem: str) -> Any:
    """Download whatever the widget shows."""

    def download(kind: str) -> None:
        if picture := widget.screen.picture:
            widget.stage.download(f"{stem}.{kind}", picture.to_bytes(kind), FORMATS[kind])

    buttons = [widget.button(kind.upper(), partial(download, kind)) for kind in FORMATS]
    return flow(ipywidgets.HTML(markup.block(_("Save picture:"))), *buttons)
