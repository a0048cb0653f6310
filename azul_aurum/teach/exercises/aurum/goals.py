"""What an Aurum challenge can ask for."""

from azul_aurum.aurum import words
from azul_aurum.aurum.cards import card_name, write_cards
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.rules import side_of
from azul_aurum.aurum.scoring import SideScore
from azul_aurum.core.language import N_, _, ngettext, player_name, sentences
from azul_aurum.teach.exercises.aurum.scoring import points
from azul_aurum.teach.exercises.challenges import Goal, round_over
from azul_aurum.teach.exercises.model import Question, paragraphs


def _seat(start: Game) -> int:
    return start.to_move or 0


def _side(start: Game) -> int:
    return side_of(_seat(start), start.players)


def _trick_over(start: Game, game: Game) -> bool:
    return bool(game.tricks) or round_over(start, game)


def _won(start: Game, game: Game) -> bool:
    return any(trick.seat(trick.winner) == _seat(start) for trick in game.tricks)


def _gold_taken(start: Game, game: Game) -> int:
    """The points of the gold that the learner took."""
    return sum(t.gold.points for t in game.tricks if t.gold and t.seat(t.lowest) == _seat(start))


def _took(start: Game, game: Game) -> str:
    if _gold_taken(start, game) and (gold := game.tricks[0].gold):
        return ngettext(
            "You take {gold}, worth {n} point.",
            "You take {gold}, worth {n} points.",
            gold.points,
            gold=card_name(gold),
        )
    return _("You take no gold.")


def _score(start: Game, game: Game) -> SideScore:
    assert game.last_round
    return game.last_round.sides[_side(start)]


def _scored(start: Game, game: Game) -> str:
    score = _score(start, game)
    total = _(
        "{tricks} for tricks and {gold} for gold make {total}.",
        tricks=score.bid_points,
        gold=score.gold_points,
        total=score.total,
    )
    return paragraphs(words.describe_bid_points(score), total)


def _nugget(start: Game, game: Game) -> str:
    assert game.last_round
    names = words.side_names([player_name(seat) for seat in range(game.players)])
    points = zip(names, game.last_round.points, strict=True)
    totals = sentences(*(_("Total for {side}: {total}.", side=side, total=total) for side, total in points))
    return paragraphs(totals, sentences(*words.describe_nugget(game.last_round, names)))


def _score_it(start: Game, game: Game) -> Question:
    score = _score(start, game)
    return points(
        f"bid={score.bid} tricks={score.tricks} gold={write_cards(score.gold)} overbid={score.overbid}"
    )


GOALS = {
    "trick": Goal(
        lambda start, target: _("You are {player}. Win this trick.", player=player_name(_seat(start))),
        N_("Rule out the metals that are in the trick. Then think about what can still beat you."),
        _trick_over,
        _won,
        lambda start, game: _("You win the trick.") if _won(start, game) else _("You do not win the trick."),
        needs=1,
        rivals=True,
    ),
    "gold": Goal(
        lambda start, target: ngettext(
            "You are {player}. Take a gold worth at least {n} point from this trick.",
            "You are {player}. Take a gold worth at least {n} points from this trick.",
            target,
            player=player_name(_seat(start)),
        ),
        N_("Play the lowest metal in the trick, but only just, and check that its gold is in the supply."),
        _trick_over,
        _gold_taken,
        _took,
        least=1,
        rivals=True,
    ),
    "points": Goal(
        lambda start, target: ngettext(
            "You are {player}. Play out the round, and score at least {n} point for your side.",
            "You are {player}. Play out the round, and score at least {n} points for your side.",
            target,
            player=player_name(_seat(start)),
        ),
        N_(
            "Work out how many tricks you will end with. Then weigh what a gold would gain against what it is worth."
        ),
        round_over,
        lambda start, game: _score(start, game).total,
        _scored,
        rivals=True,
    ),
    "nugget": Goal(
        lambda start, target: _(
            "You are {player}. Play out the round, and take a nugget.", player=player_name(_seat(start))
        ),
        N_("Score every side as if the round ended now. Would another trick help you?"),
        round_over,
        lambda start, game: _side(start) in game.last_round.winners,
        _nugget,
        needs=1,
        rivals=True,
    ),
    "round": Goal(
        lambda start, target: _(
            "You are {player}. Play this round to its end. Then you will score it.",
            player=player_name(_seat(start)),
        ),
        N_("Bid about a trick for each high card. Play high until you have your bid, and then play low."),
        round_over,
        lambda start, game: 1,
        lambda start, game: "",
        then=_score_it,
    ),
}
