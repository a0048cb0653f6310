"""Widgets as plain HTML. This runs in the kernel that runs the lessons, in place of their live display."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from IPython.core.getipython import get_ipython

from azul_aurum.app.base.screen import Control, Link, Remark, Screen
from azul_aurum.app.base.static_copy import static_sections
from azul_aurum.app.session import Session
from azul_aurum.classroom.export.folder import store_picture
from azul_aurum.classroom.page import render
from azul_aurum.core.language import _, speaking
from azul_aurum.draw import svg
from azul_aurum.draw.layout import GAP, Picture
from azul_aurum.draw.sketch import WIDEST, Sketch
from azul_aurum.widgets.notebook_widget import Widget

T = TypeVar("T")


@lru_cache(maxsize=256)
def _stored(folder: Path, sketch: Sketch) -> str:
    return store_picture(folder, svg.to_file(sketch), "svg")


def _rows(picture: Picture) -> list[list[tuple[Sketch, bool]]]:
    """Panels wrap on a phone, and repeat from step to step. An arrow between two needs them on one sheet."""
    if picture.split_arrows():
        return [[(picture.sheet(WIDEST + 2 * GAP), False)]]
    return [[(panel.sketch, panel.active) for panel in row] for row in picture.rows]


def _choices(screen: Screen) -> list[Control]:
    return [control for control in screen.rows.answers if not isinstance(control, Link)]


class Stills(NamedTuple):
    """For one page."""

    folder: Path
    """Of the whole copy."""
    root: str
    """The way there from this page."""
    addresses: Mapping[str, str]

    def links(self, screen: Screen) -> list[tuple[list[str], list[tuple[Link, str]]]]:
        """Each row's remarks and links, without those to lessons that the copy lacks."""
        rows = []
        for row in screen.rows.by_name().values():
            links = [link for link in row if isinstance(link, Link) and link.lesson in self.addresses]
            if links:
                remarks = [remark.label for remark in row if isinstance(remark, Remark)]
                rows.append(
                    (remarks, [(link, f"{self.addresses[link.lesson]}#{link.step}") for link in links])
                )
        return rows

    def html(self, session: Session) -> str:
        with speaking(session.controller.language):
            return render(
                "still.html",
                folds=static_sections(session.controller),
                source=lambda sketch: self.root + _stored(self.folder, sketch),
                rows=_rows,
                choices=_choices,
                links=self.links,
                back=_("Previous"),
                next=_("Next"),
                answer=_("Show the answer"),
            )


def show_as(kind: type[T], html: Callable[[T], str]) -> None:
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    shell.display_formatter.ipython_display_formatter.for_type(
        kind, lambda shown: shell.display_pub.publish({"text/html": html(shown)})
    )


def install_widget_display(folder: str, root: str, addresses: Mapping[str, str]) -> None:
    stills = Stills(Path(folder), root, addresses)
    show_as(Widget, lambda widget: stills.html(widget.session))
