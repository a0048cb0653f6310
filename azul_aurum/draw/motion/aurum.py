"""How Aurum's cards move: to the trick and on to its winner, gold from the supply and back, and bids."""

from collections.abc import Callable, Collection, Sequence

from azul_aurum.aurum import spots
from azul_aurum.aurum.cards import DECKS, GOLD, GOLDS, card_name
from azul_aurum.aurum.rules import partner_of
from azul_aurum.aurum.tricks import judge_trick
from azul_aurum.core.language import _, both
from azul_aurum.core.overlays import of_seat
from azul_aurum.draw.motion.change import NOWHERE, Change, Endpoint, GameMotion, largest_first

GATHERING, PLAYING, TURNING, REWARDING = range(4)
_CARDS = {str(card): card for card in (*DECKS[4], *GOLDS)}


def _place(end: Endpoint) -> str:
    """Return the kind of place that a card is in, such as "hand", "trick" or "supply"."""
    if end is NOWHERE:
        return ""
    if end.name.startswith(("trick", spots.SUPPLY, "bid", "won", "gold", spots.FACE_UP)):
        return end.name.split()[0]
    # Of two equal golds in an exercise's supply, the second has no spot.
    return "hand" if not end.face.startswith(GOLD) else "gold" if end.spot else spots.SUPPLY


def _in(*places: str) -> Callable[[Endpoint], bool]:
    return lambda end: _place(end) in places


def _owner(end: Endpoint) -> int | None:
    """Return the seat that holds a card, or that played it to the trick."""
    return end.piece.seat if end.piece and end.seat is None else end.seat


def _pile(seat: int | None, area: str) -> Endpoint:
    return NOWHERE if seat is None else Endpoint(of_seat(seat, area))


def explain(change: Change) -> None:
    """Add the flights that account for the cards that left and arrived."""
    change.shifts = [shift for shift in change.shifts if _in("hand", "gold", spots.SUPPLY)(shift.target)]
    _gather(change)
    for end in filter(_in("trick"), change.arrived):
        _play(change, end)
    payers = {end.seat for end in filter(_in("gold"), change.left)} - {
        flight.source.seat for flight in change.flights if _place(flight.source) == "gold"
    }
    played = {flight.face for flight in change.flights if _place(flight.target) == "trick"}
    change.pair(lambda end: _place(end) == "gold" and end.face not in played, _in(spots.SUPPLY), PLAYING)
    _move_bids(change, payers)
    change.pair(_in(spots.SUPPLY), _in("gold"), REWARDING)
    for end in filter(_in("gold"), change.left):
        change.fly(end, NOWHERE, PLAYING)
    # One card is given away, or bid out of the picture. More are a hand that is put away.
    if len(given := [end for end in change.left if end.face and _place(end) == "hand"]) == 1:
        change.fly(given[0], Endpoint("hand"), PLAYING)
    for end in filter(_in("hand", "gold", spots.SUPPLY), change.arrived):
        if end.face:
            change.fly(NOWHERE, end, REWARDING)


def _play(change: Change, target: Endpoint) -> None:
    """Bring a card to the trick from the hand or the gold of whoever played it."""
    seat = _owner(target)
    held = [end for end in filter(_in("hand", "gold"), change.left) if end.seat in (None, seat)]
    face_up = sorted((end for end in held if end.face == target.face), key=largest_first)
    # An exercise draws each card of a hidden hand, and a table only counts them.
    face_down = [end for end in held if not end.face and end.seat == seat]
    source = next(iter(face_up + face_down), _pile(seat, "hand"))
    change.fly(source._replace(holder=seat), target, PLAYING)


def _move_bids(change: Change, payers: Collection[int | None]) -> None:
    """Move bid cards from and to the hand of whoever changed them. `payers` are the seats that spent gold on it."""
    has_partners = of_seat(3, "bid") in change.before.spots

    def changer(bid: Endpoint) -> int | None:
        partner = partner_of(bid.seat, 4) if has_partners and bid.seat is not None else None
        if partner is None or partner not in payers:
            return bid.seat
        change.is_guess |= bid.seat in payers
        return partner

    def in_hand(ends: list[Endpoint], bid: Endpoint) -> Endpoint:
        alike = [end for end in filter(_in("hand"), ends) if end.face and end.face == bid.face]
        seat = changer(bid)
        return min(alike, key=largest_first, default=_pile(seat, "hand"))._replace(holder=seat)

    for bid in filter(_in("bid"), change.arrived):
        if face_down := [old for old in change.left if old.spot == bid.spot and not old.face]:
            change.fly(face_down[0], bid, TURNING)
        else:
            change.fly(in_hand(change.left, bid), bid, PLAYING)
    for bid in filter(_in("bid"), change.left):
        change.fly(bid, in_hand(change.arrived, bid), PLAYING)


def _gather(change: Change) -> None:
    """Send a trick's cards away: gold to the supply, and metals to the winner's pile if the trick was whole."""
    if not (trick := sorted(filter(_in("trick"), change.left), key=lambda end: end.spot)):
        return
    cards = tuple(_CARDS[end.face] for end in trick)
    pile = NOWHERE
    if trick[0].spot == spots.in_trick(0) and spots.in_trick(len(trick)) not in change.before.spots:
        pile = _pile(_owner(trick[judge_trick(cards, ()).winner]), "won")
    for end, card in zip(trick, cards, strict=True):
        if card.is_gold:
            returned = [back for back in filter(_in(spots.SUPPLY), change.arrived) if back.face == end.face]
            change.fly(end, returned[0] if returned else Endpoint(spots.SUPPLY), GATHERING)
        else:
            change.fly(end, pile, GATHERING)


def name_pieces(faces: Sequence[str]) -> str:
    return both(card_name(_CARDS[face]) if face else _("a face-down card") for face in faces)


def name_place(end: Endpoint) -> str:
    names = {
        "hand": _("the hand"),
        "gold": _("the gold"),
        "bid": _("the bid"),
        "won": _("the tricks won"),
        "trick": _("the trick"),
        spots.SUPPLY: _("the supply"),
    }
    return names.get(_place(end), "")


MOTION = GameMotion(lambda face: not face or face in _CARDS, explain, _in("hand"), name_pieces, name_place)
