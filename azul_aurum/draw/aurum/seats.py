"""What lies in front of each Aurum player: their name, bid card, tricks won, gold and hand."""

from math import ceil
from typing import NamedTuple

from azul_aurum.aurum import Card, spots
from azul_aurum.aurum.cards import card_name
from azul_aurum.aurum.rules import NUGGETS_TO_WIN
from azul_aurum.core.language import _, listed, ngettext, sentences
from azul_aurum.core.overlays import of_seat
from azul_aurum.draw.aurum.cards import card_back, card_face, card_row, card_spot, nugget, spoken_card
from azul_aurum.draw.colours import BAIZE, INK, NAVY, WHITE, mix
from azul_aurum.draw.reuse import stamped
from azul_aurum.draw.shapes import Box, circle, placed, polygon, star
from azul_aurum.draw.sketch import FINGER, SMALL, Sketch

MAT = mix(BAIZE, "#000000", 0.22)
LETTERING = mix(BAIZE, WHITE, 0.85)
OUTLINE = mix(BAIZE, WHITE, 0.3)
TO_MOVE = "#ffb547"
NAME_HEIGHT = 19
OWN_GOLD_PLACES = 4
"""How many gold cards fit on the mat of the player at the bottom, at a size that a finger can hit."""

_LABEL_HEIGHT = 15
_BID_ROW_HEIGHT = 53
_SMALL_CARD_HEIGHT = 29
_SMALL_ROW_HEIGHT = _SMALL_CARD_HEIGHT + 2
_SMALL_PITCH = 22
_NARROWEST_CARD = 19
_BACKS_HEIGHT = 17
_BID_REACH = 44
"""The width within which a finger chooses a bid card. It is roomy, since a lesson may show the table smaller."""
# A side is known by a shape as well as a colour.
_SIDES = (
    ("#d3e4fb", NAVY, circle(0, 0, 0.9)),
    ("#fbd9d6", "#8a2f45", star(2, 1.1, 1.1)),
    ("#e6f0cf", "#23614f", polygon((0, -1), (1, 0.8), (-1, 0.8))),
)


class Seat(NamedTuple):
    """All that is shown of one player."""

    number: int
    side: int
    name: str
    starts: bool
    bid: Card | None
    has_bid: bool
    won: int
    gold: tuple[Card, ...]
    hand_size: int
    open_hand: tuple[Card, ...]
    """Their hand, if it lies face up on their mat."""
    nuggets: int | None
    """The nuggets to show beside the name, or None for no room to be kept for them."""

    def describe(self, area: str) -> str:
        """Return what a screen reader says for the area "name", "bid", "won", "gold" or "hand"."""
        if area == "name":
            if self.starts:
                return _("{player}, the start player.", player=self.name)
            return _("{player}.", player=self.name)
        if area == "bid":
            bid = card_name(self.bid) if self.bid else _("a face-down card") if self.has_bid else _("none")
            return _("Bid card: {card}.", card=bid)
        if area == "won":
            return _("Tricks won: {count}.", count=self.won)
        if area == "gold":
            return _("Gold: {cards}.", cards=card_names(self.gold))
        if self.open_hand:
            return _("Hand: {cards}.", cards=card_names(self.open_hand))
        return ngettext("{n} card in hand.", "{n} cards in hand.", self.hand_size)


class MatLayout(NamedTuple):
    """What the other players' mats keep room for. It stays the same through a round."""

    shows_bid: bool
    gold_has_own_row: bool
    open_places: int
    """The number of places in a face-up hand, or 0 if hands are hidden."""

    def hand_columns(self, width: float) -> int:
        return int((width - 6) // _NARROWEST_CARD)

    def height(self, width: float) -> float:
        rows = ceil(self.open_places / self.hand_columns(width))
        hand = rows * _SMALL_ROW_HEIGHT + 2 if rows else _BACKS_HEIGHT
        return NAME_HEIGHT + _BID_ROW_HEIGHT + self.gold_has_own_row * _SMALL_ROW_HEIGHT + hand


def card_names(cards: tuple[Card, ...]) -> str:
    return listed(map(card_name, cards)) or _("none")


def empty_place(sketch: Sketch, box: Box) -> None:
    """Draw the outline of a place for a card on the table's cloth."""
    sketch.rect(box, edge=OUTLINE, width=0.9, radius=box.height / 13)


def side_label(sketch: Sketch, box: Box, side: int, text: str, *, on_plate: bool = True) -> None:
    """Draw a name after its side's badge. It lies on a plate in the side's colour, or else straight on the cloth."""
    pale, dark, badge = _SIDES[side]
    ink, y = dark if on_plate else pale, box.middle[1]
    sketch.shape(placed(badge, box.x + 9, y, 4.2), ink)
    sketch.text((box.x + 17, y), text, 12.5, ink, "left", bold=True, room=box.width - 20)


def nugget_places(sketch: Sketch, right: float, y: float, won: int) -> None:
    """Draw a place for each nugget that wins the match, with those that are won filled in."""
    for number in range(NUGGETS_TO_WIN):
        nugget(sketch, right - 8 - 15 * (NUGGETS_TO_WIN - 1 - number), y, won=number < won, size=6.5)


@stamped
def draw_other_seat(sketch: Sketch, mat: Box, seat: Seat, layout: MatLayout, *, to_move: bool) -> None:
    """Draw the mat of a player who is not at the bottom."""
    sketch.rect(mat, MAT, radius=7)
    if to_move:
        sketch.rect(mat.grown(1.5), edge=TO_MOVE, width=2.5, radius=8.5)
    plate = mat._replace(height=NAME_HEIGHT)
    _name(sketch, plate, seat, kept_free=0 if seat.nuggets is None else 30)
    if seat.nuggets is not None:
        nugget_places(sketch, plate.right - 2, plate.middle[1], seat.nuggets)
    top = mat.y + NAME_HEIGHT + _LABEL_HEIGHT
    pitch = 40 if layout.gold_has_own_row else 36 if mat.width > 120 else 32
    count = 2 if layout.shows_bid else 1
    left = mat.middle[0] - pitch * count / 2 if layout.gold_has_own_row else mat.x + 1
    _bid_and_tricks(sketch, Box(left + (pitch - 26) / 2, top, 26, 35), pitch, seat, layout.shows_bid)
    below = mat.y + NAME_HEIGHT + _BID_ROW_HEIGHT
    if layout.gold_has_own_row:
        gold = Box(mat.x + 4, below, mat.width - 8, _SMALL_CARD_HEIGHT)
        below += _SMALL_ROW_HEIGHT
    else:
        left += pitch * count + 2
        gold = Box(left, top, mat.right - 3 - left, 35)
        _label(sketch, gold._replace(width=26), _("Gold"))
        empty_place(sketch, gold._replace(width=23))
    row = gold
    if layout.gold_has_own_row:
        width = min(gold.width, _SMALL_PITCH * max(1, len(seat.gold)) - 2)
        row = Box(gold.middle[0] - width / 2, gold.y, width, gold.height)
        if not seat.gold:
            sketch.text(gold.middle, _("No gold"), SMALL, mix(MAT, WHITE, 0.6), room=gold.width)
    card_row(sketch, row, seat.gold, [spots.held(card, seat.number) for card in seat.gold])
    _area_spot(sketch, seat, "gold", gold)
    hand = Box(mat.x + 4, below, mat.width - 8, mat.bottom - below - 3)
    if layout.open_places:
        _open_hand(sketch, hand, seat.open_hand, layout.hand_columns(mat.width))
    else:
        _hidden_hand(sketch, hand, seat.hand_size)
    _area_spot(sketch, seat, "hand", hand)


@stamped
def draw_own_seat(sketch: Sketch, band: Box, seat: Seat, *, shows_bid: bool, to_move: bool) -> None:
    """Draw the player at the bottom: bid and tricks on the left, gold on the right, and the name between them.

    The middle is left free above the name, for the card that they play.
    """
    wing = OWN_GOLD_PLACES * FINGER + 3
    name = Box(band.x + wing, band.bottom - NAME_HEIGHT, band.width - 2 * wing, NAME_HEIGHT)
    sketch.rect(band, MAT, radius=7)
    sketch.rect(Box(name.x, band.y - 7, name.width, name.y - band.y + 5), BAIZE, radius=7)
    if to_move:
        sketch.rect(name.grown(1), edge=TO_MOVE, width=2.5, radius=8)
    _name(sketch, name, seat)
    card = Box(
        name.x - (80 if shows_bid else 40), band.y + _LABEL_HEIGHT + 1, 30, band.height - _LABEL_HEIGHT - 5
    )
    _bid_and_tricks(sketch, card, 40, seat, shows_bid)
    if seat.nuggets is not None:
        nugget_places(sketch, band.x + 38, name.middle[1], seat.nuggets)
    card = card._replace(x=name.right + 3.5)
    _label(sketch, card, _("Gold"))
    if not seat.gold:
        empty_place(sketch, card)
    for place, gold in enumerate(seat.gold[:OWN_GOLD_PLACES]):
        box = card.moved(place * FINGER, 0)
        card_face(sketch, box, gold)
        card_spot(sketch, spots.held(gold, seat.number), box, spoken_card(gold))
    _area_spot(sketch, seat, "gold", card._replace(width=wing - 5))


def _name(sketch: Sketch, box: Box, seat: Seat, kept_free: float = 0) -> None:
    sketch.introduce(seat.name, seat.number)
    sketch.rect(box, _SIDES[seat.side][0], radius=7)
    side_label(sketch, box._replace(width=box.width - kept_free), seat.side, seat.name)
    if seat.starts:
        sketch.spot("start", box, seat.describe("name"))


def _label(sketch: Sketch, card: Box, text: str) -> None:
    sketch.text((card.middle[0], card.y - 7.5), text, SMALL, LETTERING, room=card.width + 2)


def _area_spot(sketch: Sketch, seat: Seat, area: str, box: Box) -> None:
    spoken = sentences(_("{player}.", player=seat.name), seat.describe(area))
    if area == "bid":
        card_spot(sketch, spots.bid(seat.number), box, spoken, margin=(_BID_REACH - box.width) / 2)
    else:
        sketch.spot(of_seat(seat.number, area), box, spoken)


def _bid_and_tricks(sketch: Sketch, box: Box, pitch: float, seat: Seat, shows_bid: bool) -> None:
    """Draw the bid card in `box`, and the pile of tricks won beside it."""
    if shows_bid:
        _label(sketch, box, _("Bid"))
        empty_place(sketch, box)
        _area_spot(sketch, seat, "bid", box)
        if seat.bid:
            card_face(sketch, box, seat.bid)
            card_spot(sketch, str(seat.bid), box, seat.describe("bid"))
        elif seat.has_bid:
            card_back(sketch, box)
        box = box.moved(pitch, 0)
    _label(sketch, box, _("Won"))
    empty_place(sketch, box)
    _area_spot(sketch, seat, "won", box)
    if seat.won:
        card_back(sketch, box)
        sketch.rect(Box(*box.middle, 0, 0).grown(10), WHITE, radius=10)
    sketch.text(box.middle, str(seat.won), 15, INK if seat.won else LETTERING, bold=True, room=18)


def _open_hand(sketch: Sketch, area: Box, hand: tuple[Card, ...], columns: int) -> None:
    pitch = min(_SMALL_PITCH, (area.width + 1) / columns)
    for row, first in enumerate(range(0, len(hand), columns)):
        cards = hand[first : first + columns]
        left = area.middle[0] - (pitch * len(cards) - 1) / 2
        for column, card in enumerate(cards):
            box = Box(left + column * pitch, area.y + row * _SMALL_ROW_HEIGHT, pitch - 1, _SMALL_CARD_HEIGHT)
            card_face(sketch, box, card)
            card_spot(sketch, str(card), box, spoken_card(card))


def _hidden_hand(sketch: Sketch, area: Box, count: int) -> None:
    """Draw a little fan with a back for each card."""
    pitch, width = 6, 10
    left = area.middle[0] - (pitch * (count - 1) + width) / 2
    for place in range(count):
        sketch.rect(Box(left + place * pitch, area.y, width, area.height), NAVY, WHITE, 0.7, radius=2)
