"""A lesson's Markdown and outputs as HTML."""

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
    words: list[Token], lesson: Lesson, lessons: Mapping[str, Lesson], address: Address
) -> list[Token]:
    kept, dropping = [], False
    for word in words:
        if word.type == "link_open":
            target = urlsplit(str(word.attrs["href"]))
            path = posixpath.normpath(posixpath.join(posixpath.dirname(lesson.path), unquote(target.path)))
            if target.scheme:
                word.attrs.update(target="_blank", rel="noreferrer")
            elif path in lessons:
                word.attrs["href"] = address(lessons[path]) + (target.fragment and f"#{target.fragment}")
            elif target.path:
                # What is not on show reads as plain text. But a language's name alone would say nothing.
                del word.attrs["href"]
                dropping = path in (f"{other}/{START}" for other in LANGUAGES if other != lesson.language)
        if not dropping:
            kept.append(word)
        dropping = dropping and word.type != "link_close"
    return kept


def prose(cell: NotebookNode, lesson: Lesson, lessons: Mapping[str, Lesson], address: Address) -> str:
    source = cell.source
    for name, picture in cell.get("attachments", {}).items():
        for mime, data in picture.items():
            source = source.replace(f"attachment:{name}", f"data:{mime};base64,{''.join(data.split())}")
    tokens = MARKDOWN.parse(source)
    for opening, title in pairwise(tokens):
        if opening.type == "heading_open":
            # As Jupyter names a heading, so that the same links lead to it.
            opening.attrs["id"] = plain_text(title).replace(" ", "-")
    for block in tokens:
        if block.children:
            block.children = _mend_links(block.children, lesson, lessons, address)
    html = str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
    return with_pictures(html, lesson.folder, lesson.path) if lesson.folder else html


def code(cell: NotebookNode) -> str:
    """A code cell's source, if it asks to be shown."""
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
    """What a cell printed or displayed."""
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
    """A cell that is not run: its source, if it asks to be shown, and the outputs in its file."""
    kept = [each for each in cell.outputs if each.output_type != "error" and each.get("name") != "stderr"]
    return f'<div class="as-saved">{code(cell)}<div>{"".join(map(output_html, kept))}</div></div>'
