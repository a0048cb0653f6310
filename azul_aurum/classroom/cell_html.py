"""Turn a lesson's Markdown, code and outputs into HTML."""

import base64
import json
import posixpath
import re
from collections.abc import Callable, Mapping
from html import escape
from itertools import pairwise
from typing import Any
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token
from nbformat import NotebookNode

from azul_aurum.classroom.image_tags import image_tag
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.linked_pictures import with_pictures
from azul_aurum.classroom.markdown import MARKDOWN, plain_text
from azul_aurum.classroom.notebooks import SHOW_CODE, START
from azul_aurum.core.language import LANGUAGES, _

Address = Callable[[Lesson], str]
"""A function that returns the address of a lesson's page."""

# The outputs that we can write as HTML, in JupyterLab's order of preference.
_MIME_TYPES = (
    "text/html",
    "text/markdown",
    "text/latex",
    "image/svg+xml",
    "image/png",
    "image/jpeg",
    "image/gif",
    "application/json",
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def _mend_links(
    tokens_in_line: list[Token], lesson: Lesson, lessons: Mapping[str, Lesson], address: Address
) -> list[Token]:
    """Point a paragraph's links to notebooks at their pages, and make outside links open in a new tab."""
    mended, is_dropping = [], False
    for token in tokens_in_line:
        if token.type == "link_open":
            target = urlsplit(str(token.attrs["href"]))
            path = posixpath.normpath(posixpath.join(posixpath.dirname(lesson.path), unquote(target.path)))
            if target.scheme:
                token.attrs.update(target="_blank", rel="noreferrer")
            elif path in lessons:
                token.attrs["href"] = address(lessons[path]) + (target.fragment and f"#{target.fragment}")
            elif target.path:
                # A link to a lesson that is not on show becomes plain text. One to another language is dropped.
                del token.attrs["href"]
                is_dropping = path in (f"{other}/{START}" for other in LANGUAGES if other != lesson.language)
        if not is_dropping:
            mended.append(token)
        is_dropping = is_dropping and token.type != "link_close"
    return mended


def prose(cell: NotebookNode, lesson: Lesson, lessons: Mapping[str, Lesson], address: Address) -> str:
    """Return a Markdown cell as HTML, with its links and pictures ready for the page."""
    source = cell.source
    for name, picture in cell.get("attachments", {}).items():
        for mime, data in picture.items():
            source = source.replace(f"attachment:{name}", f"data:{mime};base64,{''.join(data.split())}")
    tokens = MARKDOWN.parse(source)
    for opening, title in pairwise(tokens):
        if opening.type == "heading_open":
            # Give the heading the id that Jupyter gives it, so that the same links lead to it.
            opening.attrs["id"] = plain_text(title).replace(" ", "-")
    for block in tokens:
        if block.children:
            block.children = _mend_links(block.children, lesson, lessons, address)
    html = str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
    return with_pictures(html, lesson.folder, lesson.path) if lesson.folder else html


def code(cell: NotebookNode) -> str:
    """Return a code cell's source as HTML if it is tagged `show-code`, and otherwise ""."""
    shown = SHOW_CODE in cell.metadata.get("tags", ())
    return f"<pre><code>{escape(cell.source)}</code></pre>" if shown else ""


def _image(mime: str, content: str, metadata: Mapping[str, Any]) -> str:
    encoded = base64.b64encode(content.encode()).decode() if mime == "image/svg+xml" else content
    given = {**metadata, **metadata.get(mime, {})}
    attributes = {
        "src": f"data:{mime};base64,{''.join(encoded.split())}",
        "alt": given.get("alt") or _("The picture that this step makes"),
    } | {name: given[name] for name in ("width", "height") if name in given}
    return f'<p class="output">{image_tag(attributes)}</p>'


def output_html(output: NotebookNode) -> str:
    """Return one thing that a cell printed or displayed, as HTML."""
    data = {"text/plain": output.text} if output.output_type == "stream" else output.data
    match mime := next((mime for mime in _MIME_TYPES if mime in data), None):
        case None:
            return f'<pre class="output">{escape(_COLOUR_CODE.sub("", data.get("text/plain", "")))}</pre>'
        case "application/json":
            return f'<pre class="output">{escape(json.dumps(data[mime], ensure_ascii=False, indent=2))}</pre>'
        case "text/html":
            return str(data[mime])
        case "text/markdown" | "text/latex":
            return f'<div class="prose">{MARKDOWN.render(data[mime])}</div>'
    return _image(mime, data[mime], output.metadata)


def as_saved(cell: NotebookNode) -> str:
    """Return the HTML of a cell that is not run: the outputs that it was saved with, and its code if that is shown."""
    outputs = [each for each in cell.outputs if each.output_type != "error" and each.get("name") != "stderr"]
    return f'<div class="as-saved">{code(cell)}<div>{"".join(map(output_html, outputs))}</div></div>'
