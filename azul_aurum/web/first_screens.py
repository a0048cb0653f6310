"""What a site's build writes into a lesson's page for the browser host: each cell's code, and each first screen."""

import ast
import json
from contextlib import suppress
from html import escape
from typing import TYPE_CHECKING

from azul_aurum.app.base.storage import Place
from azul_aurum.app.session import Session
from azul_aurum.core.language import _, speaking
from azul_aurum.frontend.page_json import view
from azul_aurum.storage.in_memory import TextsInMemory
from azul_aurum.widgets.hosting import host_in_browser

if TYPE_CHECKING:
    from nbformat import NotebookNode

_PLACE = '<div class="aa-place">'


def install_widget_display() -> None:
    """From now on a call gives a Session as the browser would make it, with nothing stored."""
    learner = TextsInMemory().learner()
    host_in_browser(lambda controller, call: Session(controller, None, Place("", call, learner)))


def place(session: Session, fallback: str) -> str:
    """`fallback` is the HTML that shows where Python cannot run."""
    with speaking(session.controller.language):
        first = {
            **view(session, session.screen()),
            "call": session.place and session.place.widget,
            "words": _words(),
        }
    # Within a script, only this could end it early.
    text = json.dumps(first, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'{_PLACE}<script type="application/json">{text}</script>{fallback}</div>'


def cell(notebook_cell: "NotebookNode", outputs: str) -> str:
    """`outputs` is the HTML of all that the cell showed, with a `place` for each widget."""
    code = notebook_cell.source
    results = [each for each in notebook_cell.get("outputs", ()) if each.output_type == "execute_result"]
    if _PLACE not in outputs and any("image/png" in result.data for result in results):
        # The page has this picture already, and one such as a match's may take a phone a minute to make again.
        with suppress(SyntaxError):
            code = "\n".join(map(ast.unparse, ast.parse(code).body[:-1]))
    return f'<div class="aa-cell" data-code="{escape(code)}">{outputs}</div>'


def _words() -> dict[str, str]:
    """All that the script says by itself, as it must before Python has started."""
    return {
        "fetching": _("Loading Python…"),
        "starting": _("Starting Python…"),
        "kept": _("Your click is kept."),
        "returning": _("Your earlier work is on its way."),
        "dropped": _("Your last click was not used, because the picture changed as Python started."),
        "unsaved": _(
            "This browser will not store your work: its storage is turned off or full. "
            "Your work lasts until you reload or close this page."
        ),
        "unsent": _(
            "This browser may delete your work if you are away for a few days. "
            "If it is homework, choose Hand in and download your file."
        ),
        "failed": _(
            "This could not be brought to life, so it is only a picture. Reload the page to try again."
        ),
        "homeless": _("The link is for something that this step does not have, so nothing was opened."),
    }
