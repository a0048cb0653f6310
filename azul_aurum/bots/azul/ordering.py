"""A quick guess at which Azul moves are worth searching first."""

from operator import itemgetter
from typing import cast

from azul_aurum.azul import Game, Move
from azul_aurum.azul.board import FLOOR_SIZE, floor_points
from azul_aurum.azul.rules import SIZE, TILES_PER_COLOUR
from azul_aurum.azul.tiles import COLOURS
from azul_aurum.bots.azul.features import MARKER
from azul_aurum.bots.azul.value import Judge
from azul_aurum.bots.solver import POINT

_FLOOR = [POINT * floor_points(spaces) for spaces in range(FLOOR_SIZE + TILES_PER_COLOUR + 2)]


class MoveRanker:
    """A quick ranking of moves.

    It values each line by itself, on the board where the search began, so that a guess takes only a few look-ups.
    """

    def __init__(self, game: Game, judge: Judge) -> None:
        self.boards, self.judge = game.boards, judge
        self.marker = judge.weights[judge.to_go - 1][MARKER] if judge.to_go else 0
        self._worths = [{colour: [list[int]()] * SIZE for colour in COLOURS} for _board in game.boards]
        """What `_line` gave for each seat, colour and line, once it has been asked for."""

    def ranked(self, game: Game, seat: int) -> list[tuple[int, Move]]:
        """Return the legal moves with their guessed gains, best first. Factories with the same tiles count once."""
        factories, centre, board = game.factories, game.centre, game.boards[seat]
        lines, floor, worths = board.lines, len(board.floor), self._worths[seat]
        table, ranked = centre + "".join(factories), []
        was_factory: int | None = -1
        was_colour = ""
        count = others = fallen = extra = 0
        for move in cast("list[Move]", game.legal_moves()):
            factory, colour, line = move
            if colour != was_colour or factory != was_factory:
                was_factory, was_colour, fallen, extra = factory, colour, floor, 0
                if factory is None:
                    count = centre.count(colour)
                    if game.marker is None:
                        fallen, extra = floor + 1, self.marker
                else:
                    tiles = factories[factory]
                    count = tiles.count(colour) if factories.index(tiles) == factory else 0
                others, by_line = table.count(colour) - count, worths[colour]
            if not count:
                continue
            if line is None:
                ranked.append((extra + _FLOOR[fallen + count], move))
                continue
            worth = by_line[line] or self._line(seat, line, colour)
            held = len(lines[line])
            lacks = line + 1 - held - count
            if lacks <= 0:
                gain = worth[-1] + _FLOOR[fallen - lacks]
            else:
                gain = worth[held + count] + _FLOOR[fallen]
                if lacks <= others:
                    # The table still has the tiles to finish the line.
                    gain += (worth[-1] - worth[held + count]) // 2
            ranked.append((extra + gain - worth[held], move))
        ranked.sort(key=itemgetter(0), reverse=True)
        return ranked

    def _line(self, seat: int, line: int, colour: str) -> list[int]:
        """Return the board's worth with 0, 1, 2... tiles of a colour on one line."""
        wall, lines = self.boards[seat].wall, self.boards[seat].lines
        worth = self._worths[seat][colour][line] = [
            self.judge.worth(wall, (*lines[:line], colour * count, *lines[line + 1 :]))
            if count >= len(lines[line])
            else 0
            for count in range(line + 2)
        ]
        return worth
