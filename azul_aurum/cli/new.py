"""`azul-aurum new`"""

import argparse
import json
import re
import shlex
import sys

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from azul_aurum.app.course.notebook_steps import JUPYTER_ONLY, STEP
from azul_aurum.classroom.markdown import from_plain_text
from azul_aurum.classroom.refresh import METADATA
from azul_aurum.classroom.user_copy import DEFAULT_DIR
from azul_aurum.core.errors import InvalidInput, why
from azul_aurum.core.language import _, get_language
from azul_aurum.core.text import quoted
from azul_aurum.records.files import user_path, write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=_("The lesson's title, which names its file too."))
    parser.add_argument(
        "--dir",
        help=_("The folder for it. The default is {folder}, which JupyterLab opens.", folder=DEFAULT_DIR),
    )


def _ask() -> str:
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
    """Each one's heading, text and code."""
    return [
        (
            _("Watch"),
            _("A walk-through shows the working a step at a time."),
            'widgets.walk("azul", "tile", "wall=xx.../...../...../...../..... lines=R/./././.")',
        ),
        (
            _("Predict"),
            _(
                "The rules work out the answer. For a position of your own, press Make this a question in a lab."
            ),
            'widgets.predict("azul", "floor", "floor=MRR score=9")',
        ),
        (
            _("Play"),
            _("A challenge gives a goal to reach by playing."),
            'widgets.challenge("azul", "fill", "factories=RRRY/BBKW")',
        ),
        (_("Think"), _("Here you write the choices and the feedback yourself."), _ask()),
        (
            _("Practise"),
            _("A drill goes on until the pupil has the topic."),
            'widgets.drill("azul", "floor", seed=1)',
        ),
    ]


def lesson(title: str) -> bytes:
    start = f'<button data-commandlinker-command="notebook:run-all-cells">{_("Start")}</button>'
    editing = _("Double-click a text to change it, or change a grey box. Shift + Enter shows the result.")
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


def _command_line(words: list[str]) -> str:
    """Join the words of a command so that it can be pasted into this system's terminal."""
    if sys.platform != "win32":
        return shlex.join(words)
    # Windows' command prompt knows only double quotes, and takes a bare & for the end of a command.
    return " ".join(word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"' for word in words)


def run(args: argparse.Namespace) -> int:
    title = re.sub(r"(?i)\.ipynb$", "", args.name.strip())
    # Hidden files are not shown, and Windows refuses these signs.
    if not title.isprintable() or re.search(r'^$|^\.|^__|[\\/:*?"<>|]', title) or len(title.encode()) > 100:
        raise InvalidInput(
            _(
                "{name} cannot name a file. Use a few letters, digits and spaces, and give any folder with --dir.",
                name=quoted(args.name),
            )
        )
    folder = user_path(args.dir) if args.dir else DEFAULT_DIR
    path = folder / f"{title}.ipynb"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
    except OSError as error:
        raise InvalidInput(_("Cannot write {path}: {reason}.", path=path, reason=why(error))) from None
    write_file(path, lesson(title))
    where, language = ["--dir", str(folder)], ["--lang", args.lang] if args.lang_given else []
    edit = _command_line(["azul-aurum", *(where if args.dir else []), *language])
    print(_("Wrote {path}.", path=path))
    print(_("To edit it, run this, and open it from the folder at the left: {command}", command=edit))
    # A name that starts with a dash would be read as an option.
    name = f"./{path.name}" if title.startswith("-") else path.name
    show = _command_line(["azul-aurum", "present", *where, name, *language])
    print(_("To show it: {command}", command=show))
    return 0
