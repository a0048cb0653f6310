"""Panels for the teacher: a class's answers to one question as bars, and a picture under a title."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from azul_aurum.core.language import _, labelled
from azul_aurum.draw.colours import NAVY, NONE, PAPER, RIGHT, SAND, WHITE, WRONG, mix
from azul_aurum.draw.layout import GAP, Panel, Picture
from azul_aurum.draw.lettering import wrapped
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import SMALL, WIDEST, Sketch

_TOP, _ROW, _LINE = 30, 42, 15
_MOST_LINES = 3


class Bar(NamedTuple):
    """One answer, with how many pupils gave it."""

    answer: str
    """The answer as people read it. It is empty for a bar that counts several answers together."""
    label: str
    pupils: int
    right: bool = False


def _lines(label: str) -> list[str]:
    """Wrap a bar's label to a few lines. The last has all that is left, and is cut short when it is drawn."""
    lines = wrapped(label, SMALL, WIDEST - 18)
    return [*lines[: _MOST_LINES - 1], " ".join(lines[_MOST_LINES - 1 :])][: len(lines)]


def answers_panel(name: str, title: str, bars: Sequence[Bar], *, clickable: bool) -> Panel:
    """Draw a bar for each answer that a class gave. With `clickable`, each answer is a spot."""
    total = sum(bar.pupils for bar in bars)
    share = _("{right} of {count} right", right=sum(bar.pupils for bar in bars if bar.right), count=total)
    texts = [labelled(bar.answer, bar.label) if bar.answer else bar.label for bar in bars]
    spoken = [
        _("{mistake} (pupils: {count})", mistake=text, count=bar.pupils)
        for text, bar in zip(texts, bars, strict=True)
    ]
    labels = [_lines(f"{'✓' if bar.right else '×'} {text}") for text, bar in zip(texts, bars, strict=True)]
    tops = list(accumulate((_ROW + _LINE * (len(lines) - 1) for lines in labels), initial=_TOP))
    sketch = Sketch(WIDEST, tops[-1] + 6, PAPER, "\n".join([title, share, *spoken]))
    sketch.banner(_TOP - 6, NAVY)
    sketch.text((8, 12), title, 13, WHITE, "left", bold=True, room=170)
    sketch.text((WIDEST - 8, 12), share, 13, WHITE, "right", room=150)
    for number, bar in enumerate(bars):
        box = Box(3, tops[number], WIDEST - 6, tops[number + 1] - tops[number] - 4)
        colour = RIGHT if bar.right else WRONG
        sketch.rect(box, mix(SAND, WHITE, 0.5), radius=6)
        for place, line in enumerate(labels[number]):
            sketch.text((9, box.y + 11 + _LINE * place), line, SMALL, align="left", room=box.width - 12)
        length = (box.width - 40) * bar.pupils / max(1, total)
        if length:
            sketch.rect(Box(9, tops[number + 1] - 20, length, 11), colour, radius=min(3, length / 2))
        sketch.text((14 + length, tops[number + 1] - 14), str(bar.pupils), 13, align="left", bold=True)
        if clickable and bar.answer:
            sketch.spot(bar.answer, box, spoken[number])
    return Panel(name, sketch)


def titled_panel(name: str, title: str, picture: Picture, *, right: bool) -> Panel:
    """Put a picture under a banner whose colour says whether it is `right`."""
    sheet = picture.sheet(WIDEST + 2 * GAP)
    sketch = Sketch(WIDEST, sheet.height + _TOP, PAPER, f"{title}\n{picture.alt}")
    sketch.banner(_TOP - 6, mix(RIGHT, NAVY, 0.3) if right else WRONG)
    sketch.text((8, 12), title, 13, WHITE, "left", bold=True, room=WIDEST - 16)
    sketch.paste(replace(sheet, background=NONE), (sketch.width - sheet.width) / 2, _TOP - 2)
    return Panel(name, sketch)
