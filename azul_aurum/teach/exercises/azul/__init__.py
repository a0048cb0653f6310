"""Azul's questions, walks, goals and drill topics."""

from azul_aurum.core.language import N_
from azul_aurum.teach.exercises.azul import narrator, positions, scoring, table, tours
from azul_aurum.teach.exercises.azul.goals import GOALS
from azul_aurum.teach.exercises.azul.mistakes import ending, moving, rounds
from azul_aurum.teach.exercises.syllabus import QuestionKind, QuestionKinds, Syllabus, topics

_KINDS: QuestionKinds = {
    "deal": QuestionKind(table.read_deal, table.deal),
    "centre": QuestionKind(table.read_taking, table.centre, moving.CENTRE, positions.turns, needs_move=True),
    "lines": QuestionKind(table.read_colour, table.lines, moving.LINES, positions.turns, needs_move=True),
    "falls": QuestionKind(table.read_taking, table.falls, moving.FALLS, positions.turns, needs_move=True),
    "square": QuestionKind(scoring.read_first_line, scoring.square, moving.SQUARE, positions.tiles),
    "tile": QuestionKind(scoring.read_first_line, scoring.tile, rounds.TILE, positions.tiles),
    "floor": QuestionKind(scoring.read_floor, scoring.floor, rounds.FLOOR, positions.floors),
    "round": scoring.ROUND,
    "lid": QuestionKind(scoring.read_round, scoring.lid, moving.LID, positions.round_ends),
    "refill": QuestionKind(table.read_deal, table.refill, moving.REFILL, positions.refills),
    "ending": QuestionKind(scoring.read_round, scoring.ending, ending.ENDING, positions.round_ends),
    "bonus": QuestionKind(scoring.read_wall, scoring.bonuses, ending.BONUS, positions.final_walls),
    "winner": QuestionKind(table.read_result, table.winner, ending.WINNER, positions.endings),
}

# Printed keys depend on this list and its order. To set traps for later mistakes, add a topic with its own.
_SEEDED = """
    empty-direction across-gap once-in-cross only-neighbours diagonals whole-cluster leaves-itself-out
    bottom-first unfinished-line below-zero flat-floor last-space free-marker forgets-floor forgets-score
    ignores-wall mixes-colours one-line-a-colour spills-over endless-floor first-free-square
    mixed-bonuses misses-colour any-bonus-ends before-tiling no-bonuses rows-first no-tie-break
"""
_TOPICS = {
    "wall": (N_("Finding the wall square"), "square"),
    "taking": (N_("Taking tiles"), "lines falls centre"),
    "tiles": (N_("Scoring one tile"), "tile"),
    "floor": (N_("The floor"), "floor"),
    "rounds": (N_("Scoring a round"), "round lid"),
    "bonuses": (N_("End bonuses"), "bonus"),
    "ending": (N_("The end of the game"), "refill bonus ending winner"),
    "scoring": (N_("Scoring by hand"), "tile floor round"),
}

PART = Syllabus(
    kinds=_KINDS,
    tours={"board": tours.board, "tables": tours.tables},
    goals=GOALS,
    narrator=narrator,
    topics=topics(_KINDS, _SEEDED.split(), _TOPICS),
)
