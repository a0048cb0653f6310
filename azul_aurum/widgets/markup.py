"""Plain text as HTML."""

from html import escape

from azul_aurum.core.language import get_language
from azul_aurum.widgets.screen import Sheet


def literal(text: str) -> str:
    """Text that is neither markup nor, to the MathJax that Jupyter runs, mathematics."""
    return escape(text).replace("\n", "<br>")


def block(text: str, classes: str = "") -> str:
    return wrap(literal(text), classes) if text else ""


def wrap(html: str, classes: str = "") -> str:
    return f'<div lang="{get_language()}" class="mathjax_ignore tex2jax_ignore {classes}">{html}</div>'


def table(sheet: Sheet | None) -> str:
    if sheet is None:
        return ""
    header = "".join(
        f'<th scope="col">{literal(cell)}</th>' if cell else "<td></td>" for cell in sheet.header
    )
    rows = [f"<tr>{header}</tr>"] if header else []
    for number, (title, *cells) in enumerate(sheet.rows):
        stress = ' class="aa-strong"' if number in sheet.strong else ""
        data = "".join(f"<td>{literal(cell)}</td>" for cell in cells)
        rows.append(f'<tr{stress}><th scope="row">{literal(title)}</th>{data}</tr>')
    return wrap(f"<table>{''.join(rows)}</table>", "aa-sheet")
