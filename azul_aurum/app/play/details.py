"""A screen's longer explanations. They stand beside the picture if there is room, and otherwise open in a dialog."""

from azul_aurum.app.base.controls import Button, Control
from azul_aurum.app.base.dialogs import open_dialog
from azul_aurum.app.base.screen import Rows, Screen
from azul_aurum.core.language import _

DETAILS = "details"


def with_details(screen: Screen, title: str, *controls: Control, label: str = "") -> Screen:
    """Add the button with which a narrow screen opens its notes. `controls` go wherever those are."""
    dialog = Screen(heading=title, notes=screen.notes, rows=Rows(actions=controls))
    why = Button(DETAILS, label or _("Why?"), style="narrow-only", on_click=lambda: open_dialog(dialog))
    return screen.with_rows(tools=(*screen.rows.tools, why), files=(*screen.rows.files, *controls))
