"""Measuring and wrapping text without a font. `scripts/text_widths.py` makes the table of widths."""

import json
import re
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
_WORDS = re.compile(rf"[{_OPENING}]*(?:[^\s\u3000-\u9fff\uff00-\uffef]+|\S)[{_CLOSING}]*\s*")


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
    """Whether the bundled fonts have every letter, and it reads from left to right."""
    return all(letter.isspace() or (letter in _widths(False) and letter in _widths(True)) for letter in text)


def text_width(text: str, size: float, bold: bool = False) -> float:
    widths = _widths(bold)
    space = widths[" "]
    return size * sum([widths.get(letter, space) for letter in text]) / EM


def shortened(text: str, size: float, bold: bool, width: float) -> str:
    if text_width(text, size, bold) <= width + 0.01:
        return text
    ends = accumulate(text_width(letter, size, bold) for letter in text)
    return text[: bisect_right(list(ends), width - text_width("…", size, bold))] + "…"


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORDS.findall(paragraph):
            if line and text_width((line + word).rstrip(), size, bold) > width:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return lines
