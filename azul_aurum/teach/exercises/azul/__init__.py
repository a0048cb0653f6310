"""Azul's questions, walks, goals and drill topics."""

from azul_aurum.core.language import N_
from azul_aurum.teach.exercises.azul import narrator, positions, scoring, table, tours
from azul_aurum.teach.exercises.azul.goals import GOALS
from azul_aurum.teach.exercises.azul.mistakes import ending, moving, rounds
from azul_aurum.teach.exercises.syllabus import QuestionKind, QuestionKinds, Syllabus, Topic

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

_TOPICS = {
    "wall": Topic(N_("Finding the wall square"), ("square",)),
    "taking": Topic(N_("Taking tiles"), ("lines", "falls", "centre")),
    "tiles": Topic(N_("Scoring one tile"), ("tile",)),
    "floor": Topic(N_("The floor"), ("floor",)),
    "rounds": Topic(N_("Scoring a round"), ("round", "lid")),
    "bonuses": Topic(N_("End bonuses"), ("bonus",)),
    "ending": Topic(N_("The end of the game"), ("refill", "bonus", "ending", "winner")),
    "scoring": Topic(N_("Scoring by hand"), ("tile", "floor", "round")),
}

SYLLABUS = Syllabus(
    kinds=_KINDS,
    tours={
        "board": tours.board,
        "tables": tours.tables,
        "picture": tours.picture,
        "box": tours.box,
        "set_up": tours.set_up,
    },
    goals=GOALS,
    narrator=narrator,
    topics=_TOPICS,
)
