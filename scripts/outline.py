"""Write the outline of the course, which progress and links go by: `python -m scripts.outline`."""

import ast
import json
from typing import Any
from unittest.mock import patch

from azul_aurum.app.controller import Controller
from azul_aurum.app.course import OUTLINE
from azul_aurum.app.notebook_steps import AS_SAVED, split_into_steps
from azul_aurum.app.question import QuestionController
from azul_aurum.classroom.notebooks import START, course_dir, read_notebook, visible_files
from azul_aurum.core.language import LANGUAGES
from azul_aurum.widgets.identity import identity


def _widget(source: str, names: dict[str, object]) -> dict[str, object]:
    """What a cell's widget is known by. A cell that only shows something else may be slow, and is not run."""
    found: dict[str, object] = {}

    def note(controller: Controller[Any], call: str, **arguments: object) -> None:
        found.update(widget=identity(call, arguments), exercise=controller.can_be_mastered)
        found.update(topic=arguments.get("topic", ""))
        if isinstance(controller, QuestionController):
            found.update(mistakes=sorted({wrong.mistake.id for wrong in controller.question.wrong_answers}))

    if "widgets." in source or not all(isinstance(each, ast.Expr) for each in ast.parse(source).body):
        with patch("azul_aurum.widgets.calls.hosted", note):
            exec(source, names)
    return {name: value for name, value in found.items() if value}


def _lesson(path: str) -> list[dict[str, object]]:
    twins = [split_into_steps(read_notebook(course_dir() / language / path).cells) for language in LANGUAGES]
    names: dict[str, object] = {}
    found = []
    for versions in zip(*twins, strict=True):
        headings = [cells[0].source.partition("\n")[0].lstrip("# ") for cells in versions]
        step: dict[str, object] = {"headings": dict(zip(LANGUAGES, headings, strict=True))}
        for cell in versions[0]:
            if cell.cell_type == "code" and AS_SAVED not in cell.metadata.get("tags", ()):
                step |= _widget(cell.source, names)
        found.append(step)
    return found


def outline() -> str:
    """With a line for each step."""
    paths = [path.as_posix() for path in visible_files(course_dir() / "en", "*.ipynb") if path.name != START]
    lessons = (
        f'"{path}": [\n' + ",\n".join(json.dumps(step, ensure_ascii=False) for step in _lesson(path)) + "\n]"
        for path in paths
    )
    return "{\n" + ",\n".join(lessons) + "\n}\n"


if __name__ == "__main__":
    OUTLINE.write_text(outline(), encoding="utf-8")
