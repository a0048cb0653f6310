"""What someone must know to play Aurum."""

from azul_aurum.app.parts import Idea
from azul_aurum.core.language import N_

IDEAS = (
    Idea(N_("A team's bid"), "bids", "adds-bids", "aurum/01", "A team's bid"),
    Idea(
        N_("What may be played"),
        "playing",
        "checks-only-lead",
        "aurum/02",
        "Every metal in the trick is barred",
    ),
    Idea(N_("Equal ranks"), "tricks", "first-of-equals", "aurum/02", "The later card counts"),
    Idea(N_("Who leads next"), "tricks", "winner-leads", "aurum/02", "The lowest takes gold, and leads"),
    Idea(N_("Taking gold"), "tricks", "gold-gone", "aurum/02", "When the gold is gone"),
    Idea(N_("Gold in a trick"), "gold", "gold-no-trump", "aurum/03", "Gold is a trump"),
    Idea(N_("Points for a round"), "points", "gold-by-rank", "aurum/04", "Add your gold"),
    Idea(N_("Ties and nuggets"), "nuggets", "skips-exact", "aurum/04", "A tie: first, the exact bid"),
)
