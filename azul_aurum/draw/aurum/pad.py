"""The pad for an Aurum round, in the score keeper and the round lab: every side's points, over one side's entry."""

from functools import lru_cache

from azul_aurum.aurum import Card, words
from azul_aurum.aurum.cards import GOLDS, SUPPLIES, card_name, highest_bid
from azul_aurum.aurum.rules import SIDES
from azul_aurum.aurum.scoring import SideScore
from azul_aurum.core.language import _, sentences, signed
from azul_aurum.core.overlays import of_seat
from azul_aurum.draw.aurum.cards import card_face, nugget
from azul_aurum.draw.colours import INK, NAVY, RIM, SAND, SOFT_INK, WHITE, mix
from azul_aurum.draw.lab_parts import TABS_HEIGHT, SideTab, chip, chip_box, side_tabs
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import SMALL, WIDEST, Sketch
from azul_aurum.teach.lab.aurum.round import players_for

MANY_TRICKS = 10
"""The number on the last button for tricks won, which also stands for any higher number."""

_TITLE, _ROW = 24, 40
_BID_TOP = TABS_HEIGHT + _TITLE
_TRICKS_TOP = _BID_TOP + 2 * _ROW + _TITLE
_GOLD_TOP = _TRICKS_TOP + 2 * _ROW + _TITLE
PAD_HEIGHT = _GOLD_TOP + 54


def side_spot(side: int, field: str, value: int) -> str:
    return of_seat(side, f"{field} {value}")


@lru_cache(maxsize=16)
def pad_sketch(
    sides: tuple[SideScore, ...], at: int, names: tuple[str, ...], winners: tuple[int, ...], _language: str
) -> Sketch:
    """Draw the bid, tricks and gold of the side `at` as rows of buttons. The `winners` get a nugget on their tabs."""
    sketch, side, name, players = (
        Sketch(WIDEST, PAD_HEIGHT, SAND),
        sides[at],
        names[at],
        players_for(len(sides)),
    )
    for each, seats in zip(names, SIDES[players], strict=False):
        sketch.introduce(each, *seats)
    boxes = side_tabs(sketch, list(map(_tab, names, sides)), at)
    for winner in winners:
        nugget(sketch, boxes[winner].middle[0] + 30, boxes[winner].y + 30, won=True)
        sketch.alt = sentences(sketch.alt, _("The nugget goes to {side}.", side=names[winner]))
    sketch.alt = sentences(sketch.alt, words.describe_bid_points(side), words.describe_gold_points(side))
    _bid(sketch, side, at, name, players)
    _tricks(sketch, side, at, name)
    _gold(sketch, side, at, name, players)
    return sketch


def _tab(name: str, side: SideScore) -> SideTab:
    return SideTab(
        name, side.total, _("tricks {tricks} + gold {gold}", tricks=side.bid_points, gold=side.gold_points)
    )


def _title(sketch: Sketch, top: float, title: str, points: str = "") -> None:
    """Write a title over the buttons that begin at `top`, with what they score on the right."""
    width = sketch.text((7, top - 10), title, 13, SOFT_INK, "left")
    sketch.text((WIDEST - 7, top - 10), points, 13, INK, "right", bold=True, room=WIDEST - width - 24)


def _bid(sketch: Sketch, side: SideScore, at: int, name: str, players: int) -> None:
    _title(sketch, _BID_TOP, _("Bid"))
    for bid in range(1, highest_bid(players) + 1):
        box = chip_box(3, _BID_TOP, WIDEST - 6, bid - 1, 5, _ROW)
        spoken = _("{side}: bid {bid}.", side=name, bid=bid)
        chip(sketch, box, str(bid), side_spot(at, "bid", bid), spoken, chosen=bid == side.bid)


def _tricks(sketch: Sketch, side: SideScore, at: int, name: str) -> None:
    if side.exact:
        points = _("Exact, so double: {points}", points=signed(side.bid_points))
    elif side.tricks < side.bid:
        points = _("Under the bid: {points}", points=signed(side.bid_points))
    else:
        points = _("Over the bid: {points}", points=signed(side.bid_points))
    _title(sketch, _TRICKS_TOP, _("Tricks won"), points)
    for tricks in range(MANY_TRICKS + 1):
        text = str(tricks) if tricks < MANY_TRICKS else f"{max(tricks, side.tricks)}+"
        spoken = _("{side}: tricks won {count}.", side=name, count=text)
        box, chosen = (
            chip_box(3, _TRICKS_TOP, WIDEST - 6, tricks, 6, _ROW),
            tricks == min(side.tricks, MANY_TRICKS),
        )
        chip(sketch, box, text, side_spot(at, "tricks", tricks), spoken, chosen=chosen)


def _gold(sketch: Sketch, side: SideScore, at: int, name: str, players: int) -> None:
    _title(sketch, _GOLD_TOP, _("Gold still held"), signed(side.gold_points))
    cards = dict.fromkeys((GOLDS[0], *SUPPLIES[players]))
    for place, card in enumerate(cards):
        box, count = chip_box(3, _GOLD_TOP, WIDEST - 6, place, len(cards), 51), side.gold.count(card)
        _held_gold(sketch, box, card, count)
        spoken = _("{side}: {card}, held: {count}.", side=name, card=card_name(card), count=count)
        sketch.spot(side_spot(at, "gold", card.rank), box, spoken, box.grown(1.5))


def _held_gold(sketch: Sketch, box: Box, card: Card, count: int) -> None:
    if not count:
        sketch.rect(box, mix(SAND, WHITE, 0.7), RIM, 0.8)
        sketch.text(box.middle, str(card.rank), 18, SOFT_INK)
        return
    card_face(sketch, box, card)
    if count > 1:
        badge = Box(box.x + 3, box.y + 22, box.width - 6, 15)
        sketch.rect(badge, NAVY, radius=8)
        sketch.text(badge.middle, f"×{count}", SMALL, WHITE, bold=True)
