"""`azul-aurum export`"""

import argparse
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from azul_aurum.classroom import lessons as course
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.records.files import user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help=_("A new or empty folder to write the pages in."))
    course.add_arguments(parser)


@contextmanager
def _claimed(folder: Path) -> Iterator[Path]:
    """A hidden folder inside an empty one. What is put there moves up if all goes well, and else vanishes."""
    try:
        new = not folder.exists()
        if not new and (
            not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())
        ):
            raise InvalidInput(
                _("{path} exists already, and is not an empty folder. Name a new folder.", path=folder)
            )
        folder.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=".unfinished-", dir=folder))
        try:
            yield draft
            for path in list(draft.iterdir()):
                path.rename(folder / path.name)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
            if new and not any(folder.iterdir()):
                folder.rmdir()
    except OSError as error:
        raise InvalidInput(_("Cannot write {path}: {reason}.", path=folder, reason=error.strerror)) from None


def run(args: argparse.Namespace) -> int:
    from azul_aurum.classroom.export.site import INDEX, build

    found = course.choose_lessons(args.dir, args.lessons, args.lang)
    # One language to a copy: the one asked for, if any lesson is in it.
    language = next(iter(found.values())).language
    lessons = {path: lesson for path, lesson in found.items() if lesson.language == language}
    folder = user_path(args.folder)

    def announce(lesson: course.Lesson) -> None:
        number = list(lessons).index(lesson.path) + 1
        print(_("Lesson {number} of {count}: {title}", number=number, count=len(lessons), title=lesson.title))

    with _claimed(folder) as draft:
        for name, content in build(lessons, announce).items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
    print(_("Done. Open {path} in a browser. To pass it on, copy the whole folder.", path=folder / INDEX))
    return 0
