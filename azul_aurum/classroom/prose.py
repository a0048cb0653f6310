"""A lesson's Markdown as HTML, and the list of lessons, for the projector and the offline copy alike."""

import posixpath
from collections.abc import Callable, Iterable, Mapping
from html import escape
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.notebooks import SHOW_CODE
from azul_aurum.core.language import LANGUAGES, _, game_titles

_markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])

Address = Callable[[Lesson], str]


def _mend_link(link: Token, lesson: Lesson, lessons: Mapping[str, Lesson], address: Address) -> None:
    target = urlsplit(str(link.attrs["href"]))
    path = posixpath.normpath(posixpath.join(posixpath.dirname(lesson.path), unquote(target.path)))
    if target.scheme:
        link.attrs.update(target="_blank", rel="noreferrer")
    elif path in lessons:
        link.attrs["href"] = address(lessons[path]) + (target.fragment and f"#{target.fragment}")
    elif target.path:
        del link.attrs["href"]  # What is not on show reads as plain text.


def prose(cell: Any, lesson: Lesson, lessons: Mapping[str, Lesson], address: Address) -> str:
    source = cell.source
    for name, picture in cell.get("attachments", {}).items():
        for kind, data in picture.items():
            source = source.replace(f"attachment:{name}", f"data:{kind};base64,{''.join(data.split())}")
    tokens = _markdown.parse(source)
    for opening, title in pairwise(tokens):
        if opening.type == "heading_open":
            # As Jupyter names a heading, so that the same links lead to it.
            opening.attrs["id"] = "".join(word.content for word in title.children or ()).replace(" ", "-")
    for token in (child for block in tokens for child in block.children or ()):
        if token.type == "link_open":
            _mend_link(token, lesson, lessons, address)
    return str(_markdown.renderer.render(tokens, _markdown.options, {}))


def code(cell: Any) -> str:
    """A code cell's source, if it asks to be shown."""
    shown = SHOW_CODE in cell.metadata.get("tags", ())
    return f"<pre><code>{escape(cell.source)}</code></pre>" if shown else ""


def menu(lessons: Iterable[Lesson], address: Address) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each folder's heading, with the address and title of its lessons."""
    names = game_titles() | {"classroom": _("For the classroom")}
    return [
        (
            "" if folder in LANGUAGES else names.get(folder, folder),
            [(address(lesson), lesson.title) for lesson in group],
        )
        for folder, group in groupby(lessons, lambda lesson: Path(lesson.path).parent.name)
    ]
