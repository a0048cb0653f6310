"""The `azul-aurum` command. Only the chosen command's module is imported, so that each starts quickly."""

import argparse
import io
import locale
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple, NoReturn

from azul_aurum.core.errors import IllegalMove, InvalidInput
from azul_aurum.core.language import LANGUAGES, N_, _, either, get_language, set_language
from azul_aurum.core.text import quoted


class Command(NamedTuple):
    module: str  # has add_arguments(parser) and run(args) -> int
    summary: str
    passes_on: bool = False  # arguments that it does not know go to args.rest


DEFAULT = "start"
COMMANDS = {
    "start": Command(
        "azul_aurum.classroom.launch",
        N_("Open the lessons in JupyterLab. This is what happens if you name no command."),
        passes_on=True,
    ),
    "score": Command("azul_aurum.classroom.score", N_("Score a board, a trick, a round or a saved game.")),
    "present": Command(
        "azul_aurum.classroom.present.command",
        N_("Show the lessons without code, a step at a time, on a projector or on pupils' devices."),
    ),
    "worksheet": Command(
        "azul_aurum.classroom.paper.worksheet_command", N_("Make a PDF of questions, with an answer key.")
    ),
    "aid": Command(
        "azul_aurum.classroom.paper.aid_command", N_("Make a one-page PDF of a game's rules, for the table.")
    ),
    "export": Command(
        "azul_aurum.classroom.export.command",
        N_("Write the course as web pages that need no Python and no network."),
    ),
}

# argparse looks for its words in a catalogue of its own, which Python does not ship, so we reword them.
_COMPLAINTS = {
    r"the following arguments are required: (?P<names>.+)": N_("The command needs {names}."),
    r"unrecognized arguments: (?P<words>.*)": N_("The command does not know {words}."),
    r"argument (?P<option>\S+): expected .+": N_("{option} needs a value after it."),
    r"argument (?P<option>\S+): ignored explicit argument .+": N_("{option} takes no value."),
}


def _reworded(complaint: str) -> str:
    for pattern, message in _COMPLAINTS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            return _(message, **found.groupdict())
    return _("Cannot read the command: {reason}", reason=complaint)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InvalidInput(
            _reworded(message),
            _("For help, run: {command}", command=f"{self.prog} --help"),
        )

    def format_help(self) -> str:
        self._positionals.title, self._optionals.title = _("Arguments"), _("Options")
        usage = _("Usage: {pattern}", pattern="")
        return super().format_help().replace("usage: ", usage, 1) + _list_commands(self.prog)


def _list_commands(prog: str) -> str:
    if prog != "azul-aurum":
        return ""
    rows = [f"  {name:<11}{_(command.summary)}" for name, command in COMMANDS.items()]
    return "\n".join(["", _("Commands (each has its own --help):"), *rows, ""])


def system_language() -> str:
    """The language of the user's locale if we speak it, or else English."""
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets none of those, and calls its locale "Japanese_Japan".
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return next((code for code in LANGUAGES if name.lower().startswith(code)), "en")


def _run(argv: Sequence[str] | None) -> int:
    set_language(system_language())
    first = _Parser(prog="azul-aurum", add_help=False, allow_abbrev=False)
    first.add_argument("--lang", default=system_language())
    chosen, words = first.parse_known_args(argv)
    set_language(chosen.lang)

    name = words.pop(0) if words and not words[0].startswith("-") else DEFAULT
    if name not in COMMANDS:
        raise InvalidInput(
            _("There is no command {name}. Use {names}.", name=quoted(name), names=either(COMMANDS))
        )
    command = COMMANDS[name]
    parser = _Parser(
        prog="azul-aurum" if name == DEFAULT else f"azul-aurum {name}",
        description=_(command.summary),
        add_help=False,
        allow_abbrev=False,
    )
    parser.add_argument("-h", "--help", action="help", help=_("Show this help."))
    parser.add_argument(
        "--lang", choices=LANGUAGES, help=_("The language. The default is your system's language.")
    )
    module = import_module(command.module)
    module.add_arguments(parser)
    args, rest = parser.parse_known_args(words) if command.passes_on else (parser.parse_args(words), [])
    args.lang, args.rest = get_language(), rest
    return int(module.run(args))


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old console that lacks a letter should show "?" for it, not a traceback.
            stream.reconfigure(errors="replace", line_buffering=True)
    try:
        return _run(argv)
    except (InvalidInput, IllegalMove) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
