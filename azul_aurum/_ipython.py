"""Show a position at the end of a notebook cell as a picture, and a result as an itemised table."""

from html import escape
from typing import TYPE_CHECKING, Any

from IPython.core.getipython import get_ipython

if TYPE_CHECKING:
    from azul_aurum.app.base.screen import Sheet
    from azul_aurum.draw.layout import Bundle

# The classes are given by name, so that nothing is imported until a cell really ends in one of them.
_CLASSES_BY_MODULE = {
    "azul.game": ["Game", "Preview"],
    "azul.view": ["View"],
    "azul.board": ["Board"],
    "azul.wall": ["Wall"],
    "azul.tiles": ["Factory"],
    "azul.scoring": ["TileScore", "RoundScore", "RoundResult", "Bonus", "Result"],
    "aurum.game": ["Game"],
    "aurum.view": ["View"],
    "aurum.cards": ["Card", "Cards"],
    "aurum.tricks": ["Trick"],
    "aurum.scoring": ["SideScore", "RoundResult"],
    "records.record": ["Record", "Turn"],
    "records.sheet": ["ScoreSheet"],
    "bots.results": ["MatchResult"],
    "teach.coach.review": ["Review"],
    "teach.exercises.model": ["Question"],
}


def _table(sheet: "Sheet") -> str:
    def row(cells: tuple[str, ...], tag: str, strong: bool) -> str:
        style = f"padding: 0.3em 0.6em; text-align: left; font-weight: {'bold' if strong else 'normal'}"
        return "<tr>" + "".join(f'<{tag} style="{style}">{escape(cell)}</{tag}>' for cell in cells) + "</tr>"

    header = f"<thead>{row(sheet.header, 'th', True)}</thead>" if sheet.header else ""
    rows = "".join(row(cells, "td", at in sheet.strong) for at, cells in enumerate(sheet.rows))
    return f'<table style="font-size: inherit">{header}<tbody>{rows}</tbody></table>'


def bundle(result: object) -> "Bundle":
    """Return the data and metadata that IPython displays for a position or a result."""
    from azul_aurum.app.play.results import itemised

    screen = itemised(result)
    data, metadata = screen.picture._repr_mimebundle_() if screen.picture else ({}, {})
    lines = "".join(f"<p>{escape(line)}</p>" for line in screen.message.splitlines())
    if words := (_table(screen.sheet) if screen.sheet else "") + lines:
        data["text/html"] = f'{data.get("text/html", "")}<div class="mathjax_ignore">{words}</div>'
    return data, metadata


def register() -> None:
    """Tell IPython to show our positions and results with `bundle`, if it can show pictures."""
    shell: Any = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    # A terminal's IPython cannot show a picture. Jupyter's can, and so can classroom/runner_process.py.
    if not (hasattr(shell, "kernel") or hasattr(shell, "shows_pictures")):
        return
    for module, names in _CLASSES_BY_MODULE.items():
        for name in names:
            shell.display_formatter.mimebundle_formatter.for_type_by_name(
                f"azul_aurum.{module}", name, bundle
            )
