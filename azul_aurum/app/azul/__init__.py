"""Azul on screen."""

from azul_aurum.app.azul import clicks, pad, replay, table
from azul_aurum.app.azul.ideas import IDEAS
from azul_aurum.app.azul.primer import PRIMER
from azul_aurum.app.parts import GameParts, Option
from azul_aurum.core.language import _


def _options() -> dict[str, Option]:
    walls: dict[object, str] = {"coloured": _("coloured"), "grey": _("grey: you choose the column")}
    return {"wall": Option(_("Wall"), walls, on_sheet=True)}


PARTS = GameParts(clicks, table, replay, pad, _options, PRIMER, IDEAS)
