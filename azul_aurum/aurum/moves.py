"""Moves and their notation."""

import re
from contextlib import suppress
from typing import NamedTuple

from azul_aurum.aurum.cards import DECKS, GOLDS, Card, read_cards
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.text import Vocabulary, quoted


class Move(NamedTuple):
    """A move, with its `card` and the `gold` that pays for it, either of which may be None.

    Its `kind` is "bid", "keep", "rebid", "swap", "fund", "trade", "give", "play" or "pass".

    >>> aurum.Game.new().legal_moves()[0].kind
    'bid'
    """

    kind: str
    card: Card | None = None
    gold: Card | None = None

    def __str__(self) -> str:
        word = None if self.kind == "play" else self.kind
        return " ".join(str(part) for part in (word, self.gold, self.card) if part)

    def __repr__(self) -> str:
        return f"<Move {self}>"


KEEP = Move("keep")
PASS = Move("pass")
# Built once, so that listing moves allocates almost nothing.
LAYS = {kind: {card: Move(kind, card) for card in DECKS[4]} for kind in ("bid", "give")}
EXCHANGES = {
    (kind, gold): {card: Move(kind, card, gold) for card in DECKS[4]}
    for kind in ("rebid", "swap", "trade")
    for gold in GOLDS
}
FUNDS = {gold: Move("fund", None, gold) for gold in GOLDS}
PLAYS = {card: Move("play", card) for card in DECKS[4] + GOLDS}
_COMMON = (KEEP, PASS, *(move for moves in (*LAYS.values(), FUNDS, PLAYS) for move in moves.values()))
MOVES: dict[object, Move] = {move: move for moves in EXCHANGES.values() for move in moves.values()}
"""Every well-formed move keyed by itself, and the common ones by their notation too.

A move that a user builds may hold anything, so it is looked up here.
"""
MOVES |= {key: move for move in _COMMON for key in (move, str(move))}

_VERBS = Vocabulary(
    {
        "PASS": "パス",
        "KEEP": "キープ そのまま 入札はそのまま",
        "BID": "入札 ビッド",
        "REBID": "再入札 変更",
        "SWAP": "入れ替え 入替 スワップ",
        "TRADE": "交換",
        "GIVE": "渡す",
    }
)


def read_move(move: object) -> Move:
    """Return the move that some text or a move object stands for. It is not checked against any position."""
    with suppress(KeyError, TypeError):
        return MOVES[move]
    text = _VERBS.in_notation(str(move) if isinstance(move, Move) else move)
    word = re.match(r"KEEP|PASS|REBID|BID|SWAP|FUND|TRADE|GIVE|PLAY", text)
    kind = word[0].lower() if word else "play"
    rest = text[word.end() :] if word else text
    cards = read_cards(rest) if re.search("[0-9]", rest) or (word and rest) else ()
    match kind, cards:
        case "keep" | "pass", ():
            return Move(kind)
        case "play" | "bid" | "give", (card,):
            return Move(kind, card)
        case "fund", (gold,) if gold.is_gold:
            return Move(kind, None, gold)
        case "rebid" | "swap" | "trade", (gold, card) if gold.is_gold:
            return Move(kind, card, gold)
    raise InvalidInput(
        _(
            "{text} is not an Aurum move. Write a card, like C7, or one of these: {examples}.",
            text=quoted(move),
            examples="bid C3, keep, rebid G0 S4, swap G0 S4, fund G0, trade G0 S4, give Z2, pass",
        )
    )
