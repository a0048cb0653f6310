"""The worksheet form's public call, and the printing behind it."""

from typing import TYPE_CHECKING

from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controller import Progress
from azul_aurum.app.teaching.worksheet_form import WorksheetController
from azul_aurum.core.errors import refusing_at
from azul_aurum.core.language import _, sentences
from azul_aurum.draw.layout import FORMATS
from azul_aurum.records.games import kind_of
from azul_aurum.teach.worksheets import WorksheetPlan
from azul_aurum.widgets.hosting import hosted

if TYPE_CHECKING:
    from azul_aurum.widgets.notebook_widget import Widget


def _make_file(what: str, plan: WorksheetPlan, progress: Progress) -> File:
    """Make the file that the form asks for: a table aid if `what` is "aid", and otherwise a worksheet."""
    # Imported here, so that the form can be shown where there is no matplotlib.
    from azul_aurum.classroom.paper.table_aid import table_aid
    from azul_aurum.classroom.paper.worksheet import make

    if what == "aid":
        name, content, guide = f"{plan.game}-aid.pdf", table_aid(plan.game, plan.paper), list[str]()
    else:
        name, (content, guide) = f"{plan.game}-worksheet-{plan.seed}.pdf", make(plan, progress)
    return File(
        name, content, FORMATS["pdf"], sentences(_("Look for {file} in your downloads.", file=name), *guide)
    )


def worksheet_maker(game: str = "azul", *, seed: int | None = None) -> "Widget":
    """Show a form that downloads a worksheet with its answer key, or a one-page table aid.

    It opens on a `game`, "azul" or "aurum". The same whole number as `seed` gives the same questions.

    >>> classroom.worksheet_maker("aurum", seed=1)
    <Widget ...>
    """
    with refusing_at("game"):
        kind = kind_of(game)
    return hosted(WorksheetController(kind.name, seed, _make_file), "worksheet_maker", game=game, seed=seed)
