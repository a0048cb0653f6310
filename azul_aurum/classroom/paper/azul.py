"""Azul on paper. The table aid's numbers and examples come from the rules."""

from azul_aurum import azul
from azul_aurum.azul import spots, words
from azul_aurum.azul.rules import COLOUR_BONUS, COLUMN_BONUS, FACTORIES, FACTORY_SIZE, FLOOR_COSTS, ROW_BONUS
from azul_aurum.azul.tiles import COLOURS, MARKER, colour_name
from azul_aurum.classroom.paper.pages import Block, beside
from azul_aurum.classroom.paper.parts import FIGURE, PIECE, GamePaper, Section, captioned, example, table
from azul_aurum.core.language import _, sentences, signed
from azul_aurum.core.overlays import Scene
from azul_aurum.draw.azul.tiles import tile
from azul_aurum.draw.shapes import Box
from azul_aurum.teach.exercises.making import predict

_WALLS = (
    "...../.x.../...../...x./.....",
    "...../...../xx..x/...../.....",
    "..x../..x../.x.../.x.../.....",
)


def _runs() -> Block:
    parts, pitch = [], FIGURE / len(_WALLS)
    for place, wall in enumerate(_WALLS):
        (step,) = azul.score_round(azul.Board.parse(f"wall={wall} lines=././BBB/./.")).steps
        assert step.tile
        scene = Scene(step.after.wall, spots.tile_overlays(step.tile))
        parts.append((place * pitch, example(scene, words.describe_tile(step.tile), 1, pitch)))
    return beside(FIGURE, *parts)


def _lines() -> Block:
    position = "factories=RRBK | wall=...../...x./...../...../..... lines=././Y/R/."
    question = predict("azul", "lines", position, move="1R")
    part, marks = question.working[-1].scene
    scene = Scene(part._replace(sources=()), marks)
    return example(scene, sentences(*(step.caption for step in question.working)), 0.56)


def _floor() -> Block:
    filled = range(1, len(FLOOR_COSTS) + 1)
    costs = [signed(azul.score_round(azul.Board.parse(f"floor={'R' * n}")).floor) for n in filled]
    return table([(_("Spaces filled"), filled), (_("Points in all"), costs)])


def _bonuses() -> Block:
    scene = predict("azul", "bonus", "wall=xxxxx/xx.../x.x../x..x./x...x").working[-1].scene
    return captioned(scene, words.describe_bonus(azul.score_bonus(scene.subject)), 140)


def _sections() -> list[Section]:
    return [
        Section(
            _("Fill the factories"),
            [
                _(
                    "Draw {size} tiles from the bag for each factory, and put the marker in the centre.",
                    size=FACTORY_SIZE,
                ),
                _("Only when the bag is empty, refill it from the box lid."),
            ],
            table([(_("Players"), list(FACTORIES)), (_("Factories"), list(FACTORIES.values()))]),
        ),
        Section(
            _("Take tiles until none is left"),
            [
                _(
                    "On your turn, take all the tiles of one colour from one factory, and slide the rest "
                    "to the centre. Or take all of one colour from the centre."
                ),
                _(
                    "The first to take from the centre puts the marker on their floor, and starts the next round."
                ),
                _(
                    "Put the tiles on one pattern line. It may hold only one colour, and not one that its "
                    "wall row already has."
                ),
                _("What does not fit falls to the floor. You may always choose the floor."),
            ],
            _lines(),
        ),
        Section(
            _("Tile the wall, top line first"),
            [
                _(
                    "Each full line moves one tile to the wall and the rest to the lid. Unfinished lines "
                    "keep their tiles."
                ),
                _(
                    "Score each tile as it lands. Alone, it scores 1. Otherwise it scores the length of "
                    "each run of two or more that it joins, across and down."
                ),
                _("A run stops at the first empty square."),
            ],
            _runs(),
        ),
        Section(
            _("Pay for the floor"),
            [
                _("Every filled space costs its number, the marker's too. A score never goes below 0."),
                _(
                    "Clear the floor's tiles to the lid. If nobody has a complete wall row, begin a new round."
                ),
            ],
            _floor(),
        ),
        Section(
            _("End the game"),
            [
                _("The game ends after the round in which someone completes a wall row, across."),
                _(
                    "A complete row earns {row}, a complete column {column}, and all five tiles of a "
                    "colour {colour}.",
                    row=ROW_BONUS,
                    column=COLUMN_BONUS,
                    colour=COLOUR_BONUS,
                ),
                _(
                    "The most points wins. In a tie, the most complete rows wins; if that is equal too, "
                    "the win is shared."
                ),
            ],
            _bonuses(),
        ),
    ]


def _tile(colour: str) -> Block:
    block = Block(PIECE, PIECE)
    tile(block, Box(0, 0, PIECE, PIECE), colour)
    return block


def _pieces() -> list[tuple[Block, str]]:
    tiles = [(_tile(colour), colour_name(colour)) for colour in COLOURS]
    return [*tiles, (_tile(MARKER), _("first-player marker"))]


PART = GamePaper(_sections, _pieces, "winner")
