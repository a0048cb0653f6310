"""Azul's part of the coach. `model.Coach` explains each function, and `azul_causes.py` has the causes."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from azul_aurum import bots
from azul_aurum.azul import Game, Move, View, WallMove, spots, words
from azul_aurum.azul.scoring import tile_line
from azul_aurum.azul.tiles import colour_name
from azul_aurum.azul.tilings import tilings
from azul_aurum.bots.azul.ending import heaps
from azul_aurum.core.language import _, ngettext
from azul_aurum.core.overlays import Scene
from azul_aurum.teach.coach import azul_causes
from azul_aurum.teach.coach.findings import CLOSE, Findings, Line, Pulse, likely_line
from azul_aurum.teach.coach.model import Coach
from azul_aurum.teach.retelling import table_summary

_OTHER_PLAYERS = tuple(bots.make("azul", "strong", effort=effort) for effort in (1500, 150))
"""The bots that play a move out again, if the first line of play is far from what the search expects."""


def describe(view: View, move: Move | WallMove, player: str) -> str:
    return words.describe_move(view.sample(Random(0)), move, player)


def advise(view: View, move: Move | WallMove) -> str:
    if isinstance(move, WallMove):
        return _("Put the tile in column {column}.", column=move.column + 1)
    colour = colour_name(move.colour)
    if move.line is None:
        return _("Take the {colour}, and put it on the floor.", colour=colour)
    return _("Take the {colour} for line {line}.", colour=colour, line=move.line + 1)


def compare(view: View, better: Move | WallMove, worse: Move | WallMove) -> str:
    if isinstance(better, WallMove) or isinstance(worse, WallMove):
        return _("Column {column} was better.", column=better[1] + 1)  # type: ignore[operator]
    colour = colour_name(better.colour)
    if better.colour != worse.colour:
        return _("The {colour} was better than the {other}.", colour=colour, other=colour_name(worse.colour))
    if better.factory != worse.factory:
        return _(
            "The {colour} from {source} was better.", colour=colour, source=words.source_name(better.factory)
        )
    if better.line is None:
        return _("The floor was better than {other}.", other=words.line_name(worse.line))
    return _("Line {line} was better than {other}.", line=better.line + 1, other=words.line_name(worse.line))


def merit(view: View, move: Move | WallMove) -> str:
    if isinstance(move, WallMove):
        tile = tile_line(view.board, *move).tile
        return words.describe_tile(tile) if tile else ""
    steps = (step for way in tilings(view.preview(move).board) for step in way.steps)
    points = [step.tile.points for step in steps if step.line == move.line and step.tile]
    return ngettext("That scores {n} point.", "That scores {n} points.", max(points)) if points else ""


def look_ahead(game: Game, findings: Findings, others: Sequence[str], pulse: Pulse) -> Findings:
    """Add a line of play for each move. Of a few likely lines, it is the nearest to what the search expects."""
    best = likely_line(game, findings.best, COACH.player, pulse)

    def typical_line(move: str) -> Line:
        misses = {}
        for player in (COACH.player, *_OTHER_PLAYERS):
            line = likely_line(game, move, player, pulse)
            causes = azul_causes.between(game, best, line, [""] * game.players)
            misses[line] = abs(sum(cause.points for cause in causes) - findings.loss(move))
            if misses[line] <= CLOSE:
                break
        return min(misses, key=misses.__getitem__)

    return replace(findings, lines=(best, *map(typical_line, others)))


def move_spots(move: Move | WallMove, seat: int) -> tuple[str, ...]:
    if isinstance(move, WallMove):
        return (spots.square(move.line, move.column, seat),)
    return spots.tiles(move.factory, move.colour), spots.line(move.line, seat)


def idea(view: View, move: Move | WallMove) -> object:
    """Return which tiles a move takes, wherever they come from and whichever line they go on."""
    return (move.colour, view.preview(move).taken) if isinstance(move, Move) else move


def price(view: View, move: Move | WallMove) -> int:
    """Return the points that a move costs on the floor."""
    return -view.preview(move).cost if isinstance(move, Move) else 0


def last_scene(before: Game, end: Game) -> Scene:
    return Scene(end, table_summary(end, range(end.players), [""] * end.players)[1])


COACH: Coach[Game, View, Move | WallMove] = Coach(
    efforts=(24_000, 200_000),
    player=bots.make("azul", "strong", effort=600),
    describe=describe,
    advise=advise,
    compare=compare,
    merit=merit,
    look_ahead=look_ahead,
    causes=lambda game, findings, better, worse, names: azul_causes.between(
        game, findings.line(better), findings.line(worse), names
    ),
    kinds=azul_causes.KINDS,
    spots=move_spots,
    idea=idea,
    price=price,
    last_scene=last_scene,
    size=heaps,
    puzzle_sizes=(range(3, 5), range(4, 7), range(7, 9)),
)
