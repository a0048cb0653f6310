"""Aurum's optional rules, as menus."""

from azul_aurum.app.play.parts import Option
from azul_aurum.aurum.rules import OVERBID
from azul_aurum.aurum.words import overbid_name
from azul_aurum.core.language import _


def options() -> dict[str, Option]:
    """Return the choices for each field of `aurum.Rules`, by the field's name."""
    overbid: dict[object, str] = {rule: overbid_name(rule) for rule in OVERBID}
    return {
        "overbid": Option(_("Beating the bid scores"), overbid),
        "team_gold": Option(
            _("A gold also lets you"),
            {
                "swap": _("swap your partner's bid card"),
                "bid": _("make your partner bid again (house rule)"),
                "trade": _("trade a card with your partner (house rule)"),
            },
        ),
        "starting_gold": Option(_("Each round starts with"), {True: _("a gold 0 each"), False: _("no gold")}),
    }
