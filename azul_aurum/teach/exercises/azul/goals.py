"""What an Azul challenge can ask for."""

from azul_aurum.azul import words
from azul_aurum.azul.board import Board, floor_points
from azul_aurum.azul.game import Game
from azul_aurum.azul.scoring import score_round
from azul_aurum.core.language import N_, _, ngettext, player_name, sentences
from azul_aurum.teach.exercises.azul.narrator import names, rival_of
from azul_aurum.teach.exercises.azul.scoring import ROUND
from azul_aurum.teach.exercises.azul.table import before_tiling
from azul_aurum.teach.exercises.challenges import Goal, guided_round, round_over
from azul_aurum.teach.exercises.model import Question
from azul_aurum.teach.retelling import describe_sum


def _seat(start: Game) -> int:
    return start.to_move or 0


def _mine(start: Game, game: Game) -> Board:
    """Return the learner's board."""
    return game.boards[_seat(start)]


def _one_move(start: Game, game: Game) -> bool:
    return True


def _new_full_lines(start: Game, game: Game) -> int:
    return len(_mine(start, game).full_lines) - len(_mine(start, start).full_lines)


def _floor_change(start: Game, game: Game) -> int:
    return floor_points(len(_mine(start, game).floor)) - floor_points(len(_mine(start, start).floor))


def _filled(start: Game, game: Game) -> str:
    if not _new_full_lines(start, game):
        return _("That does not fill a line: count its free spaces.")
    return (
        _("The line is full, but you lose points on the floor.")
        if _floor_change(start, game)
        else _("A perfect fit.")
    )


def _cost(start: Game, game: Game) -> str:
    if lost := -_floor_change(start, game):
        return ngettext("That costs you {n} point.", "That costs you {n} points.", lost)
    return _("Nothing falls to the floor.")


def _has_marker(start: Game, game: Game) -> bool:
    return game.marker == _seat(start)


def _worth(start: Game, game: Game) -> int:
    """Return the learner's score if their wall were tiled and their floor paid now."""
    return score_round(_mine(start, game)).score


def _ending(start: Game, game: Game) -> str:
    if game.result is None:
        return _("No wall row is complete, so there is another round.")
    return words.describe_winners(game.result, names(start))


def _score_it(start: Game, game: Game) -> Question:
    """Make the question that ends a guided round: what is the learner's new score?"""
    assert game.last_round
    return ROUND.ask(str(game.last_round.boards[_seat(start)].before))._replace(game="azul", kind="round")


GOALS: dict[str, Goal[Game]] = {
    "fill": Goal(
        lambda start, target: _("Fill a pattern line exactly, with no tile left over."),
        N_("Count the tiles of one colour on a factory, and find a line with just that many free spaces."),
        _one_move,
        lambda start, game: _new_full_lines(start, game) > 0 and not _floor_change(start, game),
        _filled,
        needs=1,
        advance=before_tiling,
    ),
    "marker": Goal(
        lambda start, target: _("Make sure that you start the next round."),
        N_("The first player to take tiles from the centre also takes the marker."),
        _one_move,
        _has_marker,
        lambda start, game: (
            _("You have the marker, so you start the next round.")
            if _has_marker(start, game)
            else _("You do not have the marker.")
        ),
        needs=1,
        advance=before_tiling,
    ),
    "floor": Goal(
        lambda start, target: (
            ngettext(
                "Make a move that costs at most {n} point on the floor.",
                "Make a move that costs at most {n} points on the floor.",
                -target,
            )
            if target
            else _("Make a move that drops nothing on the floor.")
        ),
        N_("Before you take a colour, find a line for it, and check that line's wall row."),
        _one_move,
        _floor_change,
        _cost,
        sign=-1,
        advance=before_tiling,
    ),
    "points": Goal(
        lambda start, target: _(
            "Make one move that sets you up for a score of {target} or more.",
            target=target,
        ),
        N_("Only a full line scores. See where its tile would land, and what it would touch."),
        _one_move,
        _worth,
        lambda start, game: sentences(
            _("Imagine that the round ends now."),
            describe_sum(score_round(_mine(start, game))),
        ),
        advance=before_tiling,
    ),
    "score": Goal(
        lambda start, target: _("Finish the round with a score of {target} or more.", target=target),
        N_("Think about what will be left for you on your last turn."),
        round_over,
        lambda start, game: game.scores[_seat(start)],
        lambda start, game: _("You end with a score of {score}.", score=game.scores[_seat(start)]),
        rivals=True,
    ),
    "deny": Goal(
        lambda start, target: _(
            "Finish the round, and keep {rival}'s score to {target} or less.",
            rival=player_name(rival_of(start)),
            target=-target,
        ),
        N_("Look at the other board. Which colour does it need, and which colour has nowhere to go?"),
        round_over,
        lambda start, game: -game.scores[rival_of(start)],
        lambda start, game: _(
            "{player} ends with a score of {score}.",
            player=player_name(rival_of(start)),
            score=game.scores[rival_of(start)],
        ),
        sign=-1,
        rivals=True,
        about_rival=True,
    ),
    "win": Goal(
        lambda start, target: _("Win the game in this round."),
        N_("The game ends only if a wall row is completed. Count the bonuses too."),
        round_over,
        lambda start, game: game.winners == (_seat(start),),
        _ending,
        needs=1,
        rivals=True,
    ),
    "round": guided_round(N_("Try to fill a line, and keep tiles off the floor."), _score_it),
}
