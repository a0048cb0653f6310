"""Azul's questions, walks, goals and drill topics."""

from azul_aurum.core.language import N_
from azul_aurum.teach.exercises.azul import mistakes as m
from azul_aurum.teach.exercises.azul import positions, scoring, stage, table, tours
from azul_aurum.teach.exercises.azul.goals import GOALS
from azul_aurum.teach.exercises.azul.wrong_scoring import TILE_RULES
from azul_aurum.teach.exercises.syllabus import Kind, Syllabus, Topic, aims

_LINES = aims("lines", m.IGNORES_WALL, m.MIXES_COLOURS, m.ONE_LINE_A_COLOUR) + aims("falls", m.SPILLS_OVER)
_TILES = aims("tile", *TILE_RULES)
_FLOOR = aims("floor", m.FLAT_FLOOR, m.LAST_SPACE, m.FREE_MARKER)
_ROUNDS = aims("round", m.BOTTOM_FIRST, m.UNFINISHED_LINE, m.BELOW_ZERO, m.FREE_MARKER)
_BONUSES = aims("bonus", m.MIXED_BONUSES, m.MISSES_COLOUR)

SYLLABUS = Syllabus(
    kinds={
        "deal": Kind(table.deal),
        "centre": Kind(table.centre, needs_move=True),
        "lines": Kind(table.lines, positions.turns, needs_move=True),
        "falls": Kind(table.falls, positions.turns, needs_move=True),
        "square": Kind(scoring.square, positions.tiles),
        "tile": Kind(scoring.tile, positions.tiles),
        "floor": Kind(scoring.floor, positions.floors),
        "round": Kind(scoring.whole_round, positions.round_ends),
        "lid": Kind(scoring.lid, positions.round_ends),
        "refill": Kind(table.refill, positions.refills),
        "ending": Kind(scoring.ending, positions.round_ends),
        "bonus": Kind(scoring.bonuses, positions.final_walls),
        "winner": Kind(table.winner, positions.endings),
    },
    tours={"board": tours.board, "tables": tours.tables},
    goals=GOALS,
    stage=stage,
    topics={
        "wall": Topic(N_("Finding the wall square"), aims("square", m.FIRST_FREE_SQUARE)),
        "taking": Topic(N_("Taking tiles"), _LINES),
        "tiles": Topic(N_("Scoring one tile"), _TILES),
        "floor": Topic(N_("The floor"), _FLOOR),
        "rounds": Topic(N_("Scoring a round"), _ROUNDS),
        "bonuses": Topic(N_("End bonuses"), _BONUSES),
        "ending": Topic(
            N_("The end of the game"),
            _BONUSES + aims("ending", m.ANY_BONUS_ENDS, m.BEFORE_TILING) + aims("winner", m.NO_BONUSES),
        ),
        "scoring": Topic(N_("Scoring by hand"), _TILES + _FLOOR + _ROUNDS),
    },
)
