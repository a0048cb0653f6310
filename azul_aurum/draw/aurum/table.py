"""The Aurum table, drawn from a view, so that a hidden card cannot reach a picture."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from azul_aurum.aurum import Card, View, spots
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.rules import HAND_SIZE, NUGGETS_TO_WIN, side_of
from azul_aurum.aurum.words import side_names
from azul_aurum.core.language import _, get_language, listed, ngettext, sentences
from azul_aurum.core.overlays import of_seat
from azul_aurum.draw.aurum.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    GOLD_FACE,
    card_back,
    card_face,
    card_place,
    card_row,
    card_sketch,
    card_spot,
    nugget,
)
from azul_aurum.draw.colours import FELT, INK, NAVY, SAND, SOFT_INK, WHITE, mix
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.shapes import Box, circle, placed, polygon, star
from azul_aurum.draw.sketch import HALF, SMALL, WIDEST, Sketch

_MIDDLE_HEIGHT = 106
_ONWARD = polygon((-2, -4), (2, 0), (-2, 4))
# A side is known by a shape as well as a colour.
_SIDES = (
    (NAVY, circle(0, 0, 0.9)),
    ("#8a2f45", star(2, 1.1, 1.1)),
    ("#23614f", polygon((0, -1), (1, 0.8), (-1, 0.8))),
)


class _SeatPanel(NamedTuple):
    """All that one player's panel shows, which is also the key under which its sketch is cached."""

    seat: int
    side: int
    name: str
    starts: bool
    bid: Card | None
    has_bid: bool
    won: int
    gold: tuple[Card, ...]
    hand_size: int
    gold_spots: bool


def table_rows(
    view: View,
    names: Sequence[str],
    *,
    open_hands: Sequence[Sequence[Card]] = (),
    show_hand: bool = True,
    last_trick: bool = True,
) -> list[list[Panel]]:
    """Return the panels of the table as one seat sees it, in rows.

    `open_hands` lays the other seats' cards face up. Turning `show_hand` off hides the seat's own hand, so that the
    whole room may look.
    """
    language, me = get_language(), view.seat
    seats = [
        _SeatPanel(
            seat,
            side_of(seat, view.players),
            names[seat],
            seat == view.first_player,
            view.bids[seat],
            view.has_bid[seat],
            view.won[seat],
            view.gold[seat],
            view.hand_sizes[seat],
            not (show_hand and seat == me),
        )
        for seat in range(view.players)
    ]
    nuggets = tuple(view.scores[side[0]] for side in view.sides)
    done = view.tricks[-1] if last_trick and view.tricks and not view.trick else None
    cards, leader = (done.cards, done.leader) if done else (view.trick, view.leader)
    middle = [
        Panel("supply", _supply(view.supply, view.face_up, language)),
        Panel("sides", _sides(view.round, tuple(names), view.side_bids, view.side_tricks, nuggets, language)),
        Panel("trick", trick_sketch(cards, tuple(names), leader, done is not None, language)),
    ]
    # A puzzle's short hands lie two to a line.
    width = HALF if show_hand and max(view.hand_sizes) <= 6 else WIDEST
    others = [
        Panel(f"hand {seat}", _open_hand(seat, names[seat], tuple(hand), width, language))
        for seat, hand in enumerate(open_hands)
        if not (show_hand and seat == me)
    ]
    if show_hand:
        mine = [card_sketch(card, spots.held(card, me)) for card in (*view.hand, *view.gold[me])]
        mine = mine or [Sketch(CARD_WIDTH, CARD_HEIGHT + 4, alt=_("no cards"))]
    else:
        waiting = me if view.to_move is None else view.to_move
        mine = [] if open_hands else [card_sketch(None, "")] * view.hand_sizes[waiting]
    return [
        [Panel(f"seat {seat.seat}", _seat(seat, language), seat.seat == view.to_move) for seat in seats],
        others,
        middle,
        [
            Panel(f"card {n}", sketch, places=0 if open_hands else HAND_SIZE + 1)
            for n, sketch in enumerate(mine)
        ],
    ]


def _names(cards: Sequence[Card]) -> str:
    return listed(map(card_name, cards)) or _("none")


@lru_cache(maxsize=48)
def _seat(seat: _SeatPanel, _language: str) -> Sketch:
    bid = card_name(seat.bid) if seat.bid else _("a face-down card") if seat.has_bid else _("none")
    spoken = {
        "bid": _("Bid card: {card}.", card=bid),
        "won": _("Tricks won: {count}.", count=seat.won),
        "gold": _("Gold: {cards}.", cards=_names(seat.gold)),
        "hand": ngettext("{n} card in hand.", "{n} cards in hand.", seat.hand_size),
    }
    title = (
        _("{player}, the start player.", player=seat.name)
        if seat.starts
        else _("{player}.", player=seat.name)
    )
    sketch = Sketch(HALF, 76, SAND, sentences(title, *spoken.values()))
    sketch.introduce(seat.name, seat.seat)
    colour, badge = _SIDES[seat.side]
    sketch.banner(20, colour)
    sketch.shape(placed(badge, 10, 10, 5), WHITE)
    width = sketch.text((19, 10), seat.name, 13, WHITE, "left", bold=True, room=72 if seat.starts else 112)
    if seat.starts:
        tag = Box(23 + width, 3, 37, 14)
        sketch.rect(tag, GOLD_FACE, radius=7)
        sketch.text(tag.middle, _("start"), SMALL, INK, room=32)
        sketch.spot("start", tag, title)
    card_back(sketch, Box(136, 3, 10, 14))
    sketch.text((165, 10), str(seat.hand_size), SMALL, WHITE, "right", bold=True)
    areas = {
        "bid": Box(4, 34, 27, 39),
        "won": Box(36, 34, 27, 39),
        "gold": Box(68, 34, 97, 39),
        "hand": Box(133, 1, 35, 18),
    }
    for area, label in (("bid", _("Bid")), ("won", _("Won")), ("gold", _("Gold"))):
        sketch.text((areas[area].x + 13.5, 27), label, SMALL, SOFT_INK, room=31)
        card_place(sketch, areas[area])
    for area, box in areas.items():
        card_spot(sketch, of_seat(seat.seat, area), box, spoken[area])
    if seat.bid:
        card_face(sketch, areas["bid"], seat.bid)
        card_spot(sketch, str(seat.bid), areas["bid"], spoken["bid"])
    elif seat.has_bid:
        card_back(sketch, areas["bid"])
    if seat.won:
        card_back(sketch, areas["won"])
        sketch.rect(Box(*areas["won"].middle, 0, 0).grown(10), WHITE, radius=10)
    sketch.text(areas["won"].middle, str(seat.won), 15, INK if seat.won else SOFT_INK, bold=True, room=18)
    card_row(
        sketch,
        areas["gold"],
        seat.gold,
        [spots.held(card, seat.seat) if seat.gold_spots else None for card in seat.gold],
    )
    return sketch


@lru_cache(maxsize=24)
def _sides(
    round_number: int,
    players: tuple[str, ...],
    bids: tuple[int | None, ...],
    tricks: tuple[int, ...],
    nuggets: tuple[int, ...],
    _language: str,
) -> Sketch:
    """Draw each side's bid, tricks and nuggets. A side has the same badge as its players' banners."""
    sketch, spoken = Sketch(126, _MIDDLE_HEIGHT, SAND), []
    sketch.text((6, 11), _("Round {number}", number=round_number), 13, NAVY, "left", bold=True, room=114)
    for x, label, room in ((28, _("Bid"), 31), (60, _("Won"), 28), (100, _("Nuggets"), 47)):
        sketch.text((x, 28), label, SMALL, SOFT_INK, room=room)
    names = side_names(players)
    height = 68 / len(names)
    for side, (name, bid, won, count) in enumerate(zip(names, bids, tricks, nuggets, strict=True)):
        box = Box(3, 37 + side * height, 120, height - 2)
        (colour, badge), y = _SIDES[side], box.middle[1]
        sketch.rect(box, mix(SAND, WHITE, 0.65), radius=5)
        sketch.shape(placed(badge, 11, y, 5), colour)
        sketch.text((31, y), str(bid or "?"), 18, colour, bold=True)
        sketch.text((60, y), str(won), 18, colour, bold=True)
        for n in range(NUGGETS_TO_WIN):
            nugget(sketch, 89 + n * 21, y, won=n < count)
        spoken.append(
            _(
                "{side}: bid {bid}, won {tricks}, nuggets {nuggets}.",
                side=name,
                bid=bid or "?",
                tricks=won,
                nuggets=count,
            )
        )
        sketch.spot(f"side {side + 1}", box, spoken[-1])
    sketch.alt = sentences(_("Round {number}.", number=round_number), *spoken)
    return sketch


@lru_cache(maxsize=24)
def trick_sketch(
    cards: tuple[Card, ...], names: tuple[str, ...], leader: int, done: bool, _language: str
) -> Sketch:
    seats = [(leader + place) % len(names) for place in range(len(names))]
    players = [names[seat] for seat in seats]
    title = _("Last trick") if done else _("Trick, in playing order")
    played = [
        _("{player} plays {card}.", player=name, card=card_name(card))
        for name, card in zip(players, cards, strict=False)
    ]
    sketch = Sketch(
        212, _MIDDLE_HEIGHT, FELT, sentences(_("{title}:", title=title), *(played or [_("No card yet.")]))
    )
    sketch.text((6, 9), title, SMALL, SOFT_INK, "left", room=200)
    pitch = 208 / len(players)
    for place, name in enumerate(players):
        x = 2 + (place + 0.5) * pitch
        box = Box(x - CARD_WIDTH / 2, 20, CARD_WIDTH, CARD_HEIGHT)
        sketch.introduce(name, seats[place])
        sketch.text((x, 97), name, SMALL, INK, room=pitch - 3)
        if place:
            sketch.shape(placed(_ONWARD, x - pitch / 2, box.middle[1]), mix(FELT, INK, 0.4))
        if place < len(cards):
            card_face(sketch, box, cards[place], seats[place])
            card_spot(sketch, spots.in_trick(place), box, played[place])
            if not cards[place].is_gold:
                card_spot(sketch, str(cards[place]), box, played[place])
        else:
            card_place(sketch, box)
            sketch.text(box.middle, str(place + 1), 18, mix(FELT, INK, 0.3), bold=True)
            card_spot(sketch, spots.in_trick(place), box, _("{player} has not played yet.", player=name))
    return sketch


@lru_cache(maxsize=24)
def _supply(supply: tuple[Card, ...], face_up: tuple[Card, ...], _language: str) -> Sketch:
    spoken = _("Gold supply: {cards}.", cards=_names(supply))
    shown = _("Face up, out of play: {cards}.", cards=_names(face_up)) if face_up else ""
    sketch, area = Sketch(WIDEST, 58, SAND, sentences(spoken, shown)), Box(4, 16, 274 if face_up else 332, 39)
    sketch.text((6, 8), _("Gold supply"), SMALL, SOFT_INK, "left")
    sketch.spot(spots.SUPPLY, area.grown(1), spoken)
    card_row(sketch, area, supply, [spots.in_supply(card) for card in supply])
    if face_up:
        area = Box(286, 16, 50, 39)
        sketch.text((area.middle[0], 8), _("Face up"), SMALL, SOFT_INK, room=52)
        sketch.spot(spots.FACE_UP, area.grown(1), shown)
        card_row(sketch, area, face_up, [str(card) for card in face_up])
    return sketch


@lru_cache(maxsize=16)
def _open_hand(seat: int, name: str, hand: tuple[Card, ...], width: float, _language: str) -> Sketch:
    spoken = _("{player} holds {cards}.", player=name, cards=_names(hand))
    sketch = Sketch(width, 36, SAND, spoken)
    sketch.introduce(name, seat)
    sketch.text((4, 18), name, SMALL, SOFT_INK, "left", room=50)
    card_row(sketch, Box(56, 1, width - 58, 33), hand, [str(card) for card in hand])
    return sketch
