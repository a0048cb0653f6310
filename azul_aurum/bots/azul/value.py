"""What an Azul position is worth when the round ends, in hundredths of a point."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from azul_aurum.azul import Board, Game, Wall
from azul_aurum.azul.board import NO_LINES, floor_points, make_board
from azul_aurum.azul.rules import LAST_ROUND
from azul_aurum.azul.scoring import after_floor
from azul_aurum.azul.tilings import placings
from azul_aurum.bots.azul.features import MARKER, TABLES, line_cells, next_supply, wall_facts
from azul_aurum.bots.solver import POINT

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

Weights = Sequence[Sequence[int]]
"""The weight of each cell of `features.TABLES`, in one list for each of 1, 2, 3 and 4 rounds to go."""


@cache
def fitted_weights(wall: str) -> Weights:
    """Load the weights for the "coloured" or the "grey" wall."""
    stages = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))[wall]
    return [[weight for name in TABLES for row in tables[name] for weight in row] for tables in stages]


class Tiled(NamedTuple):
    """A wall after tiling, the points gained, and the tiles that found no square."""

    wall: Wall
    points: int
    fallen: int
    to_go: int


class Judge:
    """An estimator of what boards will be worth once their round is scored. Each round needs its own."""

    def __init__(self, game: Game, weights: Weights, *, win: int = 0) -> None:
        self.weights, self.win, self.supply = weights, win, next_supply(game)
        self.last_round = game.round >= LAST_ROUND
        self.to_go = max(0, min(wall_facts(board.wall).to_go for board in game.boards) - 1)
        """The likeliest number of rounds after this one."""
        self._tiled: dict[tuple[Wall, tuple[str, ...]], tuple[Tiled, tuple[str, ...]]] = {}
        self._walls: dict[tuple[Wall, tuple[str, ...]], Tiled] = {}
        self._prospects: dict[tuple[Wall, tuple[str, ...], int], int] = {}

    def lead(self, boards: Sequence[Board], starter: int, seat: int) -> int:
        """Return a seat's expected lead over its best rival at the game's end. `starter` begins the next round."""
        tiled = [self.tiled(board.wall, board.lines) for board in boards]
        to_go = 0 if self.last_round else min([after.to_go for after, _left in tiled])
        worths = [
            POINT * after_floor(board.score + after.points, floor_points(len(board.floor) + after.fallen))
            + self.prospects(after.wall, left, to_go)
            for board, (after, left) in zip(boards, tiled, strict=True)
        ]
        if to_go:
            worths[starter] += self.weights[to_go - 1][MARKER]
        lead = worths.pop(seat) - max(worths)
        return lead if to_go else lead + self.win * ((lead > 0) - (lead < 0))

    def worth(self, wall: Wall, lines: tuple[str, ...]) -> int:
        """Return what one board's lines promise, whatever the other boards do."""
        after, left = self.tiled(wall, lines)
        return POINT * (after.points + floor_points(after.fallen)) + self.prospects(
            after.wall, left, self.to_go
        )

    def prospects(self, wall: Wall, lines: tuple[str, ...], to_go: int) -> int:
        """Estimate the points still to come to a tiled board, bonuses included."""
        value = self._prospects.get((wall, lines, to_go))
        if value is None:
            facts = wall_facts(wall)
            value = POINT * facts.bonus
            if to_go:
                weight = self.weights[to_go - 1].__getitem__
                value += sum(map(weight, facts.cells)) + sum(
                    map(weight, line_cells(wall, lines, self.supply))
                )
            else:
                # A hundredth for each row breaks ties as the rules do.
                value += len(wall.full_rows)
            self._prospects[wall, lines, to_go] = value
        return value

    def tiled(self, wall: Wall, lines: tuple[str, ...]) -> tuple[Tiled, tuple[str, ...]]:
        """Return the wall once the full lines are tiled, and the lines that stay."""
        found = self._tiled.get((wall, lines))
        if found is None:
            full = tuple([tiles if len(tiles) > line else "" for line, tiles in enumerate(lines)])
            left = tuple(["" if len(tiles) > line else tiles for line, tiles in enumerate(lines)])
            found = self._tiled[wall, lines] = self._tile(wall, full), left
        return found

    def _tile(self, wall: Wall, full: tuple[str, ...]) -> Tiled:
        """Tile the full lines from the top, each to the column that looks best at the time."""
        found = self._walls.get((wall, full))
        if found is None:
            if any(full):
                line = max(line for line, tiles in enumerate(full) if tiles)
                above = self._tile(wall, (*full[:line], "", *full[line + 1 :]))
                options = _placings(above.wall, line, full[line])
                best = options[0] if len(options) == 1 else max(options, key=self._promise)
                found = Tiled(best.wall, above.points + best.points, above.fallen + best.fallen, best.to_go)
            else:
                found = Tiled(wall, 0, 0, wall_facts(wall).to_go)
            self._walls[wall, full] = found
        return found

    def _promise(self, option: Tiled) -> int:
        return POINT * option.points + self.prospects(option.wall, NO_LINES, self.to_go)


@lru_cache(maxsize=4096)
def _placings(wall: Wall, line: int, tiles: str) -> list[Tiled]:
    board = make_board(wall, (*NO_LINES[:line], tiles, *NO_LINES[line + 1 :]))
    afters = [step.after for step in placings(board, line)]
    return [
        Tiled(after.wall, after.score, len(after.floor), wall_facts(after.wall).to_go) for after in afters
    ]
