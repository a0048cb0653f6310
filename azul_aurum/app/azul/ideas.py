"""What someone must know to play Azul."""

from azul_aurum.app.parts import Idea
from azul_aurum.core.language import N_

IDEAS = (
    Idea(N_("Which lines can take a colour"), "taking", "ignores-wall"),
    Idea(N_("Tiles that do not fit"), "taking", "spills-over"),
    Idea(N_("Finding the wall square"), "wall", "first-free-square"),
    Idea(N_("Scoring one tile"), "tiles", "once-in-cross"),
    Idea(N_("The floor"), "floor", "flat-floor"),
    Idea(N_("Scoring a round"), "rounds", "unfinished-line"),
    Idea(N_("The end of the game"), "ending", "before-tiling"),
    Idea(N_("End bonuses"), "bonuses", "mixed-bonuses"),
)
