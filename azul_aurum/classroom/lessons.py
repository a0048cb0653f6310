"""The lessons on show. They are read once, at the start, so that no request ever names a file."""

import argparse
import re
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from azul_aurum.classroom.notebooks import course_dir, steps, visible_files
from azul_aurum.core.errors import InvalidInput, Problems
from azul_aurum.core.language import LANGUAGES, _
from azul_aurum.core.text import quoted, tidy


class Lesson(NamedTuple):
    path: str  # as in the course: "en/azul/01_setup.ipynb"
    language: str
    title: str
    steps: list[list[Any]]

    @property
    def code(self) -> list[str]:
        return [cell.source for step in self.steps for cell in step if cell.cell_type == "code"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lessons",
        nargs="*",
        default=[],
        metavar="LESSON",
        help=_("Only these lessons or folders, such as azul/00 or aurum. The default is all of them."),
    )
    parser.add_argument(
        "--dir", type=Path, help=_("Use the notebooks in this folder, such as lessons that you changed.")
    )


def _language_of(path: Path, otherwise: str) -> str:
    return path.parts[0] if path.parts[0] in LANGUAGES else otherwise


def _read(folder: Path, path: Path, language: str) -> Lesson:
    try:
        with warnings.catch_warnings(action="ignore"):
            notebook = nbformat.read(folder / path, as_version=4)
            nbformat.validate(notebook, relax_add_props=True)
    except (OSError, ValueError, AttributeError, TypeError, nbformat.ValidationError):
        raise InvalidInput(_("Cannot read {file} as a notebook.", file=folder / path)) from None
    for cell in notebook.cells:
        cell.pop("outputs", None)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^# +(.+)", prose, re.MULTILINE)
    title = heading[1].strip() if heading else path.stem
    return Lesson(path.as_posix(), _language_of(path, language), title, steps(notebook.cells))


def _matches(path: Path, name: str) -> bool:
    """A name is the beginning of a lesson's path, with or without its language's folder."""
    start = tidy(name).replace("\\", "/").removeprefix("./").removeprefix("NOTEBOOKS/")
    within = Path(*path.parts[1:]) if path.parts[0] in LANGUAGES else path
    return any(tidy(each.as_posix()).startswith(start) for each in (path, within))


def _course_order(path: Path) -> tuple[bool, bool, Path]:
    """Lessons that are in no folder of their own, then Azul, then the rest by name."""
    folders = [part for part in path.parts[:-1] if part not in LANGUAGES]
    return bool(folders), folders[:1] != ["azul"], path


def choose_lessons(folder: Path | None, names: Sequence[str], language: str) -> dict[str, Lesson]:
    """The lessons by path. The first is the one to open."""
    folder = folder.expanduser() if folder else course_dir()
    paths = sorted(visible_files(folder, "*.ipynb"), key=_course_order)
    if not paths:
        raise InvalidInput(_("There are no notebooks in {folder}.", folder=folder))
    problems, chosen = Problems(), []
    for name in names or [""]:
        if not (found := [path for path in paths if _matches(path, name)]):
            example = paths[-1].with_suffix("").as_posix()
            problems.add(
                _("There is no lesson {name}. Name one like {example}.", name=quoted(name), example=example)
            )
        chosen += found
    lessons = {}
    for path in sorted(chosen, key=lambda path: _language_of(path, language) != language):
        with problems.at():
            lessons[path.as_posix()] = _read(folder, path, language)
    problems.check()
    return lessons
