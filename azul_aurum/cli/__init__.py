"""The `azul-aurum` command. Only the chosen command's module is imported, so that each starts quickly."""

import argparse
import io
import locale
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple, NoReturn

from azul_aurum import __version__
from azul_aurum.core.errors import IllegalMove, InvalidInput, with_place
from azul_aurum.core.language import LANGUAGES, N_, _, both, either, get_language
from azul_aurum.core.settings import set_language
from azul_aurum.core.text import quoted, with_nearest


class Command(NamedTuple):
    """One of the commands, such as `present`."""

    module: str  # its module, which has add_arguments(parser) and run(args) -> exit status
    summary: str
    passes_on: bool = False  # whether arguments that it does not know go to args.rest


PROGRAM = "azul-aurum"
DEFAULT = "start"
COMMANDS = {
    "start": Command(
        "azul_aurum.cli.start",
        N_("Open the lessons in JupyterLab. This is what happens if you name no command."),
        passes_on=True,
    ),
    "score": Command("azul_aurum.cli.score", N_("Score a board, a trick, a round or a saved game.")),
    "rules": Command("azul_aurum.cli.rules", N_("Answer a question about a rule.")),
    "present": Command(
        "azul_aurum.cli.present",
        N_("Show the lessons without code, a step at a time, on a projector or on pupils' devices."),
    ),
    "play": Command("azul_aurum.cli.play", N_("Host a game for friends, who play on their own phones.")),
    "worksheet": Command("azul_aurum.cli.worksheet", N_("Make a PDF of questions, with an answer key.")),
    "aid": Command("azul_aurum.cli.aid", N_("Make a one-page PDF of a game's rules, for the table.")),
    "new": Command("azul_aurum.cli.new", N_("Write a short lesson for you to edit.")),
    "report": Command(
        "azul_aurum.cli.report",
        N_("Show a class's results, from handed-in files or a class that you shared."),
    ),
    "export": Command(
        "azul_aurum.cli.export",
        N_("Make a copy of the course to read offline, as plain web pages."),
    ),
    "site": Command(
        "azul_aurum.cli.site",
        N_("Make a website where the whole course works. It has both languages unless you give --lang."),
    ),
}


class _Parser(argparse.ArgumentParser):
    """An ArgumentParser with our own headings and complaints, since Python ships no translation of argparse's."""

    def __init__(self, prog: str, description: str | None = None) -> None:
        super().__init__(
            prog, description=description, add_help=False, allow_abbrev=False, exit_on_error=False
        )
        self.arguments = self.add_argument_group(_("Arguments"))
        self.options = self.add_argument_group(_("Options"))
        self.by_option: dict[str | None, argparse.Action] = {}
        self.needed: list[argparse.Action] = []

    def add_argument(self, *names: str, **settings: Any) -> argparse.Action:
        action = (self.options if names[0].startswith("-") else self.arguments).add_argument(
            *names, **settings
        )
        self.by_option["/".join(names)] = action
        if action.required and action.nargs != "*":
            self.needed.append(action)
        action.required = False
        return action

    def read(self, words: Sequence[str] | None, *, passes_on: bool) -> argparse.Namespace:
        """Parse the words, with options in any place. Unknown words are refused, or with `passes_on`, put in `rest`."""
        try:
            args, rest = (self.parse_known_args if passes_on else self.parse_known_intermixed_args)(words)
        except argparse.ArgumentError as error:
            self.error(self._complaint(error))
        if missing := [
            action.metavar or action.dest for action in self.needed if getattr(args, action.dest) is None
        ]:
            self.error(_("The command needs {names}.", names=both(missing)))
        if rest and not passes_on:
            problem = _("The command does not know {words}.", words=" ".join(rest))
            self.error(with_nearest(problem, rest[0].partition("=")[0], filter(None, self.by_option)))
        args.rest = rest
        return args

    def _complaint(self, error: argparse.ArgumentError) -> str:
        """Put one of argparse's errors in our own words."""
        option, cause = error.argument_name, error.__context__
        action = self.by_option.get(option)
        if isinstance(cause, InvalidInput):
            return with_place(option or "", str(cause))
        if action is None or cause or action.choices:
            return _("Cannot read the command: {reason}", reason=error)
        if action.nargs == 0:
            return _("{option} takes no value.", option=option)
        return _("{option} needs a value after it.", option=option)

    def error(self, message: str) -> NoReturn:
        raise InvalidInput(message, _("For help, run: {command}", command=f"{self.prog} --help"))

    def format_help(self, formatter: object = None) -> str:
        """Return the help in the user's language. Python 3.15 passes a `formatter`, which is not needed."""
        text = super().format_help()
        text = _("Usage: {pattern}", pattern=text[text.index(self.prog) :])
        if self.prog != PROGRAM:
            return text
        rows = [f"  {name:<11}{_(command.summary)}" for name, command in COMMANDS.items()]
        return "\n".join([text, _("Commands (each has its own --help):"), *rows, ""])


def system_language() -> str:
    """Return the language of the user's locale if we have it, and otherwise English."""
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets none of those, and calls its locale "Japanese_Japan".
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return next((code for code in LANGUAGES if name.lower().startswith(code)), "en")


def _run(argv: Sequence[str] | None) -> int:
    set_language(system_language())
    first = _Parser(PROGRAM)
    first.add_argument("--lang")
    chosen = first.read(argv, passes_on=True)
    if chosen.lang is not None:
        set_language(chosen.lang)

    words = chosen.rest
    name = words.pop(0) if words and not words[0].startswith("-") else DEFAULT
    if name not in COMMANDS:
        problem = _("There is no command {name}. Use {names}.", name=quoted(name), names=either(COMMANDS))
        raise InvalidInput(with_nearest(problem, name, COMMANDS))
    command = COMMANDS[name]
    parser = _Parser(PROGRAM if name == DEFAULT else f"{PROGRAM} {name}", _(command.summary))
    parser.add_argument("-h", "--help", action="help", help=_("Show this help."))
    parser.add_argument(
        "--lang", choices=LANGUAGES, help=_("The language. The default is your system's language.")
    )
    if name == DEFAULT:
        version = f"{PROGRAM} {__version__}"
        parser.add_argument("--version", action="version", version=version, help=_("Show the version."))
    module = import_module(command.module)
    module.add_arguments(parser)
    args = parser.read(words, passes_on=command.passes_on)
    args.lang, args.lang_given = get_language(), chosen.lang is not None
    return int(module.run(args))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status. Bad input prints a message and gives 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old console that lacks a letter should show "?" for it, not a traceback.
            stream.reconfigure(errors="replace", line_buffering=True)
    try:
        try:
            return _run(argv)
        finally:
            # Flush now, so that a closed pipe is found here and not while Python exits.
            print(end="", flush=True)
    except BrokenPipeError:
        # The reader has stopped, as `head` does. Python flushes again on exit, so send what is left nowhere.
        # See "Note on SIGPIPE" in the documentation of the signal module.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (InvalidInput, IllegalMove) as error:
        print(error, file=sys.stderr)
        return 2
    except ModuleNotFoundError as error:
        # The rules can be installed alone.
        problem = _(
            "This command needs {library}, which is missing. Install azul-aurum again, without --no-deps.",
            library=error.name,
        )
        print(problem, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
