"""A first Aurum bot, and what it can ask."""

from azul_aurum.app.play.parts import Primer
from azul_aurum.core.language import N_

_CODE = """\
def my_bot(view, rng):
    def worth(move):
        card = move.card
        if move.kind == "play":
            return card.rank
        if move.kind == "bid":
            return -card.rank
        return move.kind == "keep"

    moves = view.legal_moves()
    return max(moves, key=worth)
"""

PRIMER = Primer(
    _CODE,
    (
        ("move.kind", N_("The kind of move, such as bid, keep, rebid or play.")),
        ("card.is_gold", N_("Whether the card is gold. A move such as keep has no card.")),
        ("view.hand", N_("The metal cards in your hand.")),
        ("view.trick", N_("The cards played to this trick so far.")),
        ("view.side_bids[view.side]", N_("Your team's bid, or None before it has one.")),
        ("view.side_tricks[view.side]", N_("How many tricks your team has won.")),
        ("rng.random()", N_("A random number from 0 to 1.")),
        ("print(move)", N_("Shows a value, to help you find a mistake.")),
    ),
)
