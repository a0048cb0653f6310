"""Aurum's moves, tricks and scores as sentences, shared by tables, lessons and labs."""

from collections.abc import Sequence

from azul_aurum.aurum.cards import GOLDS, SUPPLIES, Card, card_name
from azul_aurum.aurum.game import Game
from azul_aurum.aurum.moves import Move
from azul_aurum.aurum.rules import FUNDED, SIDES
from azul_aurum.aurum.scoring import RoundResult, SideScore
from azul_aurum.aurum.tricks import Trick
from azul_aurum.aurum.view import View, bids_face_down
from azul_aurum.core.language import N_, _, both, is_you, ngettext, pgettext, sentences

# Each pair is a sentence about "you", and the same about a named player.
_MOVES = {
    "bid": (N_("You bid with {card}."), N_("{player} bids with {card}.")),
    "bid again": (N_("You change your bid to {card}."), N_("{player} changes their bid to {card}.")),
    "rebid": (
        N_("You spend {gold} and change your bid to {card}."),
        N_("{player} spends {gold} and changes their bid to {card}."),
    ),
    "swap": (
        N_("You spend {gold}, change your partner's bid to {card}, and take {old}."),
        N_("{player} spends {gold}, changes their partner's bid to {card}, and takes {old}."),
    ),
    "fund": (
        N_("You spend {gold}, so your partner must change bid."),
        N_("{player} spends {gold}, so their partner must change bid."),
    ),
    "trade": (
        N_("You spend {gold} and offer your partner {card}."),
        N_("{player} spends {gold} and offers their partner {card}."),
    ),
    "give": (N_("You give {card} in return."), N_("{player} gives {card} in return.")),
    "keep": (N_("You keep your bid."), N_("{player} keeps their bid.")),
    "pass": (
        N_("You have no metal to play and pass, which ends the round."),
        N_("{player} has no metal that fits and passes, which ends the round."),
    ),
    "play": (N_("You play {card}."), N_("{player} plays {card}.")),
}
_WINS = {
    "tie": (
        N_("You win the trick with {card}: in a tie, the later card wins."),
        N_("{player} wins the trick with {card}: in a tie, the later card wins."),
    ),
    "highest metal": (
        N_("You win the trick with {card}, the highest card."),
        N_("{player} wins the trick with {card}, the highest card."),
    ),
    "highest gold": (
        N_("You win the trick with {card}, the highest gold."),
        N_("{player} wins the trick with {card}, the highest gold."),
    ),
    "only gold": (
        N_("You win the trick with {card}: gold beats every metal."),
        N_("{player} wins the trick with {card}: gold beats every metal."),
    ),
}
_PRIZES = {
    "taken": (N_("You take {gold} and lead next."), N_("{player} takes {gold} and leads next.")),
    "none left": (
        N_("You lead next, but the supply had no gold {rank} left."),
        N_("{player} leads next, but the supply had no gold {rank} left."),
    ),
    "no such gold": (
        N_("You lead next, but there is no gold {rank} to take."),
        N_("{player} leads next, but there is no gold {rank} to take."),
    ),
}


def _about(player: str, messages: tuple[str, str], **values: object) -> str:
    """Return the first of two sentences if the player is "you", and otherwise the second."""
    return _(messages[0 if is_you(player) else 1], player=player, **values)


def side_names(names: Sequence[str]) -> list[str]:
    """Return each side's name, such as "Ann & Cy" or "Your team", given each seat's."""

    def side_name(members: list[str]) -> str:
        if len(members) == 1:
            return members[0]
        if any(map(is_you, members)):
            return _("Your team")
        return _("{one} & {other}", one=members[0], other=members[1])

    return [side_name([names[seat] for seat in side]) for side in SIDES[len(names)]]


def named_in_sentence(sides: Sequence[str], chosen: Sequence[int]) -> str:
    """Join the names of some sides for the middle of a sentence, where "You" needs a small letter."""

    def lowered(name: str) -> str:
        if is_you(name):
            return pgettext("within a sentence", "you")
        return pgettext("within a sentence", "your team") if name == _("Your team") else name

    return both(lowered(sides[side]) for side in chosen)


def team_labels(names: Sequence[str], us: int | None = None) -> tuple[str, str]:
    """Return a short label for each of two teams: "Us" and "Them", or else their colours on the table.

    `us` is the viewer's side. By default it is the side of whoever is called "You", if anyone is.
    """
    if us is None:
        us = next((seat % 2 for seat, name in enumerate(names) if is_you(name)), None)
    if us is None:
        return pgettext("a team", "Blue"), pgettext("a team", "Red")
    ours, theirs = pgettext("a team", "Us"), pgettext("a team", "Them")
    return (theirs, ours) if us else (ours, theirs)


def won_of_bid(won: int, bid: int | None) -> str:
    """Return a side's tricks and its bid, as in "2 of 4"."""
    return pgettext("tricks won, of the bid", "{won} of {bid}", won=won, bid=bid or "?")


def tricks_of_bid(view: View, side: int) -> str:
    """Return how a side stands in the round under way, as in "2 of 4"."""
    return won_of_bid(view.side_tricks[side], view.side_bids[side])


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
    return _about(
        player,
        _MOVES["bid again" if game.phase == FUNDED else move.kind],
        card=_("a face-down card") if secret or not move.card else card_name(move.card),
        gold=card_name(move.gold) if move.gold else "",
        old=card_name(partner_bid(game)) if move.kind == "swap" else "",
    )


def describe_play(player: str, card: str) -> str:
    """Say that a player plays the card of this name."""
    return _about(player, _MOVES["play"], card=card)


def describe_leader(player: str) -> str:
    return _("You lead.") if is_you(player) else _("{player} leads.", player=player)


def describe_winner(trick: Trick, names: Sequence[str]) -> str:
    """Say who wins a trick, and why."""
    card = trick.cards[trick.winner]
    rivals = [other for other in trick.cards if other.is_gold == card.is_gold]
    if sum(other.rank == card.rank for other in rivals) > 1:
        reason = "tie"
    elif card.is_gold:
        reason = "highest gold" if len(rivals) > 1 else "only gold"
    else:
        reason = "highest metal"
    return _about(names[trick.seat(trick.winner)], _WINS[reason], card=card_name(card))


def describe_prize(trick: Trick, names: Sequence[str]) -> str:
    """Say who leads after a trick, and which gold they take."""
    rank = trick.cards[trick.lowest].rank
    is_in_box = rank < len(GOLDS) and GOLDS[rank] in SUPPLIES[len(trick.cards)]
    return _about(
        names[trick.seat(trick.lowest)],
        _PRIZES["taken" if trick.gold else "none left" if is_in_box else "no such gold"],
        gold=card_name(trick.gold) if trick.gold else "",
        rank=rank,
    )


def describe_lowest(trick: Trick, names: Sequence[str]) -> str:
    """Say which metal is a trick's lowest, and what its player gets for it."""
    card = trick.cards[trick.lowest]
    if sum(other.rank == card.rank and not other.is_gold for other in trick.cards) > 1:
        lowest = _("The lowest metal is {card}: in a tie, the later card counts.", card=card_name(card))
    else:
        lowest = _("The lowest metal is {card}.", card=card_name(card))
    return sentences(lowest, describe_prize(trick, names))


def describe_trick(trick: Trick, names: Sequence[str]) -> str:
    return sentences(describe_winner(trick, names), describe_lowest(trick, names))


def describe_bid_points(side: SideScore) -> str:
    """Say what a side scores for its tricks, and why."""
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
            "Bid {bid}, won {tricks}: too many, so each trick scores 1, making {points}.",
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
    """Say what a side scores for the gold that it holds."""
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
    """Return what beating the bid scores under one edition's rule, in words."""
    return _("the tricks won (online rule)") if overbid == "tricks" else _("the bid (boxed rule)")


def describe_round_winners(result: RoundResult, sides: Sequence[str], number: int) -> str:
    """Return a headline that says who has won the round with this number."""
    return _("Round {number} goes to {side}", number=number, side=named_in_sentence(sides, result.winners))


def describe_nugget(result: RoundResult, sides: Sequence[str]) -> list[str]:
    """Say who takes the nugget, with a sentence for each tie-break step that was needed."""
    winners, points = named_in_sentence(sides, result.winners), max(result.points)
    if result.decided_by == "points":
        return [_("The nugget goes to {side}, with the most points ({points}).", side=winners, points=points)]
    steps = [
        _(
            "There is a tie on {points} between {sides}.",
            sides=named_in_sentence(sides, result.tied),
            points=points,
        )
    ]
    if result.decided_by == "exact":
        return [*steps, _("Only {side} made the bid exactly, which wins the nugget.", side=winners)]
    if any(result.sides[n].exact for n in result.tied):
        steps.append(_("More than one made the bid exactly, so gold decides."))
    else:
        steps.append(_("None made the bid exactly, so gold decides."))
    if result.decided_by == "gold":
        best = card_name(max(result.sides[result.winners[0]].gold))
        return [
            *steps,
            _("The highest gold is {card}, so the nugget goes to {side}.", card=best, side=winners),
        ]
    return [*steps, _("The best gold is the same too, so {sides} each take a nugget.", sides=winners)]


def describe_other_nugget(result: RoundResult, sides: Sequence[str]) -> str:
    """Say how the round would end under the other edition's rule, or return "" if the same side would win."""
    other = result.other_rule
    if other.winners == result.winners:
        return ""
    points, side = both(other.points), named_in_sentence(sides, other.winners)
    if other.sides[0].overbid == "bid":
        return _(
            "By the boxed rule the scores would be {points}, and the nugget would go to {side}.",
            points=points,
            side=side,
        )
    return _(
        "By the online rule the scores would be {points}, and the nugget would go to {side}.",
        points=points,
        side=side,
    )
