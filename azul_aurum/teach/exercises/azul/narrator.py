"""Showing and telling Azul's moves in an exercise."""

from collections.abc import Sequence

from azul_aurum.azul import spots, words
from azul_aurum.azul.game import Game
from azul_aurum.azul.moves import Move
from azul_aurum.azul.tiles import tiles_name
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, paragraphs, player_name, player_names, sentences
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.azul.table import before_tiling
from azul_aurum.teach.exercises.challenges import Goal
from azul_aurum.teach.exercises.model import Step
from azul_aurum.teach.exercises.subjects import AzulPart
from azul_aurum.teach.retelling import table_summary

BETWEEN_MOVES = r"[\s,;]"


def read(position: str) -> Game:
    game = Game.parse(position)
    if game.rules.wall == "grey":
        raise InvalidInput(_("Exercises use the coloured wall. Leave out side=grey."))
    if game.phase != "take" or game.last_round:
        raise InvalidInput(_("There are no tiles to take. Put some on offer, like factories=BBYW"))
    return game._replace(manual=True)


def subject(start: Game, game: Game, goal: Goal[Game]) -> AzulPart:
    """Return the part of the table to show in a challenge."""
    sources = (*(n for n, tiles in enumerate(start.factories) if tiles), None)
    seats = [seat for seat in range(start.players) if goal.rivals or seat == start.to_move]
    return AzulPart(game, sources, tuple(seats))


def sensible(game: Game) -> Sequence[Move]:
    """Return the legal moves, starting with those that cost least on the floor and fill most lines."""

    def merit(move: Move) -> tuple[int, ...]:
        preview = game.preview(move)
        return preview.cost, len(preview.board.full_lines), preview.on_line

    return sorted((move for move in game.legal_moves() if isinstance(move, Move)), key=merit, reverse=True)


def routine(game: Game) -> None:
    return None


def narrate(start: Game, game: Game, move: Move, goal: Goal[Game]) -> list[tuple[Step, bool]]:
    assert game.to_move is not None
    taken, after = before_tiling(game, move), goal.advance(game, move)
    part, preview = subject(start, taken, goal), game.preview(move)
    if part.seats == (game.to_move,):
        caption = _(
            "You take {tiles} from {source} to {line}.",
            tiles=tiles_name(move.colour, preview.taken),
            source=words.source_name(move.factory),
            line=words.line_name(move.line),
        )
        if move.factory is not None and taken.centre != game.centre and not goal.then:
            caption = sentences(caption, _("The factory's other tiles slide to the centre."))
        caption = sentences(caption, words.describe_fall(preview) if preview.cost or preview.marker else "")
    else:
        caption = words.describe_move(game, move, player_name(game.to_move))
    if goal.then and after.last_round:
        caption = paragraphs(caption, _("No tiles are left, so it is time to score."))
    lit = (spots.line(move.line, game.to_move),) if game.to_move in part.seats else ()
    last = after.last_round is not None and not goal.then
    steps = [(Step(caption, Scene(part, Overlays(highlight=lit))), last)]
    if last:
        sums, marks = table_summary(after, part.seats, player_names(game.players))
        steps.append((Step(sums, Scene(subject(start, after, goal), marks)), False))
    return steps
