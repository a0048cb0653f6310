"""Make the report on a class, from the files that its pupils handed in or from a class that `present` stored."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from azul_aurum.app.base.screen import Sheet
from azul_aurum.app.teaching.overview import Overview, common_in_words, no_mistakes
from azul_aurum.app.teaching.pile import check_pile, handed_in, is_system_name, once_each, skipping
from azul_aurum.app.teaching.register import named_learners
from azul_aurum.classroom.present.shared_class import StoredClass
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, labelled
from azul_aurum.core.text import printable, width_of
from azul_aurum.records.files import FilePath, read_file, user_path
from azul_aurum.storage.class_file import ClassFile
from azul_aurum.storage.classes import Classes, explaining_failures
from azul_aurum.storage.data_folder import data_folder
from azul_aurum.teach.learning.learner import Learner


@dataclass(frozen=True, repr=False)
class ClassReport:
    """A report on a class. It has `rows`, the `learners`, and a sentence for each file `skipped`."""

    learners: tuple[Learner, ...]
    skipped: tuple[str, ...]

    @property
    def rows(self) -> list[dict[str, int | str]]:
        """A row for each pupil, by name, for `pandas.DataFrame` or `csv.DictWriter`."""
        return [
            {
                "id": each.id,
                "name": each.name,
                "answers": each.answers,
                "right": each.right,
                "mastered": each.mastered,
                "mistakes": " ".join(each.mistakes),
            }
            for each in Overview(self.learners).pupils
        ]

    def __repr__(self) -> str:
        overview = Overview(self.learners)
        common = [f"  {common_in_words(each)}" for each in overview.commonest()]
        heading = _("The commonest mistakes") if common else no_mistakes()
        notes = [line for warning in overview.warnings() for line in ("", printable(warning))]
        return "\n".join([*_table(overview.summary()), *notes, "", heading, *common])


def class_report(files: FilePath | Iterable[FilePath]) -> ClassReport:
    """Return a report on the `files` that pupils handed in: a file, a folder, or a list of them.

    It has `rows`, one for each pupil, and the `learners` themselves. A file that is no learner's is left out
    with a warning, and named in `skipped`. Progress that was handed in under two names has two rows and a warning.

    >>> teach.Learner("Ann").answer(teach.question("azul", "floor", "floor=MBB"), 4).save("ann.json")
    >>> classroom.class_report("ann.json").rows
    [{'id': '...', 'name': 'Ann', 'answers': 1, 'right': 1, 'mastered': 0, 'mistakes': ''}]
    """
    several = isinstance(files, Iterable) and not isinstance(files, str)
    report = report_on_files(files if several else [files], (), partial(warnings.warn, stacklevel=3))
    for warning in Overview(report.learners).notes():
        warnings.warn(warning, stacklevel=2)
    return report


def _files(given: Iterable[Any]) -> Iterator[Path]:
    for path in map(user_path, given):
        yield from _files_under(path, set()) if os.path.isdir(path) else [path]  # noqa: PTH112 (Path.is_dir may raise)


def _files_under(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Yield the files in a folder and those within it. Whatever cannot be read is yielded too, so that it is named."""
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    try:
        entries = [(path, path.is_dir(), path.is_file()) for path in sorted(folder.iterdir())]
    except OSError:
        yield folder
        return
    for path, is_folder, is_file in entries:
        if is_folder and not is_system_name(path.name):
            yield from _files_under(path, seen)
        elif is_file or not path.exists():
            yield path


def report_on_files(given: Any, outputs: Sequence[Path], warn: Callable[[str], None]) -> ClassReport:
    """Read the pupils' files, and `warn` of each that is skipped.

    `outputs` are the files about to be written. Last time's may lie among the pupils', and are skipped in silence.
    """
    files, read, skipped = list(dict.fromkeys(_files(given))), list[Learner](), list[str]()
    check_pile(len(files))
    for file in files:
        try:
            read.append(handed_in(read_file(file)))
        except InvalidInput as cause:
            if not is_system_name(file.name) and Path(os.path.realpath(file)) not in outputs:
                skipped.append(printable(skipping(file, cause)))
    for line in skipped:
        warn(line)
    if not read:
        raise InvalidInput(_("There is no pupil's file here. Pupils get theirs by choosing Hand in."))
    return ClassReport(tuple(once_each(read)), tuple(skipped))


def report_on_class(name: str) -> ClassReport:
    """Return the report on a class that `present` stored."""
    stored = Classes(data_folder()).find(name)
    with explaining_failures(stored.path), closing(ClassFile(stored.path)) as file:
        return ClassReport(tuple(named_learners(StoredClass(stored.settings.name, file))), ())


def marks_in_words(overview: Overview) -> list[str]:
    """Return the marks as lines for a terminal. The lessons are numbered, since their titles are too wide."""
    (pupil, *titles), sheet = overview.marks().header, overview.marks()
    if not titles:
        return []
    numbers = [str(number) for number in range(1, len(titles) + 1)]
    table = _table(Sheet((pupil, *numbers, ""), tuple((*row, "") for row in sheet.rows)))
    key = (f"  {labelled(number, printable(title))}" for number, title in zip(numbers, titles, strict=True))
    return ["", _("Marks"), *key, "", *table]


def _table(sheet: Sheet) -> Iterator[str]:
    """Yield a sheet's rows as lines for a terminal, with the numbers aligned on the right."""
    rows = [sheet.header, *sheet.rows]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = [(cell, " " * (width - width_of(cell))) for cell, width in zip(row, widths, strict=True)]
        (name, gap), *figures, (mistakes, _gap) = cells
        yield "  ".join([name + gap, *(gap + cell for cell, gap in figures), mistakes]).rstrip()
