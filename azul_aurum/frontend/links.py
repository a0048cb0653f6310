"""What is inside a link, as HTML. Jupyter, the web pages and the offline copy all show this."""

from collections.abc import Callable
from functools import lru_cache
from html import escape

from azul_aurum.app.base.controls import Link
from azul_aurum.core.language import _
from azul_aurum.draw import svg
from azul_aurum.draw.sketch import Sketch

_inline_svg = lru_cache(maxsize=64)(svg.inline)


def link_contents(link: Link, paint: Callable[[Sketch], str] = _inline_svg) -> str:
    """Return a link's picture, words and tick. `paint` gives the element that shows a picture."""
    picture = ""
    if link.picture:
        ground = f"--ground: {link.picture.background}"
        picture = (
            f'<span class="aa-link-picture" style="{ground}" aria-hidden="true">{paint(link.picture)}</span>'
        )
    details = "".join(f" <small>{escape(line)}</small>" for line in link.detail.splitlines())
    words = escape(link.label) + details + _dots(link)
    # The last two classes stop Jupyter from reading a title with dollar signs as mathematics.
    return f'{picture}<span class="aa-link-words mathjax_ignore tex2jax_ignore">{words}</span>{_tick(link)}'


def _dots(link: Link) -> str:
    if not link.dots:
        return ""
    spoken = _("Lessons finished: {done} of {count}", done=link.dots.count("mastered"), count=len(link.dots))
    dots = "".join(f'<i class="aa-{level or "new"}"></i>' for level in link.dots)
    return f'<span class="aa-dots" role="img" aria-label="{escape(spoken)}">{dots}</span>'


def _tick(link: Link) -> str:
    if not link.level:
        return ""
    sign, spoken = ("✓", _("Mastered")) if link.level == "mastered" else ("◐", _("Tried"))
    return f'<span class="aa-tick aa-{link.level}" role="img" aria-label="{escape(spoken)}">{sign}</span>'
