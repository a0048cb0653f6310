"""Aurum's part of the worksheets and the table aid. Its numbers and examples come from the rules."""

from azul_aurum import aurum
from azul_aurum.aurum.cards import DECKS, GOLD, GOLDS, METALS, SUPPLIES, suit_name
from azul_aurum.aurum.rules import OVERBID, SIDES
from azul_aurum.classroom.paper.pages import Block
from azul_aurum.classroom.paper.parts import PIECE, GamePaper, example, table
from azul_aurum.core.language import _, sentences
from azul_aurum.core.overlays import Scene
from azul_aurum.draw.aurum.cards import INKS, SIGNS
from azul_aurum.draw.shapes import placed
from azul_aurum.teach.exercises import making
from azul_aurum.teach.exercises.aurum.mistakes import OTHER_OVERBID

_BID = 3


def _cards() -> Block:
    return table(
        [
            (_("Players"), list(SIDES)),
            (_("Metals in play"), [len({card.suit for card in DECKS[n]}) for n in SIDES]),
            (_("Highest metal"), [DECKS[n][-1].rank for n in SIDES]),
            (_("Highest gold"), [SUPPLIES[n][-1].rank for n in SIDES]),
        ]
    )


def _team_bid() -> Block:
    caption, scene = making.question("aurum", "bid", "bid=C2 S5").working[-1]
    return example(scene, caption, 0.82)


def _trick() -> Block:
    *_plays, won, lowest = making.walk("aurum", "trick", "B10 C3 S10 Z3").steps
    scene = Scene(lowest.scene.subject, won.scene.overlays.plus(lowest.scene.overlays))
    return example(scene, sentences(won.caption, lowest.caption), 0.9)


def _points() -> Block:
    tricks = range(_BID - 1, _BID + 3)
    online, boxed = (
        [aurum.score_side(_BID, won, [], aurum.Rules(overbid=rule)).total for won in tricks]
        for rule in OVERBID
    )
    block = table(
        [
            (_("Bid {bid}, tricks won", bid=_BID), tricks),
            (_("Points, online rule"), online),
            (_("Points, boxed rule"), boxed),
        ]
    )
    block.height += 12
    block.add(
        table(
            [
                (_("Gold's rank"), [card.rank for card in GOLDS]),
                (_("Points"), [card.points for card in GOLDS]),
            ]
        )
    )
    return block


def _tie() -> Block:
    working = making.question(
        "aurum", "nugget", "bid=3 tricks=3 gold=G4 | bid=4 tricks=5 gold=G7 | bid=4 tricks=2"
    ).working
    return example(working[4].scene, sentences(*(step.caption for step in working[3:5])), 0.68)


def _figures() -> list[Block]:
    return [_cards(), _team_bid(), _trick(), _points(), _tie()]


def _sign(suit: str) -> Block:
    block = Block(PIECE - 4, PIECE)
    block.shape(placed(SIGNS[suit], block.width / 2, PIECE / 2, 9), edge=INKS[suit], width=1.8)
    return block


def _pieces() -> list[tuple[Block, str]]:
    return [(_sign(suit), suit_name(suit)) for suit in METALS + GOLD]


def _note(kinds: set[str]) -> str:
    if not kinds & {"points", "nugget"}:
        return ""
    return sentences(
        _("A gold card has a star for each point that it is worth."),
        _("There are two rules for winning more tricks than you bid."),
        _(OTHER_OVERBID.rule),
    )


PAPER_PARTS = GamePaper(_figures, _pieces, "nugget", _note)
