"""Tiles are letters, and a heap of tiles is a string of them in colour order."""

import re
from collections import Counter
from functools import lru_cache

from azul_aurum.azul.rules import FACTORY_SIZE, TILES_PER_COLOUR
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import N_, _, ngettext
from azul_aurum.core.text import quoted, tidy

COLOURS = "BYRKW"
MARKER = "M"
ALL_TILES = "".join(colour * TILES_PER_COLOUR for colour in COLOURS)

_NAMES = {"B": N_("blue"), "Y": N_("yellow"), "R": N_("red"), "K": N_("black"), "W": N_("white")}


class Factory(str):
    """The tiles on one factory, such as "BBYW"."""

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> "Factory":
        tiles = read_tiles(text)
        if len(tiles) > FACTORY_SIZE:
            raise InvalidInput(
                _("A factory holds at most {most} tiles, not {count}.", most=FACTORY_SIZE, count=len(tiles))
            )
        return Factory(in_order(tiles))


EMPTY_FACTORY = Factory()


def colour_name(colour: str) -> str:
    return _(_NAMES[colour])


def tiles_name(colour: str, count: int) -> str:
    return ngettext("{n} {colour} tile", "{n} {colour} tiles", count, colour=colour_name(colour))


def in_order(tiles: str) -> str:
    count = tiles.count
    return "B" * count("B") + "Y" * count("Y") + "R" * count("R") + "K" * count("K") + "W" * count("W")


@lru_cache(maxsize=8192)
def heap(tiles: str) -> str:
    """`in_order` for the small heaps that come up again and again."""
    return in_order(tiles)


def without(tiles: str, taken: str) -> str:
    return "".join(colour * (tiles.count(colour) - taken.count(colour)) for colour in COLOURS)


def read_tiles(text: object, *, marker: bool = False) -> str:
    """Tile letters in the order typed. Dots, spaces and commas mean nothing."""
    tiles = re.sub(r"[\s.,_-]", "", tidy(text))
    strange = [letter for letter in dict.fromkeys(tiles) if letter not in COLOURS + MARKER * marker]
    if strange:
        raise InvalidInput(not_a_tile("".join(strange)))
    return tiles


def not_a_tile(text: str) -> str:
    return _(
        "{text} is not a tile. Use B (blue), Y (yellow), R (red), K (black) or W (white).", text=quoted(text)
    )


def check_supply(tiles: str, problems: Problems) -> None:
    for colour, count in Counter(tiles).items():
        if colour in COLOURS and count > TILES_PER_COLOUR:
            problems.add(
                _(
                    "That makes {tiles}, but the game has only {most} of each colour.",
                    tiles=tiles_name(colour, count),
                    most=TILES_PER_COLOUR,
                )
            )


def split_rows(text: str) -> list[str]:
    """Parts between slashes or line breaks or, failing those, between spaces or commas."""
    for separator in (r"\s*/\s*", r"\s*[\r\n]\s*", r"[\s,]+"):
        if len(parts := re.split(separator, text)) > 1:
            break
    return [re.sub(r"[\s,]", "", part) for part in parts]
