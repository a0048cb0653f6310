"""Measure the two bundled fonts, for drawing without them: `python -m scripts.text_widths`."""

import json
import unicodedata

from matplotlib.ft2font import FT2Font, LoadFlags

from azul_aurum.draw.fonts import font_files
from azul_aurum.draw.lettering import EM, WIDTHS

# We draw letter by letter from the left, so right-to-left writing and marks that steer it are left out.
_NOT_LEFT_TO_RIGHT = {"R", "AL", "AN", "LRE", "LRO", "RLE", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_NOT_LETTERS = {"Cc", "Co", "Zl", "Zp"}


def _measured(file: str) -> dict[str, int]:
    font = FT2Font(file)
    font.set_size(EM, 72)
    return {
        letter: round(font.load_char(ord(letter), flags=LoadFlags.NO_HINTING).linearHoriAdvance / 65536)
        for letter in map(chr, sorted(font.get_charmap()))
        if unicodedata.bidirectional(letter) not in _NOT_LEFT_TO_RIGHT
        and unicodedata.category(letter) not in _NOT_LETTERS
    }


def _by_width(widths: dict[str, int]) -> dict[str, str]:
    letters = {str(width): "" for width in sorted(set(widths.values()))}
    for letter, width in widths.items():
        letters[str(width)] += letter
    return letters


def table() -> dict[str, dict[str, str]]:
    """Return the letters of each font, grouped by their width."""
    regular, japanese = map(_measured, font_files(bold=False))
    bold = _measured(font_files(bold=True)[0])
    japanese = {
        letter: width for letter, width in japanese.items() if not (letter in regular and letter in bold)
    }
    return {"regular": _by_width(regular), "bold": _by_width(bold), "japanese": _by_width(japanese)}


if __name__ == "__main__":
    WIDTHS.write_text(json.dumps(table(), ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")
