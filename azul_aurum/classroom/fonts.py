"""Make the web fonts for a page's SVG pictures, by cutting down the two fonts that matplotlib paints with."""

import io
import string
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from azul_aurum.draw.fonts import font_files
from azul_aurum.draw.svg import JAPANESE, LATIN

_PACKAGE = Path(__file__).parents[1]
# These letters are always included, so that most players' names are in the same font as the rest of a picture.
_LETTERS_OF_NAMES = string.printable + "".join(map(chr, [*range(0xA0, 0x100), *range(0x3041, 0x3100)]))
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME = 1, 4, 6
_COPYRIGHT_AND_LICENCE = [0, 13, 14]
_NOTICE = """\
These fonts hold some of the letters of DejaVu Sans (latin.woff, latin-bold.woff) and IPAexGothic (japanese.woff).
Each is under the licence of its original, given below. To use an original in its place, put it in this folder and
name it in fonts.css. The originals are at https://dejavu-fonts.github.io/ and https://moji.or.jp/ipafont/.
"""


def web_fonts(text: str = "") -> dict[str, bytes]:
    """Return `fonts.css`, its fonts and their licences, by file name.

    The fonts have every letter of the package's own words, and of `text`. The browser's font shows any other.
    """
    sources = [*_PACKAGE.rglob("*.py"), *_PACKAGE.rglob("*.po")]
    letters = {
        ord(letter)
        for letter in {*text, *_LETTERS_OF_NAMES}.union(*(file.read_text("utf-8") for file in sources))
    }
    latin, japanese = map(Path, font_files(bold=False))
    faces = [
        ("latin.woff", LATIN, "normal", latin),
        ("latin-bold.woff", LATIN, "bold", Path(font_files(bold=True)[0])),
        ("japanese.woff", JAPANESE, "normal", japanese),
    ]
    css = "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-display: swap; src: url({name}); }}\n'
        for name, family, weight, _file in faces
    )
    licences = [latin.with_name("LICENSE_DEJAVU"), *japanese.parent.glob("*License*")]
    return {
        "fonts.css": css.encode(),
        "LICENSE.txt": b"\n\n".join([_NOTICE.encode(), *(file.read_bytes() for file in licences)]),
        **{name: _subset_font(file, letters, family) for name, family, _weight, file in faces},
    }


def _subset_font(file: Path, letters: set[int], family: str) -> bytes:
    """Return a font with only these letters.

    It has no kerning or ligatures, since text is measured without them. It is renamed, as the licences ask.
    """
    options = subset.Options(layout_features=[], hinting=False, name_IDs=_COPYRIGHT_AND_LICENCE)
    options.drop_tables += ["FFTM", "MATH", "kern"]
    font, cutter, saved = TTFont(file, recalcTimestamp=False), subset.Subsetter(options), io.BytesIO()
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    for entry, name in {
        _FAMILY: family,
        _FULL_NAME: family,
        _POSTSCRIPT_NAME: family.replace(" ", ""),
    }.items():
        font["name"].setName(name, entry, platformID=3, platEncID=1, langID=0x409)
    font.flavor = "woff"
    font.save(saved)
    return saved.getvalue()
