"""Aurum's questions, walks, goals and drill topics."""

from azul_aurum.core.language import N_
from azul_aurum.teach.exercises.aurum import mistakes as m
from azul_aurum.teach.exercises.aurum import positions, scoring, stage, table, tricks
from azul_aurum.teach.exercises.aurum.goals import GOALS
from azul_aurum.teach.exercises.syllabus import Kind, Syllabus, Topic, aims

_LEGAL = aims("legal", m.FOLLOWS_SUIT, m.CHECKS_ONLY_LEAD)
_TRICKS = (
    aims("winner", m.FIRST_OF_EQUALS, m.LED_SUIT_WINS)
    + aims("leader", m.WINNER_LEADS, m.FIRST_OF_EQUALS)
    + aims("prize", m.GOLD_GONE, m.WINNER_TAKES_GOLD)
)
_GOLD = (
    aims("winner", m.GOLD_NO_TRUMP)
    + aims("leader", m.GOLD_AS_LOWEST)
    + aims("prize", m.GOLD_AS_LOWEST)
    + aims("legal", m.LEADS_GOLD, m.GOLD_LAST_RESORT)
)
_POINTS = aims("points", m.NO_DOUBLE, m.DOUBLES_OVER, m.SCORES_SHORT, m.GOLD_BY_RANK, m.ADDS_BIDS)
_NUGGETS = aims("nugget", m.SKIPS_EXACT, m.SKIPS_GOLD)

SYLLABUS = Syllabus(
    kinds={
        "left_over": Kind(table.left_over),
        "partner": Kind(table.partner),
        "bid": Kind(scoring.bid, positions.teams),
        "legal": Kind(tricks.legal, positions.turns),
        "winner": Kind(tricks.winner, positions.tricks),
        "leader": Kind(tricks.leader, positions.tricks),
        "prize": Kind(tricks.prize, positions.tricks),
        "points": Kind(scoring.points, positions.sides),
        "nugget": Kind(scoring.nugget, positions.results),
        "next_start": Kind(table.next_start),
    },
    tours={"cards": table.cards, "areas": table.areas, "trick": tricks.whole_trick},
    goals=GOALS,
    stage=stage,
    topics={
        "bids": Topic(N_("A team's bid"), aims("bid", m.ADDS_BIDS)),
        "playing": Topic(N_("What may be played"), _LEGAL + aims("legal", m.LEADS_GOLD, m.GOLD_FORCED)),
        "tricks": Topic(N_("Tricks"), _LEGAL + _TRICKS, positions.without_gold),
        "gold": Topic(N_("Gold in a trick"), _GOLD),
        "points": Topic(N_("Points for a round"), _POINTS),
        "nuggets": Topic(N_("Ties and nuggets"), _NUGGETS),
        "scoring": Topic(N_("Scoring by hand"), _POINTS + _NUGGETS),
    },
)
