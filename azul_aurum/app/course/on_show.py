"""The ways in which a host tells the widgets which lessons it shows: as a folder, or as JSON."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from azul_aurum.app.course import contents
from azul_aurum.app.course.contents import Course
from azul_aurum.app.course.outline import LessonStep, Steps, WidgetCall, read_lesson
from azul_aurum.core.language import LANGUAGES


def show_folder(folder: Path) -> None:
    """Read the course from the notebooks in a folder, as they are saved now."""
    contents.show_lessons(lambda language: contents.course_of(_lessons_in(folder, language), language))


def _lessons_in(folder: Path, language: str) -> dict[str, Steps]:
    lessons = {}
    for file in sorted(folder.rglob("*.ipynb")):
        parts = file.relative_to(folder).parts
        if any(part.startswith(".") for part in parts) or (parts[0] in LANGUAGES and parts[0] != language):
            continue
        name = "/".join(parts[1:] if parts[0] == language else parts)
        if parts[0] != language and (folder / language).is_dir():
            name = f"../{name}"  # Links go from the language's folder, and this lesson lies beside it.
        lessons[name] = read_lesson(file, name).outline
    return lessons


def to_json(read: Callable[[str], Course]) -> str:
    """Return every language's lessons as text, for a host that has no notebooks to read."""
    return json.dumps({language: read(language) for language in LANGUAGES}, default=sorted)


def show_json(text: str) -> None:
    """Read the course from the text that `to_json` wrote."""

    def read(language: str) -> Course:
        written, front, own, absent = json.loads(text)[language]
        lessons = {name: _steps_from_json(steps) for name, steps in written.items()}
        return Course(lessons, _steps_from_json(front), frozenset(own), frozenset(absent))

    contents.show_lessons(read)


def _steps_from_json(steps: list[list[Any]]) -> Steps:
    return tuple(LessonStep._make([*fields, tuple(map(WidgetCall._make, calls))]) for *fields, calls in steps)
