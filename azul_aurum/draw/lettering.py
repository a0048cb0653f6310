"""Measuring and wrapping text without a font. `scripts/text_widths.py` makes the table of widths."""

import json
import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

WIDTHS = Path(__file__).with_name("widths.json")
EM = 2048
"""The table's units in a font's size."""
# Japanese breaks between any two characters, but closing marks stay with the one before.
_OPENING = "（「『【〔［〈《"
_CLOSING = "、。，．）」』】〕］〉》！？：；・…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_WORDS = rf"[{_OPENING}]*(?:[^\s\u3000-\u9fff\uff00-\uffef]+|\S)[{_CLOSING}]*\s*"
_RIGHT_TO_LEFT = r"\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_RUN = re.compile(
    rf"[{_RIGHT_TO_LEFT}](?:[{_RIGHT_TO_LEFT} \u200c\u200d'-]*[{_RIGHT_TO_LEFT}])?"
)
_DIRECTION_CONTROLS = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
_LEFT_TO_RIGHT_MARK = "\u200e"


@cache
def _widths(bold: bool) -> dict[str, int]:
    table = json.loads(WIDTHS.read_bytes())
    widths: dict[str, int] = {}
    for font in ("japanese", "bold" if bold else "regular"):
        for width, letters in table[font].items():
            widths |= dict.fromkeys(letters, int(width))
    return widths


@lru_cache(maxsize=2048)
def can_draw(text: str) -> bool:
    """Say whether the text can be drawn letter by letter from the bundled fonts, and so measured exactly."""
    return all(letter.isspace() or (letter in _widths(False) and letter in _widths(True)) for letter in text)


@lru_cache(maxsize=2048)
def text_width(text: str, size: float, bold: bool = False) -> float:
    widths = _widths(bold)
    return size * sum([widths[letter] if letter in widths else _likely_width(letter) for letter in text]) / EM


def _likely_width(letter: str) -> float:
    """Guess the width of a letter that the table lacks, erring on the wide side."""
    if letter.isspace():
        return _widths(False)[" "]
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    return EM if unicodedata.east_asian_width(letter) in "WF" else 0.7 * EM


def left_to_right(text: str) -> str:
    """Mark a line so that a Hebrew or Arabic name in it does not turn round the words and numbers beside it."""
    plain = _DIRECTION_CONTROLS.sub("", text)
    return _RIGHT_TO_LEFT_RUN.sub(lambda run: f"{_LEFT_TO_RIGHT_MARK}{run[0]}{_LEFT_TO_RIGHT_MARK}", plain)


def shortened(text: str, size: float, bold: bool, width: float) -> str:
    if text_width(text, size, bold) <= width + 0.01:
        return text
    ends = accumulate(text_width(letter, size, bold) for letter in text)
    return text[: bisect_right(list(ends), width - text_width("…", size, bold))] + "…"


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in re.findall(_WORDS, paragraph):
            if line and text_width((line + word).rstrip(), size, bold) > width:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return lines
