"""Aurum's optional rules, as menus."""

from azul_aurum.app.parts import Option
from azul_aurum.aurum.rules import OVERBID
from azul_aurum.aurum.words import overbid_name
from azul_aurum.core.language import _


def options() -> dict[str, Option]:
    overbid: dict[object, str] = {rule: overbid_name(rule) for rule in OVERBID}
    return {
        "overbid": Option(_("Beating the bid scores"), overbid, on_sheet=True, rescores=True),
        "team_gold": Option(
            _("Gold lets partners"), {"bid": _("change each other's bid"), "trade": _("trade a card")}
        ),
        "starting_gold": Option(_("Each round starts with"), {True: _("a gold 0 each"), False: _("no gold")}),
    }
