"""Which moves a seat has, and why any other is refused. Both need only what that seat can see."""

from collections.abc import Sequence

from azul_aurum.aurum.cards import GOLD, Card, card_name
from azul_aurum.aurum.moves import EXCHANGES, FUNDS, KEEP, LAYS, PASS, PLAYS, Move
from azul_aurum.aurum.rules import BID, CHANGE, FUNDED, GIVE, PLAY, TEAM_MOVES, Rules
from azul_aurum.aurum.tricks import check_play, playable
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, either

_KINDS: dict[str, tuple[str, ...]] = {
    BID: ("bid",),
    CHANGE: ("keep", "rebid", "swap", "fund", "trade"),
    FUNDED: ("bid",),
    GIVE: ("give",),
    PLAY: ("play", "pass"),
}


Held = tuple[Card, ...]


def team_move_of(rules: Rules, partner_cards: int | None) -> str | None:
    """Return the kind of move that a seat may make for its partner, if there is one.

    `partner_cards` is the size of the partner's hand, or None with no partner. Only a swap needs none of them.
    """
    if partner_cards is None or not (partner_cards or rules.team_gold == "swap"):
        return None
    return TEAM_MOVES[rules.team_gold]


def legal_moves(phase: str, hand: Held, gold: Held, trick: Held, team_move: str | None) -> Sequence[Move]:
    """List a seat's moves. `team_move` is what `team_move_of` gives for that seat."""
    if phase == PLAY:
        moves = list(map(PLAYS.__getitem__, playable(trick, hand) if trick else hand))
        stuck = not moves
        if trick and gold:
            moves += map(PLAYS.__getitem__, dict.fromkeys(gold))
        return [*moves, PASS] if stuck else moves
    if phase != CHANGE:
        return list(map(LAYS[_KINDS[phase][0]].__getitem__, hand))
    moves = [KEEP]
    for coin in dict.fromkeys(gold):
        moves += map(EXCHANGES["rebid", coin].__getitem__, hand)
        if team_move == "fund":
            moves.append(FUNDS[coin])
        elif team_move:
            moves += map(EXCHANGES[team_move, coin].__getitem__, hand)
    return moves


def check_move(move: Move, phase: str, hand: Held, gold: Held, trick: Held, team_move: str | None) -> None:
    kind, card, coin = move
    if kind not in _KINDS[phase]:
        raise IllegalMove("wrong-phase", _what_is_due(phase))
    if coin:
        if kind != "rebid" and kind != team_move:
            raise IllegalMove("no-team-move", _no_team_move(kind))
        if coin not in gold:
            raise _not_held(coin, gold)
    if card:
        if card.suit == GOLD and kind != "play":
            raise IllegalMove("metal-only", _("Only a metal from your hand will do here, not gold."))
        held = gold if card.suit == GOLD else hand
        if card not in held:
            raise _not_held(card, held)
        if kind == "play":
            check_play(trick, card)
    elif kind == "pass" and (metals := playable(trick, hand)):
        raise IllegalMove(
            "must-play",
            _(
                "You may pass only when you have no metal to play. You can play {cards}.",
                cards=either(map(card_name, metals)),
            ),
        )


def _what_is_due(phase: str) -> str:
    if phase == BID:
        return _("Bids come first. Lay a card from your hand as your bid.")
    if phase == CHANGE:
        return _("The trick has not begun. First keep your bid, or spend a gold to change it.")
    if phase == FUNDED:
        return _(
            "Your partner has paid for you to change your bid. Lay a card from your hand as your new bid."
        )
    if phase == GIVE:
        return _("Your partner has offered a trade. Give a card from your hand.")
    return _("A trick is being played, and bids change only between tricks. Play a card.")


def _no_team_move(kind: str) -> str:
    if kind == "swap":
        return _("Swapping a partner's bid card needs four players, and the option team_gold=swap.")
    if kind == "fund":
        return _("Funding needs a partner with a hand card, and the option team_gold=bid.")
    return _("Trading needs a partner with a hand card, and the option team_gold=trade.")


def _not_held(card: Card, held: Sequence[Card]) -> IllegalMove:
    if not held:
        return IllegalMove("not-held", _("You do not hold {card}.", card=card_name(card)))
    return IllegalMove(
        "not-held",
        _(
            "You do not hold {card}. Choose from {cards}.",
            card=card_name(card),
            cards=either(dict.fromkeys(held)),
        ),
    )
