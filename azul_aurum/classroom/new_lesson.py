"""Write a short lesson, with one of each kind of exercise, for a teacher to edit."""

import json
import re
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from azul_aurum.app.course.notebook_steps import JUPYTER_ONLY, STEP
from azul_aurum.classroom.markdown import from_plain_text
from azul_aurum.classroom.refresh import METADATA
from azul_aurum.core.errors import InvalidInput, why
from azul_aurum.core.language import _, get_language
from azul_aurum.core.text import quoted
from azul_aurum.records.files import write_file


def _own_question_code() -> str:
    """Return the code of a question whose choices the teacher writes."""
    texts = (
        _("Who begins the next round?"),
        _("Whoever has the marker"),
        _("Whoever has the most points"),
        _("Points do not decide it. Look at the floor line."),
        _("The marker costs a point, but its holder goes first."),
    )
    question, right, wrong, feedback, why = (json.dumps(text, ensure_ascii=False) for text in texts)
    return (
        f"widgets.ask(\n    {question},\n    right={right},\n    wrong={{{wrong}: {feedback}}},\n    why={why},\n"
        '    picture=azul.Board.parse("floor=M score=8"),\n)'
    )


def _steps() -> list[tuple[str, str, str]]:
    """Return each step's heading, text and code."""
    return [
        (
            _("Watch"),
            _("A walk-through shows how to work something out, a step at a time."),
            'widgets.walk("azul", "tile", "wall=xx.../...../...../...../..... lines=R/./././.")',
        ),
        (
            _("Predict"),
            _(
                "The rules work out the answer. For a position of your own, choose Make this a question in a lab."
            ),
            'widgets.predict("azul", "floor", "floor=MRR score=9")',
        ),
        (
            _("Play"),
            _("A challenge gives a goal to reach by playing."),
            'widgets.challenge("azul", "fill", "factories=RRRY/BBKW")',
        ),
        (_("Think"), _("Here you write the choices and the feedback yourself."), _own_question_code()),
        (
            _("Practise"),
            _("A drill goes on until the pupil has learned the topic."),
            'widgets.drill("azul", "floor", seed=1)',
        ),
    ]


def _notebook(title: str) -> bytes:
    start = f'<button data-commandlinker-command="notebook:run-all-cells">{_("Start")}</button>'
    editing = _("Double-click any text to change it, or type in a grey box. Shift + Enter shows the result.")
    cells = [
        new_markdown_cell(f"# {from_plain_text(title)}"),
        new_markdown_cell(f"{start}\n\n{editing}", metadata={"tags": [JUPYTER_ONLY]}),
        new_code_cell(
            f'from azul_aurum import aurum, azul, set_language, widgets\n\nset_language("{get_language()}")'
        ),
    ]
    for heading, text, code in _steps():
        cells += [
            new_markdown_cell(f"## {heading}\n\n{text}", metadata={"tags": [STEP]}),
            new_code_cell(code),
        ]
    return f"{nbformat.writes(new_notebook(cells=cells, metadata=METADATA))}\n".encode()


def write_new_lesson(name: str, folder: Path) -> Path:
    """Write a lesson with this title into a folder, and return its path. No file is ever replaced."""
    title = re.sub(r"(?i)\.ipynb$", "", name.strip())
    # Hidden files are not shown, and Windows refuses these signs.
    if not title.isprintable() or re.search(r'^$|^\.|^__|[\\/:*?"<>|]', title) or len(title.encode()) > 100:
        raise InvalidInput(
            _(
                "{name} cannot name a file. Use a few letters, digits and spaces, and give any folder with --dir.",
                name=quoted(name),
            )
        )
    path = folder / f"{title}.ipynb"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
    except OSError as error:
        raise InvalidInput(_("Cannot write {path}: {reason}.", path=path, reason=why(error))) from None
    write_file(path, _notebook(title))
    return path
