"""What someone must know to play each game. "Ready to play?" asks one question on each."""

from typing import NamedTuple

from azul_aurum.core.language import N_


class Idea(NamedTuple):
    """Something that a player must know. It is asked on a position of the drill's topic where the mistake shows."""

    title: str
    """A catalogue entry: pass it to `_` when showing it."""
    topic: str
    mistake: str


IDEAS = {
    "azul": (
        Idea(N_("Which lines can take a colour"), "taking", "ignores-wall"),
        Idea(N_("Tiles that do not fit"), "taking", "spills-over"),
        Idea(N_("Finding the wall square"), "wall", "first-free-square"),
        Idea(N_("Scoring one tile"), "tiles", "once-in-cross"),
        Idea(N_("The floor"), "floor", "flat-floor"),
        Idea(N_("Scoring a round"), "rounds", "unfinished-line"),
        Idea(N_("The end of the game"), "ending", "before-tiling"),
        Idea(N_("End bonuses"), "bonuses", "mixed-bonuses"),
    ),
    "aurum": (
        Idea(N_("A team's bid"), "bids", "adds-bids"),
        Idea(N_("What may be played"), "playing", "checks-only-lead"),
        Idea(N_("Equal ranks"), "tricks", "first-of-equals"),
        Idea(N_("Who leads next"), "tricks", "winner-leads"),
        Idea(N_("Taking gold"), "tricks", "gold-gone"),
        Idea(N_("Gold in a trick"), "gold", "gold-no-trump"),
        Idea(N_("Points for a round"), "points", "gold-by-rank"),
        Idea(N_("Ties and nuggets"), "nuggets", "skips-exact"),
    ),
}
