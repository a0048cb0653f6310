"""Finding fonts for matplotlib, and outlining text that the table of widths does not cover.

Such text is nearly always a player's name. matplotlib joins its letters and puts them in reading order.
"""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path as FilePath
from unicodedata import category

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font, LoadFlags, StyleFlags
from matplotlib.path import Path
from matplotlib.textpath import TextToPath

from azul_aurum.draw.lettering import left_to_right

FONT_SIZE = 100
SECOND_STRIKE = (0.035, 0)
"""A font that has no bold is struck twice, this far apart."""


def font_files(bold: bool) -> list[str]:
    """Return the bundled fonts: the Latin one, then the Japanese one."""
    latin = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    # Importing this package would change the user's rcParams.
    japanese = find_spec("matplotlib_fontja")
    assert japanese
    return [
        str(FilePath(matplotlib.get_data_path(), "fonts", "ttf", latin)),
        str(next(FilePath(str(japanese.origin)).parent.rglob("*.ttf"))),
    ]


@cache
def _system_files() -> list[str]:
    """Return this computer's fonts that have outlines, with plain ones first."""
    ranked = []
    # matplotlib's own list is made only once, so it would miss a font that the user has just installed.
    for file in font_manager.findSystemFonts():
        try:
            font = FT2Font(file)
        except (OSError, RuntimeError):
            continue
        # A "last resort" font has the same box for every letter.
        if font.scalable and "lastresort" not in font.postscript_name.lower():
            is_styled = font.style_flags != StyleFlags.NORMAL
            ranked.append((is_styled, font.style_name != "Regular", "Sans" not in font.family_name, file))
    return [file for *_rank, file in sorted(ranked)]


def _has_outline(file: str, letter: str) -> bool:
    """Say whether a font can outline a letter. A font of coloured emoji lists letters that it cannot."""
    font = FT2Font(file)
    if not font.get_char_index(ord(letter)):
        return False
    font.set_size(FONT_SIZE, 72)
    font.load_char(ord(letter), flags=LoadFlags.NO_HINTING)
    return len(font.get_path()[0]) > 0


def _is_invisible(letter: str) -> bool:
    return letter.isspace() or category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


@lru_cache(maxsize=1024)
def _file_for(letter: str) -> str | None:
    bundled = next((file for file in font_files(bold=False) if _has_outline(file, letter)), None)
    return bundled or next((file for file in _system_files() if _has_outline(file, letter)), None)


def has_font(text: str) -> bool:
    """Say whether every letter is in a bundled font, or in one of this computer's."""
    return all(_is_invisible(letter) or _file_for(letter) for letter in text)


@lru_cache(maxsize=256)
def outline(text: str, bold: bool) -> tuple[Path, float]:
    """Return the outline of a line that `has_font`, one unit tall with y downwards, and its width."""
    needed = dict.fromkeys(filter(None, (_file_for(letter) for letter in text if not _is_invisible(letter))))
    font = font_manager.get_font(list(dict.fromkeys([font_files(bold)[0], *needed])))
    font.set_size(FONT_SIZE, 72)
    placed, glyphs, _rules = TextToPath().get_glyphs_with_font(font, left_to_right(text))
    parts = [
        Path((glyphs[name][0] + (x, y)) * (1 / FONT_SIZE, -1 / FONT_SIZE), glyphs[name][1])
        for name, x, y, _scale in placed
        if len(glyphs[name][0])
    ]
    if bold and needed.keys() - font_files(bold=False)[:1]:
        parts += [Path(np.add(part.vertices, SECOND_STRIKE), part.codes) for part in parts]
    whole = Path.make_compound_path(*parts)
    return whole, whole.get_extents().x1 if parts else 0
