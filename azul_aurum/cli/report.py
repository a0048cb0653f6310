"""`azul-aurum report`: print the report on a class, and write its mark book or page."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from azul_aurum.app.course import on_show
from azul_aurum.app.teaching import reports
from azul_aurum.app.teaching.overview import Overview
from azul_aurum.app.teaching.pile import handed_in
from azul_aurum.classroom.notebooks import visible_files
from azul_aurum.classroom.report import marks_in_words, report_on_class, report_on_files
from azul_aurum.classroom.user_copy import DEFAULT_DIR
from azul_aurum.core.errors import InvalidInput, refusing_at
from azul_aurum.core.language import _
from azul_aurum.core.text import printable
from azul_aurum.records.files import read_file, user_path, write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        default=[],
        metavar="FILE_OR_FOLDER",
        help=_("The files that pupils handed in, or folders of them."),
    )
    parser.add_argument(
        "--class",
        dest="class_name",
        metavar="NAME",
        help=_("Report on a class that you have taught with present --share, in place of files."),
    )
    parser.add_argument(
        "--dir", help=_("Use the notebooks in this folder, such as lessons that you changed.")
    )
    parser.add_argument(
        "--lessons",
        action="append",
        default=[],
        metavar="NAMES",
        help=_("Give marks for only these lessons, such as azul/01,azul/02."),
    )
    parser.add_argument(
        "--steps",
        action="store_true",
        help=_("Write a column for each step, in place of one mark for each lesson."),
    )
    parser.add_argument("--csv", metavar="OUT", help=_("Also write a table for a mark book."))
    parser.add_argument(
        "--html",
        metavar="OUT",
        nargs="?",
        const="class-report.html",
        help=_("Also write a page to print. The default name is {name}.", name="class-report.html"),
    )
    parser.add_argument("--force", action="store_true", help=_("Replace the file if it exists."))


def _check_outputs(outputs: Sequence[Path], *, force: bool) -> None:
    # Windows and macOS take Marks.csv and marks.csv for one file.
    if len({str(path).casefold() for path in outputs}) < len(outputs):
        raise InvalidInput(_("--csv and --html name the same file. Give each its own name."))
    for path in filter(os.path.lexists, outputs):
        shown = printable(str(path))
        if _is_pupils_file(path):
            raise InvalidInput(_("{file} is a pupil's file. Give the report another name.", file=shown))
        if not force:
            raise InvalidInput(
                _("{path} exists already. Choose another name, or add --force to replace it.", path=shown)
            )


def _is_pupils_file(path: Path) -> bool:
    try:
        return path.is_file() and bool(handed_in(read_file(path)))
    except InvalidInput:
        return False


def run(args: argparse.Namespace) -> int:
    if bool(args.files) == (args.class_name is not None):
        raise InvalidInput(_("Give either the files that pupils handed in, or --class and a class's name."))
    outputs = [user_path(name).resolve() for name in (args.csv, args.html) if name]
    _check_outputs(outputs, force=args.force)
    folder = user_path(args.dir) if args.dir else DEFAULT_DIR
    if args.dir and not visible_files(folder, "*.ipynb"):
        raise InvalidInput(_("There are no notebooks in {folder}.", folder=folder))
    on_show.show_folder(folder)
    report = (
        report_on_files(args.files, outputs, partial(print, file=sys.stderr))
        if args.files
        else report_on_class(args.class_name)
    )
    only = [name for names in args.lessons for name in re.split("[,、，]", names) if name.strip()]
    with refusing_at("--lessons"):
        overview = Overview(report.learners, is_on_show=bool(args.dir), only=only)
    print(report, *marks_in_words(overview), sep="\n")
    if args.csv:
        write_file(args.csv, reports.mark_book(overview, steps=args.steps))
    if args.html:
        write_file(args.html, reports.page(overview, report.skipped, steps=args.steps))
    for path in outputs:
        print(_("Wrote {path}.", path=path))
    return 0
