"""What someone must know to play Aurum."""

from azul_aurum.app.parts import Idea
from azul_aurum.core.language import N_

IDEAS = (
    Idea(N_("A team's bid"), "bids", "adds-bids"),
    Idea(N_("What may be played"), "playing", "checks-only-lead"),
    Idea(N_("Equal ranks"), "tricks", "first-of-equals"),
    Idea(N_("Who leads next"), "tricks", "winner-leads"),
    Idea(N_("Taking gold"), "tricks", "gold-gone"),
    Idea(N_("Gold in a trick"), "gold", "gold-no-trump"),
    Idea(N_("Points for a round"), "points", "gold-by-rank"),
    Idea(N_("Ties and nuggets"), "nuggets", "skips-exact"),
)
