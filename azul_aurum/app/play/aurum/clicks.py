"""Clicks to an Aurum move: a card or a button. The lowest gold pays for a change, unless another is picked."""

from dataclasses import replace
from functools import partial

from azul_aurum.app.base.screen import Button, Rows, Screen, Spots
from azul_aurum.app.play.table_state import ClickResult, Picked
from azul_aurum.aurum import Card, Game, Move, spots
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.moves import KEEP, PASS
from azul_aurum.aurum.words import partner_bid
from azul_aurum.core.language import _, sentences
from azul_aurum.core.overlays import split_seat

_FOR_PARTNER = ("swap", "trade")
"""The moves that take a button and then a hand card. Each button is named after its move."""


def path(game: Game, move: Move) -> Picked:
    gold, card = (spots.held(each, game.to_move) if each else "" for each in (move.gold, move.card))
    return tuple(filter(None, (gold, move.kind if move.kind in _FOR_PARTNER else "", card or move.kind)))


def clickable(game: Game, seat: int) -> frozenset[str]:
    return frozenset(spots.held(card, seat) for card in game.hands[seat] + game.gold[seat])


def offer(game: Game, picked: Picked, player: str) -> Screen:
    seat, moves = game.to_move or 0, game.legal_moves()
    lit = frozenset(spots.held(move.card, seat) for move in moves if move.card)
    targets = Spots(clickable(game, seat), partial(_click, game, picked), lit)
    if game.phase != "change":
        passing = Button(
            "pass",
            _("Pass and end the round"),
            primary=len(moves) == 1,
            on_click=lambda: ClickResult(move=PASS),
        )
        return Screen(
            message=_prompt(game, player),
            spots=targets,
            rows=Rows(actions=(passing,) if PASS in moves else ()),
        )
    gold, kinds, kind = _paying(game, picked), {move.kind for move in moves}, _kind(picked)
    actions = [
        Button(
            "keep",
            _("Keep my bid"),
            primary=True,
            on_click=lambda: ClickResult(move=KEEP),
            style="long-label",
        )
    ]
    if "fund" in kinds:
        actions.append(
            Button(
                "fund",
                _("Pay for my partner to change bid"),
                on_click=lambda: ClickResult(move=Move("fund", None, gold)),
            )
        )
    labels = {"swap": _("Change my partner's bid"), "trade": _("Trade with my partner instead")}
    for other in kinds & set(labels):
        actions.append(
            Button(
                other,
                _("Change my bid instead") if other == kind else labels[other],
                on_click=partial(_toggle, picked, other),
            )
        )
    marked = [spots.held(gold, seat), *([str(partner_bid(game))] if kind == "swap" else [])]
    choice = _("To pay with another gold, click that first.") if len(set(game.gold[seat])) > 1 else ""
    return Screen(
        message=sentences(_change_prompt(game, kind, player, gold), choice),
        spots=replace(targets, chosen=frozenset(marked)),
        rows=Rows(actions=tuple(actions)),
    )


def _toggle(picked: Picked, kind: str) -> ClickResult:
    """Switch between changing the partner's bid and the player's own."""
    return ClickResult(tuple(sorted(set(picked) ^ {kind})))


def _click(game: Game, picked: Picked, spot: str) -> ClickResult:
    card = Card.parse(split_seat(spot)[1])
    if game.phase != "change":
        return ClickResult(move=Move("bid" if game.phase == "funded" else str(game.phase), card))
    if card.is_gold:
        return ClickResult((spot, *(each for each in picked if each in _FOR_PARTNER)))
    return ClickResult(move=Move(_kind(picked), card, _paying(game, picked)))


def _kind(picked: Picked) -> str:
    """Return the kind of move that choosing a hand card would make, while bids may be changed."""
    return next((each for each in picked if each in _FOR_PARTNER), "rebid")


def _change_prompt(game: Game, kind: str, player: str, gold: Card) -> str:
    if not game.hands[game.to_move or 0]:
        return _(
            "{player}: keep your bid, or spend {gold} to make your partner bid again.",
            player=player,
            gold=card_name(gold),
        )
    if kind == "swap":
        return _(
            "{player}: choose a card from your hand to be your partner's bid. You take their {card}. "
            "It costs your {gold}.",
            player=player,
            card=card_name(partner_bid(game)),
            gold=card_name(gold),
        )
    if kind == "trade":
        return _(
            "{player}: click the card to offer your partner. It costs {gold}.",
            player=player,
            gold=card_name(gold),
        )
    return _(
        "{player}: keep your bid, or click the card that you want as your new bid. A change costs your {gold}.",
        player=player,
        gold=card_name(gold),
    )


def _paying(game: Game, picked: Picked) -> Card:
    gold = game.gold[game.to_move or 0]
    return next((card for card in gold if spots.held(card, game.to_move) in picked), min(gold))


def _prompt(game: Game, player: str) -> str:
    moves = game.legal_moves()
    if game.phase == "bid":
        return _(
            "Your bid, {player}: click a card. Its rank is the number of tricks that you promise.",
            player=player,
        )
    if game.phase == "funded":
        return _("{player}: click the card that you want as your new bid.", player=player)
    if game.phase == "give":
        return _("{player}: click the card to give your partner in return.", player=player)
    if list(moves) == [PASS] and game.gold[game.to_move or 0]:
        return _(
            "{player}, you have no metal, and gold cannot lead, so you must pass. That ends the round.",
            player=player,
        )
    if list(moves) == [PASS]:
        return _(
            "{player}, you have no card that you may play, so you must pass. That ends the round.",
            player=player,
        )
    if PASS in moves:
        return _(
            "{player}, none of your metals fits. Play a gold to go on, or pass, which ends the round at once.",
            player=player,
        )
    if game.trick:
        return _("Your turn, {player}: click a card to play it.", player=player)
    return _("Your lead, {player}: click any metal.", player=player)
