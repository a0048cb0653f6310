"""Choose and read the lessons that `present`, `export` and `site` show.

They are chosen once, at the start, so that no request ever names a file.
"""

import sys
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from azul_aurum.app.course.contents import Course, course_of, packaged_names
from azul_aurum.app.course.notebook_steps import AS_SAVED, split_into_steps
from azul_aurum.app.course.outline import Steps, outline_of
from azul_aurum.classroom.notebooks import course_dir, read_notebook, visible_files
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import LANGUAGES, _
from azul_aurum.core.text import quoted, tidy, with_nearest
from azul_aurum.records.files import user_path
from azul_aurum.storage.notebook_files import lesson_name


class Lesson(NamedTuple):
    """One notebook in one language, read and split into steps."""

    path: str  # within `folder`, such as "en/azul/01_setup.ipynb"
    language: str
    title: str
    steps: list[list[Any]]  # each step's cells
    key: str  # the key that its learners' work is stored under
    folder: Path | None = None  # None for a page of our own, which has no notebook
    saved: int = 0  # the file's modification time when it was read, in nanoseconds
    for_teacher: bool = False  # whether it is hidden from pupils
    outline: Steps = ()  # empty if it is no lesson, but a page of our own or a notebook that cannot be read

    @property
    def name(self) -> str:
        """The path without its language, such as "azul/01_setup.ipynb", which both languages share."""
        return _without_language(Path(self.path)).as_posix()

    @property
    def code(self) -> list[str]:
        return [cell.source for step in self.steps for cell in step if cell.cell_type == "code"]


def _language_of(path: Path, otherwise: str) -> str:
    return path.parts[0] if path.parts[0] in LANGUAGES else otherwise


def _without_language(path: Path) -> Path:
    return Path(*path.parts[1:]) if path.parts[0] in LANGUAGES else path


def _key(file: Path) -> str:
    """Return the key of a lesson's stored work. All copies and languages of a course lesson share one."""
    if file.is_relative_to(course_dir()):
        return _without_language(file.relative_to(course_dir())).as_posix()
    return lesson_name(file)


def _read(folder: Path, path: Path, language: str) -> Lesson:
    from azul_aurum.classroom.markdown import title_of  # Slow to import.

    saved, notebook = _modified_at(folder / path), read_notebook(folder / path)
    for number, cell in enumerate(notebook.cells, 1):
        if cell.cell_type == "code" and AS_SAVED in cell.metadata.get("tags", ()):
            cell.cell_type = AS_SAVED  # It is no longer a code cell, so nothing will run it.
        else:
            cell.metadata.number = number
            cell.get("outputs", []).clear()
    title = title_of(cell.source for cell in notebook.cells if cell.cell_type == "markdown") or path.stem
    key = _key(folder.resolve() / path)
    steps = split_into_steps(notebook.cells)
    lesson = Lesson(path.as_posix(), _language_of(path, language), title, steps, key, folder, saved)
    return lesson._replace(outline=outline_of(lesson.name, steps))


def _modified_at(file: Path) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0


def _read_or_explain(folder: Path, path: Path, language: str) -> Lesson:
    """Read a lesson. If that fails, return a page that says why, so that the other lessons still open."""
    from nbformat.v4 import new_markdown_cell  # Slow to import.

    saved = _modified_at(folder / path)
    try:
        return _read(folder, path, language)
    except InvalidInput as error:
        print(error, file=sys.stderr)
        why = escape(" ".join(str(error).replace(str(folder / path), path.as_posix()).split()))
        cells = [new_markdown_cell(f'<p class="unreadable" role="alert">{why}</p>')]
        return Lesson(path.as_posix(), _language_of(path, language), path.stem, [cells], "", folder, saved)


def as_last_saved(lesson: Lesson) -> Lesson:
    """Read a lesson again if its notebook has changed. Otherwise return the same object."""
    if not lesson.folder or _modified_at(lesson.folder / lesson.path) == lesson.saved:
        return lesson
    saved = _read_or_explain(lesson.folder, Path(lesson.path), lesson.language)
    return saved._replace(for_teacher=lesson.for_teacher)


def _matches(path: Path, name: str) -> bool:
    """Return whether a lesson's path begins with this name, with or without its language's folder."""
    start = tidy(name).replace("\\", "/").removeprefix("./").removeprefix("NOTEBOOKS/")
    return any(tidy(each.as_posix()).startswith(start) for each in (path, _without_language(path)))


def _for_pupils(found: list[Path], name: str) -> list[Path]:
    """Return the lessons that pupils may see, among those that a name matched.

    The teacher's guide makes answer keys, so it is among them only if the name means it and nothing else.
    """
    others = [path for path in found if "teachers_guide" not in path.name]
    return others or [path for path in found if not _matches(path.with_name("*"), name)]


def _course_order(path: Path) -> tuple[bool, bool, Path]:
    """Return a sort key: lessons that are in no folder come first, then Azul's, then the rest by name."""
    folders = [part for part in path.parts[:-1] if part not in LANGUAGES]
    return bool(folders), folders[:1] != ["azul"], path


def choose_lessons(
    named_folder: str | Path | None,
    names: Sequence[str],
    language: str,
    *,
    shared: bool = False,
    live: bool = False,
) -> dict[str, Lesson]:
    """Return the named lessons by path, or all of them. The first is the one to open.

    If they are `shared`, the teacher's guide is marked as hidden from pupils. If they are `live`, an unreadable
    notebook becomes a page that says why, since it may be mended while the server runs.
    """
    folder = user_path(named_folder) if named_folder else course_dir()
    paths = sorted(visible_files(folder, "*.ipynb"), key=_course_order)
    if not paths:
        raise InvalidInput(_("There are no notebooks in {folder}.", folder=folder))
    problems, chosen, open_to_all = Problems(), list[Path](), set[Path]()
    for name in names or [""]:
        if not (found := [path for path in paths if _matches(path, name)]):
            example = paths[-1].with_suffix("").as_posix()
            problem = _(
                "There is no lesson {name}. Name one like {example}.", name=quoted(name), example=example
            )
            known = (each.with_suffix("").as_posix() for each in (*paths, *map(_without_language, paths)))
            problems.add(with_nearest(problem, name, known))
        elif for_pupils := _for_pupils(found, name) if shared else found:
            open_to_all.update(for_pupils)
        else:
            guide = found[0].with_suffix("").as_posix()
            problems.add(_("The teacher's guide is shared only if you name it: {name}", name=guide))
        chosen += found
    lessons = {}
    for path in sorted(chosen, key=lambda path: _language_of(path, language) != language):
        with problems.at():
            lesson = (_read_or_explain if live else _read)(folder, path, language)
            lessons[lesson.path] = lesson._replace(for_teacher=path not in open_to_all)
    problems.check()
    return lessons


def lessons_to_publish(
    named_folder: str | Path | None, names: Sequence[str], language: str
) -> dict[str, Lesson]:
    """Choose the lessons for files that pupils will get. The teacher's guide is left out unless it is named."""
    lessons = choose_lessons(named_folder, names, language, shared=True)
    return {path: lesson for path, lesson in lessons.items() if not lesson.for_teacher}


def for_reader(lessons: Iterable[Lesson], language: str) -> dict[str, Lesson]:
    """Return, by name, the lessons for someone who reads one language. A teacher's own with no twin is for all."""
    own_language_last = sorted(lessons, key=lambda lesson: lesson.language == language)
    return {
        lesson.name: lesson
        for lesson in own_language_last
        if lesson.language == language or lesson.name not in packaged_names()
    }


def course_on_show(lessons: Iterable[Lesson], language: str) -> Course:
    """Return the outline of these lessons for someone who reads one language."""
    return course_of({name: each.outline for name, each in for_reader(lessons, language).items()}, language)


def in_one_language(lessons: dict[str, Lesson]) -> dict[str, Lesson]:
    """Return only the lessons in the language that was asked for or, if there are none, in the first one's."""
    language = next(iter(lessons.values())).language
    return {path: lesson for path, lesson in lessons.items() if lesson.language == language}
