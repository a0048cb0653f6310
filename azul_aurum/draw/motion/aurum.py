"""Aurum's cards: to the trick and on to its winner, gold from the supply and back, and bids."""

from collections.abc import Callable, Sequence

from azul_aurum.aurum import spots
from azul_aurum.aurum.cards import DECKS, GOLD, GOLDS, card_name
from azul_aurum.aurum.tricks import judge
from azul_aurum.core.language import _, both
from azul_aurum.core.overlays import of_seat
from azul_aurum.draw.motion.change import NOWHERE, Change, End, GameMotion

GATHERING, PLAYING, TURNING, REWARDING = range(4)
_CARDS = {str(card): card for card in (*DECKS[4], *GOLDS)}


def _place(end: End) -> str:
    if end is NOWHERE:
        return ""
    if end.name.startswith(("trick", spots.SUPPLY, "bid", "won", "gold", spots.FACE_UP)):
        return end.name.split()[0]
    # Of two equal golds in an exercise's supply, the second has no spot.
    return "hand" if not end.face.startswith(GOLD) else "gold" if end.spot else spots.SUPPLY


def _in(*places: str) -> Callable[[End], bool]:
    return lambda end: _place(end) in places


def _pile(end: End, area: str) -> End:
    """That area of whoever holds or played this card."""
    seat = end.piece.seat if end.piece and end.seat is None else end.seat
    return NOWHERE if seat is None else End(of_seat(seat, area))


def explain(change: Change) -> None:
    change.shifts = [shift for shift in change.shifts if _in("hand", "gold", spots.SUPPLY)(shift.target)]
    _gather(change)
    change.pair(_in("hand", "gold"), _in("trick", "bid"), PLAYING)
    played = {flight.face for flight in change.flights if _place(flight.target) == "trick"}
    change.pair(lambda end: _place(end) == "gold" and end.face not in played, _in(spots.SUPPLY), PLAYING)
    change.pair(_in("bid"), lambda end: bool(end.face) and _place(end) == "hand", PLAYING)
    change.pair(_in(spots.SUPPLY), _in("gold"), REWARDING)
    for end in filter(_in("trick", "bid"), change.arrived):
        if face_down := [old for old in change.left if old.spot == end.spot and not old.face]:
            change.fly(face_down[0], end, TURNING)
        else:
            # An exercise draws each card of a hidden hand.
            held = (End(old.spot) for old in change.left if old.name == "hand")
            change.fly(next(held, _pile(end, "hand")), end, PLAYING)
    for end in filter(_in("bid", "gold"), change.left):
        change.fly(end, _pile(end, "hand") if _place(end) == "bid" else NOWHERE, PLAYING)
    # One card is given away, or bid out of the picture. More are a hand that is put away.
    if len(given := [end for end in change.left if end.face and _place(end) == "hand"]) == 1:
        change.fly(given[0], End("hand"), PLAYING)
    for end in filter(_in("hand", "gold", spots.SUPPLY), change.arrived):
        if end.face:
            change.fly(NOWHERE, end, REWARDING)


def _gather(change: Change) -> None:
    if not (trick := list(filter(_in("trick"), change.left))):
        return
    cards = tuple(_CARDS[end.face] for end in trick)
    pile = NOWHERE
    if trick[0].spot == spots.in_trick(0) and spots.in_trick(len(trick)) not in change.before.spots:
        pile = _pile(trick[judge(cards, ()).winner], "won")
    for end, card in zip(trick, cards, strict=True):
        change.fly(end, End(spots.in_supply(card)) if card.is_gold else pile, GATHERING)


def name_pieces(faces: Sequence[str]) -> str:
    return both(card_name(_CARDS[face]) if face else _("a face-down card") for face in faces)


def name_place(end: End) -> str:
    names = {
        "hand": _("the hand"),
        "gold": _("the gold"),
        "bid": _("the bid"),
        "won": _("the tricks won"),
        "trick": _("the trick"),
        spots.SUPPLY: _("the supply"),
    }
    return names.get(_place(end), "")


PART = GameMotion(lambda face: not face or face in _CARDS, explain, _in("hand"), name_pieces, name_place)
