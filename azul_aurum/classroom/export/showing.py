"""Widgets as plain HTML. This runs in the kernel that runs the lessons, in place of their live display."""

import base64
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from IPython.core.getipython import get_ipython

from azul_aurum.core.language import _, speaking
from azul_aurum.draw.layout import Picture
from azul_aurum.draw.sketch import Sketch
from azul_aurum.widgets.host import Widget

_NARROW = 480


@lru_cache(maxsize=256)
def _source(sketch: Sketch) -> str:
    return f"data:image/png;base64,{base64.b64encode(sketch.small_png()).decode()}"


def _rows(picture: Picture) -> list[list[tuple[Sketch, bool]]]:
    """Panels wrap on a phone, and repeat from step to step. An arrow between two needs them on one sheet."""
    if picture.split_arrows():
        return [[(picture.sheet(_NARROW), False)]]
    return [[(panel.sketch, panel.active) for panel in row] for row in picture.rows]


@lru_cache(maxsize=1)
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("template")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(source=_source, rows=_rows)
    return environment.get_template("widget.html")


def as_html(widget: Widget) -> str:
    controller = widget.session.controller
    with speaking(controller.language):
        words = {"back": _("Back"), "next": _("Next"), "answer": _("Show the answer")}
        return _template().render(folds=controller.unfolded(), **words)


def take_over() -> None:
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    shell.display_formatter.ipython_display_formatter.for_type(
        Widget, lambda widget: shell.display_pub.publish({"text/html": as_html(widget)})
    )
