"""Read Markdown as JupyterLab does, and convert between Markdown and plain text."""

import re
from collections.abc import Iterable
from html import escape, unescape
from itertools import pairwise
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin


def _formula(latex: str, *, block: bool) -> str:
    """Convert LaTeX to MathML, which a browser shows with no script and no network."""
    try:
        formula = convert_to_element(latex, display="block" if block else "inline")
    except Exception:  # Its errors have no common class.
        return f"<code>{escape(latex)}</code>"
    for part in formula.iter():
        part.text = unescape(part.text or "")  # It leaves symbols as character references.
    return tostring(formula, encoding="unicode")


MARKDOWN = (
    MarkdownIt("commonmark")
    .enable(["table", "strikethrough"])
    .use(amsmath_plugin, renderer=lambda latex: _formula(latex, block=True))
    .use(
        dollarmath_plugin,
        allow_labels=False,
        allow_digits=False,
        double_inline=True,
        renderer=lambda latex, options: _formula(latex, block=options["display_mode"]),
    )
)


def from_plain_text(text: str) -> str:
    """Return Markdown that shows one line of text exactly as it is."""
    escaped = re.sub(r"[\\`*_~#<>\[\]&]", r"\\\g<0>", text)
    # JupyterLab looks for formulas in the finished page, where only a tag keeps two dollar signs apart.
    return escaped.replace("$", r"<span>\$</span>")


def plain_text(line: Token) -> str:
    """Return the words that a reader sees in a parsed line, without its markup."""
    return "".join(word.content for word in line.children or () if word.type not in ("html_inline", "image"))


def title_of(sources: Iterable[str]) -> str:
    """Return the first top-level heading in these Markdown cells as plain text, or "" if there is none."""
    for source in sources:
        for opening, line in pairwise(MARKDOWN.parse(source)):
            if opening.type == "heading_open" and opening.tag == "h1":
                return plain_text(line).strip()
    return ""
