"""`azul-aurum new`: start a lesson of your own."""

import argparse
import re
import shlex
import sys

from azul_aurum.classroom.new_lesson import write_new_lesson
from azul_aurum.classroom.user_copy import DEFAULT_DIR
from azul_aurum.core.language import _
from azul_aurum.records.files import user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=_("The lesson's title, which names its file too."))
    parser.add_argument(
        "--dir",
        help=_("The folder for it. The default is {folder}, which JupyterLab opens.", folder=DEFAULT_DIR),
    )


def _command_line(words: list[str]) -> str:
    """Join the words of a command so that it can be pasted into this system's terminal."""
    if sys.platform != "win32":
        return shlex.join(words)
    # Windows' command prompt knows only double quotes, and takes a bare & for the end of a command.
    return " ".join(word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"' for word in words)


def run(args: argparse.Namespace) -> int:
    folder = user_path(args.dir) if args.dir else DEFAULT_DIR
    path = write_new_lesson(args.name, folder)
    where, language = ["--dir", str(folder)], ["--lang", args.lang] if args.lang_given else []
    edit = _command_line(["azul-aurum", *(where if args.dir else []), *language])
    print(_("Wrote {path}.", path=path))
    print(
        _("To edit it, run this, and then open it from the folder icon on the left: {command}", command=edit)
    )
    # A name that starts with a dash would be read as an option.
    name = f"./{path.name}" if path.name.startswith("-") else path.name
    show = _command_line(["azul-aurum", "present", *where, name, *language])
    print(_("To show it: {command}", command=show))
    return 0
