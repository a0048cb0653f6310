"""What someone must know to play Azul."""

from azul_aurum.app.parts import Idea
from azul_aurum.core.language import N_

IDEAS = (
    Idea(N_("Which lines can take a colour"), "taking", "ignores-wall", "azul/02", "Check the wall"),
    Idea(N_("Tiles that do not fit"), "taking", "spills-over", "azul/02", "The rest falls to the floor"),
    Idea(N_("Finding the wall square"), "wall", "first-free-square", "azul/01", "Every tile has its square"),
    Idea(N_("Scoring one tile"), "tiles", "once-in-cross", "azul/03", "Two runs at once"),
    Idea(N_("The floor"), "floor", "flat-floor", "azul/03", "Paying for the floor"),
    Idea(N_("Scoring a round"), "rounds", "unfinished-line", "azul/03", "A whole round"),
    Idea(N_("The end of the game"), "ending", "before-tiling", "azul/04", "Look at the lines too"),
    Idea(N_("End bonuses"), "bonuses", "mixed-bonuses", "azul/04", "The bonuses"),
)
