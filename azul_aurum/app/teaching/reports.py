"""A class's overview as files: one page to print, and a mark book's columns."""

import csv
import io
from collections.abc import Callable, Sequence
from html import escape

from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controls import Download, Row
from azul_aurum.app.base.screen import Sheet
from azul_aurum.app.teaching.cells import as_text, id_as_text
from azul_aurum.app.teaching.marks import about_marks
from azul_aurum.app.teaching.overview import (
    Overview,
    PupilResults,
    common_in_words,
    key_to_signs,
    legend,
    lesson_title,
    mistakes_in_words,
    no_mistakes,
    result,
)
from azul_aurum.core.language import _, get_language

_STYLE = """
@page { margin: 15mm }
body { font: 14px/1.4 system-ui, sans-serif; color: #2b2620; background: #fff }
main { max-width: 60em; margin: 1em auto; padding: 0 1em }
h2 { margin: 1.2em 0 0.3em; font-size: 1.2em; break-after: avoid }
div { overflow-x: auto }
table { border-collapse: collapse }
tr { break-inside: avoid }
th, td { padding: 2px 8px; border-bottom: 1px solid #bbb; text-align: center }
th[scope=row], th:first-child, .pupils :is(td, th):last-child { text-align: left }
th[scope=row] { font-weight: 400; unicode-bidi: isolate }
p { margin: 0.4em 0; font-size: 12px; break-after: avoid }
.warning { padding-left: 0.6em; border-left: 4px solid #b3261e; font-size: inherit }
"""


def page(overview: Overview, skipped: Sequence[str] = (), *, steps: bool = False) -> bytes:
    """Return the report as one web page, with a table of each lesson's `steps` if they are wanted.

    `skipped` has a sentence for each file that was left out.
    """
    parts = [
        _tag("h1", _("Class report")),
        _tag(
            "p",
            _(
                "First answers count, marked again by the rules. A file can be forged, so this is not an exam."
            ),
        ),
        _tag("h2", _("The commonest mistakes")),
        _list("ol", list(map(common_in_words, overview.commonest()))) or _tag("p", no_mistakes()),
        _tag("h2", _("Pupils")),
        *(_tag("p", warning, ' class="warning"') for warning in overview.warnings()),
        _table(overview.summary(), "pupils"),
        _tag("h2", _("Marks")),
        _tag("p", about_marks()),
        _table(overview.marks()),
    ]
    for lesson in overview.lessons() if steps else ():
        columns = overview.columns(lesson)
        parts += [
            _tag("h2", lesson_title(lesson)),
            _tag("p", legend(columns)),
            _tag("p", key_to_signs()),
            _table(overview.grid(lesson, columns)),
        ]
    if skipped:
        parts += [_tag("h2", _("Files that were left out")), _list("ul", skipped)]
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += _tag("title", _("Class report"))
    body = "\n".join(parts)
    text = f'<!doctype html>\n<html lang="{get_language()}">{head}<style>{_STYLE}</style>\n<main>{body}</main></html>\n'
    return text.encode(errors="replace")


def _tag(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{escape(text)}</{name}>"


def _list(name: str, items: Sequence[str]) -> str:
    return f"<{name}>{''.join(_tag('li', item) for item in items)}</{name}>" if items else ""


def _table(sheet: Sheet, look: str = "steps") -> str:
    header = "".join(_tag("th", cell, ' scope="col"') for cell in sheet.header)
    rows = "\n".join(
        "<tr>" + _tag("th", title, ' scope="row"') + "".join(_tag("td", cell) for cell in cells)
        for title, *cells in sheet.rows
    )
    return f'<div><table class="{look}"><thead><tr>{header}</thead>\n{rows}</table></div>'


def mark_book(overview: Overview, *, steps: bool = False) -> bytes:
    """Return a CSV file with a row for each pupil, and a column for each lesson's mark, or else for all its `steps`.

    Without the byte order mark, Excel would garble Japanese.
    """
    columns = [(lesson, column) for lesson in overview.lessons() for column in overview.columns(lesson)]
    if steps:
        titles = [
            _(
                "{lesson}, {number}: {step}",
                lesson=lesson_title(lesson),
                number=column.number,
                step=column.title,
            )
            for lesson, column in columns
        ]
    else:
        titles = [f"{lesson_title(lesson)} (%)" for lesson in overview.lessons()]

    def results_of(pupil: PupilResults) -> Sequence[int | str | None]:
        if steps:
            return [result(pupil.visits.get((lesson, column.widget)))[1] for lesson, column in columns]
        return overview.marks_of(pupil)

    has_notes = any(map(overview.note, overview.pupils))
    text = io.StringIO()
    # All text is quoted, since a spreadsheet may also split cells at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*overview.summary().header, _("Id"), *map(as_text, titles), *[_("Note")] * has_notes])
    for pupil in overview.pupils:
        totals = pupil.answers, pupil.right, pupil.mastered
        results = results_of(pupil)
        note = [as_text(overview.note(pupil))] * has_notes
        writer.writerow(
            [as_text(pupil.name), *totals, mistakes_in_words(pupil), id_as_text(pupil.id), *results, *note]
        )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def downloads(overview: Callable[[], Overview], skipped: Sequence[str] = (), *, enabled: bool) -> Row:
    return (
        Download(
            "page",
            _("Download the report"),
            enabled,
            make=lambda: File("class-report.html", page(overview(), skipped), "text/html"),
        ),
        Download(
            "csv",
            _("Download for a mark book (CSV)"),
            enabled,
            make=lambda: File("class-report.csv", mark_book(overview()), "text/csv"),
        ),
        Download(
            "steps csv",
            _("Download every step (CSV)"),
            enabled,
            make=lambda: File("class-report-steps.csv", mark_book(overview(), steps=True), "text/csv"),
        ),
    )
