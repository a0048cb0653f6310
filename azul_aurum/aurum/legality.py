"""Which moves a seat has, and why any other is refused. Both need only what that seat can see."""

from collections.abc import Sequence

from azul_aurum.aurum.cards import GOLD, Card, card_name, suit_name
from azul_aurum.aurum.moves import EXCHANGES, FUNDS, KEEP, LAYS, PASS, PLAYS, Move
from azul_aurum.aurum.rules import BID, CHANGE, FUNDED, GIVE, PLAY, TEAM_MOVES, Rules
from azul_aurum.aurum.tricks import check_play, playable
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, either, sentences

_KINDS: dict[str, tuple[str, ...]] = {
    BID: ("bid",),
    CHANGE: ("keep", "rebid", "swap", "fund", "trade"),
    FUNDED: ("bid",),
    GIVE: ("give",),
    PLAY: ("play", "pass"),
}
_MOST_NAMED = 3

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
    """Refuse an illegal move, saying why and what the seat may do instead."""
    try:
        _check(move, phase, hand, gold, trick, team_move)
    except IllegalMove as refusal:
        instead = _advice(phase, legal_moves(phase, hand, gold, trick, team_move))
        raise IllegalMove(refusal.rule, sentences(str(refusal), instead)) from None


def _check(move: Move, phase: str, hand: Held, gold: Held, trick: Held, team_move: str | None) -> None:
    kind, card, coin = move
    if kind not in _KINDS[phase]:
        raise IllegalMove("wrong-phase", _what_is_due(phase))
    if coin:
        if kind != "rebid" and kind != team_move:
            raise IllegalMove("no-team-move", _no_team_move(kind))
        if coin not in gold:
            raise _not_held(coin)
    if card:
        if card.suit == GOLD and kind != "play":
            raise IllegalMove("metal-only", _("Choose a metal from your hand. You cannot use gold for this."))
        if card not in (gold if card.suit == GOLD else hand):
            raise _not_held(card)
        if kind == "play":
            check_play(trick, card)
    elif kind == "pass" and playable(trick, hand):
        raise IllegalMove("must-play", _("You may pass only when you have no metal to play."))


def _advice(phase: str, moves: Sequence[Move]) -> str:
    """Say what a seat may do. It is made from the legal moves, so it can name no other."""
    cards = list(dict.fromkeys(move.card for move in moves if move.card))
    if phase == PLAY:
        if not cards:
            return _("You have no card that you may play, so you must pass.")
        if PASS in moves:
            return _("You can play {cards}, or pass to end the round.", cards=_choice_of(cards))
        return _("You can play {cards}.", cards=_choice_of(cards))
    if phase == CHANGE:
        gold = _choice_of(list(dict.fromkeys(move.gold for move in moves if move.gold)))
        if cards:
            return _("Keep your bid, or spend {gold} to change it for a card in your hand.", gold=gold)
        return _("Keep your bid, or spend {gold} to make your partner bid again.", gold=gold)
    if phase == GIVE:
        return _("Give a card from your hand.")
    return _("Lay a card from your hand as your bid.")


def _choice_of(cards: Sequence[Card]) -> str:
    """List cards to choose from. Many are shortened to their metals, since all of one metal fit or none does."""
    is_many = sum(not card.is_gold for card in cards) > _MOST_NAMED
    names = (suit_name(card.suit) if is_many and not card.is_gold else card_name(card) for card in cards)
    return either(dict.fromkeys(names))


def _what_is_due(phase: str) -> str:
    """Return the sentence that tells a player why their kind of move does not fit this phase."""
    if phase == BID:
        return _("Bids come first.")
    if phase == CHANGE:
        return _("The trick has not begun.")
    if phase == FUNDED:
        return _("Your partner has paid for you to change your bid.")
    if phase == GIVE:
        return _("Your partner has offered a trade.")
    return _("A trick is being played, and bids change only between tricks.")


def _no_team_move(kind: str) -> str:
    """Return the sentence that says what this kind of move for a partner needs."""
    if kind == "swap":
        return _("Swapping a partner's bid card needs four players, and the option team_gold=swap.")
    if kind == "fund":
        return _("Funding needs a partner with a hand card, and the option team_gold=bid.")
    return _("Trading needs a partner with a hand card, and the option team_gold=trade.")


def _not_held(card: Card) -> IllegalMove:
    return IllegalMove("not-held", _("You do not hold {card}.", card=card_name(card)))
