"""One round of Azul in the score keeper: each player's new wall tiles, and how far their floor was filled.

This module is a `keeper.pads.Pad`.
"""

from collections.abc import Iterator, Sequence

from azul_aurum.azul import spots
from azul_aurum.azul.scoring import RoundScore, score_bonus
from azul_aurum.azul.tiles import COLOURS
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, get_language, ngettext, sentences
from azul_aurum.core.overlays import split_seat
from azul_aurum.core.values import replaced
from azul_aurum.draw.azul.pad import pad_sketch
from azul_aurum.draw.sketch import Sketch
from azul_aurum.records import ScoreSheet, azul_sheet
from azul_aurum.records.azul_sheet import PlacedTile, PlayerRound


def blank(sheet: ScoreSheet) -> tuple[PlayerRound, ...]:
    return (PlayerRound(),) * sheet.players


def draw(sheet: ScoreSheet, index: int, side: int, *, is_finished: bool) -> Sketch:
    return pad_sketch(sheet.results[index], side, sheet.sides, get_language())


def describe(sheet: ScoreSheet, index: int, side: int) -> str:
    score, name = sheet.results[index].boards[side], sheet.sides[side]
    if not (score.tiles or score.floor):
        return _(
            "Choose each tile that {player} moved to the wall, then the floor spaces filled.", player=name
        )
    bonus = score_bonus(score.after.wall).total
    return sentences(
        _describe_points(score, name),
        _("A score never goes below 0.") if score.forgiven else "",
        _("Bonuses will add {points} at the end.", points=bonus) if bonus else "",
        _("Choose a new tile again to change its colour.") if score.after.wall.grey and score.tiles else "",
    )


def _describe_points(score: RoundScore, name: str) -> str:
    wall, floor = sum(tile.points for tile in score.tiles), -score.floor
    if not wall:
        return ngettext(
            "{player} loses {n} point for the floor.",
            "{player} loses {n} points for the floor.",
            floor,
            player=name,
        )
    if not floor:
        return ngettext(
            "{player} scores {n} point on the wall.",
            "{player} scores {n} points on the wall.",
            wall,
            player=name,
        )
    return _(
        "{player} scores {wall} on the wall and loses {floor} for the floor.",
        player=name,
        wall=wall,
        floor=floor,
    )


def doubt(entries: Sequence[PlayerRound]) -> str:
    return ""


def changes(sheet: ScoreSheet, index: int, spot: str) -> Iterator[tuple[PlayerRound, ...]]:
    (seat, part), entries = split_seat(spot), sheet.entries[index]
    assert seat is not None
    if square := spots.read_square(part):
        for tiles in _tiles_after_click(sheet, index, seat, *square):
            yield replaced(entries, seat, entries[seat]._replace(tiles=tuple(sorted(tiles))))
    else:
        yield replaced(entries, seat, entries[seat]._replace(floor=int(part.split()[-1])))


def _tiles_after_click(
    sheet: ScoreSheet, index: int, seat: int, row: int, column: int
) -> Iterator[list[PlacedTile]]:
    """Yield the round's new tiles with each further colour that a square can take, and at last with none there.

    A row gains one tile in a round, so any other new tile in this row is taken off.
    """

    def tile_there(entry: PlayerRound) -> PlacedTile | None:
        return next((tile for tile in entry.tiles if (tile.row, tile.column) == (row, column)), None)

    for number, sides in enumerate(sheet.entries[:index], 1):
        if tile_there(sides[seat]):
            raise InvalidInput(
                _("That tile came in round {number}. You can correct that round under Scores.", number=number)
            )
    entry: PlayerRound = sheet.entries[index][seat]
    wall = azul_sheet.boards_after(sheet.results[:index], sheet.players, sheet.rules)[seat].wall
    old, others = tile_there(entry), [tile for tile in entry.tiles if tile.row != row]
    for tile in others:
        wall = wall.with_tile(tile.row, tile.column, tile.colour)
    colours = COLOURS[COLOURS.index(old.colour) + 1 :] if old else COLOURS
    fitting = [colour for colour in colours if column in wall.columns_for(row, colour)]
    if not (old or fitting):
        raise InvalidInput(_("No colour fits there: its row and column already have all five between them."))
    yield from ([*others, PlacedTile(row, colour, column)] for colour in fitting)
    if old:
        yield others
