"""One round of Azul in the score keeper: click the new wall tiles, and how far the floor was filled."""

from collections.abc import Iterator, Sequence

from azul_aurum.azul import spots
from azul_aurum.azul.tiles import COLOURS
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.core.overlays import split_seat
from azul_aurum.core.values import replaced
from azul_aurum.draw.azul.lab import keeper_wall
from azul_aurum.draw.layout import Panel
from azul_aurum.records import ScoreSheet, azul_sheet
from azul_aurum.records.azul_sheet import PlacedTile, PlayerRound


def blank(sheet: ScoreSheet) -> tuple[PlayerRound, ...]:
    return (PlayerRound(),) * sheet.players


def panels(sheet: ScoreSheet, index: int, *, begun: bool) -> list[Panel]:
    ended = azul_sheet.ending(sheet.results[: index + 1]) is not None
    return [
        Panel(f"side {seat}", keeper_wall(score, seat, sheet.sides[seat], ended, get_language()))
        for seat, score in enumerate(sheet.results[index].boards)
    ]


def advice(sheet: ScoreSheet, index: int, *, begun: bool) -> str:
    return sentences(
        _("Click the squares that each player tiled this round, and how many floor spaces they filled."),
        _("Click a new tile again to change its colour.") if sheet.rules.wall == "grey" else "",
    )


def doubt(entries: Sequence[PlayerRound]) -> str:
    return ""


def changes(sheet: ScoreSheet, index: int, spot: str) -> Iterator[tuple[PlayerRound, ...]]:
    (seat, part), entries = split_seat(spot), sheet.entries[index]
    assert seat is not None
    if square := spots.read_square(part):
        for tiles in _at_square(sheet, index, seat, *square):
            yield replaced(entries, seat, entries[seat]._replace(tiles=tuple(sorted(tiles))))
    else:
        yield replaced(entries, seat, entries[seat]._replace(floor=int(part.split()[-1])))


def _at_square(sheet: ScoreSheet, index: int, seat: int, row: int, column: int) -> Iterator[list[PlacedTile]]:
    """Steps through the colours that the square can take, and then none. A row's new tile moves to it."""

    def there(entry: PlayerRound) -> PlacedTile | None:
        return next((tile for tile in entry.tiles if (tile.row, tile.column) == (row, column)), None)

    for number, sides in enumerate(sheet.entries[:index], 1):
        if there(sides[seat]):
            raise InvalidInput(
                _("That tile came in round {number}. Open that round to change it.", number=number)
            )
    entry: PlayerRound = sheet.entries[index][seat]
    wall = azul_sheet.boards_after(sheet.results[:index], sheet.players, sheet.rules)[seat].wall
    old, others = there(entry), [tile for tile in entry.tiles if tile.row != row]
    for tile in others:
        wall = wall.with_tile(tile.row, tile.column, tile.colour)
    colours = COLOURS[COLOURS.index(old.colour) + 1 :] if old else COLOURS
    fitting = [colour for colour in colours if column in wall.columns_for(row, colour)]
    if not (old or fitting):
        raise InvalidInput(_("No colour fits there: its row and column already have all five between them."))
    yield from ([*others, PlacedTile(row, colour, column)] for colour in fitting)
    if old:
        yield others
