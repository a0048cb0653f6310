"""Aurum's questions, walks, goals and drill topics."""

from azul_aurum.aurum.game import Game
from azul_aurum.core.language import N_
from azul_aurum.teach.exercises.aurum import narrator, positions, scoring, table, tours, tricks
from azul_aurum.teach.exercises.aurum.goals import GOALS
from azul_aurum.teach.exercises.aurum.mistakes import playing, rounds
from azul_aurum.teach.exercises.syllabus import QuestionKind, QuestionKinds, Syllabus, Topic
from azul_aurum.teach.lab.aurum.trick import TrickScenario

_KINDS: QuestionKinds = {
    "left_over": QuestionKind(Game.parse, table.left_over),
    "partner": QuestionKind(Game.parse, table.partner),
    "bid": QuestionKind(scoring.read_sides, scoring.bid, rounds.BID, positions.teams),
    "legal": QuestionKind(tricks.read_turn, tricks.legal, playing.LEGAL, positions.turns),
    "winner": QuestionKind(TrickScenario.parse, tricks.winner, playing.WINNER, positions.tricks),
    "leader": QuestionKind(TrickScenario.parse, tricks.leader, playing.LEADER, positions.tricks),
    "prize": QuestionKind(TrickScenario.parse, tricks.prize, playing.PRIZE, positions.tricks),
    "points": scoring.POINTS,
    "nugget": QuestionKind(scoring.read_sides, scoring.nugget, rounds.NUGGET, positions.results),
    "next_start": QuestionKind(Game.parse, table.next_start),
}

_TOPICS = {
    "bids": Topic(N_("A team's bid"), ("bid",)),
    "playing": Topic(N_("What may be played"), ("legal",)),
    "tricks": Topic(N_("Tricks"), ("legal", "winner", "leader", "prize"), positions.without_gold),
    "gold": Topic(N_("Gold in a trick"), ("winner", "leader", "prize", "legal")),
    "points": Topic(N_("Points for a round"), ("points",)),
    # Only a question on points can tell a skipped tie-break from points that never tied.
    "nuggets": Topic(N_("Ties and nuggets"), ("points", "nugget")),
    "scoring": Topic(N_("Scoring by hand"), ("points", "nugget")),
}

SYLLABUS = Syllabus(
    kinds=_KINDS,
    tours={
        "cards": tours.cards,
        "areas": tours.areas,
        "trick": tricks.whole_trick,
        "picture": tours.picture,
        "box": tours.box,
        "set_up": tours.set_up,
        "bid_card": tours.bid_card,
    },
    goals=GOALS,
    narrator=narrator,
    topics=_TOPICS,
)
