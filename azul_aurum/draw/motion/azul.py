"""How Azul's tiles move: from the offer to a board, then line by line to the wall and the lid, then the new deal."""

from collections.abc import Callable, Sequence

from azul_aurum.azul import spots, words
from azul_aurum.azul.rules import SIZE
from azul_aurum.azul.tiles import COLOURS, MARKER, tiles_name
from azul_aurum.core.language import _, both
from azul_aurum.draw.azul.tiles import spoken_piece
from azul_aurum.draw.motion.change import NOWHERE, Change, Endpoint, GameMotion

TAKING, TILING, SWEEPING, DEALING = 0, 1, SIZE + 1, SIZE + 2
BAG, LID = Endpoint("bag"), Endpoint("lid")


def _in(*places: str) -> Callable[[Endpoint], bool]:
    return lambda end: end.name.startswith(places)


_on_offer = _in("factory", spots.CENTRE)


def explain(change: Change) -> None:
    """Add the flights that account for the tiles that left and arrived."""
    change.shifts = [shift for shift in change.shifts if shift.target.spot == spots.CENTRE]
    tiled = [(end, square[0]) for end in change.arrived if (square := spots.read_square(end.name))]
    if len({(end.seat, row) for end, row in tiled}) < len(tiled):
        # More than a round has gone by.
        change.shifts = []
        return
    change.is_guess = len({end.spot for end in change.left if _on_offer(end)}) > 1
    for end, row in tiled:
        _tile(change, end, row)
    change.pair(_on_offer, _in("line", spots.FLOOR), TAKING)
    change.pair(_in("factory"), _in(spots.CENTRE), TAKING)
    change.pair(_in("line"), _in(spots.FLOOR), TAKING)
    change.pair(_in(spots.FLOOR), lambda end: end.face == MARKER, SWEEPING)
    for end in filter(_in("factory", spots.CENTRE, "line", spots.FLOOR), change.left):
        is_later = end.seat in {square.seat for square, _row in tiled} and not _on_offer(end)
        change.fly(
            end, Endpoint(spots.CENTRE) if end.face == MARKER else LID, SWEEPING if is_later else TAKING
        )
    is_deal = any(map(_in("factory"), change.arrived))
    for end in filter(_in("factory", spots.CENTRE, "line", spots.FLOOR), change.arrived):
        change.fly(BAG if is_deal and end.face != MARKER else NOWHERE, end, DEALING)


def _tile(change: Change, square: Endpoint, row: int) -> None:
    """Send one tile of a full line to its wall square, and the rest to the lid."""
    line = Endpoint(spots.line(row, square.seat))
    held = [end for end in change.left if end.spot == line.spot]
    # A replay shows a round's last move and its scoring in one step.
    taken = [end for end in change.left if _on_offer(end) and end.face == square.face]
    for end in taken[: row + 1 - len(held)]:
        change.fly(end, line, TAKING)
    change.fly(held[0] if held else line, square, TILING + row)
    for end in held[1:]:
        change.fly(end, LID, TILING + row)


def name_pieces(faces: Sequence[str]) -> str:
    tiles = [tiles_name(colour, faces.count(colour)) for colour in COLOURS if colour in faces]
    return both([*tiles, spoken_piece(MARKER)] if MARKER in faces else tiles)


def name_place(end: Endpoint) -> str:
    if (line := spots.read_line(end.name)) is not None or end.name == spots.FLOOR:
        return words.line_name(line)
    if end.name.startswith("factory"):
        return words.source_name(int(end.name.split()[1]) - 1)
    if spots.read_square(end.name):
        return _("the wall")
    # The bag is left out: a whole deal takes too long to say.
    return {spots.CENTRE: words.source_name(None), LID.spot: _("the lid")}.get(end.name, "")


MOTION = GameMotion({*COLOURS, MARKER}.__contains__, explain, lambda end: False, name_pieces, name_place)
