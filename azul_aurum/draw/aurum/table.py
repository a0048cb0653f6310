"""The Aurum table: the gold supply, the players round the cloth, and the hand of the player at the bottom.

It is drawn from one seat's view, so a hidden card cannot reach a picture. Nothing in it changes size during a round.
"""

from collections.abc import Sequence
from typing import NamedTuple

from azul_aurum.aurum import Card, View, spots, words
from azul_aurum.aurum.cards import SUPPLIES, all_but, card_name
from azul_aurum.aurum.rules import BID, side_of
from azul_aurum.core.language import _, get_language, is_you, labelled, pgettext, sentences
from azul_aurum.draw.aurum.cards import card_face, card_row, card_spot, spoken_card
from azul_aurum.draw.aurum.hand import hand_panels, most_cards_dealt
from azul_aurum.draw.aurum.seats import (
    LETTERING,
    MAT,
    NAME_HEIGHT,
    TO_MOVE,
    MatLayout,
    Seat,
    card_names,
    draw_other_seat,
    draw_own_seat,
    empty_place,
    nugget_places,
    side_label,
)
from azul_aurum.draw.colours import BAIZE, INK, WHITE
from azul_aurum.draw.layout import Panel
from azul_aurum.draw.lettering import text_width
from azul_aurum.draw.reuse import reusing
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import SMALL, WIDEST, Sketch

_EDGE = 5
_PLAYED_CARD = Box(-23, 0, 46, 62)
"""A card in the trick, centred on x = 0."""
_OWN_SEAT_HEIGHT = 60
_TEAM_HEIGHT = 38


class _Team(NamedTuple):
    """How one of two teams stands, as the corners of the table show it."""

    side: int
    name: str
    tricks: str
    nuggets: int


class _Table(NamedTuple):
    """All that is drawn on the cloth, which is also the key under which its sketch is cached."""

    seats: tuple[Seat, ...]
    """The players, clockwise from the bottom."""
    teams: tuple[_Team, ...]
    layout: MatLayout
    compact: bool
    trick: tuple[Card, ...]
    leader: int
    to_move: int | None
    is_bidding: bool
    round: int


def table_rows(
    view: View,
    names: Sequence[str],
    *,
    open_hands: Sequence[Sequence[Card]] = (),
    show_hand: bool = True,
    last_trick: bool = False,
    compact: bool = False,
    show_bids: bool = True,
    us: int | None = None,
    laid_bid: Card | None = None,
    raised: Card | None = None,
) -> list[list[Panel]]:
    """Return the rows of panels that show the table, with `view.seat` at the bottom.

    `open_hands` lays every hand face up. Turning `show_hand` off hides the seat's own, so that the whole room may
    look. `last_trick` shows the last finished trick in place of the present one. A `compact` table, for a lesson,
    is shorter and leaves out the round and its nuggets. `us` is the team to call "Us", as for `words.team_labels`.
    `laid_bid` is the card that the seat itself last bid, whose place stays empty even if its partner has swapped it.
    A `raised` card stands above the rest of the hand.
    """
    language, supply = get_language(), view.supply
    trick, leader = view.trick, view.leader
    if last_trick and view.tricks:
        trick, leader = view.tricks[-1].cards, view.tricks[-1].leader
        supply = all_but(supply, trick)
    has_teams = view.players == 4
    seats = [
        Seat(
            number=seat,
            side=side_of(seat, view.players),
            name=names[seat],
            starts=seat == view.first_player,
            bid=view.bids[seat] if show_bids else None,
            has_bid=view.has_bid[seat],
            won=view.won[seat],
            gold=view.gold[seat],
            hand_size=view.hand_sizes[seat],
            open_hand=tuple(open_hands[seat]) if open_hands and seat != view.seat else (),
            nuggets=None if has_teams or compact else view.scores[seat],
        )
        for seat in ((view.seat + step) % view.players for step in range(view.players))
    ]
    table = _Table(
        seats=tuple(seats),
        teams=_teams(view, words.team_labels(names, us)) if has_teams and show_bids else (),
        layout=MatLayout(show_bids, has_teams or not compact, most_cards_dealt(view) if open_hands else 0),
        compact=compact,
        trick=trick,
        leader=leader,
        to_move=view.to_move,
        is_bidding=view.phase == BID,
        round=view.round,
    )
    hand = open_hands[view.seat] if open_hands else view.hand if show_hand else None
    return [
        [Panel("supply", _supply_sketch(supply, view.face_up, view.players, language))],
        [Panel("table", _table_sketch(table, language))],
        hand_panels(view, hand, laid_bid, raised),
    ]


def bottom_seat(names: Sequence[str], otherwise: int = 0) -> int:
    """Return the seat to draw at the bottom of a table whose hands are all open: yours, if you are playing."""
    return next((seat for seat, name in enumerate(names) if is_you(name)), otherwise)


def _teams(view: View, labels: Sequence[str]) -> tuple[_Team, ...]:
    """Return the two teams, beginning with that of the player at the bottom."""
    return tuple(
        _Team(side, labels[side], words.tricks_of_bid(view, side), view.scores[side])
        for side in (view.side, 1 - view.side)
    )


class _Places(NamedTuple):
    """Where things lie on the cloth. Both lists go clockwise from the bottom."""

    mats: list[Box]
    played_cards: list[Box]


def _places(table: _Table) -> _Places:
    middle, layout = WIDEST / 2, table.layout
    if len(table.seats) == 3:
        width = 110
        others_height = layout.height(width)
        others_y: float = _EDGE + (8 if table.compact else 52)
        others_top = max(_EDGE, others_y + (_PLAYED_CARD.height - others_height) / 2)
        own_y = others_y + _PLAYED_CARD.height + (10 if table.compact else 40)
        opposite_mats, opposite_cards, reach = [], [], 28
    else:
        width, others_height = 86, layout.height(86)
        opposite = Box(middle - 74, _EDGE, 148, layout._replace(gold_has_own_row=False).height(148))
        opposite_y = opposite.bottom + 11
        own_y = opposite_y + _PLAYED_CARD.height + 12
        others_y = (opposite_y + own_y) / 2
        opposite_mats, opposite_cards, reach = [opposite], [_PLAYED_CARD.moved(middle, opposite_y)], 51
        lowest = own_y + _PLAYED_CARD.height + 5 + NAME_HEIGHT - _OWN_SEAT_HEIGHT - 6
        others_top = max(_EDGE + _TEAM_HEIGHT + 6, lowest - others_height)
    left = Box(_EDGE, others_top, width, others_height)
    right = left._replace(x=WIDEST - _EDGE - width)
    bottom = max(own_y + _PLAYED_CARD.height + 5 + NAME_HEIGHT, left.bottom + 5 + _OWN_SEAT_HEIGHT)
    own = Box(_EDGE, bottom - _OWN_SEAT_HEIGHT, WIDEST - 2 * _EDGE, _OWN_SEAT_HEIGHT)
    # Tall mats leave room to spare, which the trick shares out above and below itself.
    spare = 0 if opposite_mats else (bottom - NAME_HEIGHT - 5 - _PLAYED_CARD.height - own_y) / 2
    return _Places(
        [own, left, *opposite_mats, right],
        [
            _PLAYED_CARD.moved(middle, own_y + spare),
            _PLAYED_CARD.moved(middle - reach, others_y + spare),
            *opposite_cards,
            _PLAYED_CARD.moved(middle + reach, others_y + spare),
        ],
    )


@reusing(16)
def _table_sketch(table: _Table, _language: str) -> Sketch:
    mats, played_cards = _places(table)
    sketch = Sketch(WIDEST, mats[0].bottom + _EDGE, BAIZE, _describe(table))
    own, *others = table.seats
    draw_own_seat(sketch, mats[0], own, shows_bid=table.layout.shows_bid, to_move=own.number == table.to_move)
    for step, (seat, mat) in enumerate(zip(others, mats[1:], strict=True), 1):
        is_opposite = 2 * step == len(table.seats)
        layout = table.layout._replace(gold_has_own_row=False) if is_opposite else table.layout
        draw_other_seat(sketch, mat, seat, layout, to_move=seat.number == table.to_move)
    for team, mat in zip(table.teams, (mats[1], mats[-1]), strict=False):
        _draw_team(sketch, Box(mat.x, _EDGE, mat.width, _TEAM_HEIGHT), team, compact=table.compact)
    _draw_trick(sketch, table, played_cards)
    return sketch


def _place_in_trick(table: _Table, seat: Seat) -> int:
    return (seat.number - table.leader) % len(table.seats)


def _describe_play(table: _Table, seat: Seat) -> str:
    place = _place_in_trick(table, seat)
    if place < len(table.trick):
        return words.describe_play(seat.name, card_name(table.trick[place]))
    return labelled(seat.name, _("No card yet."))


def _describe(table: _Table) -> str:
    """Return the table in words: the trick first, since it is what changes most."""
    in_order = sorted(table.seats, key=lambda seat: _place_in_trick(table, seat))
    played = [_describe_play(table, seat) for seat in in_order[: len(table.trick)]]
    lines = [sentences(_("{title}:", title=_("Trick, in playing order")), *(played or [_("No card yet.")]))]
    areas = ("name", *(["bid"] if table.layout.shows_bid else []), "won", "gold", "hand")
    for seat in table.seats:
        nuggets = "" if seat.nuggets is None else _("Nuggets: {count}.", count=seat.nuggets)
        lines.append(sentences(*map(seat.describe, areas), nuggets))
    lines += map(_describe_team, table.teams)
    return "\n".join([*lines, *([] if table.compact else [_("Round {number}.", number=table.round)])])


def _describe_team(team: _Team) -> str:
    tricks = _("{team}: {tricks} tricks.", team=team.name, tricks=team.tricks)
    return sentences(tricks, _("Nuggets: {count}.", count=team.nuggets))


def _draw_team(sketch: Sketch, box: Box, team: _Team, *, compact: bool) -> None:
    title = box._replace(height=NAME_HEIGHT - 3)
    side_label(
        sketch, title._replace(width=box.width - (0 if compact else 30)), team.side, team.name, on_plate=False
    )
    if not compact:
        nugget_places(sketch, title.right - 2, title.middle[1], team.nuggets)
    sketch.text((box.x + 5, box.y + 25), team.tricks, 15, WHITE, "left", bold=True, room=box.width - 8)
    sketch.spot(f"side {team.side + 1}", box, _describe_team(team))


def _draw_trick(sketch: Sketch, table: _Table, boxes: list[Box]) -> None:
    """Draw each played card in front of its player, and tag each place with its turn in the order of play."""
    for seat, box in zip(table.seats, boxes, strict=True):
        place, spoken = _place_in_trick(table, seat), _describe_play(table, seat)
        empty_place(sketch, box)
        card_spot(sketch, spots.in_trick(place), box, spoken)
        if place < len(table.trick):
            card = table.trick[place]
            card_face(sketch, box, card, seat.number)
            if not card.is_gold:
                card_spot(sketch, str(card), box, spoken)
    if table.is_bidding:
        return
    behind_tags = len(sketch.strokes)
    ordinals = (
        pgettext("order of play", "1st"),
        pgettext("order of play", "2nd"),
        pgettext("order of play", "3rd"),
        pgettext("order of play", "4th"),
    )
    for seat, box in zip(table.seats, boxes, strict=True):
        place = _place_in_trick(table, seat)
        is_next = seat.number == table.to_move and place == len(table.trick)
        width = text_width(ordinals[place], SMALL) + 8
        tag = Box(box.middle[0] - width / 2, box.y - 9, width, 14)
        sketch.rect(tag, TO_MOVE if is_next else MAT, radius=7)
        sketch.text(tag.middle, ordinals[place], SMALL, INK if is_next else WHITE)
    sketch.foreground = len(sketch.strokes) - behind_tags


@reusing(16)
def _supply_sketch(
    supply: tuple[Card, ...], face_up: tuple[Card, ...], players: int, _language: str
) -> Sketch:
    """Draw the gold supply, with a place of its own for each gold, and any metals that were left over."""
    spoken = _("Gold supply: {cards}.", cards=card_names(supply))
    left_over = _("Face up, out of play: {cards}.", cards=card_names(face_up)) if face_up else ""
    sketch = Sketch(WIDEST, 51, MAT, sentences(spoken, left_over))
    full = sorted([*SUPPLIES[players], *all_but(supply, SUPPLIES[players])])
    pitch = min(28, (276 if face_up else 332) / len(full))
    left = _EDGE if face_up else (WIDEST - pitch * len(full) + 2) / 2
    area = Box(left, 16, pitch * len(full) - 2, 32)
    sketch.text((area.x + 1, 8), _("Gold supply"), SMALL, LETTERING, "left")
    sketch.spot(spots.SUPPLY, area.grown(1), spoken)
    for place, card in enumerate(full):
        box = Box(area.x + place * pitch, area.y, pitch - 2, area.height)
        empty_place(sketch, box)
        if full[:place].count(card) < supply.count(card):
            card_face(sketch, box, card)
            card_spot(sketch, spots.in_supply(card), box, spoken_card(card))
    if face_up:
        area = Box(288, area.y, 47, area.height)
        sketch.text((area.middle[0], 8), _("Face up"), SMALL, LETTERING, room=52)
        sketch.spot(spots.FACE_UP, area.grown(1), left_over)
        card_row(sketch, area, face_up, [str(card) for card in face_up])
    return sketch
