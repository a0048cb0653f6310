"""Aurum's part of the coach. `model.Coach` explains each function, and `aurum_causes.py` has the causes."""

from random import Random

from azul_aurum import bots
from azul_aurum.aurum import Move, View, spots, words
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.moves import KEEP, PASS
from azul_aurum.aurum.rules import BID
from azul_aurum.bots.aurum.ending import cards_left
from azul_aurum.core.language import _, pgettext
from azul_aurum.core.overlays import Scene
from azul_aurum.teach.coach import aurum_causes
from azul_aurum.teach.coach.model import Coach


def describe(view: View, move: Move, player: str) -> str:
    return words.describe_move(view.sample(Random(0)), move, player)


def advise(view: View, move: Move) -> str:
    card = card_name(move.card) if move.card else ""
    return {
        "bid": _("Bid with {card}.", card=card),
        "play": _("Play {card}.", card=card),
        "pass": _("Pass now."),
        "keep": _("Keep the bid."),
        "rebid": _("Change the bid to {card}.", card=card),
        "swap": _("Change your partner's bid to {card}.", card=card),
        "fund": _("Pay for your partner to bid again."),
        "trade": _("Offer your partner {card}.", card=card),
        "give": _("Give {card}.", card=card),
    }[move.kind]


def compare(view: View, better: Move, worse: Move) -> str:
    if better == PASS:
        return _("Passing was better than playing on.")
    if better == KEEP:
        return _("Keeping the bid was better than changing it.")
    if not better.card:
        return _("Paying for a new bid from the partner was better.")
    card = card_name(better.card)
    if better.kind == "swap":
        return _("Changing the partner's bid to {card} was better.", card=card)
    if better.kind == "rebid" and worse.kind != "rebid":
        return _("Changing the bid to {card} was better.", card=card)
    if not worse.card:
        return _("Using {card} was better.", card=card)
    return _("The {card} was better than the {other}.", card=card, other=card_name(worse.card))


def merit(view: View, move: Move) -> str:
    if view.phase == BID:
        return aurum_causes.about_hand(view)
    return aurum_causes.plain_merit(view, move, pgettext("a move", "It"))


def move_spots(move: Move, seat: int) -> tuple[str, ...]:
    card = move.card or move.gold
    return (spots.held(card, seat),) if card else ()


def idea(view: View, move: Move) -> object:
    """Return what a move comes to, whichever metal its card is and whichever gold pays for it."""
    return move.kind, move.card and (move.card.is_gold, move.card.rank)


def price(view: View, move: Move) -> int:
    """Return the points of the gold that a move gives up."""
    return sum(card.points for card in (move.card, move.gold) if card)


COACH = Coach(
    efforts=(60_000, 300_000),
    player=bots.make("aurum", "greedy"),
    describe=describe,
    advise=advise,
    compare=compare,
    merit=merit,
    look_ahead=aurum_causes.look_ahead,
    causes=aurum_causes.between,
    kinds=aurum_causes.KINDS,
    spots=move_spots,
    idea=idea,
    price=price,
    recurring=KEEP,
    last_scene=lambda before, end: Scene(before),
    size=cards_left,
    puzzle_sizes=(range(5, 10), range(7, 11), range(11, 13)),
)
