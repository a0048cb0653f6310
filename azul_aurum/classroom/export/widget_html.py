"""Show widgets as plain HTML in the offline copy. This runs in the process that runs the lessons' cells."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from IPython.core.getipython import get_ipython

from azul_aurum.app.base.controls import Control, Link, Remark
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.base.static_copy import static_sections
from azul_aurum.app.session import Session
from azul_aurum.classroom.export.folder import store_picture
from azul_aurum.classroom.page import render
from azul_aurum.core.language import _, speaking
from azul_aurum.draw import svg
from azul_aurum.draw.layout import GAP, Picture
from azul_aurum.draw.sketch import WIDEST, Sketch
from azul_aurum.frontend.links import link_contents
from azul_aurum.widgets.notebook_widget import Widget

T = TypeVar("T")


@lru_cache(maxsize=256)
def _store_svg(folder: Path, sketch: Sketch) -> str:
    return store_picture(folder, svg.to_file(sketch), "svg")


def _rows(picture: Picture) -> list[list[tuple[Sketch, bool]]]:
    """Return a picture's rows of sketches, each with whether it is active.

    Separate panels can wrap on a phone, and are stored once for many steps. They are joined only if an arrow runs
    between two.
    """
    if picture.split_arrows():
        return [[(picture.sheet(WIDEST + 2 * GAP), False)]]
    return [[(panel.sketch, panel.active) for panel in row] for row in picture.rows]


def _choices(screen: Screen) -> list[Control]:
    return [control for control in screen.rows.answers if not isinstance(control, Link)]


class Stills(NamedTuple):
    """Turns the widgets of one page into HTML that needs no Python."""

    folder: Path
    """The folder of the whole copy."""
    root: str
    """The relative path from this page to that folder."""
    addresses: Mapping[str, str]

    def links(self, screen: Screen) -> list[tuple[list[str], list[tuple[Link, str]]]]:
        """Return each row's remarks and links, without links to lessons that the copy lacks."""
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
            sections = static_sections(session.controller)
            if sections and sections[0].screens[0].layout == "front":
                return self._front_page(sections[0].screens[0])
            return render(
                "still.html",
                folds=sections,
                source=self._address_of,
                rows=_rows,
                choices=_choices,
                links=self.links,
                back=_("Previous"),
                next=_("Next"),
                answer=_("Show the answer"),
            )

    def _address_of(self, sketch: Sketch) -> str:
        return self.root + _store_svg(self.folder, sketch)

    def _front_page(self, screen: Screen) -> str:
        def image(sketch: Sketch) -> str:
            return f'<img loading="lazy" src="{self._address_of(sketch)}" alt="">'

        def parts(control: Control) -> tuple[Control, str, str]:
            if not isinstance(control, Link):
                return control, "", ""
            address = self.addresses.get(control.lesson)
            return control, f"{address}#{control.step}" if address else "", link_contents(control, image)

        rows = [(name.split()[0], map(parts, row)) for name, row in screen.rows.by_name().items() if row]
        return render("still-front.html", rows=rows)


def show_as(kind: type[T], html: Callable[[T], str]) -> None:
    """Make IPython display every value of this class as the HTML that a function returns."""
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    shell.display_formatter.ipython_display_formatter.for_type(
        kind, lambda shown: shell.display_pub.publish({"text/html": html(shown)})
    )


def install_widget_display(folder: str, root: str, addresses: Mapping[str, str], _lesson: str) -> None:
    """Show every widget as still HTML from now on. The first arguments are those of `Stills`."""
    stills = Stills(Path(folder), root, addresses)
    show_as(Widget, lambda widget: stills.html(widget.session))
