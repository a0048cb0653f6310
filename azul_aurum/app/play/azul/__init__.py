"""Azul's part of the table, the replay and the bot editor."""

from azul_aurum.app.play.azul import clicks, replay, table
from azul_aurum.app.play.azul.primer import PRIMER
from azul_aurum.app.play.parts import GameParts, Option
from azul_aurum.core.language import _
from azul_aurum.teach.tutor.azul import TUTOR


def _options() -> dict[str, Option]:
    walls: dict[object, str] = {"coloured": _("coloured"), "grey": _("grey: you choose the column")}
    return {"wall": Option(_("Wall"), walls)}


PARTS = GameParts(clicks, table, replay, _options, PRIMER, TUTOR)
