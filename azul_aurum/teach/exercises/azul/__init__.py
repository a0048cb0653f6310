"""Azul's questions, walks, goals and drill topics."""

from azul_aurum.core.language import N_
from azul_aurum.teach.exercises.azul import mistakes as m
from azul_aurum.teach.exercises.azul import positions, scoring, stage, table, tours
from azul_aurum.teach.exercises.azul.goals import GOALS
from azul_aurum.teach.exercises.azul.wrong_scoring import TILE_RULES
from azul_aurum.teach.exercises.syllabus import QuestionKind, Syllabus, Topic, targets

_LINES = targets("lines", m.IGNORES_WALL, m.MIXES_COLOURS, m.ONE_LINE_A_COLOUR) + targets(
    "falls", m.SPILLS_OVER
)
_TILES = targets("tile", *TILE_RULES)
_FLOOR = targets("floor", m.FLAT_FLOOR, m.LAST_SPACE, m.FREE_MARKER)
_ROUNDS = targets("round", m.BOTTOM_FIRST, m.UNFINISHED_LINE, m.BELOW_ZERO, m.FREE_MARKER)
_BONUSES = targets("bonus", m.MIXED_BONUSES, m.MISSES_COLOUR)

SYLLABUS = Syllabus(
    kinds={
        "deal": QuestionKind(table.deal),
        "centre": QuestionKind(table.centre, needs_move=True),
        "lines": QuestionKind(table.lines, positions.turns, needs_move=True),
        "falls": QuestionKind(table.falls, positions.turns, needs_move=True),
        "square": QuestionKind(scoring.square, positions.tiles),
        "tile": QuestionKind(scoring.tile, positions.tiles),
        "floor": QuestionKind(scoring.floor, positions.floors),
        "round": QuestionKind(scoring.whole_round, positions.round_ends),
        "lid": QuestionKind(scoring.lid, positions.round_ends),
        "refill": QuestionKind(table.refill, positions.refills),
        "ending": QuestionKind(scoring.ending, positions.round_ends),
        "bonus": QuestionKind(scoring.bonuses, positions.final_walls),
        "winner": QuestionKind(table.winner, positions.endings),
    },
    tours={"board": tours.board, "tables": tours.tables},
    goals=GOALS,
    stage=stage,
    topics={
        "wall": Topic(N_("Finding the wall square"), targets("square", m.FIRST_FREE_SQUARE)),
        "taking": Topic(N_("Taking tiles"), _LINES),
        "tiles": Topic(N_("Scoring one tile"), _TILES),
        "floor": Topic(N_("The floor"), _FLOOR),
        "rounds": Topic(N_("Scoring a round"), _ROUNDS),
        "bonuses": Topic(N_("End bonuses"), _BONUSES),
        "ending": Topic(
            N_("The end of the game"),
            _BONUSES + targets("ending", m.ANY_BONUS_ENDS, m.BEFORE_TILING) + targets("winner", m.NO_BONUSES),
        ),
        "scoring": Topic(N_("Scoring by hand"), _TILES + _FLOOR + _ROUNDS),
    },
)
