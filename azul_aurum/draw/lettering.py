"""Text as outlines, so that it needs no font on the reader's machine and `$x$` is never mathematics."""

import re
import threading
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path as FilePath

import matplotlib
import numpy as np
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.path import Path

_EM = 100
_FONT_LOCK = threading.Lock()
# Japanese breaks between any two characters, but closing marks stay with the one before.
_OPENING = "（「『【〔［〈《"
_CLOSING = "、。，．）」』】〕］〉》！？：；・…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_WORDS = re.compile(rf"[{_OPENING}]*(?:[^\s\u3000-\u9fff\uff00-\uffef]+|\S)[{_CLOSING}]*\s*")


def japanese_font() -> FilePath | None:
    """Found without importing its package, which would change the user's rcParams."""
    spec = find_spec("matplotlib_fontja")
    return next(FilePath(spec.origin).parent.rglob("*.ttf"), None) if spec and spec.origin else None


@cache
def _fonts(bold: bool) -> list[FT2Font]:
    latin = FilePath(matplotlib.get_data_path(), "fonts", "ttf", f"DejaVuSans{'-Bold' * bold}.ttf")
    fonts = [FT2Font(str(file)) for file in (latin, japanese_font()) if file]
    for font in fonts:
        font.set_size(_EM, 72)
    return fonts


def has_glyph(letter: str) -> bool:
    return any(font.get_char_index(ord(letter)) for font in _fonts(False))


def font_file(letter: str, bold: bool) -> str:
    """The bundled font that draws a letter."""
    fonts = _fonts(bold)
    return str(next((font for font in fonts if font.get_char_index(ord(letter))), fonts[0]).fname)


@lru_cache(maxsize=4096)
def _glyph(letter: str, bold: bool) -> tuple[Path, float]:
    """A letter's outline one unit tall, y downwards, and its advance."""
    with _FONT_LOCK:
        for font in _fonts(bold):
            if font.get_char_index(ord(letter)):
                glyph = font.load_char(ord(letter), flags=LoadFlags.NO_HINTING)
                vertices, codes = font.get_path()
                outline = Path(np.reshape(vertices, (-1, 2)) * (1 / _EM, -1 / _EM), codes)
                if bold and len(outline) and font is not _fonts(bold)[0]:
                    # The Japanese font has no bold, so its letters are struck twice.
                    outline = Path.make_compound_path(
                        outline, Path(np.add(outline.vertices, (0.035, 0)), codes)
                    )
                return outline, glyph.linearHoriAdvance / 65536 / _EM
    return _glyph(" " if letter.isspace() else "\ufffd", bold)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_glyph(letter, bold)[1] for letter in text)


@lru_cache(maxsize=1024)
def outline(text: str, bold: bool) -> Path:
    """A line of text one unit tall, starting at the origin on its baseline."""
    parts, x = [], 0.0
    for letter in text:
        path, advance = _glyph(letter, bold)
        if len(path):
            parts.append(Path(np.add(path.vertices, (x, 0)), path.codes))
        x += advance
    return Path.make_compound_path(*parts)


def shortened(text: str, size: float, bold: bool, width: float) -> str:
    if text_width(text, size, bold) <= width + 0.01:
        return text
    while text and text_width(text + "…", size, bold) > width:
        text = text[:-1]
    return text + "…"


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
