"""Aurum's moves, tricks and scores as sentences, shared by tables, lessons and labs."""

from collections.abc import Sequence

from azul_aurum.aurum.cards import GOLDS, SUPPLIES, Card, card_name
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.moves import Move
from azul_aurum.aurum.rules import BID, SIDES
from azul_aurum.aurum.scoring import RoundResult, SideScore
from azul_aurum.aurum.tricks import Trick
from azul_aurum.aurum.view import bids_face_down
from azul_aurum.core.language import _, both, ngettext, sentences


def side_names(names: Sequence[str]) -> list[str]:
    """Return each side's name, such as "Ann & Cy", given each seat's."""
    return [
        names[side[0]] if len(side) == 1 else _("{one} & {other}", one=names[side[0]], other=names[side[1]])
        for side in SIDES[len(names)]
    ]


def is_secret(game: Game, move: Move, watcher: int | None) -> bool:
    """Return whether a move's card is hidden from a seat as it is made. A `watcher` of None is the whole room."""
    if watcher == game.to_move:
        return False
    return move.kind in ("trade", "give") or bids_face_down(game)


def partner_bid(game: Game) -> Card:
    """Return the bid card of the mover's partner, which a swap would take. Every bid must have been laid."""
    card = game.bids[(game.to_move or 0) - 2]
    assert card
    return card


def describe_move(game: Game, move: Move, player: str, *, secret: bool = False) -> str:
    """Say what a player does with a legal move of the position `game`. With `secret`, its card is not named."""
    kind = move.kind
    card = _("a face-down card") if secret or not move.card else card_name(move.card)
    gold = card_name(move.gold) if move.gold else ""
    if kind == "bid" and game.phase == BID:
        return _("{player} bids with {card}.", player=player, card=card)
    if kind == "bid":
        return _("{player} changes their bid to {card}.", player=player, card=card)
    if kind == "rebid":
        return _(
            "{player} spends {gold} and changes their bid to {card}.", player=player, gold=gold, card=card
        )
    if kind == "swap":
        return _(
            "{player} spends {gold}, changes their partner's bid to {card}, and takes {old}.",
            player=player,
            gold=gold,
            card=card,
            old=card_name(partner_bid(game)),
        )
    if kind == "fund":
        return _("{player} spends {gold}, so their partner must change bid.", player=player, gold=gold)
    if kind == "trade":
        return _(
            "{player} spends {gold} and offers their partner {card}.", player=player, gold=gold, card=card
        )
    if kind == "give":
        return _("{player} gives {card} in return.", player=player, card=card)
    if kind == "keep":
        return _("{player} keeps their bid.", player=player)
    if kind == "pass":
        return _("{player} has no metal to play and passes, which ends the round.", player=player)
    return _("{player} plays {card}.", player=player, card=card)


def describe_winner(trick: Trick, names: Sequence[str]) -> str:
    card, player = trick.cards[trick.winner], names[trick.seat(trick.winner)]
    rivals = [other for other in trick.cards if other.is_gold == card.is_gold]
    if sum(other.rank == card.rank for other in rivals) > 1:
        message = _(
            "{player} wins the trick with {card}: of equal highest cards, the later counts.",
            player=player,
            card=card_name(card),
        )
    elif not card.is_gold:
        message = _(
            "{player} wins the trick with {card}, the highest card.", player=player, card=card_name(card)
        )
    elif len(rivals) > 1:
        message = _(
            "{player} wins the trick with {card}, the highest gold.", player=player, card=card_name(card)
        )
    else:
        message = _(
            "{player} wins the trick with {card}: gold beats every metal.",
            player=player,
            card=card_name(card),
        )
    return message


def describe_lowest(trick: Trick, names: Sequence[str]) -> str:
    card, player = trick.cards[trick.lowest], names[trick.seat(trick.lowest)]
    if sum(other.rank == card.rank and not other.is_gold for other in trick.cards) > 1:
        lowest = _("Of the equal lowest metals the later counts: {card}.", card=card_name(card))
    else:
        lowest = _("The lowest metal is {card}.", card=card_name(card))
    if trick.gold:
        prize = _("{player} takes {gold} and leads next.", player=player, gold=card_name(trick.gold))
    elif card.rank < len(GOLDS) and GOLDS[card.rank] in SUPPLIES[len(trick.cards)]:
        prize = _(
            "{player} leads next, but the supply had no gold {rank} left.", player=player, rank=card.rank
        )
    else:
        prize = _("{player} leads next, but there is no gold {rank} to take.", player=player, rank=card.rank)
    return sentences(lowest, prize)


def describe_trick(trick: Trick, names: Sequence[str]) -> str:
    return sentences(describe_winner(trick, names), describe_lowest(trick, names))


def describe_bid_points(side: SideScore) -> str:
    bid, tricks, points = side.bid, side.tricks, side.bid_points
    if side.exact:
        return _(
            "Bid {bid}, won {tricks}: exact, so the tricks count double: {points}.",
            bid=bid,
            tricks=tricks,
            points=points,
        )
    if tricks < bid:
        return _(
            "Bid {bid}, won {tricks}: too few, so the tricks score {points}.",
            bid=bid,
            tricks=tricks,
            points=points,
        )
    if side.overbid == "tricks":
        return _(
            "Bid {bid}, won {tricks}: over the bid, so a point a trick: {points}.",
            bid=bid,
            tricks=tricks,
            points=points,
        )
    return _(
        "Bid {bid}, won {tricks}: over the bid, so only the bid counts: {points}.",
        bid=bid,
        tricks=tricks,
        points=points,
    )


def describe_gold_points(side: SideScore) -> str:
    if not side.gold:
        return _("No gold is held.")
    items = [_("{item} ({points})", item=card_name(card), points=card.points) for card in side.gold]
    return ngettext(
        "Gold held scores {n} point: {items}.",
        "Gold held scores {n} points: {items}.",
        side.gold_points,
        items=both(items),
    )


def overbid_name(overbid: str) -> str:
    return _("the tricks won (online rule)") if overbid == "tricks" else _("the bid (boxed rule)")


def describe_other_rule(side: SideScore) -> str:
    """Say what the total would be under the other over-bid rule, or return "" if it is the same."""
    other = side.other_rule
    if other.total == side.total:
        return ""
    return _(
        "If beating the bid scored {rule}, the total would be {total}.",
        rule=overbid_name(other.overbid),
        total=other.total,
    )


def describe_nugget(result: RoundResult, sides: Sequence[str]) -> list[str]:
    """Say who takes the nugget, with a sentence for each tie-break step that was needed."""
    winners, points = both(sides[n] for n in result.winners), max(result.points)
    if result.decided_by == "points":
        return [_("The nugget goes to {side}, with the most points ({points}).", side=winners, points=points)]
    steps = [_("{sides} are level on {points}.", sides=both(sides[n] for n in result.tied), points=points)]
    if result.decided_by == "exact":
        return [*steps, _("Only {side} made the bid exactly, which wins the nugget.", side=winners)]
    if any(result.sides[n].exact for n in result.tied):
        steps.append(_("More than one of them made the bid exactly, so gold decides."))
    else:
        steps.append(_("None of them made the bid exactly, so gold decides."))
    if result.decided_by == "gold":
        best = card_name(max(result.sides[result.winners[0]].gold))
        return [
            *steps,
            _("The highest gold is {card}, so the nugget goes to {side}.", card=best, side=winners),
        ]
    return [*steps, _("Gold does not part {sides}, so each takes a nugget.", sides=winners)]


def describe_other_nugget(result: RoundResult, sides: Sequence[str]) -> str:
    """Say who would take the nugget under the other over-bid rule, or return "" if it is the same side."""
    other = result.other_rule
    if other.winners == result.winners:
        return ""
    return _(
        "If beating the bid scored {rule}, the nugget would go to {side}.",
        rule=overbid_name(other.sides[0].overbid),
        side=both(sides[n] for n in other.winners),
    )
