"""What an Aurum challenge can ask for."""

from azul_aurum.aurum import words
from azul_aurum.aurum.cards import all_but, card_name, write_cards
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.moves import PASS, Move
from azul_aurum.aurum.rules import side_of
from azul_aurum.aurum.scoring import RoundResult, SideScore
from azul_aurum.core.language import (
    N_,
    _,
    both,
    labelled,
    ngettext,
    paragraphs,
    player_name,
    sentences,
)
from azul_aurum.teach.exercises.aurum import narrator
from azul_aurum.teach.exercises.aurum.scoring import POINTS, describe_side, describe_total
from azul_aurum.teach.exercises.challenges import Goal, guided_round, round_over
from azul_aurum.teach.exercises.model import Question


def _seat(start: Game) -> int:
    return start.to_move or 0


def _side(start: Game) -> int:
    return side_of(_seat(start), start.players)


def _trick_over(start: Game, game: Game) -> bool:
    return bool(game.tricks) or round_over(start, game)


def _won(start: Game, game: Game) -> bool:
    return any(trick.seat(trick.winner) == _seat(start) for trick in game.tricks)


def _gold_taken(start: Game, game: Game) -> int:
    """Return the points of the gold that the learner took."""
    return sum(t.gold.points for t in game.tricks if t.gold and t.seat(t.lowest) == _seat(start))


def _took(start: Game, game: Game) -> str:
    """Say which gold the learner took from the trick, or why they took none."""
    if _gold_taken(start, game) and (gold := game.tricks[0].gold):
        return ngettext(
            "You take {gold}, worth {n} point.",
            "You take {gold}, worth {n} points.",
            gold.points,
            gold=card_name(gold),
        )
    if not game.tricks:
        return _("The round ended before the trick was finished, so nobody takes it or its gold.")
    trick = game.tricks[0]
    card = trick.cards[trick.lowest]
    if trick.seat(trick.lowest) == _seat(start):
        return _(
            "You take no gold: {card} is the lowest metal, but the supply has no gold {rank}.",
            card=card_name(card),
            rank=card.rank,
        )
    return _(
        "You take no gold: {player} played the lowest metal, {card}.",
        player=player_name(trick.seat(trick.lowest)),
        card=card_name(card),
    )


def _who_won(start: Game, game: Game) -> str:
    if not game.tricks:
        return _took(start, game)
    trick = game.tricks[0]
    card, player = card_name(trick.cards[trick.winner]), player_name(trick.seat(trick.winner))
    if _won(start, game):
        return ""  # The trick's own sentence has said so.
    return _("You do not win the trick: {player} wins it with {card}.", player=player, card=card)


def _result(game: Game) -> RoundResult:
    assert game.last_round
    return game.last_round


def _score(start: Game, game: Game) -> SideScore:
    return _result(game).sides[_side(start)]


def _spent(start: Game, game: Game) -> str:
    """Say which gold the learner's side spent, and so does not score."""
    had = [card for seat in start.sides[_side(start)] for card in start.gold[seat]]
    spent = [card for card in all_but(tuple(had), _score(start, game).gold) if card.points]
    if not spent:
        return ""
    if start.players == 4:
        return _("Gold that your team spent scores nothing: {cards}.", cards=both(map(card_name, spent)))
    return _("Gold that you spent scores nothing: {cards}.", cards=both(map(card_name, spent)))


def _points_task(start: Game, target: int) -> str:
    if start.players == 4:
        return ngettext(
            "Get your team {n} point or more.",
            "Get your team {n} points or more.",
            target,
        )
    return ngettext(
        "Finish with {n} point or more.",
        "Finish with {n} points or more.",
        target,
    )


def _scored(start: Game, game: Game) -> str:
    score = _score(start, game)
    gold = sentences(_spent(start, game), words.describe_gold_points(score))
    whose = _("Your team's score") if start.players == 4 else _("Your score")
    return paragraphs(labelled(whose, words.describe_bid_points(score)), gold, describe_total(score))


def _nugget(start: Game, game: Game) -> str:
    """Work out the learner's score in full and each rival's in brief, and say who takes the nugget."""
    names, result = words.side_names(narrator.names(start)), _result(game)
    sides = [
        labelled(name, sentences(*describe_side(score)) if side == _side(start) else describe_total(score))
        for side, (name, score) in enumerate(zip(names, result.sides, strict=True))
    ]
    return paragraphs(_spent(start, game), *sides, sentences(*words.describe_nugget(result, names)))


def _play_leaving_bids(game: Game, move: Move) -> Game:
    """Play a move. A pass clears the table, but the bid cards are put back, to be shown as the round is scored."""
    return game.play(move)._replace(bids=game.bids) if move == PASS else game.play(move)


def _score_it(start: Game, game: Game) -> Question:
    """Make the question that ends a guided round: how many points does the learner's side score?"""
    score = _score(start, game)
    bids = " ".join(str(game.bids[seat]) for seat in start.sides[_side(start)])
    position = f"bid={bids} tricks={score.tricks} gold={write_cards(score.gold)} overbid={score.overbid}"
    return POINTS.ask(position)._replace(game="aurum", kind="points")


GOALS: dict[str, Goal[Game]] = {
    "trick": Goal(
        lambda start, target: _("Win this trick."),
        N_("Rule out the metals that are in the trick. Then think about what can still beat you."),
        _trick_over,
        _won,
        _who_won,
        needs=1,
        rivals=True,
        one_trick=True,
    ),
    "gold": Goal(
        lambda start, target: ngettext(
            "Take a gold worth at least {n} point from this trick.",
            "Take a gold worth at least {n} points from this trick.",
            target,
        ),
        N_("Play a card that is only just the lowest. Check that its gold is in the supply."),
        _trick_over,
        _gold_taken,
        _took,
        least=1,
        rivals=True,
        one_trick=True,
    ),
    "points": Goal(
        _points_task,
        N_("Work out how many tricks you will end with. Would spending a gold gain more than keeping it?"),
        round_over,
        lambda start, game: _score(start, game).total,
        _scored,
        rivals=True,
    ),
    "nugget": Goal(
        lambda start, target: _("Take this round's nugget."),
        N_("Count everyone's points as if the round ended now. Would another trick help you?"),
        round_over,
        lambda start, game: _side(start) in _result(game).winners,
        _nugget,
        needs=1,
        rivals=True,
    ),
    "round": guided_round(
        N_(
            "Bid one trick for each high card. Play high cards until you have won that many, and then play low ones."
        ),
        _score_it,
    )._replace(advance=_play_leaving_bids),
}
