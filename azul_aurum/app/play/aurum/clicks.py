"""Turn clicks into an Aurum move: one card to play, or a bid card and then the card that replaces it."""

from functools import partial

from azul_aurum.app.base.controls import Button
from azul_aurum.app.base.screen import Rows, Screen, Spots
from azul_aurum.app.play.table_state import ClickResult, Picked
from azul_aurum.aurum import Card, Game, Move, spots
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.moves import KEEP, PASS
from azul_aurum.aurum.rules import BID, CHANGE, FUNDED, GIVE, partner_of
from azul_aurum.aurum.words import partner_bid
from azul_aurum.core.errors import IllegalMove
from azul_aurum.core.language import _, is_you, labelled, sentences
from azul_aurum.core.overlays import split_seat


def path(game: Game, move: Move) -> Picked:
    """Return the spots and buttons to click for a move, in order."""
    seat = game.to_move or 0
    last = spots.held(move.card, seat) if move.card else move.kind
    if not move.gold:
        return (last,)
    return spots.bid(_whose_bid(game, seat, move)), spots.held(move.gold, seat), last


def held_cards(game: Game, seat: int) -> frozenset[str]:
    """Return the spots of a seat's hand and gold."""
    return frozenset(spots.held(card, seat) for card in game.hands[seat] + game.gold[seat])


def changeable_bids(game: Game, seat: int) -> dict[int, str]:
    """Return the seats whose bid card this seat could choose between tricks, each with the kind of move that makes."""
    moves = game._replace(phase=CHANGE, to_move=seat).legal_moves()
    return {_whose_bid(game, seat, move): move.kind for move in moves if move != KEEP}


def _whose_bid(game: Game, seat: int, move: Move) -> int:
    partner = partner_of(seat, game.players)
    return seat if move.kind == "rebid" or partner is None else partner


def offer(game: Game, picked: Picked, player: str) -> Screen:
    """Return the prompt, the buttons and the spots for a player's next click, without a picture."""
    screen = _offer_change(game, picked) if game.phase == CHANGE else _offer_card(game)
    return screen._replace(message=addressed(player, screen.message))


def addressed(player: str, prompt: str) -> str:
    """Put a player's name before a prompt, unless they are the only person at the table."""
    return prompt if is_you(player) else labelled(player, prompt)


def _offer_card(game: Game) -> Screen:
    seat, moves = game.to_move or 0, game.legal_moves()
    kind = "bid" if game.phase == FUNDED else str(game.phase)
    lit = frozenset(spots.held(move.card, seat) for move in moves if move.card)
    passing = Button(
        "pass", _("Pass and end the round"), primary=len(moves) == 1, on_click=lambda: ClickResult(move=PASS)
    )
    return Screen(
        message=_card_prompt(game),
        spots=Spots(held_cards(game, seat), lambda spot: ClickResult(move=Move(kind, card_at(spot))), lit),
        rows=Rows(actions=(passing,) if PASS in moves else ()),
    )


def card_at(spot: str) -> Card:
    """Return the card that one of `held_cards` names."""
    return Card.parse(split_seat(spot)[1])


def _card_prompt(game: Game) -> str:
    moves = game.legal_moves()
    if game.phase == BID:
        return _("Choose a card as your bid. Its number is how many tricks you aim to win.")
    if game.phase == FUNDED:
        return _("Choose a card as your new bid.")
    if game.phase == GIVE:
        return _("Choose a card to give your partner in return.")
    if list(moves) == [PASS] and game.gold[game.to_move or 0]:
        return _("You have no metal, and gold cannot lead, so you must pass.")
    if list(moves) == [PASS]:
        return _("You have no card that you may play, so you must pass.")
    if PASS in moves:
        return _("None of your metals fits. Play a gold, or pass to end the round.")
    return _("Your turn. Choose a card to play.") if game.trick else _("You lead. Choose any metal.")


def _offer_change(game: Game, picked: Picked) -> Screen:
    seat = game.to_move or 0
    kinds = {spots.bid(owner): kind for owner, kind in changeable_bids(game, seat).items()}
    bid = next((spot for spot in picked if spot in kinds), "")
    # The lowest gold pays, unless another has been chosen.
    gold = next((card for card in game.gold[seat] if spots.held(card, seat) in picked), min(game.gold[seat]))
    kind, paying = kinds.get(bid, ""), spots.held(gold, seat)

    def click(spot: str) -> ClickResult:
        if spot in kinds:
            return ClickResult(() if spot == bid else (spot, paying))
        if card_at(spot).is_gold:
            return ClickResult((bid, spot) if bid else (spot,))
        if kind in ("", "fund"):
            raise IllegalMove("wrong-phase", sentences(_("The trick has not begun."), prompt))
        return ClickResult(move=Move(kind, card_at(spot), gold))

    prompt = _change_prompt(game, kind, gold)
    if kind and len(set(game.gold[seat])) > 1:
        prompt = sentences(prompt, _("You can choose another gold to pay with."))
    keep = Button("keep", _("Keep my bid"), primary=not kind, on_click=partial(ClickResult, move=KEEP))
    fund = Button(
        "fund",
        _("Spend {gold}", gold=card_name(gold)),
        primary=True,
        on_click=partial(ClickResult, move=Move("fund", None, gold)),
    )
    lit = frozenset(map(str, game.hands[seat])) if kind else frozenset(kinds)
    return Screen(
        message=prompt,
        spots=Spots(
            held_cards(game, seat) | set(kinds),
            click,
            frozenset() if kind == "fund" else lit,
            frozenset((bid, paying) if bid else picked),
        ),
        rows=Rows(actions=(fund, keep) if kind == "fund" else (keep,)),
    )


def _change_prompt(game: Game, kind: str, gold: Card) -> str:
    cost = card_name(gold)
    if kind == "rebid":
        return _("Choose a card as your new bid. It costs your {gold}.", gold=cost)
    if kind == "swap":
        return _(
            "Choose a card as your partner's bid. You take their {card}, and it costs your {gold}.",
            card=card_name(partner_bid(game)),
            gold=cost,
        )
    if kind == "fund":
        return _("Spend your {gold}, and your partner must choose a new bid.", gold=cost)
    if kind == "trade":
        return _("Choose a card to trade with your partner. It costs your {gold}.", gold=cost)
    return _("Keep your bid, or choose a bid card to change it.")
