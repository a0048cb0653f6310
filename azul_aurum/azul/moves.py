"""Moves and their notation."""

import re
from contextlib import suppress
from typing import NamedTuple

from azul_aurum.azul.rules import FACTORIES, SIZE
from azul_aurum.azul.tiles import COLOURS, TILE_WORDS
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.text import Vocabulary, quoted


class Move(NamedTuple):
    """A move that takes a `colour` from a `factory` (None: the centre) to a `line` (None: the floor).

    >>> move = azul.Game.parse("factories=RRRY").legal_moves()[0]
    >>> str(move), move.factory, move.colour, move.line
    ('1Y1', 0, 'Y', 0)
    """

    factory: int | None
    colour: str
    line: int | None

    def __str__(self) -> str:
        source = "C" if self.factory is None else self.factory + 1
        return f"{source}{self.colour}{'F' if self.line is None else self.line + 1}"

    def __repr__(self) -> str:
        return f"<Move {self}>"


class WallMove(NamedTuple):
    """A move on the grey wall, which puts the tile of a full `line` in a `column`.

    >>> move = azul.Game.parse("side=grey factories=RRRR").play("1R4").legal_moves()[0]
    >>> str(move), move.line, move.column
    ('4>1', 3, 0)
    """

    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.line + 1}>{self.column + 1}"

    def __repr__(self) -> str:
        return f"<WallMove {self}>"


def _by_open_lines(factory: int | None, colour: str) -> list[tuple[Move, ...]]:
    """List the moves that take this colour from this place, for each set of open lines, indexed by its bits."""
    choices: list[tuple[Move, ...]] = [()]
    for line in range(SIZE):
        move = Move(factory, colour, line)
        choices += [(*earlier, move) for earlier in choices]
    floor = Move(factory, colour, None)
    return [(*to_lines, floor) for to_lines in choices]


class _MoveCache(dict[str, list[tuple[int, list[tuple[Move, ...]]]]]):
    """A cache of the moves from one factory, or from the centre.

    For the tiles that lie there, it gives each of their colours' shift in `Board.open_mask`, and that colour's moves by
    open lines.
    """

    def __init__(self, factory: int | None) -> None:
        self.by_colour = [(SIZE * n, _by_open_lines(factory, colour)) for n, colour in enumerate(COLOURS)]

    def __missing__(self, tiles: str) -> list[tuple[int, list[tuple[Move, ...]]]]:
        if len(self) > 8192:
            self.clear()
        found = self[tiles] = [self.by_colour[n] for n, colour in enumerate(COLOURS) if colour in tiles]
        return found


# Moves are built once, so that listing them allocates almost nothing.
_AT_FACTORY = [_MoveCache(factory) for factory in range(max(FACTORIES.values()))]
_AT_CENTRE = _MoveCache(None)


def taking_moves(factories: tuple[str, ...], centre: str, open_mask: int) -> list[Move]:
    """List every way to take tiles, for a player whose board has this `open_mask`."""
    moves: list[Move] = []
    for factory, tiles in enumerate(factories):
        if tiles:
            for shift, by_lines in _AT_FACTORY[factory][tiles]:
                moves += by_lines[open_mask >> shift & 31]
    for shift, by_lines in _AT_CENTRE[centre]:
        moves += by_lines[open_mask >> shift & 31]
    return moves


TAKES: dict[object, Move] = {
    key: move
    for choices in (*_AT_FACTORY, _AT_CENTRE)
    for _shift, by_lines in choices.by_colour
    for move in by_lines[-1]
    for key in (move, str(move))
}
"""Every well-formed `Move`, keyed by itself and by its notation. A move that a user builds may hold anything."""

_PLACES = Vocabulary(
    {"C": "centre center 中央", "F": "floor フロア 床", "FACTORY": "工房 工場", "LINE": "ライン"}
)


def read_move(move: object) -> Move | WallMove:
    """Return the move that some text or a move object stands for. It is not checked against any position."""
    # A move of the wrong things may have no hash or notation, and is then refused for not being text.
    with suppress(TypeError):
        if known := TAKES.get(move):
            return known
        if isinstance(move, Move | WallMove):
            move = str(move)
    text = re.sub(r"[\s,./-]", "", _PLACES.in_notation(TILE_WORDS.in_notation(move)))
    if found := re.fullmatch(rf"(?:FACTORY)?([1-9C])([{COLOURS}])>?(?:LINE)?([1-5F])", text):
        source, colour, line = found.groups()
        return Move(
            None if source == "C" else int(source) - 1, colour, None if line == "F" else int(line) - 1
        )
    if found := re.fullmatch(r"([1-5])>([1-5])", text):
        return WallMove(int(found[1]) - 1, int(found[2]) - 1)
    raise InvalidInput(
        _(
            "{text} is not an Azul move. Write the factory (1 to 9, or C for the centre), the colour "
            "(B, Y, R, K or W) and the line (1 to 5, or F for the floor), like 3R2. "
            "On the grey wall, 2>4 puts line 2's tile in column 4.",
            text=quoted(move),
        )
    )
