"""Write each cell's code and each widget's first screen into a site's page, so that it shows before Python starts."""

import ast
import json
from contextlib import suppress
from html import escape
from typing import TYPE_CHECKING

from azul_aurum.app.base.controls import Remark
from azul_aurum.app.base.storage import Place
from azul_aurum.app.session import Session
from azul_aurum.core.language import _, speaking
from azul_aurum.frontend.page_json import control_json, view
from azul_aurum.storage.in_memory import TextsInMemory
from azul_aurum.web.unsent import REMINDER
from azul_aurum.widgets.hosting import host_in_browser

if TYPE_CHECKING:
    from nbformat import NotebookNode

_PLACE = '<div class="aa-place">'


def install_widget_display(lesson: str = "") -> None:
    """Make each public call return a `Session`, as it does in the browser, but with nothing stored.

    The lesson's name decides which exercise has Hand in, which must be the same before and after Python starts.
    """
    learner = TextsInMemory().learner()
    host_in_browser(lambda controller, call: Session(controller, None, Place(lesson, call, learner)))


def place(session: Session, fallback: str) -> str:
    """Return the HTML that holds a widget's first screen. `fallback` is shown instead where Python cannot run."""
    with speaking(session.controller.language):
        dropped = _("The picture changed while the page was getting ready. Please choose again.")
        first = {
            **view(session, session.screen()),
            "call": session.place and session.place.widget,
            "words": _words(),
            "droppedNotice": control_json(Remark("notice", dropped)),
        }
    # A "<" in the text could end the script element early.
    text = json.dumps(first, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'{_PLACE}<script type="application/json">{text}</script>{fallback}</div>'


def cell(notebook_cell: "NotebookNode", outputs: str) -> str:
    """Return a code cell's HTML, with the code that the browser will run. `outputs` is the HTML of what it showed."""
    code = notebook_cell.source
    results = [each for each in notebook_cell.get("outputs", ()) if each.output_type == "execute_result"]
    if _PLACE not in outputs and any("image/png" in result.data for result in results):
        # Drop the last statement. The page has its picture already, and a phone may take a minute to make it again.
        with suppress(SyntaxError):
            code = "\n".join(map(ast.unparse, ast.parse(code).body[:-1]))
    return f'<div class="aa-cell" data-code="{escape(code)}">{outputs}</div>'


def _words() -> dict[str, str]:
    """Return the sentences that the page's script may need before Python has started."""
    return {
        "fetching": _("Loading…"),
        "starting": _("Getting ready…"),
        "kept": _("Your choice is waiting."),
        "returning": _("Your earlier work will be back in a moment."),
        "unsaved": _(
            "This browser cannot save your work, because its storage is turned off or full. "
            "Your work lasts until you reload or close this page."
        ),
        "unsent": _(REMINDER),
        "failed": _("This did not start, so it is only a picture. Reload the page to try again."),
        "homeless": _("This page cannot open that link."),
    }
