"""A class's answers to one question, as bars; and a working under its title."""

from collections.abc import Sequence
from typing import NamedTuple

from azul_aurum.core.language import _
from azul_aurum.draw.colours import HIGHLIGHT, NAVY, PAPER, SAND, WHITE, WRONG, mix
from azul_aurum.draw.layout import Panel, Picture
from azul_aurum.draw.shapes import Box
from azul_aurum.draw.sketch import Sketch

_WIDTH, _TOP, _ROW = 520, 40, 56


class Bar(NamedTuple):
    answer: str
    """Empty for those who are counted together."""
    label: str
    pupils: int
    right: bool = False


def answers_panel(name: str, title: str, bars: Sequence[Bar], *, clickable: bool) -> Panel:
    """With `clickable`, each answer is a spot."""
    total = sum(bar.pupils for bar in bars)
    share = _("{right} of {count} right", right=sum(bar.pupils for bar in bars if bar.right), count=total)
    texts = [
        _("{name}: {count}", name=bar.answer, count=bar.label) if bar.answer else bar.label for bar in bars
    ]
    spoken = [
        _("{mistake} (pupils: {count})", mistake=text, count=bar.pupils)
        for text, bar in zip(texts, bars, strict=True)
    ]
    sketch = Sketch(_WIDTH, _TOP + _ROW * len(bars) + 6, PAPER, "\n".join([title, share, *spoken]))
    sketch.banner(_TOP - 6, NAVY)
    sketch.text((12, 17), title, 18, WHITE, "left", bold=True)
    sketch.text((_WIDTH - 12, 17), share, 18, WHITE, "right")
    for number, bar in enumerate(bars):
        box = Box(8, _TOP + _ROW * number, _WIDTH - 16, _ROW - 6)
        colour = HIGHLIGHT if bar.right else WRONG
        sketch.rect(box, mix(SAND, WHITE, 0.5), radius=6)
        sketch.text(
            (18, box.y + 16),
            f"{'✓' if bar.right else '×'} {texts[number]}",
            17,
            align="left",
            room=box.width - 20,
        )
        length = (box.width - 60) * bar.pupils / max(1, total)
        if length:
            sketch.rect(Box(18, box.y + 30, length, 14), colour, radius=min(3, length / 2))
        sketch.text((24 + length, box.y + 37), str(bar.pupils), 17, align="left", bold=True)
        if clickable and bar.answer:
            sketch.spot(bar.answer, box, spoken[number])
    return Panel(name, sketch)


def titled_panel(name: str, title: str, picture: Picture, *, right: bool) -> Panel:
    sheet = picture.sheet(_WIDTH)
    sketch = Sketch(max(sheet.width, 380), sheet.height + _TOP, PAPER, f"{title}\n{picture.alt}")
    sketch.banner(_TOP - 6, mix(HIGHLIGHT, NAVY, 0.3) if right else WRONG)
    sketch.text((12, 17), title, 17, WHITE, "left", bold=True, room=sketch.width - 24)
    sketch.paste(sheet, (sketch.width - sheet.width) / 2, _TOP - 2)
    return Panel(name, sketch)
