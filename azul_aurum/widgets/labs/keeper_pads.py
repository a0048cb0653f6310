"""What the score keeper shows of one round of each game, and what a click there does."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from azul_aurum.aurum import words as aurum_words
from azul_aurum.aurum.scoring import SideScore
from azul_aurum.azul import spots
from azul_aurum.azul.tiles import COLOURS
from azul_aurum.azul.wall import EMPTY
from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.core.overlays import split_seat
from azul_aurum.draw.azul.lab import keeper_wall
from azul_aurum.draw.layout import Panel
from azul_aurum.records import ScoreSheet, azul_sheet
from azul_aurum.records.azul_sheet import Entry, Placed
from azul_aurum.widgets.labs.aurum_round import after_click, side_panels


class AzulPad:
    def blank(self, sheet: ScoreSheet) -> tuple[Any, ...]:
        return (Entry(),) * sheet.players

    def panels(self, sheet: ScoreSheet, index: int, *, untouched: bool) -> list[Panel]:
        ending = azul_sheet.ending(sheet.results[: index + 1])
        bonuses = [bonus.total for bonus in ending.bonuses] if ending else [0] * sheet.players
        return [
            Panel(f"side {seat}", keeper_wall(score, seat, sheet.sides[seat], bonuses[seat], get_language()))
            for seat, score in enumerate(sheet.results[index].boards)
        ]

    def advice(self, sheet: ScoreSheet, index: int, *, untouched: bool) -> str:
        grey = _("Click a new tile again to change its colour.") if sheet.rules.wall == "grey" else ""
        return sentences(
            _("Click the squares that each player tiled this round, and how many floor spaces they filled."),
            grey,
        )

    def click(self, sheet: ScoreSheet, index: int, spot: str) -> tuple[Any, ...]:
        seat, rest = split_seat(spot)
        assert seat is not None
        entries = list(sheet.entries[index])
        if square := spots.read_square(rest):
            entries[seat] = self._at_square(sheet, index, seat, *square)
        else:
            entries[seat] = entries[seat]._replace(floor=int(rest.split()[-1]))
        return tuple(entries)

    def _at_square(self, sheet: ScoreSheet, index: int, seat: int, row: int, column: int) -> Entry:
        """Steps through the colours that the square can take, and then none. A row's new tile moves to it."""
        entry: Entry = sheet.entries[index][seat]
        board = azul_sheet.boards_after(sheet.results[:index], sheet.players, sheet.rules)[seat]
        if board.wall.at(row, column) != EMPTY:
            number = next(
                n for n, sides in enumerate(sheet.entries, 1) if _tile_at(sides[seat].tiles, row, column)
            )
            raise InvalidInput(
                _("That tile came in round {number}. Open that round to change it.", number=number)
            )
        old, others = _tile_at(entry.tiles, row, column), [tile for tile in entry.tiles if tile.row != row]
        for colour in COLOURS[COLOURS.index(old.colour) + 1 if old else 0 :]:
            new = entry._replace(tiles=tuple(sorted([*others, Placed(row, colour, column)])))
            with suppress(IllegalMove, InvalidInput):
                azul_sheet.score_entry(board, new)
                return new
        if not old:
            raise InvalidInput(
                _("No colour fits there: its row and column already have all five between them.")
            )
        return entry._replace(tiles=tuple(others))


def _tile_at(tiles: Sequence[Placed], row: int, column: int) -> Placed | None:
    return next((tile for tile in tiles if (tile.row, tile.column) == (row, column)), None)


class AurumPad:
    def blank(self, sheet: ScoreSheet) -> tuple[Any, ...]:
        return (SideScore(1, 0, (), sheet.rules.overbid),) * len(sheet.sides)

    def panels(self, sheet: ScoreSheet, index: int, *, untouched: bool) -> list[Panel]:
        return side_panels(
            sheet.entries[index], sheet.sides, () if untouched else sheet.results[index].winners
        )

    def advice(self, sheet: ScoreSheet, index: int, *, untouched: bool) -> str:
        if untouched:
            teams = _("A team's bid is the higher of its two.") if len(sheet.sides) < sheet.players else ""
            return sentences(
                _("Click each side's bid, the tricks that it won and the gold that it still holds."), teams
            )
        result = sheet.results[index]
        return sentences(
            *aurum_words.describe_nugget(result, sheet.sides),
            aurum_words.describe_other_nugget(result, sheet.sides),
        )

    def click(self, sheet: ScoreSheet, index: int, spot: str) -> tuple[Any, ...]:
        return after_click(sheet.entries[index], spot, sheet.rules)


PADS: dict[str, AzulPad | AurumPad] = {"azul": AzulPad(), "aurum": AurumPad()}
