"""Reading a notebook's prose: its links, its headings, and numbers written as `7<!--=COLUMN_BONUS-->`."""

import re
from fractions import Fraction
from math import comb
from urllib.parse import unquote

from markdown_it import MarkdownIt

from azul_aurum import aurum, azul
from tests.notebooks.learner import sources

WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
CHECK = re.compile(r"<!--=(.*?)-->", re.DOTALL)
NUMBER = re.compile(
    rf"(\d+/\d+|[−-]?\d[\d,]*(?:\.\d+)?%?|\b(?:{WORDS.replace(' ', '|')}))\**$", re.IGNORECASE
)


def same(values):
    (value,) = set(values)
    return value


def tile_points(across, down):
    """What the corner square scores at the end of runs of these lengths."""
    rows = ["." + "x" * (across - 1)] + ["x"] * (down - 1) + [""] * (5 - down)
    return azul.score_tile(azul.Wall.parse("/".join(row.ljust(5, ".") for row in rows)), 0, 0).points


def _names():
    names = {"azul": azul, "aurum": aurum, "Fraction": Fraction, "comb": comb, "same": same}
    names["tile_points"] = tile_points
    for module in (azul.tiles, azul.scoring, aurum.cards, azul.rules, aurum.rules):
        names |= vars(module)
    return names


def agrees(written, value):
    """A decimal or a percentage may be rounded. Anything else is exact."""
    if written.lower() in WORDS.split():
        return WORDS.split().index(written.lower()) == value
    digits = written.rstrip("%").replace(",", "").replace("−", "-")
    if "." in digits or written.endswith("%"):
        scaled = Fraction(value) * (100 if written.endswith("%") else 1)
        return abs(scaled - Fraction(digits)) <= Fraction(1, 2 * 10 ** len(digits.partition(".")[2]))
    return Fraction(digits) == value


def wrong_numbers(name):
    wrong, names = [], _names()
    for text in sources(name, "markdown"):
        for check in CHECK.finditer(text):
            number, value = NUMBER.search(text[: check.start()]), eval(check[1], names)
            if not number or not agrees(number[1], value):
                wrong.append(f"{number and number[1]} is written, but {check[1]} is {value}")
    return wrong


def links(text):
    inline = [child for token in MarkdownIt().enable("table").parse(text) for child in token.children or ()]
    return [unquote(url) for token in inline if (url := token.attrs.get("href") or token.attrs.get("src"))]


def anchors(name):
    """As Jupyter names a heading in a link."""
    text = CHECK.sub("", "\n".join(sources(name, "markdown")))
    return {heading.strip().replace(" ", "-") for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE)}
