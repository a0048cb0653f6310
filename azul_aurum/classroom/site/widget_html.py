"""Show widgets as the HTML that a site's pages hold. This runs in the process that runs the lessons' cells."""

from collections.abc import Mapping
from pathlib import Path

from azul_aurum.app.session import Session
from azul_aurum.app.teaching.worksheet_form import WorksheetController
from azul_aurum.classroom.export.folder import write
from azul_aurum.classroom.export.widget_html import Stills, show_as
from azul_aurum.classroom.page import render
from azul_aurum.classroom.paper.table_aid import table_aid
from azul_aurum.classroom.paper.worksheet import make
from azul_aurum.core.language import _, get_language
from azul_aurum.records.games import GAMES
from azul_aurum.teach.worksheets import LENGTH, WorksheetPlan
from azul_aurum.web import first_screens


def downloads(folder: Path, root: str) -> str:
    """Write ready-made PDFs into the site, and return HTML that links to them.

    They stand in for the worksheet form, which needs matplotlib.
    """
    games = {}
    for game, kind in GAMES.items():
        sheet, aid = (f"paper/{get_language()}/{game}-{what}.pdf" for what in ("worksheet", "aid"))
        if not (folder / sheet).exists():
            plan = WorksheetPlan(game, (), LENGTH, 1, "a4", seed=1)
            write(folder, {sheet: make(plan).content, aid: table_aid(game, plan.paper)})
        games[_(kind.title)] = {
            root + sheet: _("Download the worksheet"),
            root + aid: _("Download the table aid"),
        }
    about = _(
        "This site has ready-made A4 files in place of the form, and any visitor can see their answer keys. "
        "For other questions, open this guide with azul-aurum on your own computer."
    )
    return render("downloads.html", about=about, games=games)


def install_widget_display(folder: str, root: str, addresses: Mapping[str, str], lesson: str) -> None:
    """Show every widget from now on as its first screen, with its still HTML to fall back on."""
    stills = Stills(Path(folder), root, addresses)

    def html(session: Session) -> str:
        if isinstance(session.controller, WorksheetController):
            return downloads(stills.folder, root)
        return first_screens.place(session, stills.html(session))

    first_screens.install_widget_display(lesson)
    show_as(Session, html)
