"""Tiles are letters, and a heap of tiles is a string of them in colour order."""

import re
from collections import Counter
from functools import lru_cache

from azul_aurum.azul.rules import FACTORY_SIZE, TILES_PER_COLOUR
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import N_, _, ngettext
from azul_aurum.core.text import Vocabulary, quoted

COLOURS = "BYRKW"
MARKER = "M"
ALL_TILES = "".join(colour * TILES_PER_COLOUR for colour in COLOURS)

_NAMES = {"B": N_("blue"), "Y": N_("yellow"), "R": N_("red"), "K": N_("black"), "W": N_("white")}
# In the box, the white tile has a turquoise pattern, and the yellow one is nearly orange.
TILE_WORDS = Vocabulary(
    {
        "B": "blue blues dark_blue deep_blue navy navy_blue royal_blue "
        "青 青色 あお あおいろ アオ ブルー 紺 紺色 濃い青 ネイビー ネイビーブルー ダークブルー",
        "Y": "yellow yellows orange oranges amber "
        "黄 黄色 きいろ キイロ イエロー オレンジ オレンジ色 橙 橙色 だいだい だいだい色",
        "R": "red reds 赤 赤色 あか あかいろ アカ レッド",
        "K": "black blacks 黒 黒色 くろ くろいろ クロ ブラック",
        "W": "white whites teal teals cyan turquoise aqua aquamarine snowflake "
        "light_blue light_blues pale_blue sky_blue ice_blue baby_blue "
        "白 白色 しろ しろいろ シロ ホワイト 水色 みずいろ みず色 空色 青緑 青緑色 薄い青 うすい青 "
        "シアン ティール アクア アクアブルー ターコイズ ターコイズブルー ライトブルー スカイブルー",
        MARKER: "marker マーカー スタートプレイヤーマーカー",
        ".": "none empty なし 空",
        "": "and と",
    },
    ambiguous="teal_blue cyan_blue turquoise_blue aqua_blue orange_yellow yellow_orange",
)


class Factory(str):
    """The tiles on one factory, as a string of their letters.

    >>> azul.Factory.parse("BBYW").count("B")
    2
    """

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> "Factory":
        """Read a factory from a `text` of up to four tiles: B, Y, R, K or W, or their names.

        >>> azul.Factory.parse("white, blue, blue")
        'BBW'
        """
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
    """Return the tiles sorted into colour order. Anything else, such as the marker, is dropped."""
    count = tiles.count
    return "B" * count("B") + "Y" * count("Y") + "R" * count("R") + "K" * count("K") + "W" * count("W")


@lru_cache(maxsize=8192)
def cached_in_order(tiles: str) -> str:
    """Sort tiles as `in_order` does, with a cache for the small heaps that come up again and again."""
    return in_order(tiles)


def without(tiles: str, taken: str) -> str:
    """Return the tiles that are left once `taken` are removed, in colour order."""
    return "".join(colour * (tiles.count(colour) - taken.count(colour)) for colour in COLOURS)


def read_tiles(text: object, *, marker: bool = False) -> str:
    """Read tiles from letters or colour names, in the order typed. Spaces and punctuation are ignored."""
    words = re.split(r"[\s.,;/_-]+", TILE_WORDS.in_notation(text))
    allowed = COLOURS + MARKER if marker else COLOURS
    if strange := [word for word in words if word.strip(allowed)]:
        raise InvalidInput(not_a_tile(" ".join(strange)))
    return "".join(words)


def read_colour(text: object) -> str:
    if len(colour := read_tiles(text)) != 1:
        raise InvalidInput(not_a_tile(text))
    return colour


def not_a_tile(text: object) -> str:
    return _(
        "{text} is not a tile. Use B (blue), Y (yellow), R (red), K (black) or W (white).", text=quoted(text)
    )


def check_supply(tiles: str, problems: Problems) -> None:
    """Note a problem for each colour of which there are more tiles than the game has."""
    for colour, count in Counter(tiles).items():
        if colour in COLOURS and count > TILES_PER_COLOUR:
            problems.add(
                _(
                    "That makes {tiles}, but the game has only {most} of each colour.",
                    tiles=tiles_name(colour, count),
                    most=TILES_PER_COLOUR,
                )
            )


def split_rows(text: object) -> list[str]:
    """Split text at its slashes or, if it has none, at line breaks, or else at spaces and commas."""
    letters = TILE_WORDS.in_notation(text)
    for separator in (r"/", r"\s*[\r\n]\s*", r"[\s,]+"):
        if len(parts := re.split(separator, letters)) > 1:
            break
    return [re.sub(r"[\s,]", "", part) for part in parts]
