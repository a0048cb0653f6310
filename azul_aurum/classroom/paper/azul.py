"""Azul's part of the worksheets and the table aid. Its numbers and examples come from the rules."""

from azul_aurum import azul
from azul_aurum.azul import spots, words
from azul_aurum.azul.rules import FACTORIES, FLOOR_COSTS
from azul_aurum.azul.tiles import COLOURS, MARKER, colour_name
from azul_aurum.classroom.paper.pages import Block, beside
from azul_aurum.classroom.paper.parts import FIGURE, PIECE, GamePaper, captioned, example, table
from azul_aurum.core.language import _, pgettext, sentences, signed
from azul_aurum.core.overlays import Scene
from azul_aurum.draw.azul.tiles import tile
from azul_aurum.draw.shapes import Box
from azul_aurum.teach.exercises import making

_WALLS = (
    "...../.x.../...../...x./.....",
    "...../...../xx..x/...../.....",
    "..x../..x../.x.../.x.../.....",
)


def _factories() -> Block:
    factories = pgettext("how many", "Factories")
    return table([(_("Players"), list(FACTORIES)), (factories, list(FACTORIES.values()))])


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
    question = making.question("azul", "lines", position, move="1R")
    part, marks = question.working[-1].scene
    scene = Scene(part._replace(sources=()), marks)
    return example(scene, sentences(*(step.caption for step in question.working)), 0.72)


def _floor() -> Block:
    filled = range(1, len(FLOOR_COSTS) + 1)
    costs = [signed(azul.score_round(azul.Board.parse(f"floor={'R' * n}")).floor) for n in filled]
    return table([(_("Spaces filled"), filled), (_("Points in all"), costs)])


def _bonuses() -> Block:
    scene = making.question("azul", "bonus", "wall=xxxxx/xx.../x.x../x..x./x...x").working[-1].scene
    return captioned(scene, words.describe_bonus(azul.score_bonus(scene.subject)), 140)


def _figures() -> list[Block]:
    return [_factories(), _lines(), _runs(), _floor(), _bonuses()]


def _tile(colour: str) -> Block:
    block = Block(PIECE, PIECE)
    tile(block, Box(0, 0, PIECE, PIECE), colour)
    return block


def _pieces() -> list[tuple[Block, str]]:
    tiles = [(_tile(colour), colour_name(colour)) for colour in COLOURS]
    return [*tiles, (_tile(MARKER), _("first-player marker"))]


PAPER_PARTS = GamePaper(_figures, _pieces, "winner")
