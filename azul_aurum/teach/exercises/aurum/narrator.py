"""Showing and telling Aurum's moves in an exercise."""

from collections.abc import Sequence

from azul_aurum.aurum import spots, words
from azul_aurum.aurum.cards import Card, card_name, suit_name
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.moves import KEEP, PASS, Move
from azul_aurum.aurum.rules import CHANGE, FUNDED, partner_of
from azul_aurum.aurum.tricks import judge_trick
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, both, paragraphs, player_name, player_names, sentences
from azul_aurum.core.overlays import Overlays, Scene
from azul_aurum.teach.exercises.aurum.tricks import supply_group, trick_group
from azul_aurum.teach.exercises.challenges import Goal
from azul_aurum.teach.exercises.model import Step
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, ShownCard

BETWEEN_MOVES = "[,;]"


def read(position: str) -> Game:
    game = Game.parse(position)
    if game.to_move is None:
        raise InvalidInput(_("Nobody has a move in this position."))
    if game.rules.team_gold == "trade":
        raise InvalidInput(_("Exercises do not use trades. Leave out team_gold=trade."))
    return game._replace(manual=True)


def _other(game: Game, seat: int, me: int, open_hand: bool) -> CardGroup:
    """Show another player's cards, with their hand face down unless `open_hand` is set."""
    bid = game.bids[seat] if open_hand else game.view(me).bids[seat]
    name = (
        _("{player} (partner)", player=player_name(seat))
        if seat == partner_of(me, game.players)
        else player_name(seat)
    )
    title = _("{player}: bid {bid}, won {won}", player=name, bid=bid.rank if bid else "?", won=game.won[seat])
    hand = [
        ShownCard(card, str(card)) if open_hand else ShownCard(None, f"{seat + 1}:hand")
        for card in game.hands[seat]
    ]
    return CardGroup(
        title, (*hand, *(ShownCard(card, spots.held(card, seat)) for card in game.gold[seat])), small=True
    )


def _own_bid(game: Game, me: int) -> CardGroup:
    """Show the learner's bid card and, in a team, their partner's, with how the side stands."""
    view, partner = game.view(me), partner_of(me, game.players)
    bid, won = view.side_bids[view.side] or "?", view.side_tricks[view.side]
    if partner is None:
        title, captions = _("You: bid {bid}, won {won}", bid=bid, won=won), {me: ""}
    else:
        title = _("Your team: bid {bid}, won {won}", bid=bid, won=won)
        captions = {me: _("You"), partner: _("Partner")}
    laid = (ShownCard(card, str(card), captions[seat]) for seat in captions if (card := game.bids[seat]))
    return CardGroup(title, tuple(laid))


def subject(start: Game, game: Game, goal: Goal[Game]) -> CardGroups:
    """Return the cards to show in a challenge, as the learner sees them."""
    me = start.to_move or 0

    def mine(title: str, cards: Sequence[Card]) -> CardGroup:
        return CardGroup(title, tuple(ShownCard(card, spots.held(card, me)) for card in cards))

    middle = trick_group(game.trick, game.leader, game.players), supply_group(game.supply)
    held = mine(_("Your hand"), game.hands[me]), mine(_("Your gold"), game.gold[me])
    if goal.one_trick and len(start.trick) == start.players - 1:
        return CardGroups((middle, held))
    others = tuple(_other(game, seat, me, goal.rivals) for seat in range(game.players) if seat != me)
    return CardGroups((others, middle, (_own_bid(game, me), *held)))


def sensible(game: Game) -> Sequence[Move]:
    return game.legal_moves()


def routine(game: Game) -> Move | None:
    return KEEP if game.phase == "change" else None


def _why_passing(game: Game, player: str, *, shown: bool) -> str:
    hand = game.hands[game.to_move or 0]
    if not hand:
        return _("{player} has no cards left in hand.", player=player)
    if not shown:
        return _("Every metal that {player} holds is already in the trick.", player=player)
    return _(
        "{player} holds only {cards}, but the trick already has {metals}.",
        player=player,
        cards=both(map(card_name, hand)),
        metals=both(dict.fromkeys(suit_name(card.suit) for card in hand)),
    )


def narrate(start: Game, game: Game, move: Move, goal: Goal[Game]) -> list[tuple[Step, bool]]:
    seat, after = game.to_move or 0, game.play(move)
    names = player_names(game.players)
    if move == KEEP and (goal.then or seat != start.to_move):
        return []
    secret = not goal.rivals and words.is_secret(game, move, start.to_move)
    caption = words.describe_move(game, move, names[seat], secret=secret)
    if (old := game.bids[seat]) and old in after.hands[seat]:
        caption = sentences(caption, _("The old bid, {card}, goes back into the hand.", card=card_name(old)))
    if game.players == 4 and move.card and game.phase in (CHANGE, FUNDED):
        view = after.view(seat)
        caption = sentences(caption, _("The team's bid is {bid}.", bid=view.side_bids[view.side]))
    if secret and after.phase != game.phase:
        caption = paragraphs(caption, _("All the bids are turned over."))
    if move == PASS:
        why = _why_passing(game, names[seat], shown=goal.rivals or seat == start.to_move)
        return [(Step(sentences(why, caption), Scene(subject(start, game, goal))), True)]
    if len(after.tricks) == len(game.tricks):
        lit = (spots.in_trick(len(game.trick)),) if move.kind == "play" else (str(move.card),)
        return [(Step(caption, Scene(subject(start, after, goal), Overlays(highlight=lit))), False)]
    trick = judge_trick((*game.trick, *filter(None, [move.card])), game.supply, game.leader)
    shown = subject(start, after._replace(trick=trick.cards, leader=trick.leader), goal)
    scene = Scene(shown, spots.trick_overlays(trick))
    return [(Step(paragraphs(caption, words.describe_trick(trick, names)), scene), True)]
