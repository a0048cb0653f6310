"""`azul-aurum export`: write the offline copy."""

import argparse

from azul_aurum.classroom.export.folder import all_or_nothing
from azul_aurum.classroom.lessons import in_one_language, lessons_to_publish
from azul_aurum.cli import options
from azul_aurum.core.language import _
from azul_aurum.records.files import user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help=_("A new or empty folder to write the pages in."))
    options.add_lesson_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from azul_aurum.classroom.export.pages import (  # Slow, and --help does not need it.
        INDEX,
        OfflineCopyWriter,
    )

    lessons = in_one_language(lessons_to_publish(args.dir, args.lessons, args.lang))
    folder = user_path(args.folder)
    with all_or_nothing(folder) as draft:
        OfflineCopyWriter(draft, lessons).write()
    print(_("Done. Open {path} in a browser. To pass it on, copy the whole folder.", path=folder / INDEX))
    return 0
