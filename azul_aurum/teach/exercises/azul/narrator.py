"""Showing and telling Azul's moves in an exercise."""

from collections.abc import Iterator, Sequence

from azul_aurum.azul import spots, words
from azul_aurum.azul.game import Game
from azul_aurum.azul.moves import Move
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, paragraphs, player_name, sentences, you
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


def names(start: Game) -> tuple[str, ...]:
    """Return the players' names. Whoever moves first in the exercise is "you"."""
    return tuple(you() if seat == start.to_move else player_name(seat) for seat in range(start.players))


def rival_of(start: Game) -> int:
    """Return the seat of the player who moves after the learner."""
    return ((start.to_move or 0) + 1) % start.players


def subject(start: Game, game: Game, goal: Goal[Game]) -> AzulPart:
    """Return the part of the table to show in a challenge."""
    sources = (*(n for n, tiles in enumerate(start.factories) if tiles), None)
    seats = [seat for seat in range(start.players) if goal.rivals or seat == start.to_move]
    return AzulPart(game, sources, tuple(seats), learner=start.to_move, focus=start.to_move)


def preface(start: Game, goal: Goal[Game]) -> str:
    """Return "", since Azul hides nothing."""
    return ""


def sensible(game: Game) -> Sequence[Move]:
    """Return the legal moves, starting with those that cost least on the floor and fill most lines."""

    def merit(move: Move) -> tuple[int, ...]:
        preview = game.preview(move)
        return preview.cost, len(preview.board.full_lines), preview.on_line

    return sorted((move for move in game.legal_moves() if isinstance(move, Move)), key=merit, reverse=True)


def routine(game: Game) -> None:
    return None


def narrate(start: Game, game: Game, move: Move, goal: Goal[Game]) -> list[tuple[Step, bool]]:
    """Return a step that tells a move and, if it ends the round, a step for each board's score."""
    seat, after = game.to_move or 0, goal.advance(game, move)
    taken = before_tiling(game, move)
    part, preview = subject(start, taken, goal)._replace(focus=seat), game.preview(move)
    caption = words.describe_take(game, move, names(start)[seat])
    if len(part.seats) == 1 and move.factory is not None and taken.centre != game.centre and not goal.then:
        caption = sentences(caption, _("The factory's other tiles slide to the centre."))
    if preview.cost or preview.marker:
        caption = sentences(caption, words.describe_fall(preview))
    if goal.then and after.last_round:
        caption = paragraphs(caption, _("No tiles are left, so it is time to score."))
    lit = (spots.line(move.line, seat),) if seat in part.seats else ()
    step = Step(caption, Scene(part, Overlays(highlight=lit)))
    if goal.then or not after.last_round:
        # With two boards on show, each move gets a picture of its own, in which its board is the large one.
        return [(step, len(part.seats) > 1)]
    *earlier, last = step, *_score_steps(start, after, goal)
    return [*((each, True) for each in earlier), (last, False)]


def _score_steps(start: Game, after: Game, goal: Goal[Game]) -> Iterator[Step]:
    """Yield each board's score for the round. The board that the goal is about comes last, to go with the verdict."""
    part = subject(start, after, goal)
    judged = rival_of(start) if goal.about_rival else part.learner
    lead = _("The round is scored.")
    for seat in sorted(part.seats, key=lambda seat: seat == judged):
        total, marks = table_summary(after, [seat], names(start))
        yield Step(paragraphs(lead, total), Scene(part._replace(focus=seat), marks))
        lead = ""
