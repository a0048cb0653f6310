"""`azul-aurum export`"""

import argparse

from azul_aurum.classroom import lessons as course
from azul_aurum.classroom.export.folder import claimed
from azul_aurum.core.language import _
from azul_aurum.records.files import user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help=_("A new or empty folder to write the pages in."))
    course.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from azul_aurum.classroom.export.pages import INDEX, OfflineCopyWriter

    lessons = course.in_one_language(course.lessons_to_publish(args.dir, args.lessons, args.lang))
    folder = user_path(args.folder)
    with claimed(folder) as draft:
        OfflineCopyWriter(draft, lessons).write()
    print(_("Done. Open {path} in a browser. To pass it on, copy the whole folder.", path=folder / INDEX))
    return 0
