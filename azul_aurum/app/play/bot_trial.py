"""Run the code in the bot editor, and say where it went wrong."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from random import Random
from traceback import TracebackException
from types import FunctionType
from typing import NamedTuple, cast

from azul_aurum import aurum, azul, bots
from azul_aurum.bots.referee import BotError
from azul_aurum.bots.results import MatchResult
from azul_aurum.core.language import N_, _, paragraphs
from azul_aurum.core.protocol import Bot, View

NAME = "my_bot"
GIVEN_MODULES = {"aurum": aurum, "azul": azul, "bots": bots}
"""What code in the editor may use without importing it."""
_FILE, _FIRST_LINE = "<editor>", f"def {NAME}(view, rng):"
_MOST_LETTERS, _MOST_LINES = 2000, 30
# Python's own words are terse, and English. The first kind that fits is used.
_ADVICE = {
    IndentationError: N_("Check the spaces at the start of the line. After a colon, indent by four more."),
    SyntaxError: N_("Python cannot read this line. Look for a missing colon, bracket or quote."),
    NameError: N_("Check that name's spelling, and that an earlier line gives it a value."),
    AttributeError: N_("Check the name after the dot. The table below lists what you can write."),
    ImportError: N_("Only Python's own modules and azul_aurum can be imported here."),
}


class Trial(NamedTuple):
    """The outcome of running the code. If it has neither a result nor a problem, it was stopped."""

    result: MatchResult | None = None
    problem: str = ""
    line: int = 0
    """The line of code that has the problem, counted from 1, or 0 if there is none."""
    printed: tuple[str, ...] = ()


class _LastOutput(io.TextIOBase):
    """A stream that keeps only the end of what is printed, which a loop may make endless."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-_MOST_LETTERS:]
        return len(text)


def try_bot(code: str, play: Callable[[Bot], MatchResult]) -> Trial:
    """Run the code, and have `play` play a match with the bot that it defines."""
    with redirect_stdout(_LastOutput()) as tail:
        try:
            trial = _define_and_play(code, play)
        except BaseException as error:
            trial = _failed_trial(error)
    return trial._replace(printed=tuple(tail.text.splitlines()[-_MOST_LINES:]))


def _define_and_play(code: str, play: Callable[[Bot], MatchResult]) -> Trial:
    scope: dict[str, object] = {"__name__": "__main__", **GIVEN_MODULES}
    exec(compile(code.expandtabs(4), _FILE, "exec"), scope)
    if not callable(bot := scope.get(NAME)):
        return Trial(problem=_("Begin your bot with this line: {example}", example=_FIRST_LINE))
    raised: list[BaseException] = []

    def watched(view: View, rng: Random) -> object:
        """Call the bot and note any exception, since a match reports one in words alone, without its line."""
        try:
            return cast(Bot, bot)(view, rng)
        except BaseException as error:
            raised.append(error)
            raise

    try:
        result = play(watched)
    except BotError as error:
        if error.bot != NAME:
            return Trial(problem=str(error))
        # Its last two sentences say how to set up the position again in a notebook.
        trial = _failed_trial(raised[0]) if raised else Trial(problem="\n".join(error.problems[:-2]))
        first = bot.__code__.co_firstlineno if isinstance(bot, FunctionType) else 0
        return trial._replace(line=trial.line or first)
    return Trial(result if result.games else None)


def _failed_trial(error: BaseException) -> Trial:
    report = TracebackException.from_exception(error)
    cause = list(report.format_exception_only())[-1].strip()[:_MOST_LETTERS]
    lines = [frame.lineno for frame in report.stack if frame.filename == _FILE]
    advice = next((_(text) for kind, text in _ADVICE.items() if isinstance(error, kind)), "")
    if isinstance(error, SyntaxError) and error.filename == _FILE:
        lines.append(error.lineno)
        if not (error.text or "").isascii():
            advice = _("Python needs plain, half-width letters, brackets, quotes and spaces.")
    if lines and lines[-1]:
        problem = _("Line {line}: {error}", line=lines[-1], error=cause)
        return Trial(problem=paragraphs(problem, advice), line=lines[-1])
    if isinstance(error, TypeError):
        advice = _("A bot takes two arguments, like this: {example}", example=_FIRST_LINE)
    return Trial(problem=paragraphs(cause, advice))
