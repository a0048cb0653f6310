"""Aurum's questions, walks, goals and drill topics."""

from azul_aurum.core.language import N_
from azul_aurum.teach.exercises.aurum import mistakes as m
from azul_aurum.teach.exercises.aurum import positions, scoring, stage, table, tricks
from azul_aurum.teach.exercises.aurum.goals import GOALS
from azul_aurum.teach.exercises.syllabus import QuestionKind, Syllabus, Topic, targets

_LEGAL = targets("legal", m.FOLLOWS_SUIT, m.CHECKS_ONLY_LEAD)
_TRICKS = (
    targets("winner", m.FIRST_OF_EQUALS, m.LED_SUIT_WINS)
    + targets("leader", m.WINNER_LEADS, m.FIRST_OF_EQUALS)
    + targets("prize", m.GOLD_GONE, m.WINNER_TAKES_GOLD)
)
_GOLD = (
    targets("winner", m.GOLD_NO_TRUMP)
    + targets("leader", m.GOLD_AS_LOWEST)
    + targets("prize", m.GOLD_AS_LOWEST)
    + targets("legal", m.LEADS_GOLD, m.GOLD_LAST_RESORT)
)
_POINTS = targets("points", m.NO_DOUBLE, m.DOUBLES_OVER, m.SCORES_SHORT, m.GOLD_BY_RANK, m.ADDS_BIDS)
_NUGGETS = targets("nugget", m.SKIPS_EXACT, m.SKIPS_GOLD)

SYLLABUS = Syllabus(
    kinds={
        "left_over": QuestionKind(table.left_over),
        "partner": QuestionKind(table.partner),
        "bid": QuestionKind(scoring.bid, positions.teams),
        "legal": QuestionKind(tricks.legal, positions.turns),
        "winner": QuestionKind(tricks.winner, positions.tricks),
        "leader": QuestionKind(tricks.leader, positions.tricks),
        "prize": QuestionKind(tricks.prize, positions.tricks),
        "points": QuestionKind(scoring.points, positions.sides),
        "nugget": QuestionKind(scoring.nugget, positions.results),
        "next_start": QuestionKind(table.next_start),
    },
    tours={"cards": table.cards, "areas": table.areas, "trick": tricks.whole_trick},
    goals=GOALS,
    stage=stage,
    topics={
        "bids": Topic(N_("A team's bid"), targets("bid", m.ADDS_BIDS)),
        "playing": Topic(N_("What may be played"), _LEGAL + targets("legal", m.LEADS_GOLD, m.GOLD_FORCED)),
        "tricks": Topic(N_("Tricks"), _LEGAL + _TRICKS, positions.without_gold),
        "gold": Topic(N_("Gold in a trick"), _GOLD),
        "points": Topic(N_("Points for a round"), _POINTS),
        "nuggets": Topic(N_("Ties and nuggets"), _NUGGETS),
        "scoring": Topic(N_("Scoring by hand"), _POINTS + _NUGGETS),
    },
)
