"""Showing, clicking and narrating an Aurum position in a challenge."""

from collections.abc import Sequence

from azul_aurum.aurum import spots, words
from azul_aurum.aurum.cards import Card
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.moves import KEEP, PASS, Move
from azul_aurum.aurum.rules import side_of
from azul_aurum.aurum.tricks import judge
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, player_name
from azul_aurum.core.overlays import Overlays, Scene, split_seat
from azul_aurum.teach.exercises.aurum.tricks import supply_group, trick_group
from azul_aurum.teach.exercises.challenges import Goal
from azul_aurum.teach.exercises.model import Choice, Step, paragraphs
from azul_aurum.teach.exercises.subjects import CardGroup, CardGroups, Laid


def read(position: str) -> Game:
    game = Game.parse(position)
    if game.to_move is None:
        raise InvalidInput(_("Nobody has a move in this position."))
    if game.rules.team_gold != "bid":
        raise InvalidInput(_("Exercises do not use trades. Leave out team_gold=trade."))
    return game._replace(manual=True)


def allies(game: Game, seat: int) -> Sequence[int]:
    return game.sides[side_of(seat, game.players)]


def _other(game: Game, seat: int, me: int, open_hand: bool) -> CardGroup:
    bid = game.bids[seat] if open_hand else game.view(me).bids[seat]
    name = (
        _("{player} (partner)", player=player_name(seat)) if seat in allies(game, me) else player_name(seat)
    )
    title = _("{player}: bid {bid}, won {won}", player=name, bid=bid.rank if bid else "?", won=game.won[seat])
    hand = [
        Laid(card, str(card)) if open_hand else Laid(None, f"{seat + 1}:hand") for card in game.hands[seat]
    ]
    return CardGroup(
        title, (*hand, *(Laid(card, spots.held(card, seat)) for card in game.gold[seat])), small=True
    )


def subject(start: Game, game: Game, goal: Goal) -> CardGroups:
    me = start.to_move or 0

    def mine(title: str, cards: Sequence[Card]) -> CardGroup:
        return CardGroup(title, tuple(Laid(card, spots.held(card, me)) for card in cards))

    bid = game.bids[me]
    standing = _("You: bid {bid}, won {won}", bid=bid.rank if bid else "?", won=game.won[me])
    return CardGroups(
        (
            tuple(_other(game, seat, me, goal.rivals) for seat in range(game.players) if seat != me),
            (trick_group(game.trick, game.leader, game.players), supply_group(dict.fromkeys(game.supply))),
            (
                mine(standing, [bid] if bid else []),
                mine(_("Your hand"), game.hands[me]),
                mine(_("Your gold"), game.gold[me]),
            ),
        )
    )


def prompt(game: Game, picked: Sequence[str]) -> str:
    if game.phase == "funded":
        return _("Click a card in your hand as your new bid.")
    if game.phase == "bid":
        return _("Click a card in your hand as your bid.")
    if game.phase == "play":
        if PASS not in game.legal_moves():
            return _("Click a card to play it.")
        return _("No metal fits, so you may pass.")
    if not picked:
        return _("Keep your bid, or click a gold to spend it on a change.")
    if any(move.kind == "fund" for move in game.legal_moves()):
        return _("Now click a card in your hand as your new bid, or have your partner change theirs.")
    return _("Now click a card in your hand as your new bid.")


def buttons(game: Game) -> tuple[Choice, ...]:
    if game.phase == "play":
        return (Choice("pass", _("Pass")),)
    kinds = {move.kind for move in game.legal_moves()}
    offered = (Choice("keep", _("Keep my bid")), Choice("fund", _("Partner changes bid")))
    return tuple(choice for choice in offered if choice.key in kinds)


def clickable(game: Game) -> list[str]:
    seat = game.to_move or 0
    return [spots.held(card, seat) for card in dict.fromkeys(game.hands[seat] + game.gold[seat])]


def clicks(game: Game, move: Move) -> tuple[str, ...]:
    cards = tuple(spots.held(card, game.to_move) for card in (move.gold, move.card) if card)
    return cards if move.card else (*cards, move.kind)


def pick(game: Game, picked: Sequence[str], spot: str) -> Move | tuple[str, ...]:
    if spot in ("keep", "pass"):
        return Move(spot)
    card = None if spot == "fund" else Card.parse(split_seat(spot)[1])
    if game.phase != "change":
        return Move("play" if game.phase == "play" else "bid", card)
    if card and card.is_gold:
        return () if spot in picked else (spot,)
    if not picked:
        raise InvalidInput(_("The trick has not begun. First keep your bid, or spend a gold to change it."))
    return Move("rebid" if card else "fund", card, Card.parse(split_seat(picked[0])[1]))


def sensible(game: Game) -> Sequence[Move]:
    return game.legal_moves()


def routine(game: Game) -> Move | None:
    return KEEP if game.phase == "change" else None


def narrate(start: Game, game: Game, move: Move, goal: Goal) -> list[tuple[Step, bool]]:
    seat, after = game.to_move or 0, game.play(move)
    names = [player_name(n) for n in range(game.players)]
    if move == KEEP and (goal.then or seat != start.to_move):
        return []
    secret = not goal.rivals and words.is_secret(game, move, start.to_move)
    caption = words.describe_move(game, move, names[seat], secret=secret)
    if move == PASS:
        return [(Step(caption, Scene(subject(start, game, goal))), True)]
    if len(after.tricks) == len(game.tricks):
        lit = (spots.in_trick(len(game.trick)),) if move.kind == "play" else (str(move.card),)
        return [(Step(caption, Scene(subject(start, after, goal), Overlays(highlight=lit))), False)]
    trick = judge((*game.trick, *filter(None, [move.card])), game.supply, game.leader)
    shown = subject(start, after._replace(trick=trick.cards, leader=trick.leader), goal)
    scene = Scene(shown, spots.trick_overlays(trick))
    return [(Step(paragraphs(caption, words.describe_trick(trick, names)), scene), True)]
