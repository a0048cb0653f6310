"""A first Azul bot, and what it can ask."""

from azul_aurum.app.play.parts import Primer
from azul_aurum.core.language import N_

_CODE = """\
def my_bot(view, rng):
    def worth(move):
        after = view.preview(move)
        good = after.on_line
        bad = after.on_floor
        return good - 2 * bad

    moves = view.legal_moves()
    return max(moves, key=worth)
"""

PRIMER = Primer(
    _CODE,
    (
        ("move.line", N_("The line that the tiles go to, from 0 at the top. None is the floor.")),
        ("move.colour", N_("Their colour: B, Y, R, K (black) or W.")),
        ("after.cost", N_("What the move costs on the floor: 0 or less.")),
        ("after.marker", N_("Whether it takes the first-player marker.")),
        ("len(after.board.full_lines)", N_("How many lines are then full.")),
        ("azul.score_round(after.board).score", N_("Your score if the round ended then.")),
        ("rng.random()", N_("A random number from 0 to 1.")),
        ("print(move)", N_("Shows a value, to help you find a mistake.")),
    ),
)
