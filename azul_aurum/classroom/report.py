"""`azul-aurum report`"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from azul_aurum.app.screen import Sheet
from azul_aurum.app.teaching import reports
from azul_aurum.app.teaching.form import MOST_FILES, skipping
from azul_aurum.app.teaching.overview import Overview, common_in_words, no_mistakes, once_each
from azul_aurum.classroom.notebooks import visible_files
from azul_aurum.classroom.score import width_of
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.core.text import printable
from azul_aurum.records.files import read_file, user_path, write_file
from azul_aurum.teach.learning.learner import Learner, learner_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE_OR_FOLDER",
        help=_("The files that pupils handed in, or folders of them."),
    )
    parser.add_argument("--csv", metavar="OUT", help=_("Also write a table for a mark book."))
    parser.add_argument(
        "--html",
        metavar="OUT",
        nargs="?",
        const="class-report.html",
        help=_("Also write a page to print. The default name is {name}.", name="class-report.html"),
    )


def _files(given: Sequence[str]) -> Iterator[Path]:
    for path in map(user_path, given):
        yield from (path / file for file in visible_files(path)) if path.is_dir() else [path]


def run(args: argparse.Namespace) -> int:
    outputs = [user_path(name).resolve() for name in (args.csv, args.html) if name]
    files, read, skipped = list(dict.fromkeys(_files(args.files))), list[Learner](), list[str]()
    if len(files) > MOST_FILES:
        raise InvalidInput(_("That is too many files for one report. The limit is {most}.", most=MOST_FILES))
    for file in files:
        try:
            learner = learner_from(read_file(file))
        except InvalidInput as cause:
            if file.resolve() not in outputs:
                skipped.append(printable(skipping(file, cause)))
            continue
        if file.resolve() in outputs:
            raise InvalidInput(
                _("{file} is a pupil's file. Give the report another name.", file=printable(str(file)))
            )
        read.append(learner)
    for line in skipped:
        print(line, file=sys.stderr)
    if not read:
        raise InvalidInput(_("There is no learner's file here. Pupils get theirs by pressing Hand in."))
    overview = Overview(once_each(read))
    common = [f"  {common_in_words(each)}" for each in overview.commonest()]
    print(
        *_table(overview.summary()),
        "",
        _("The commonest mistakes") if common else no_mistakes(),
        *common,
        sep="\n",
    )
    if args.csv:
        write_file(args.csv, reports.mark_book(overview))
    if args.html:
        write_file(args.html, reports.page(overview, skipped))
    for path in outputs:
        print(_("Wrote {path}.", path=path))
    return 0


def _table(sheet: Sheet) -> Iterator[str]:
    rows = [sheet.header, *sheet.rows]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = [(cell, " " * (width - width_of(cell))) for cell, width in zip(row, widths, strict=True)]
        (name, gap), *figures, (mistakes, _gap) = cells
        yield "  ".join([name + gap, *(gap + cell for cell, gap in figures), mistakes]).rstrip()
