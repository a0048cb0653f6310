"""Ready-made PDFs in place of the worksheet form, which needs matplotlib."""

from pathlib import Path

from azul_aurum.classroom.export.folder import write
from azul_aurum.classroom.page import render
from azul_aurum.classroom.paper.aid import table_aid
from azul_aurum.classroom.paper.worksheet import make
from azul_aurum.core.language import _, get_language
from azul_aurum.records.games import GAMES
from azul_aurum.teach.worksheets import LENGTH, WorksheetPlan


def downloads(folder: Path, root: str) -> str:
    """Writes them in the site's folder, and returns the HTML that offers them."""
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
        "These are ready-made, for A4 paper, and anyone who opens this page can see their answer keys. "
        "For other questions, open this guide with azul-aurum on your own computer."
    )
    return render("downloads.html", about=about, games=games)
