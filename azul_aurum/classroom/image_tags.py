"""Change the `<img>` tags in some HTML, and leave every other character as it is.

A cell's HTML may open a tag that a later cell closes, so it must not be parsed into a tree and written out again.
"""

from collections.abc import Callable, Mapping
from html import escape
from html.parser import HTMLParser
from itertools import accumulate
from typing import NamedTuple

Attributes = Mapping[str, str]


class _Tag(NamedTuple):
    start: int
    end: int
    attributes: Attributes


class _ImageFinder(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags: list[_Tag] = []
        self._line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        # Older versions of this parser raise at a stray "<![". A browser takes it for a comment, as they do "<!_".
        self.feed(html.replace("<![", "<!_"))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            line, column = self.getpos()
            start = self._line_starts[line - 1] + column
            attributes: dict[str, str] = {}
            for name, value in attrs:
                attributes.setdefault(name, value or "")  # Of two with one name, a browser uses the first.
            self.tags.append(_Tag(start, start + len(self.get_starttag_text() or ""), attributes))


def replace_images(html: str, replace: Callable[[Attributes], str | None]) -> str:
    """Put the HTML that `replace` returns in the place of each `<img>` tag. None leaves a tag alone."""
    parts, done = [], 0
    for tag in _ImageFinder(html).tags:
        if (replacement := replace(tag.attributes)) is not None:
            parts += [html[done : tag.start], replacement]
            done = tag.end
    return "".join([*parts, html[done:]])


def image_tag(attributes: Mapping[str, object]) -> str:
    """Return an `<img>` tag with these attributes."""
    written = " ".join(f'{escape(name)}="{escape(str(value))}"' for name, value in attributes.items())
    return f"<img {written}>"
